// Which glasses stand where, what is on the tray, and the wage.
#include "scenes/glasses/glasses.h"

#include "scenes/journal/events.h"

#include <stdlib.h>
#include <string.h>

#define STANDING_KEY "glasses.standing"
#define TRAY_KEY "glasses.tray" // A digit for each glass, in base GLASS_KINDS + 1.
// Long, since a glass on a table sinks out of a level gaze from two metres away.
#define ARMS_REACH FIXED_FROM_THOUSANDTHS(2400)
#define AIM_SLACK FIXED_FROM_THOUSANDTHS(280) // How far the line of sight may pass from a glass.
#define OUT_OF_SIGHT (9 * FIXED_ONE)

enum { MOST_STANDING = 10, TRAY_BASE = GLASS_KINDS + 1 };
enum { LAST_MARK = 62 }; // A profile's numbers are signed.

static const plan_t *plan_of(const stage_t *stage)
{
    return world_obstacles(stage->world)->plan;
}

static uint64_t bit_of(int mark)
{
    return UINT64_C(1) << mark;
}

static uint64_t all_marks(const plan_t *plan)
{
    uint64_t marks = 0;
    for (int mark = 0; mark < plan->mark_count && mark <= LAST_MARK; mark++) {
        marks |= strcmp(plan->marks[mark].id, "glass") == 0 ? bit_of(mark) : 0;
    }
    return marks;
}

static int nth_of(uint64_t marks, int nth)
{
    int mark = 0;
    while (!(marks & bit_of(mark)) || nth-- > 0) {
        mark++;
    }
    return mark;
}

bool glasses_are_wanted(const stage_t *stage)
{
    return stage->ledger->bank < BROKE_BELOW && stage->ledger->open_count == 0;
}

uint64_t glasses_standing(const stage_t *stage)
{
    if (!glasses_are_wanted(stage)) {
        return 0;
    }
    uint64_t marks = all_marks(plan_of(stage));
    uint64_t standing = (uint64_t)profile_number(stage->profile, STANDING_KEY, 0) & marks;
    int mark_count = count_bits(marks);
    int wanted = min_int(MOST_STANDING, mark_count);
    if (count_bits(standing) == wanted) {
        return standing;
    }
    standing = 0; // Nothing is saved yet, or the house has changed since.
    for (int glass = 0; glass < wanted; glass++) {
        standing |= bit_of(nth_of(marks, glass * mark_count / wanted));
    }
    return standing;
}

int glasses_kind_at(int mark)
{
    return mark % GLASS_KINDS;
}

tray_t glasses_tray(const stage_t *stage)
{
    tray_t tray = {.count = 0};
    int64_t digits = glasses_are_wanted(stage) ? profile_number(stage->profile, TRAY_KEY, 0) : 0;
    for (; digits % TRAY_BASE > 0 && tray.count < TRAY_CAPACITY; digits /= TRAY_BASE) {
        tray.kinds[tray.count++] = (int)(digits % TRAY_BASE) - 1;
    }
    return tray;
}

static bool is_in_reach(const plan_t *plan, point_t feet, point_t glass)
{
    enum { SAMPLES = 6 };
    bool is_clear = point_is_within(feet, glass, ARMS_REACH);
    for (int sample = 1; is_clear && sample < SAMPLES; sample++) {
        point_t between = point_along(feet, glass, sample, SAMPLES);
        is_clear = plan_open_cell_at(plan, between.x, between.y) != NULL;
    }
    return is_clear;
}

int glasses_faced(const stage_t *stage)
{
    const plan_t *plan = plan_of(stage);
    pose_t player = world_player(stage->world);
    uint64_t standing = glasses_standing(stage);
    for (int mark = 0; standing >> mark; mark++) {
        point_t glass = point_of(plan->marks[mark].pose);
        if (standing & bit_of(mark) && is_in_reach(plan, point_of(player), glass)) {
            int aim = abs(angle_between(player.heading, point_bearing(point_of(player), glass)));
            fixed_t miss =
                fixed_mul(point_distance(point_of(player), glass), fixed_sin((angle_t)aim));
            if (aim < ANGLE_TURN / 8 && miss < AIM_SLACK) {
                return mark;
            }
        }
    }
    return -1;
}

int glasses_nearest(const stage_t *stage)
{
    const plan_t *plan = plan_of(stage);
    uint64_t standing = glasses_standing(stage);
    int nearest = -1;
    fixed_t least = INT32_MAX;
    for (int mark = 0; standing >> mark; mark++) {
        fixed_t distance =
            point_distance(point_of(world_player(stage->world)), point_of(plan->marks[mark].pose));
        if (standing & bit_of(mark) && distance < least) {
            nearest = mark;
            least = distance;
        }
    }
    return nearest;
}

bool glasses_find_stance(const world_t *world, int mark, pose_t *stance)
{
    enum { STEPS = 24, NEAREST_STEP = 4 };
    const obstacles_t *obstacles = world_obstacles(world);
    pose_t glass = obstacles->plan->marks[mark].pose;
    for (int step = STEPS - 1; step >= NEAREST_STEP; step--) {
        point_t feet = point_toward(point_of(glass), glass.heading, -ARMS_REACH * step / STEPS);
        if (collision_is_free(obstacles, feet, BODY_RADIUS * 3 / 2) &&
            is_in_reach(obstacles->plan, feet, point_of(glass))) {
            *stance = (pose_t){feet.x, feet.y, glass.heading};
            return true;
        }
    }
    return false;
}

static uint64_t far_marks(const stage_t *stage)
{
    const plan_t *plan = plan_of(stage);
    point_t player = point_of(world_player(stage->world));
    uint64_t marks = all_marks(plan);
    for (int mark = 0; marks >> mark; mark++) {
        marks &= point_is_within(player, point_of(plan->marks[mark].pose), OUT_OF_SIGHT)
                     ? ~bit_of(mark)
                     : marks;
    }
    return marks;
}

bool glasses_take(stage_t *stage, int mark)
{
    tray_t tray = glasses_tray(stage);
    if (tray.count == TRAY_CAPACITY) {
        return false;
    }
    int64_t digits = glasses_kind_at(mark) + 1;
    for (int slot = tray.count - 1; slot >= 0; slot--) {
        digits = digits * TRAY_BASE + tray.kinds[slot] + 1;
    }
    uint64_t standing = glasses_standing(stage);
    uint64_t vacant = far_marks(stage) & ~standing;
    standing &= ~bit_of(mark);
    if (vacant) {
        standing |= bit_of(nth_of(vacant, random_below(stage->cosmetics, count_bits(vacant))));
    }
    profile_set_number(stage->profile, TRAY_KEY, digits);
    profile_set_number(stage->profile, STANDING_KEY, (int64_t)standing);
    return true;
}

void glasses_hand_in(stage_t *stage)
{
    int count = glasses_tray(stage).count;
    for (int glass = 0; glass < count; glass++) {
        journal_count(stage, "bar.glass");
    }
    profile_set_number(stage->profile, TRAY_KEY, 0);
    ledger_earn(stage->ledger, (int64_t)count * GLASS_WAGE);
}

const char *glasses_advice(const stage_t *stage)
{
    if (stage->ledger->bank >= BROKE_BELOW) {
        return NULL;
    }
    return glasses_are_wanted(stage) ? "hall.glasses.advice" : "hall.glasses.advice_later";
}
