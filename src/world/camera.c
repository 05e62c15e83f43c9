// Interpolates the camera. This is drawing, so it may use floats.
#include "world/camera.h"

#include <math.h>

#define EYE_HEIGHT 1.58F
#define BOB_RISE 0.022F // Metres.
#define BOB_SWAY 0.008F
#define LEAN_FROM_GAZE FIXED_FROM_THOUSANDTHS(-180)
#define LEAN_GAZE_RANGE FIXED_FROM_THOUSANDTHS(420)
#define FARTHEST_LEAN FIXED_FROM_THOUSANDTHS(800)
// The glide comes to rest this early, so that a scene can dissolve in over a still picture.
#define GLIDE_ARRIVAL 0.85F
#define MOST_POLISH 2.0F
#define POLISH_FADE_METRES 4.0F

static float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

static float mix_fixed(fixed_t from, fixed_t to, float share)
{
    return mix(fixed_to_float(from), fixed_to_float(to), share);
}

static angle_t mix_angles(angle_t from, angle_t to, float share)
{
    return (angle_t)(from + (int)((float)angle_between(from, to) * share));
}

static float focal_length_for(int field_of_view_degrees)
{
    angle_t half = ANGLE_FROM_DEGREES(field_of_view_degrees) / 2;
    return (float)SCREEN_WIDTH / 2 * (float)fixed_cos(half) / (float)fixed_sin(half);
}

camera_t camera_at_eyes(const walker_t *walker, camera_options_t options)
{
    const stance_t *before = &walker->before;
    const stance_t *now = &walker->now;
    float share = options.between_ticks;
    camera_t camera = {
        .x = mix_fixed(before->pose.x, now->pose.x, share),
        .y = mix_fixed(before->floor, now->floor, share) + EYE_HEIGHT,
        .z = mix_fixed(before->pose.y, now->pose.y, share),
        .yaw = mix_angles(before->pose.heading, now->pose.heading, share),
        .focal_length = focal_length_for(options.field_of_view_degrees),
    };
    // Whole rows, so that looking up and down slides the picture without resampling it.
    float rise = floorf(mix_fixed(before->gaze, now->gaze, share) * camera.focal_length + 0.5F);
    camera.horizon = (float)SCREEN_HEIGHT / 2 + rise;
    if (options.head_bob) {
        float swing = fixed_to_float(fixed_sin(mix_angles(before->stride, now->stride, share)));
        float sway = fixed_to_float(now->sway);
        camera.y += (swing * swing - 0.5F) * sway * BOB_RISE;
        camera.x += swing * sway * BOB_SWAY * fixed_to_float(fixed_cos(camera.yaw));
        camera.z -= swing * sway * BOB_SWAY * fixed_to_float(fixed_sin(camera.yaw));
    }
    return camera;
}

camera_t camera_in_seat(const plan_seat_t *seat)
{
    return (camera_t){
        .x = fixed_to_float(seat->pose.x),
        .y = fixed_to_float(seat->height),
        .z = fixed_to_float(seat->pose.y),
        .yaw = seat->pose.heading,
        .pitch = seat->pitch,
        .focal_length = SEATED_FOCAL_LENGTH,
        .horizon = (float)SCREEN_HEIGHT / 2,
    };
}

fixed_t camera_lean(fixed_t gaze)
{
    return fixed_mul(FARTHEST_LEAN, fixed_smoothstep(LEAN_FROM_GAZE - gaze, LEAN_GAZE_RANGE));
}

camera_t camera_leaning(camera_t seat, const walker_t *walker)
{
    float lean = fixed_to_float(camera_lean(walker->now.gaze));
    seat.x += lean * fixed_to_float(fixed_sin(seat.yaw));
    seat.z += lean * fixed_to_float(fixed_cos(seat.yaw));
    seat.yaw = walker->now.pose.heading;
    seat.horizon += floorf(fixed_to_float(walker->now.gaze) * seat.focal_length + 0.5F);
    return seat;
}

static camera_t camera_between(camera_t from, camera_t to, float share)
{
    return (camera_t){
        .x = mix(from.x, to.x, share),
        .y = mix(from.y, to.y, share),
        .z = mix(from.z, to.z, share),
        .yaw = mix_angles(from.yaw, to.yaw, share),
        .pitch = mix_angles(from.pitch, to.pitch, share),
        .focal_length = mix(from.focal_length, to.focal_length, share),
        .horizon = mix(from.horizon, to.horizon, share),
    };
}

camera_t camera_toward_seat(camera_t eyes, camera_t seat, float progress)
{
    float t = progress < GLIDE_ARRIVAL ? progress / GLIDE_ARRIVAL : 1;
    return camera_between(eyes, seat, t * t * (3 - 2 * t));
}

float camera_polish(const camera_t *camera, const plan_t *plan)
{
    plan_carpet_t area = plan->polished;
    float outside = fmaxf(
        fmaxf(fixed_to_float(area.west) - camera->x, camera->x - fixed_to_float(area.east)),
        fmaxf(fixed_to_float(area.south) - camera->z, camera->z - fixed_to_float(area.north)));
    float share = fminf(fmaxf(1 - outside / POLISH_FADE_METRES, 0), 1);
    return area.east > area.west ? MOST_POLISH * share : 0;
}
