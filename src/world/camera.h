// Turns the player's stance, and a glide to a seat, into the renderer's camera.
#ifndef WORLD_CAMERA_H
#define WORLD_CAMERA_H
#include "render/renderer.h"
#include "world/walker.h"

enum { SEATED_FOCAL_LENGTH = 590 }; // Seats are framed for this, whatever the field of view.

typedef struct {
    float between_ticks; // 0 to 1: how far the clock is into the next tick.
    int field_of_view_degrees;
    bool head_bob;
} camera_options_t;

camera_t camera_at_eyes(const walker_t *walker, camera_options_t options);
camera_t camera_in_seat(const plan_seat_t *seat);
// At a parapet the head is free, and goes out over it as it looks down.
camera_t camera_leaning(camera_t seat, const walker_t *walker);
fixed_t camera_lean(fixed_t gaze); // How far out, in metres.
// `progress` runs evenly from 0, at the eyes, to 1, in the seat.
camera_t camera_toward_seat(camera_t eyes, camera_t seat, float progress);
// How much more the floors shine for a camera here. It fades with distance from the polished area.
float camera_polish(const camera_t *camera, const plan_t *plan);
#endif
