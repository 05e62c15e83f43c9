// Moves a guest through a throw, a phase at a time.
#include "scenes/lounge/bowler.h"

#include "scenes/lounge/lounge.h"

#include <stdlib.h>

#define TRAY_BERTH MILLIMETRES(640) // From the middle of the return.
#define STANCE_Z MILLIMETRES(-2600)
#define SLIDE_Z MILLIMETRES(-420)
#define BALL_ASIDE MILLIMETRES(250) // The ball hangs this far to the right of the body.
#define PLAYER_BERTH MILLIMETRES(620)

enum { REACH_MS = 200, LIFT_MS = 300, SWING_MS = 1000, AIM_MS = 400 };
enum { TOWARD_TRAY = ANGLE_TURN / 6 };

static const struct {
    const char *action;
    int duration_ms; // 0 lasts until something happens.
    bool is_from_behind;
} PHASES[BOWLER_PHASE_COUNT] = {
    [BOWLER_WAITING] = {"stand", 0, false},
    [BOWLER_FETCHING] = {"walk", LOUNGE_PICK_UP_MS - REACH_MS, false},
    [BOWLER_REACHING] = {"bowl_reach", REACH_MS, true},
    [BOWLER_LIFTING] = {"bowl_lift", LIFT_MS, true},
    [BOWLER_CARRYING] = {"bowl_carry", LOUNGE_RELEASE_MS - LOUNGE_PICK_UP_MS - LIFT_MS - SWING_MS,
                         true},
    [BOWLER_SWINGING] = {"bowl_swing", SWING_MS, true},
    [BOWLER_FOLLOWING] = {"bowl_follow", 1120, true},
    [BOWLER_WATCHING] = {"stand", 0, false},
    [BOWLER_REACTING] = {"stand", 1500, false},
    [BOWLER_RETURNING] = {"walk", 3800, false},
};

static int side_of_return(const bowler_t *bowler)
{
    return alley_return_offset(bowler->lane) > 0 ? 1 : -1;
}

static point_t goal_of(const bowler_t *bowler)
{
    fixed_t x = alley_lane_x(bowler->lane);
    switch (bowler->phase) {
    case BOWLER_FETCHING:
        return (point_t){x + alley_return_offset(bowler->lane) -
                             side_of_return(bowler) * TRAY_BERTH,
                         ALLEY_FOUL_LINE + RETURN_TRAY_Z - TRAY_BERTH / 3};
    case BOWLER_CARRYING:
        return (point_t){x - BALL_ASIDE, ALLEY_FOUL_LINE + STANCE_Z};
    case BOWLER_SWINGING:
        return (point_t){x - BALL_ASIDE, ALLEY_FOUL_LINE + SLIDE_Z};
    case BOWLER_RETURNING:
        return point_of(bowler->mark);
    default:
        return bowler->from;
    }
}

static point_t position_at(const bowler_t *bowler, int ms)
{
    int moving_ms = PHASES[bowler->phase].duration_ms;
    moving_ms = max_int(moving_ms - (bowler->phase == BOWLER_CARRYING ? AIM_MS : 0), 1);
    fixed_t share = (fixed_t)((int64_t)min_int(ms, moving_ms) * FIXED_ONE / moving_ms);
    if (bowler->phase == BOWLER_SWINGING) { // Gathers speed, and slides to a stop.
        share = (share + fixed_smoothstep(ms, moving_ms)) / 2;
    }
    return point_along(bowler->from, goal_of(bowler), share, FIXED_ONE);
}

static angle_t heading_of(const bowler_t *bowler)
{
    switch (bowler->phase) {
    case BOWLER_WAITING:
        return bowler->mark.heading;
    case BOWLER_FETCHING:
    case BOWLER_RETURNING:
        return point_bearing(bowler->from, goal_of(bowler));
    case BOWLER_REACHING:
    case BOWLER_LIFTING:
        return (angle_t)(side_of_return(bowler) * TOWARD_TRAY);
    case BOWLER_REACTING:
        return point_bearing(bowler->at, point_of(bowler->mark));
    default:
        return 0;
    }
}

static void turn_about(bowler_t *bowler, bool is_turned_about)
{
    if (bowler->is_turned_about != is_turned_about) {
        bowler->is_turned_about = is_turned_about;
        bowler->body->pose.heading = (angle_t)(bowler->body->pose.heading + ANGLE_HALF);
    }
}

static void play(bowler_t *bowler, const char *name, play_t how)
{
    const figure_action_t *action = figure_find_action(bowler->body->role->figure, name);
    turn_about(bowler, action && PHASES[bowler->phase].is_from_behind);
    person_play(bowler->body, action ? action : bowler->body->role->habits.standing[GESTURE_NONE],
                how);
}

static void make_gesture(bowler_t *bowler, mannerism_t gesture)
{
    if (troupe_has(bowler->body)) {
        person_play(bowler->body, bowler->body->role->habits.standing[gesture], PLAY_ONCE);
    }
}

static void enter(bowler_t *bowler, bowler_phase_t phase)
{
    bowler->phase = phase;
    bowler->phase_ms = 0;
    bowler->from = bowler->at;
    if (troupe_has(bowler->body)) {
        play(bowler, PHASES[phase].action,
             PHASES[phase].is_from_behind ? PLAY_AND_HOLD : PLAY_LOOP);
    }
    if (phase == BOWLER_REACTING) {
        make_gesture(bowler, bowler->reaction);
    }
}

void bowler_call(bowler_t *bowler, cast_t *cast, regular_t regular, int lane, pose_t mark)
{
    *bowler = (bowler_t){.body = troupe_call(cast, regular_id(regular), mark),
                         .lane = lane,
                         .mark = mark,
                         .tempo = USUAL_TEMPO,
                         .from = point_of(mark),
                         .at = point_of(mark)};
}

bool bowler_is_free(const bowler_t *bowler)
{
    return bowler->phase == BOWLER_WAITING || bowler->phase == BOWLER_RETURNING;
}

void bowler_begin(bowler_t *bowler, int tempo)
{
    bowler->tempo = tempo;
    bowler->reaction = GESTURE_NONE;
    enter(bowler, BOWLER_FETCHING);
}

void bowler_react(bowler_t *bowler, mannerism_t gesture)
{
    if (bowler->phase == BOWLER_WAITING) {
        make_gesture(bowler, gesture);
    } else if (bowler->phase < BOWLER_REACTING) {
        bowler->reaction = gesture;
    }
}

// Nobody begins a swing with the player on the approach ahead, so a swing is never held up.
static bool is_held_up(const bowler_t *bowler, point_t to, point_t player)
{
    if (bowler->phase == BOWLER_CARRYING && player.y > to.y &&
        abs(player.x - goal_of(bowler).x) < PLAYER_BERTH) {
        return true;
    }
    return bowler->phase != BOWLER_SWINGING && point_is_within(to, player, PLAYER_BERTH) &&
           point_distance_squared(to, player) < point_distance_squared(bowler->at, player);
}

static void move_body(bowler_t *bowler)
{
    person_t *body = bowler->body;
    troupe_step(body, bowler->at);
    angle_t heading = (angle_t)(heading_of(bowler) + (bowler->is_turned_about ? ANGLE_HALF : 0));
    for (int tempo = 0; tempo < bowler->tempo; tempo += USUAL_TEMPO) {
        person_turn(body, heading);
    }
    if (PHASES[bowler->phase].is_from_behind) {
        body->action_ms = min_int(bowler->phase_ms, body->action->duration_ms);
    } else if (person_animate(body)) {
        play(bowler, "stand", PLAY_LOOP);
    }
}

bowler_event_t bowler_tick(bowler_t *bowler, const point_t *player)
{
    int duration_ms = PHASES[bowler->phase].duration_ms;
    int ms = min_int(bowler->phase_ms + TICK_MS * bowler->tempo / USUAL_TEMPO, duration_ms);
    point_t to = position_at(bowler, ms);
    if (!player || !is_held_up(bowler, to, *player)) {
        bowler->phase_ms = ms;
        bowler->at = to;
    }
    if (troupe_has(bowler->body)) {
        move_body(bowler);
    }
    bool is_over = duration_ms > 0
                       ? bowler->phase_ms == duration_ms
                       : bowler->phase == BOWLER_WATCHING && bowler->reaction != GESTURE_NONE;
    if (!is_over) {
        return BOWLER_NOTHING;
    }
    enter(bowler, (bowler_phase_t)((bowler->phase + 1) % BOWLER_PHASE_COUNT));
    if (bowler->phase == BOWLER_LIFTING) {
        return BOWLER_PICKS_UP;
    }
    return bowler->phase == BOWLER_FOLLOWING ? BOWLER_RELEASES : BOWLER_NOTHING;
}

void bowler_release(bowler_t *bowler)
{
    if (troupe_has(bowler->body)) {
        turn_about(bowler, false);
    }
    troupe_release(bowler->body);
    *bowler = (bowler_t){.body = NULL};
}
