// Steers the player to a place by the same two inputs a person has: turning and the forward key.
#ifndef WORLD_ROUTE_H
#define WORLD_ROUTE_H
#include "world/path.h"
#include "world/world.h"

typedef struct {
    path_t path;
    int next_corner;
    pose_t goal;
    bool is_upstairs;   // The storey that the path is on. If the goal is not, it leads to the seam.
    point_t checkpoint; // Where the player was when last seen to get on.
    int stalled_ticks;
} route_t;

typedef struct {
    bool arrived; // Standing still on the place's spot, facing it.
    bool forward;
    int turn; // Angle units, clockwise.
} route_step_t;

// False when the place has no spot that can be reached.
bool route_plan(route_t *route, const world_t *world, const char *place_id);
bool route_plan_to(route_t *route, const world_t *world, pose_t goal);
// What to do in the next tick.
route_step_t route_next(route_t *route, const world_t *world);
#endif
