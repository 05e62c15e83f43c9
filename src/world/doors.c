// Swings the doors, in integers, and plays their sounds.
#include "world/doors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HALF_CELL (FIXED_ONE / 2)
#define NEAR_PASSAGE FIXED_FROM_THOUSANDTHS(600) // An open door waits for a body this close.
#define SLOWEST_APPROACH FIXED_FROM_THOUSANDTHS(300)
#define NOTICE_SECONDS FIXED_FROM_THOUSANDTHS(520) // So that nobody has to slow down.
#define HAND_REACH FIXED_FROM_THOUSANDTHS(2600)    // From the middle of the passage.
#define SOUND_RANGE FIXED_FROM_THOUSANDTHS(11000)

// It opens in 0.6 s, and its spring takes 1.2 s to close it.
enum { WIDE_OPEN = 900, OPENING_STEP = 6, CLOSING_STEP = 3, PASSABLE = WIDE_OPEN * 3 / 5 };
enum { HOLD_TICKS = 900 / TICK_MS, HOLD_BY_HAND_TICKS = 4000 / TICK_MS };
enum { DOOR_AIM = ANGLE_TURN / 12 };

static point_t middle_of(const plan_door_t *door)
{
    return point_toward(point_of(door->sill), door->sill.heading, HALF_CELL);
}

// Turns a step on the map into one across the passage (x) and along it (y).
static point_t in_passage(const plan_door_t *door, point_t step)
{
    fixed_t sine = fixed_sin(door->sill.heading);
    fixed_t cosine = fixed_cos(door->sill.heading);
    return (point_t){fixed_mul(step.x, cosine) - fixed_mul(step.y, sine),
                     fixed_mul(step.x, sine) + fixed_mul(step.y, cosine)};
}

static point_t from_middle(const plan_door_t *door, point_t body)
{
    point_t middle = middle_of(door);
    return in_passage(door, (point_t){body.x - middle.x, body.y - middle.y});
}

static bool is_in_passage(const plan_door_t *door, point_t offset, fixed_t margin)
{
    return abs(offset.x) < door->leaves * HALF_CELL && abs(offset.y) < HALF_CELL + margin;
}

static void play(const doors_t *doors, const plan_door_t *door, const char *event)
{
    char name[MIXER_NAME_CAPACITY];
    snprintf(name, sizeof name, "door_%s_%s", door->kind, event);
    mixer_play_as(doors->mixer, name,
                  (playback_t){.x = door->sill.x, .y = door->sill.y, .range = SOUND_RANGE});
}

void doors_reset(doors_t *doors, point_t player)
{
    for (int index = 0; index < doors->plan->door_count; index++) {
        const plan_door_t *door = &doors->plan->doors[index];
        bool is_inside = is_in_passage(door, from_middle(door, player), BODY_RADIUS);
        doors->swings[index] =
            is_inside ? (swing_t){WIDE_OPEN, WIDE_OPEN, HOLD_TICKS} : (swing_t){0};
    }
}

// True if going on like this would bring the body to the passage's mouth in a moment.
static bool is_walking_up(const plan_door_t *door, point_t offset, point_t velocity)
{
    fixed_t approach = offset.y < 0 ? velocity.y : -velocity.y;
    fixed_t gap = max_int(abs(offset.y) - HALF_CELL - BODY_RADIUS, 0);
    if (approach < SLOWEST_APPROACH || gap > fixed_mul(approach, NOTICE_SECONDS) + BODY_RADIUS) {
        return false;
    }
    fixed_t arrival = offset.x + fixed_mul(velocity.x, fixed_div(gap, approach));
    return abs(arrival) < door->leaves * HALF_CELL;
}

void doors_notice(doors_t *doors, point_t body, point_t velocity)
{
    for (int index = 0; index < doors->plan->door_count; index++) {
        const plan_door_t *door = &doors->plan->doors[index];
        if (!point_is_within(body, point_of(door->sill), 5 * FIXED_ONE)) {
            continue;
        }
        swing_t *swing = &doors->swings[index];
        point_t offset = from_middle(door, body);
        if (is_in_passage(door, offset, swing->progress > 0 ? NEAR_PASSAGE : 0) ||
            is_walking_up(door, offset, in_passage(door, velocity))) {
            swing->hold_ticks = max_int(swing->hold_ticks, HOLD_TICKS);
        }
    }
}

void doors_tick(doors_t *doors)
{
    for (int index = 0; index < doors->plan->door_count; index++) {
        swing_t *swing = &doors->swings[index];
        int step = swing->hold_ticks > 0 ? OPENING_STEP : -CLOSING_STEP;
        swing->hold_ticks = max_int(swing->hold_ticks - 1, 0);
        swing->progress_before = swing->progress;
        swing->progress = clamp_int(swing->progress + step, 0, WIDE_OPEN);
        if (swing->progress == swing->progress_before) {
            continue;
        }
        if (swing->progress_before == 0) {
            play(doors, &doors->plan->doors[index], "open");
        } else if (swing->progress_before == WIDE_OPEN) {
            play(doors, &doors->plan->doors[index], "swing");
        } else if (swing->progress == 0) {
            play(doors, &doors->plan->doors[index], "shut");
        }
    }
}

int doors_faced(const doors_t *doors, pose_t player)
{
    for (int index = 0; index < doors->plan->door_count; index++) {
        const plan_door_t *door = &doors->plan->doors[index];
        point_t middle = middle_of(door);
        point_t offset = from_middle(door, point_of(player));
        if (doors->swings[index].progress == 0 &&
            abs(offset.x) < door->leaves * HALF_CELL + HALF_CELL &&
            point_is_within(point_of(player), middle, HAND_REACH) &&
            abs(angle_between(player.heading, point_bearing(point_of(player), middle))) <
                DOOR_AIM) {
            return index;
        }
    }
    return -1;
}

void doors_open_faced(doors_t *doors, pose_t player)
{
    int index = doors_faced(doors, player);
    if (index >= 0) {
        doors->swings[index].hold_ticks = HOLD_BY_HAND_TICKS;
    }
}

int doors_barriers(const doors_t *doors, solid_t *barriers)
{
    int count = 0;
    for (int index = 0; index < doors->plan->door_count; index++) {
        const plan_door_t *door = &doors->plan->doors[index];
        if (doors->swings[index].progress < PASSABLE) {
            point_t middle = middle_of(door);
            barriers[count++] = (solid_t){middle.x,  middle.y, door->leaves * HALF_CELL,
                                          HALF_CELL, 0,        door->sill.heading};
        }
    }
    return count;
}

fixed_t door_openness(int progress)
{
    return fixed_smoothstep(progress, WIDE_OPEN);
}

const plan_cell_t *door_cell_beside(const plan_t *plan, const plan_door_t *door, bool is_inner)
{
    point_t beside =
        point_toward(middle_of(door), door->sill.heading, is_inner ? FIXED_ONE : -FIXED_ONE);
    return plan_open_cell_at(plan, beside.x, beside.y);
}

fixed_t doors_openness_between(const doors_t *doors, point_t first, point_t second)
{
    const plan_cell_t *ends[2] = {plan_open_cell_at(doors->plan, first.x, first.y),
                                  plan_open_cell_at(doors->plan, second.x, second.y)};
    fixed_t openness = FIXED_ONE;
    for (int index = 0; ends[0] && ends[1] && index < doors->plan->door_count; index++) {
        const plan_cell_t *inner = door_cell_beside(doors->plan, &doors->plan->doors[index], true);
        if (inner && (ends[0]->room == inner->room) != (ends[1]->room == inner->room)) {
            openness = fixed_mul(openness, door_openness(doors->swings[index].progress));
        }
    }
    return openness;
}

bool doors_find_nearest(const doors_t *doors, point_t listener, fixed_t range, threshold_t *found)
{
    const plan_cell_t *here = plan_open_cell_at(doors->plan, listener.x, listener.y);
    bool is_found = false;
    for (int index = 0; here && index < doors->plan->door_count; index++) {
        const plan_door_t *door = &doors->plan->doors[index];
        const plan_cell_t *inner = door_cell_beside(doors->plan, door, true);
        const plan_cell_t *outer = door_cell_beside(doors->plan, door, false);
        if (!inner || !outer || !point_is_within(listener, middle_of(door), range)) {
            continue;
        }
        bool is_inside = strcmp(here->area, inner->area) == 0;
        if (is_inside || strcmp(here->area, outer->area) == 0) {
            *found = (threshold_t){middle_of(door), door_openness(doors->swings[index].progress),
                                   is_inside ? outer->area : inner->area};
            range = point_distance(listener, found->middle);
            is_found = true;
        }
    }
    return is_found;
}
