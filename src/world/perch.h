// The player on a sofa. Only the camera goes there, so rising puts them back where they stood.
#ifndef WORLD_PERCH_H
#define WORLD_PERCH_H
#include "world/camera.h"

typedef struct { // All zeroes is standing.
    pose_t seat;
    bool is_sitting;
    int ticks, ticks_before; // Of the way down.
    int turn;                // That sitting down makes in all.
} perch_t;

void perch_sit(perch_t *perch, pose_t seat, angle_t heading);
// Turns a walker who is sitting down. Returns the part of the steering that they may follow.
steering_t perch_tick(perch_t *perch, walker_t *walker, steering_t steering);
camera_t perch_camera(const perch_t *perch, camera_t eyes, float between_ticks);
#endif
