// Where a lane's pins, shield and ball are, as the pinsetter and the return move them. Points are
// measured from the middle of the lane's foul line.
#ifndef SCENES_BOWLING_MACHINERY_H
#define SCENES_BOWLING_MACHINERY_H
#include "scenes/bowling/lane.h"

#define PINS_ALOFT MILLIMETRES(800) // Their bases, behind the masking wall.
#define SHIELD_Z MILLIMETRES(17680)
#define SHIELD_OPEN MILLIMETRES(660)
#define SHIELD_SHUT MILLIMETRES(6)
enum { RETURN_EMERGES_MS = 1000, RETURN_STOPS_MS = 2200 };

typedef struct {
    vector_t centre; // Of gravity.
    angle_t tilt;    // From upright.
    angle_t heading; // The way that its head tips, clockwise from the far end.
} pin_pose_t;

typedef struct {
    bool is_seen;
    vector_t centre;
    int kilograms;
    flat_t turned; // As in `bowling_ball_t`.
} ball_pose_t;

static inline fixed_t from_micrometres(int32_t length)
{
    return (fixed_t)((int64_t)length * FIXED_ONE / METRE);
}

pin_pose_t machinery_pin(const lane_t *lane, int index);
// How high its lower edge is.
fixed_t machinery_shield(const lane_t *lane);
// The ball that is off the rack: on the lane, in the return or at rest in the tray.
ball_pose_t machinery_ball(const lane_t *lane);
// Where a ball is stored, on the rack beside this lane.
vector_t machinery_rack_slot(int lane, int kilograms);
#endif
