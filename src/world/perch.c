// Eases the player onto a seat and off it.
#include "world/perch.h"

#define SEATED_DROP 0.38F // Metres, of the eyes.

enum { SITTING_TICKS = 640 / TICK_MS, RISING_STEP = 2 };

void perch_sit(perch_t *perch, pose_t seat, angle_t heading)
{
    if (perch->ticks == 0) {
        *perch = (perch_t){
            .seat = seat, .is_sitting = true, .turn = angle_between(heading, seat.heading)};
    }
}

static int turned_after(const perch_t *perch, int ticks)
{
    return fixed_mul(perch->turn, fixed_smoothstep(ticks, SITTING_TICKS));
}

steering_t perch_tick(perch_t *perch, walker_t *walker, steering_t steering)
{
    perch->ticks_before = perch->ticks;
    perch->ticks =
        clamp_int(perch->ticks + (perch->is_sitting ? 1 : -RISING_STEP), 0, SITTING_TICKS);
    if (perch->ticks > perch->ticks_before) {
        walker_look(walker,
                    turned_after(perch, perch->ticks) - turned_after(perch, perch->ticks_before),
                    0);
    }
    if (perch->ticks > 0) {
        steering.forward = steering.rightward = 0;
    }
    return steering;
}

camera_t perch_camera(const perch_t *perch, camera_t eyes, float between_ticks)
{
    float part =
        ((float)perch->ticks_before + (float)(perch->ticks - perch->ticks_before) * between_ticks) /
        SITTING_TICKS;
    float share = part * part * (3 - 2 * part);
    eyes.x += (fixed_to_float(perch->seat.x) - eyes.x) * share;
    eyes.z += (fixed_to_float(perch->seat.y) - eyes.z) * share;
    eyes.y -= SEATED_DROP * share * share; // Over the seat first, and then down.
    return eyes;
}
