// Where the cue lies: raised over whatever is behind the ball, and sliding through the bridge.
#include "scenes/billiards/billiards.h"

#include <stdlib.h>

enum { CUE_LENGTH = MILLIMETRES(1450), BRIDGE_LENGTH = MILLIMETRES(230) };
enum { RESTING_GAP = MILLIMETRES(16), FULL_DRAW = MILLIMETRES(170), FEATHER = MILLIMETRES(45) };
enum { SHAFT_CLEARANCE = MILLIMETRES(12), FOLLOW_THROUGH = MILLIMETRES(70) };
enum { WITHDRAWAL = MILLIMETRES(450) };
enum { LEAST_ELEVATION = ANGLE_FROM_DEGREES(4), MOST_ELEVATION = ANGLE_FROM_DEGREES(24) };

// From the ball's surface to the tip.
static fixed_t gap(const billiards_t *game)
{
    enum { FEATHER_MS = ADDRESS_MS / 2, CARRY_MS = 110 };
    int ms = game->table.step_ms;
    fixed_t drawn = FULL_DRAW * game->power / FULL_POWER;
    switch (game->table.step) {
    case STEP_ADDRESS: {
        fixed_t wave = FIXED_ONE - fixed_cos((angle_t)(ms * ANGLE_TURN / FEATHER_MS));
        return RESTING_GAP + fixed_mul(FEATHER / 2, wave);
    }
    case STEP_STROKE: {
        if (ms < game->backswing_ms) {
            return RESTING_GAP + fixed_mul(drawn, fixed_smoothstep(ms, game->backswing_ms * 4 / 5));
        }
        fixed_t share = (ms - game->backswing_ms) * FIXED_ONE / FORWARD_SWING_MS;
        return fixed_mul(RESTING_GAP + drawn, FIXED_ONE - fixed_mul(share, share));
    }
    case STEP_ROLL:
        return fixed_mul(WITHDRAWAL,
                         FIXED_ONE - fixed_smoothstep(FOLLOW_THROUGH_MS - ms, WITHDRAWAL_MS)) -
               fixed_mul(FOLLOW_THROUGH * game->power / FULL_POWER, fixed_smoothstep(ms, CARRY_MS));
    default:
        return RESTING_GAP + (game->grip.kind >= GRIP_CUE ? drawn : 0);
    }
}

static fixed_t distance_to_edge(fixed_t position, fixed_t half, fixed_t heading)
{
    fixed_t room = half + (heading > 0 ? position : -position);
    return abs(heading) < FIXED_ONE / 16 ? CUE_LENGTH : fixed_div(room, abs(heading));
}

fixed_t billiards_room_behind(vector_t point, angle_t yaw, vector_t half_size)
{
    return min_int(distance_to_edge(point.x, half_size.x, fixed_sin(yaw)),
                   distance_to_edge(point.z, half_size.z, fixed_cos(yaw)));
}

static int slope_over(fixed_t rise, fixed_t distance)
{
    return rise > 0 ? fixed_atan2(rise, max_int(distance, 1)) : 0;
}

static angle_t elevation(const billiards_t *game, vector_t contact, angle_t yaw)
{
    const pool_table_t *table = &game->match.balls.table;
    vector_t half = billiards_on_cloth(game, (pool_point_t){table->half_width, table->half_length});
    fixed_t to_rail = billiards_room_behind(contact, yaw, half);
    int slope = slope_over(game->art.outside->centre.y + SHAFT_CLEARANCE - contact.y, to_rail);
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        vector_t centre = billiards_centre(game, billiards_ball_at(game, ball));
        vector_t offset = vector_turned(vector_minus(centre, contact), (angle_t)-yaw);
        fixed_t reach = centre.y - half.y + SHAFT_CLEARANCE;
        if (pool_is_on_table(&game->match.balls, ball) && offset.z < 0 && abs(offset.x) < reach &&
            ball != game->shot.ball) {
            slope = max_int(slope, slope_over(offset.y + reach, -offset.z));
        }
    }
    return (angle_t)clamp_int(slope, LEAST_ELEVATION, MOST_ELEVATION);
}

cue_pose_t billiards_cue(const billiards_t *game)
{
    enum { WHOLE_RADIUS = 1000 };
    const pool_shot_t *shot = &game->shot;
    bool has_struck = billiards_is_at(game, STEP_ROLL);
    bool is_down = billiards_is_at(game, STEP_AIM) || billiards_is_at(game, STEP_ADDRESS) ||
                   billiards_is_at(game, STEP_STROKE);
    cue_pose_t cue = {.is_seen = is_down || (has_struck && game->table.step_ms < FOLLOW_THROUGH_MS),
                      .yaw = (angle_t)(shot->aim >> 16)};
    vector_t centre = billiards_centre(game, has_struck ? game->struck_from
                                                        : billiards_ball_at(game, shot->ball));
    fixed_t radius = centre.y - game->art.cloth_height;
    vector_t offset = {radius * shot->side / WHOLE_RADIUS, radius * shot->height / WHOLE_RADIUS,
                       -radius};
    vector_t contact = vector_add(centre, vector_turned(offset, cue.yaw));
    cue.elevation = has_struck ? game->struck_elevation : elevation(game, contact, cue.yaw);
    vector_t back =
        vector_turned(vector_raised((vector_t){.z = -FIXED_ONE}, (angle_t)-cue.elevation), cue.yaw);
    cue.tip = vector_add(contact, vector_scaled(back, gap(game)));
    cue.bridge = vector_add(contact, vector_scaled(back, BRIDGE_LENGTH));
    cue.butt = vector_add(cue.tip, vector_scaled(back, CUE_LENGTH));
    return cue;
}
