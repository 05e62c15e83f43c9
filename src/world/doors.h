// Doors that open for whoever walks up to them and close when nobody is near.
//
// A leaf swings inside its passage. The whole passage is solid until the door is wide enough, and
// the door stays wide while anybody is in it, so a leaf never meets a body.
#ifndef WORLD_DOORS_H
#define WORLD_DOORS_H
#include "audio/mixer.h"
#include "world/collision.h"

typedef struct {
    int progress, progress_before; // 0 when shut.
    int hold_ticks;                // Until it begins to close.
} swing_t;

typedef struct {
    const plan_t *plan;
    mixer_t *mixer;
    swing_t swings[PLAN_MOST_ENTRIES]; // For each of the plan's doors.
} doors_t;

// After a cut: all are shut, but for one that the player now stands in.
void doors_reset(doors_t *doors, point_t player);
// Call for each body before a tick, with the velocity that it wants, in cells a second.
void doors_notice(doors_t *doors, point_t body, point_t velocity);
void doors_tick(doors_t *doors);

// The shut door that is near and looked at, or -1.
int doors_faced(const doors_t *doors, pose_t player);
void doors_open_faced(doors_t *doors, pose_t player);
// The passages that cannot be entered yet; returns how many. There is room for one for each door.
int doors_barriers(const doors_t *doors, solid_t *barriers);

// How far a leaf has turned at this progress, eased: 0 to FIXED_ONE.
fixed_t door_openness(int progress);
// The cell before a door's sill, or the one at the other end of its passage. May be NULL.
const plan_cell_t *door_cell_beside(const plan_t *plan, const plan_door_t *door, bool is_inner);
// That of whatever doors are between two points; FIXED_ONE with none.
fixed_t doors_openness_between(const doors_t *doors, point_t first, point_t second);

typedef struct {
    point_t middle;
    fixed_t openness;
    const char *beyond; // The area on the side away from the listener.
} threshold_t;

// The nearest door of the listener's own area. False without one in range.
bool doors_find_nearest(const doors_t *doors, point_t listener, fixed_t range, threshold_t *found);
#endif
