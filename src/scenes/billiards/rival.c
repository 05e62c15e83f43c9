// The guest at the table, who keeps to a ring round it and out of the player's line.
#include "scenes/billiards/billiards.h"
#include "world/cast/troupe.h"

#include <stdlib.h>

enum { RING_GAP = MILLIMETRES(480), STRIDE = MILLIMETRES(5) }; // A tick's walk.
enum { WAITING_ASIDE = ANGLE_FROM_DEGREES(27), STANDING_ASIDE = ANGLE_FROM_DEGREES(112) };

// Bent over a shot, they are shown in the pose for laying a card: so far into it, the right hand
// lies flat on the cloth, and the left is closed before the chest, where the cue runs through it.
static const char REACHING[] = "table_play";
enum { REACHED_MS = 300, ARM_AND_BRIDGE = MILLIMETRES(920) };
enum { HIPS = MILLIMETRES(370) }; // Any nearer to the table, the body would sink into the rail.
// Any further from the table, the pose's bent knees would show.
enum { LEAST_REACH = MILLIMETRES(820), MOST_REACH = MILLIMETRES(1500) };

static vector_t on_ring(const billiards_t *game, angle_t bearing)
{
    vector_t half = game->art.outside->half_size;
    vector_t way = {fixed_sin(bearing), 0, fixed_cos(bearing)};
    fixed_t share =
        max_int(fixed_div(abs(way.x), half.x + RING_GAP), fixed_div(abs(way.z), half.z + RING_GAP));
    return vector_scaled(way, fixed_div(FIXED_ONE, max_int(share, 1)));
}

vector_t billiards_rival_feet(const billiards_t *game)
{
    return on_ring(game, game->rival.bearing);
}

static pose_t facing_table(const billiards_t *game)
{
    return closeup_to_house(game->table.closeup, billiards_rival_feet(game),
                            (angle_t)(game->rival.bearing + ANGLE_HALF));
}

static void appear(billiards_t *game, regular_t regular, angle_t bearing)
{
    rival_t *rival = &game->rival;
    rival->bearing = rival->goal = bearing;
    rival->body =
        troupe_call(world_cast(game->table.stage->world), regular_id(regular), facing_table(game));
    opponents_stand(&game->opponents, RIVAL_CHAIR, regular, billiards_rival_feet(game));
}

void billiards_dismiss_rival(billiards_t *game)
{
    troupe_release(game->rival.body);
    game->rival.body = NULL;
    opponents_dismiss_all(&game->opponents);
}

void billiards_call_rival(billiards_t *game)
{
    regular_t regular = opponents_pick(&game->opponents, game->grade, game->table.stage->cosmetics);
    billiards_dismiss_rival(game);
    if (game->company == AGAINST_GUEST) {
        appear(game, regular, WAITING_ASIDE);
    }
}

// The camera is on their right, where the table has to hide the pose's knees.
static bool is_clear_of_corner(const billiards_t *game, angle_t aim)
{
    static const vector_t BY_RIGHT_KNEE = {MILLIMETRES(420), 0, HIPS + MILLIMETRES(250)};
    vector_t half = game->art.outside->half_size;
    vector_t point = vector_add(game->rival.stance, vector_turned(BY_RIGHT_KNEE, aim));
    return abs(point.x) < half.x && abs(point.z) < half.z;
}

// They change places while the camera cuts or swings round to their cue, and are found beside the
// table when it draws back.
void billiards_rival_steps_up(billiards_t *game)
{
    rival_t *rival = &game->rival;
    angle_t aim = (angle_t)(game->shot.aim >> 16);
    vector_t ball = billiards_on_cloth(game, billiards_ball_at(game, game->shot.ball));
    fixed_t reach = billiards_room_behind(ball, aim, game->art.outside->half_size) + HIPS;
    vector_t offset = {0, -ball.y, -max_int(reach, ARM_AND_BRIDGE)};
    rival->stance = vector_add(ball, vector_turned(offset, aim));
    rival->can_reach = reach >= LEAST_REACH && reach <= MOST_REACH && troupe_has(rival->body) &&
                       !game->is_overhead && is_clear_of_corner(game, aim) &&
                       figure_find_action(rival->body->role->figure, REACHING);
    rival->bearing = rival->goal = (angle_t)(aim - STANDING_ASIDE);
    if (!rival->can_reach) {
        appear(game, game->opponents.seats[RIVAL_CHAIR].regular, rival->bearing);
    }
}

bool billiards_rival_is_down(const billiards_t *game)
{
    return game->rival.can_reach && billiards_is_guest(game, game->match.rules.turn) &&
           !game->is_overhead && billiards_cue(game).is_seen;
}

static void put_at_once(person_t *body, pose_t pose, const figure_action_t *action, play_t play)
{
    body->pose = pose;
    body->before = point_of(pose);
    person_play(body, action, play);
}

void billiards_rival_stands_back(billiards_t *game)
{
    rival_t *rival = &game->rival;
    angle_t aim = (angle_t)(game->shot.aim >> 16);
    int side = angle_between(aim, rival->bearing) < 0 ? -1 : 1;
    rival->goal = (angle_t)(aim + side * WAITING_ASIDE);
}

void billiards_rival_reacts(billiards_t *game, remark_t remark)
{
    person_t *body = game->rival.body;
    if (!troupe_has(body)) {
        return;
    }
    opponents_remark(&game->opponents, RIVAL_CHAIR, remark);
    mannerism_t gesture = remark == REMARK_WIN    ? GESTURE_CHEER
                          : remark == REMARK_LOSE ? GESTURE_DRINK
                                                  : GESTURE_TALK;
    person_play(body, body->role->habits.standing[gesture], PLAY_ONCE);
}

// Returns the way that they face.
static angle_t walk(billiards_t *game)
{
    enum { SMALLEST_TURN = 2 };
    rival_t *rival = &game->rival;
    vector_t from = billiards_rival_feet(game);
    vector_t gone = {0};
    while (rival->bearing != rival->goal && fixed_length(gone.x, gone.z) < STRIDE) {
        int left = angle_between(rival->bearing, rival->goal);
        rival->bearing = (angle_t)(rival->bearing + clamp_int(left, -SMALLEST_TURN, SMALLEST_TURN));
        gone = vector_minus(billiards_rival_feet(game), from);
    }
    return closeup_to_house(game->table.closeup, from, fixed_atan2(gone.x, gone.z)).heading;
}

void billiards_tick_rival(billiards_t *game)
{
    person_t *body = game->rival.body;
    if (!troupe_has(body)) {
        return;
    }
    if (billiards_is_above_lamp(game)) { // A flat figure cannot be seen from above.
        body->faded_ticks = FADING_TICKS;
    }
    const habits_t *habits = &body->role->habits;
    const figure_action_t *reaching = figure_find_action(body->role->figure, REACHING);
    if (billiards_rival_is_down(game)) {
        angle_t aim = (angle_t)(game->shot.aim >> 16);
        put_at_once(body, closeup_to_house(game->table.closeup, game->rival.stance, aim), reaching,
                    PLAY_ONCE);
        body->action_ms = REACHED_MS;
        return;
    }
    if (body->action == reaching) {
        put_at_once(body, facing_table(game), habits->standing[GESTURE_NONE], PLAY_LOOP);
    }
    bool is_walking = game->rival.bearing != game->rival.goal;
    person_turn(body, is_walking ? walk(game) : facing_table(game).heading);
    troupe_step(body, point_of(facing_table(game)));
    if (is_walking != (body->action == habits->walk) || (!is_walking && person_animate(body))) {
        person_play(body, is_walking ? habits->walk : habits->standing[GESTURE_NONE], PLAY_LOOP);
    }
    opponents_stand(&game->opponents, RIVAL_CHAIR, game->opponents.seats[RIVAL_CHAIR].regular,
                    billiards_rival_feet(game));
}
