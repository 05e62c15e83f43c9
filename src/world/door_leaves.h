// Shows the doors in a baked room: turns their leaves, and walls up what a shut one hides, so that
// the renderer culls it.
#ifndef WORLD_DOOR_LEAVES_H
#define WORLD_DOOR_LEAVES_H
#include "render/renderer.h"
#include "world/doors.h"

typedef struct door_leaves door_leaves_t;

// A door's leaves are the room's pieces called `leaf_...` that stand at its sill.
door_leaves_t *door_leaves_create(const plan_t *plan, const room_t *room, arena_t *arena);
// The room as this camera is to see it, valid until the next call.
const room_t *door_leaves_pose(door_leaves_t *leaves, const doors_t *doors, const camera_t *camera,
                               float between_ticks);
#endif
