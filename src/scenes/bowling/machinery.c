// A string pinsetter: the shield drops, all ten pins are hauled up, and the wanted ones come down.
#include "scenes/bowling/machinery.h"

#include <stdlib.h>

enum { SHIELD_FALL_MS = 500, HOIST_FROM_MS = 650, HOIST_MS = 1300, HOIST_STAGGER_MS = 22 };
enum { STRAIGHTEN_MS = 620, LOWER_FROM_MS = 2700, LOWER_MS = 1400, OPEN_FROM_MS = 4350 };
enum { OPEN_MS = 600, SHIELD_BOUNCE_MS = 140 };
enum { SWING = ANGLE_TURN / 26, SWING_PER_MS = 95 };
enum { LIFT_MS = 260, REBOUND_MS = 420 };
#define SHIELD_BOUNCE MILLIMETRES(16)
#define GUTTER_SLOPE_WIDTH (60 * MILLIMETRE)
#define INSIDE_HOOD MILLIMETRES(260)
#define LIFT_DEPTH MILLIMETRES(200)
#define REBOUND MILLIMETRES(35)
#define FIRST_SLOT_Z MILLIMETRES(-3230)
#define SLOT_PITCH MILLIMETRES(300)

// Off the boards the floor falls away to the gutters and the pit.
static int32_t floor_under(flat_t point)
{
    int32_t beyond = max_int(abs(point.x) - LANE_HALF_WIDTH, point.z - LANE_PIT);
    return (int32_t)(-(int64_t)LANE_GUTTER_DEPTH * clamp_int(beyond, 0, GUTTER_SLOPE_WIDTH) /
                     GUTTER_SLOPE_WIDTH);
}

static vector_t above(flat_t point, int32_t height)
{
    return (vector_t){from_micrometres(point.x), from_micrometres(height),
                      from_micrometres(point.z)};
}

// A rise and fall, once.
static fixed_t arch(int elapsed_ms, int duration_ms)
{
    return fixed_sin((angle_t)(clamp_int(elapsed_ms, 0, duration_ms) * ANGLE_HALF / duration_ms));
}

static pin_pose_t on_deck(const pin_t *pin)
{
    return (pin_pose_t){above(pin->at, floor_under(pin->at) + pin_height(pin) + pin->hop),
                        (angle_t)((int64_t)pin->tilt * ANGLE_QUARTER / PIN_FLAT),
                        fixed_atan2(pin->axis.x, pin->axis.z)};
}

static pin_pose_t over_spot(int index, fixed_t raised)
{
    pin_pose_t pose = {.centre = above(pin_spot(index), PIN_BALANCE_HEIGHT)};
    pose.centre.y += fixed_mul(PINS_ALOFT, raised);
    return pose;
}

// The string lifts the head first, then drags the pin over its spot, where it swings.
static pin_pose_t hoisted(const pin_t *pin, int index, int elapsed_ms)
{
    pin_pose_t pose = on_deck(pin);
    fixed_t raised = fixed_smoothstep(elapsed_ms - STRAIGHTEN_MS / 3, HOIST_MS);
    fixed_t upright = fixed_smoothstep(elapsed_ms, STRAIGHTEN_MS);
    vector_t hanging = over_spot(index, raised).centre;
    fixed_t height = pose.centre.y + fixed_mul(hanging.y - pose.centre.y, upright);
    pose.centre = vector_between(pose.centre, hanging, fixed_smoothstep(elapsed_ms, HOIST_MS));
    pose.centre.y = height;
    fixed_t swing = fixed_mul(fixed_sin((angle_t)(elapsed_ms * (SWING_PER_MS + 3 * index))),
                              fixed_mul(upright, FIXED_ONE - raised));
    pose.tilt = (angle_t)(fixed_mul(pose.tilt, FIXED_ONE - upright) +
                          (pin->is_fallen ? fixed_mul(SWING, swing) : 0));
    return pose;
}

static pin_pose_t lowered(int index, int elapsed_ms)
{
    fixed_t raised = FIXED_ONE - fixed_smoothstep(elapsed_ms, LOWER_MS);
    pin_pose_t pose = over_spot(index, raised);
    fixed_t swing = fixed_sin((angle_t)(elapsed_ms * SWING_PER_MS + index * ANGLE_TURN / 3));
    pose.tilt = (angle_t)fixed_mul(SWING / 3, fixed_mul(swing, raised));
    pose.heading = (angle_t)(ANGLE_QUARTER + index * ANGLE_TURN / 7);
    return pose;
}

pin_pose_t machinery_pin(const lane_t *lane, int index)
{
    const pin_t *pin = &lane->deck.pins[index];
    bool is_racked = lane->deck.racked >> index & 1U;
    if (lane->phase != LANE_RESETTING) {
        return is_racked ? on_deck(pin) : over_spot(index, FIXED_ONE);
    }
    if (lane->phase_ms < LOWER_FROM_MS && is_racked) {
        return hoisted(pin, index, lane->phase_ms - HOIST_FROM_MS - index * HOIST_STAGGER_MS);
    }
    return lane->standing >> index & 1U ? lowered(index, lane->phase_ms - LOWER_FROM_MS)
                                        : over_spot(index, FIXED_ONE);
}

fixed_t machinery_shield(const lane_t *lane)
{
    if (lane->phase != LANE_RESETTING) {
        return SHIELD_OPEN;
    }
    fixed_t fallen = fixed_progress(lane->phase_ms, SHIELD_FALL_MS);
    fixed_t shut =
        fixed_mul(fallen, fallen) - fixed_smoothstep(lane->phase_ms - OPEN_FROM_MS, OPEN_MS);
    return SHIELD_OPEN - fixed_mul(SHIELD_OPEN - SHIELD_SHUT, shut) +
           fixed_mul(SHIELD_BOUNCE, arch(lane->phase_ms - SHIELD_FALL_MS, SHIELD_BOUNCE_MS));
}

// Up the lift inside the hood, out along the rails, slowing, and off the stop at their end.
static ball_pose_t in_return(const lane_t *lane, int elapsed_ms)
{
    enum { COAST_MS = RETURN_STOPS_MS - RETURN_EMERGES_MS };
    int out_ms = elapsed_ms - RETURN_EMERGES_MS;
    fixed_t share = fixed_progress(out_ms, COAST_MS);
    share += fixed_mul(share, FIXED_ONE - share) * 2 / 3;
    fixed_t start = RETURN_MOUTH_Z + INSIDE_HOOD;
    fixed_t z = start + fixed_mul(RETURN_TRAY_Z - start, share) +
                fixed_mul(REBOUND, arch(elapsed_ms - RETURN_STOPS_MS, REBOUND_MS));
    fixed_t sunk = fixed_mul(LIFT_DEPTH, FIXED_ONE - fixed_smoothstep(out_ms, LIFT_MS));
    vector_t centre = {alley_return_offset(lane->index) + RETURN_TRACK_X, RETURN_BALL_HEIGHT - sunk,
                       z};
    return (ball_pose_t){
        out_ms >= 0, centre, lane->taken_kg, {0, fixed_mul(METRE, z - RETURN_TRAY_Z)}};
}

ball_pose_t machinery_ball(const lane_t *lane)
{
    const bowling_ball_t *ball = &lane->deck.ball;
    if (lane->phase == LANE_ROLLING) {
        int32_t height = floor_under(ball->at) + BOWLING_BALL_RADIUS;
        return (ball_pose_t){lane->deck.has_ball, above(ball->at, height), ball->kilograms,
                             ball->turned};
    }
    ball_pose_t pose =
        in_return(lane, lane->phase == LANE_RETURNING ? lane->phase_ms : LANE_RETURN_MS);
    pose.is_seen &= lane->phase != LANE_RESETTING && lane->taken_kg > 0 && !lane->is_ball_held;
    return pose;
}

vector_t machinery_rack_slot(int lane, int kilograms)
{
    return (vector_t){alley_return_offset(lane) + RETURN_RACK_X, RETURN_BALL_HEIGHT,
                      FIRST_SLOT_Z + (kilograms - LIGHTEST_BALL_KG) * SLOT_PITCH};
}
