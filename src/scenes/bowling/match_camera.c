// The camera is a function of the step and its time, so it hurries and pauses with the match.
// The set stands at the middle of the lane's foul line.
#include "scenes/bowling/match.h"

#include "scenes/bowling/machinery.h"

#define EYE(x, y, z) .name = "", .eye = {MILLIMETRES(x), MILLIMETRES(y), MILLIMETRES(z)}
#define FOLLOWING_GAP MILLIMETRES(2000)
#define BRAKING MILLIMETRES(1500)

enum { TO_RACK_MS = 600, CATCH_UP_MS = 600, RIVAL_POSE_MS = 750, TO_RIVAL_MS = 700 };
enum { BACK_OFF_MS = 900, HOMEWARD_MS = 800, TO_TRAY_MS = 900, FROM_TRAY_MS = 460 };
enum { JOLT_MS_PER_PIXEL = 50, JOLT_TURN_PER_MS = 900 };

static const set_shot_t APPROACH = {EYE(0, 1350, -4300), .focal_length = 800, .horizon = 236};
static const set_shot_t RELEASE = {EYE(-130, 640, -1200), .focal_length = 640, .horizon = 150};
static const set_shot_t RIVAL = {EYE(0, 1550, -5500), .focal_length = 760, .horizon = 210};
static const set_shot_t DECK = {EYE(0, 560, 15950), .focal_length = 1220, .horizon = 120};
static const set_shot_t MACHINE = {EYE(0, 600, 15400), .focal_length = 1060, .horizon = 170};
static const set_shot_t SPECTATORS = {EYE(0, 1400, -1200), .yaw = ANGLE_HALF, .focal_length = 760,
                                      .horizon = 220};
static const set_shot_t REPLAY_FIRST = {EYE(520, 230, 16900), .yaw = ANGLE_FROM_DEGREES(343),
                                        .focal_length = 900, .horizon = 260};
static const set_shot_t REPLAY_LAST = {EYE(300, 330, 17300), .yaw = ANGLE_FROM_DEGREES(349),
                                       .focal_length = 860, .horizon = 210};

static set_shot_t eased(set_shot_t from, set_shot_t to, int elapsed_ms, int duration_ms)
{
    return set_shot_between(&from, &to, fixed_smoothstep(elapsed_ms, duration_ms));
}

static angle_t toward_return(const match_t *match, int degrees)
{
    return ANGLE_FROM_DEGREES(alley_return_offset(match->lane->index) > 0 ? degrees
                                                                          : 360 - degrees);
}

set_shot_t match_rack_shot(const match_t *match)
{
    fixed_t offset = alley_return_offset(match->lane->index);
    set_shot_t shot = {EYE(0, 1080, -2720), .yaw = toward_return(match, 90), .focal_length = 640,
                       .horizon = 124};
    shot.eye.x = RETURN_RACK_X - offset / 4;
    return shot;
}

static set_shot_t tray_shot(const match_t *match)
{
    set_shot_t shot = {EYE(0, 1120, -4500), .yaw = toward_return(match, 20), .focal_length = 760,
                       .horizon = 70};
    shot.eye.x = RETURN_TRACK_X + alley_return_offset(match->lane->index) * 2 / 5;
    return shot;
}

// Behind the ball, braking evenly to a stop before the pins.
static set_shot_t following(const match_t *match)
{
    flat_t ball = match->lane->deck.ball.at;
    fixed_t short_by = DECK.eye.z - (from_micrometres(ball.z) - FOLLOWING_GAP);
    if (short_by < BRAKING) {
        fixed_t left = max_int(short_by + BRAKING, 0);
        short_by = fixed_div(fixed_mul(left, left), 4 * BRAKING);
    }
    fixed_t to_go = min_int(fixed_div(short_by, DECK.eye.z), FIXED_ONE);
    set_shot_t shot = set_shot_between(&DECK, &RELEASE, to_go);
    shot.eye.z = max_int(DECK.eye.z - short_by, RELEASE.eye.z);
    shot.eye.x = fixed_mul(from_micrometres(ball.x), min_int(to_go * 4, FIXED_ONE)) / 2;
    int jolt_ms = match->jolt_ms;
    shot.horizon += fixed_mul(jolt_ms / JOLT_MS_PER_PIXEL + 1,
                              fixed_sin((angle_t)(jolt_ms * JOLT_TURN_PER_MS)));
    return shot;
}

static set_shot_t watching_reset(const match_t *match, int step_ms)
{
    if (match_is_glancing(match)) {
        return SPECTATORS;
    }
    set_shot_t shot = eased(match->camera_from, MACHINE, step_ms, BACK_OFF_MS);
    return eased(shot, APPROACH, step_ms - (LANE_RESET_MS - HOMEWARD_MS), HOMEWARD_MS);
}

static set_shot_t watching_return(const match_t *match, int step_ms)
{
    set_shot_t shot = eased(match->camera_from, tray_shot(match), step_ms, TO_TRAY_MS);
    return eased(shot, APPROACH, step_ms - (LANE_RETURN_MS - FROM_TRAY_MS), FROM_TRAY_MS);
}

static set_shot_t shot_now(const match_t *match)
{
    set_shot_t from = match->camera_from;
    int step_ms = match->table.step_ms;
    switch ((match_step_t)match->table.step) {
    case MATCH_CHOOSE:
        return eased(from, match_rack_shot(match), step_ms, TO_RACK_MS);
    case MATCH_RAISE:
        return eased(from, APPROACH, step_ms, RAISE_MS);
    case MATCH_SWING:
        return eased(from, RELEASE, step_ms, SWING_MS);
    case MATCH_RIVAL:
        return eased(from, RIVAL, step_ms, TO_RIVAL_MS);
    case MATCH_ROLL:
        if (match->lane->last.bowler > 0) { // A cut, since the rival stands in the camera's way.
            return step_ms < RIVAL_POSE_MS ? from : following(match);
        }
        return eased(from, following(match), step_ms, CATCH_UP_MS);
    case MATCH_REPLAY:
        return eased(REPLAY_FIRST, REPLAY_LAST, step_ms, REPLAY_MS);
    case MATCH_RESET:
        return watching_reset(match, step_ms);
    case MATCH_RETURN:
        return watching_return(match, step_ms);
    default:
        return APPROACH;
    }
}

// Under reduced motion the camera stands still, and cuts from one of its stations to the next.
static set_shot_t station_now(const match_t *match)
{
    switch ((match_step_t)match->table.step) {
    case MATCH_CHOOSE:
        return match_rack_shot(match);
    case MATCH_SWING:
        return RELEASE;
    case MATCH_RIVAL:
        return RIVAL;
    case MATCH_ROLL:
        return from_micrometres(match->lane->deck.ball.at.z) < DECK.eye.z ? match->camera_from
                                                                          : DECK;
    case MATCH_REPLAY:
        return REPLAY_LAST;
    case MATCH_RESET:
        return MACHINE;
    default:
        return APPROACH;
    }
}

void match_move_camera(void *state, stage_t *stage)
{
    match_t *match = state;
    if (match->table.phase == TABLE_DECIDING) {
        closeup_aim(match->table.closeup,
                    stage->settings->reduced_motion ? station_now(match) : shot_now(match), 0);
    }
}
