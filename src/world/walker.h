// The player's body: how it speeds up, turns, looks and takes steps.
#ifndef WORLD_WALKER_H
#define WORLD_WALKER_H
#include "world/collision.h"

#define RADIANS_PER_TURN FIXED_FROM_THOUSANDTHS(6283) // Looking up a turn adds this to the gaze.

// What the held keys ask for. Each direction is -1, 0 or 1.
typedef struct {
    int forward, rightward, turn, look_up;
    bool is_running;
    int haste; // Per mille more than the usual speed.
} steering_t;

// Everything that the camera is interpolated from.
typedef struct {
    pose_t pose;
    fixed_t gaze;   // The slope of the line of sight; up is positive.
    angle_t stride; // A whole turn is two steps; a foot lands at each half.
    fixed_t sway;   // 0 at rest, FIXED_ONE at walking pace.
    fixed_t floor;  // What the eyes are carried above. It follows each step a moment late.
} stance_t;

typedef struct {
    stance_t now, before; // After and before the last tick.
    point_t velocity;     // Cells a second.
    int turn_speed;       // Angle units a tick.
} walker_t;

walker_t walker_standing(const plan_t *plan, pose_t pose);
// Returns true when a foot comes down.
bool walker_tick(walker_t *walker, steering_t steering, const obstacles_t *obstacles);
// Mouse look, in angle units. It takes effect at once, without waiting for a tick.
void walker_look(walker_t *walker, int clockwise, int upward);
// How far the body would still travel if the keys were let go.
fixed_t walker_stopping_distance(const walker_t *walker);
#endif
