// Moves a set's camera, and goes between the set, the screen and the house in integers.
#include "world/closeup_parts.h"

#include "base/turning.h"

#include <string.h>

#define NEAREST_DEPTH MILLIMETRES(30)
#define FARTHEST_PICK (20 * FIXED_ONE)

enum { FARTHEST_PIXEL = 1 << 14 };

pose_t closeup_to_house(const closeup_t *closeup, vector_t point, angle_t yaw)
{
    pose_t origin = closeup->origin;
    vector_t offset = vector_turned(point, origin.heading);
    return (pose_t){origin.x + offset.x, origin.y + offset.z, (angle_t)(origin.heading + yaw)};
}

vector_t closeup_from_house(const closeup_t *closeup, fixed_t east, fixed_t north, fixed_t height)
{
    pose_t origin = closeup->origin;
    return vector_turned((vector_t){east - origin.x, height - closeup->floor, north - origin.y},
                         (angle_t)-origin.heading);
}

void closeup_aim(closeup_t *closeup, set_shot_t shot, int duration_ms)
{
    closeup->from = closeup->camera;
    closeup->to = shot;
    closeup->move_ticks = 0;
    closeup->move_duration = duration_ms / TICK_MS;
    if (closeup->move_duration <= 0) {
        closeup->camera = shot;
    }
}

void closeup_go_to(closeup_t *closeup, const char *shot_name, int duration_ms)
{
    const set_t *set = closeup->view.set;
    for (const set_shot_t *shot = set->shots; shot < set->shots + set->shot_count; shot++) {
        if (strcmp(shot->name, shot_name) == 0) {
            if (!set_same_view(shot, &closeup->to)) {
                closeup_aim(closeup, *shot, duration_ms);
            }
            return;
        }
    }
    closeup_report_lack(closeup, "shot", shot_name);
}

bool closeup_is_moving(const closeup_t *closeup)
{
    return closeup->move_ticks < closeup->move_duration;
}

set_shot_t closeup_camera(const closeup_t *closeup)
{
    return closeup->camera;
}

set_shot_t set_shot_between(const set_shot_t *from, const set_shot_t *to, fixed_t share)
{
    return (set_shot_t){
        .name = to->name,
        .eye = vector_between(from->eye, to->eye, share),
        .yaw = angle_toward(from->yaw, to->yaw, share),
        .pitch = angle_toward(from->pitch, to->pitch, share),
        .focal_length =
            from->focal_length + fixed_mul(to->focal_length - from->focal_length, share),
        .horizon = from->horizon + fixed_mul(to->horizon - from->horizon, share),
    };
}

void closeup_tick(closeup_t *closeup)
{
    if (closeup_is_moving(closeup)) {
        fixed_t share = fixed_smoothstep(++closeup->move_ticks, closeup->move_duration);
        closeup->camera =
            set_shot_between(&closeup->from, &closeup->to, closeup->cuts ? FIXED_ONE : share);
    }
}

// Not interpolated: props and labels are where this tick has them, and would tremble against it.
camera_t closeup_house_camera(const closeup_t *closeup)
{
    const set_shot_t *shot = &closeup->camera;
    pose_t pose = closeup_to_house(closeup, shot->eye, shot->yaw);
    return (camera_t){.x = fixed_to_float(pose.x),
                      .y = fixed_to_float(closeup->floor + shot->eye.y),
                      .z = fixed_to_float(pose.y),
                      .yaw = pose.heading,
                      .pitch = shot->pitch,
                      .focal_length = (float)shot->focal_length,
                      .horizon = (float)shot->horizon};
}

static fixed_t to_fixed(float metres)
{
    return (fixed_t)(metres * FIXED_ONE);
}

set_shot_t closeup_shot_of(const closeup_t *closeup, const camera_t *house_camera)
{
    return (set_shot_t){.eye = closeup_from_house(closeup, to_fixed(house_camera->x),
                                                  to_fixed(house_camera->z),
                                                  to_fixed(house_camera->y)),
                        .yaw = (angle_t)(house_camera->yaw - closeup->origin.heading),
                        .pitch = house_camera->pitch,
                        .focal_length = (int)house_camera->focal_length,
                        .horizon = (int)house_camera->horizon};
}

static int pixels_aside(fixed_t metres, const set_shot_t *camera, fixed_t depth)
{
    int64_t doubled = (int64_t)metres * camera->focal_length * 2 / depth;
    int64_t pixels = (doubled + (doubled < 0 ? -1 : 1)) / 2;
    return pixels < -FARTHEST_PIXEL  ? -FARTHEST_PIXEL
           : pixels > FARTHEST_PIXEL ? FARTHEST_PIXEL
                                     : (int)pixels;
}

static screen_point_t project(const set_shot_t *camera, vector_t point)
{
    vector_t level = vector_turned(vector_minus(point, camera->eye), (angle_t)-camera->yaw);
    vector_t sight = vector_raised(level, (angle_t)-camera->pitch);
    fixed_t depth = max_int(sight.z, NEAREST_DEPTH);
    return (screen_point_t){SCREEN_WIDTH / 2 + pixels_aside(sight.x, camera, depth),
                            camera->horizon - pixels_aside(sight.y, camera, depth), depth,
                            sight.z >= NEAREST_DEPTH};
}

screen_point_t closeup_project(const closeup_t *closeup, vector_t point)
{
    return project(&closeup->camera, point);
}

set_shot_t closeup_drawn_camera(const closeup_t *closeup)
{
    return closeup->drawn;
}

screen_point_t closeup_project_drawn(const closeup_t *closeup, vector_t point)
{
    return project(&closeup->drawn, point);
}

rect_t closeup_rect(const closeup_t *closeup, const set_spot_t *spot)
{
    int left = SCREEN_WIDTH;
    int top = SCREEN_HEIGHT;
    int right = 0;
    int bottom = 0;
    vector_t half = spot->half_size;
    for (int corner = 0; corner < 8; corner++) {
        vector_t offset = {corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y,
                           corner & 4 ? half.z : -half.z};
        screen_point_t point =
            closeup_project(closeup, vector_add(spot->centre, vector_turned(offset, spot->yaw)));
        left = min_int(left, max_int(point.x, 0));
        top = min_int(top, max_int(point.y, 0));
        right = max_int(right, min_int(point.x, SCREEN_WIDTH));
        bottom = max_int(bottom, min_int(point.y, SCREEN_HEIGHT));
    }
    return (rect_t){left, top, max_int(right - left, 0), max_int(bottom - top, 0)};
}

// Through the middle of the pixel, for each metre of depth.
static vector_t line_of_sight(const set_shot_t *camera, int x, int y)
{
    int64_t half_pixels = 2 * (int64_t)camera->focal_length;
    vector_t sight = {(fixed_t)((int64_t)(2 * x + 1 - SCREEN_WIDTH) * FIXED_ONE / half_pixels),
                      (fixed_t)((int64_t)(2 * (camera->horizon - y) - 1) * FIXED_ONE / half_pixels),
                      FIXED_ONE};
    return vector_turned(vector_raised(sight, camera->pitch), camera->yaw);
}

vector_t closeup_point_at(const closeup_t *closeup, int x, int y, fixed_t depth)
{
    const set_shot_t *camera = &closeup->camera;
    return vector_add(camera->eye, vector_scaled(line_of_sight(camera, x, y), depth));
}

bool closeup_pick(const closeup_t *closeup, int x, int y, fixed_t height, vector_t *point)
{
    fixed_t fall = line_of_sight(&closeup->camera, x, y).y;
    int64_t depth = fall ? (int64_t)(height - closeup->camera.eye.y) * FIXED_ONE / fall : 0;
    if (depth <= 0 || depth > (int64_t)FARTHEST_PICK) {
        return false;
    }
    *point = closeup_point_at(closeup, x, y, (fixed_t)depth);
    point->y = height;
    return true;
}
