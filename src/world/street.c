// Loads the street and describes it to the renderer.
#include "world/street.h"

#include "base/utf8.h"
#include "world/collision.h"

#define NEAREST_PROJECTED 0.05F // Metres.

static const char *const LANDMARK_NAMES[LANDMARK_COUNT] = {"wake", "dumpster", "exit", "view",
                                                           "door"};

struct street {
    arena_t arena;
    obstacles_t obstacles;
};

street_t *street_create(asset_store_t *assets)
{
    arena_t arena = {NULL};
    street_t *street = ARENA_NEW(&arena, street_t, 1);
    street->arena = arena;
    street->obstacles.plan = plan_load(assets, "street/plan.txt");
    if (!street->obstacles.plan) {
        street_destroy(street);
        return NULL;
    }
    return street;
}

void street_destroy(street_t *street)
{
    arena_t arena = street->arena;
    arena_release(&arena);
}

landmark_t street_landmark(const street_t *street, landmark_id_t id)
{
    const plan_t *plan = street->obstacles.plan;
    plan_mark_t mark = {.pose = plan->entrance, .height = FIXED_ONE}; // If a loose plan lacks it.
    for (int index = 0; index < plan->mark_count; index++) {
        if (utf8_equal_ignoring_case(plan->marks[index].id, LANDMARK_NAMES[id])) {
            mark = plan->marks[index];
        }
    }
    return (landmark_t){fixed_to_float(mark.pose.x), fixed_to_float(mark.height),
                        fixed_to_float(mark.pose.y), mark.pose.heading};
}

bool street_is_clear(const street_t *street, float x, float z, float radius)
{
    point_t centre = {(fixed_t)(x * FIXED_ONE), (fixed_t)(z * FIXED_ONE)};
    return plan_open_cell_at(street->obstacles.plan, centre.x, centre.y) &&
           collision_is_free(&street->obstacles, centre, (fixed_t)(radius * FIXED_ONE));
}

void street_draw(const street_t *street, renderer_t *renderer, const street_view_t *settings,
                 canvas_t *canvas)
{
    (void)street;
    (void)renderer;
    (void)settings;
    for (int pixel = 0; pixel < SCREEN_WIDTH * SCREEN_HEIGHT; pixel++) {
        canvas->pixels[pixel] = 0xff182440;
    }
}

bool street_project(const camera_t *camera, const float point[3], screen_point_t *result)
{
    float sin_yaw = fixed_to_float(fixed_sin(camera->yaw));
    float cos_yaw = fixed_to_float(fixed_cos(camera->yaw));
    float sin_pitch = fixed_to_float(fixed_sin(camera->pitch));
    float cos_pitch = fixed_to_float(fixed_cos(camera->pitch));
    float east = point[0] - camera->x;
    float up = point[1] - camera->y;
    float north = point[2] - camera->z;
    float ahead = east * sin_yaw + north * cos_yaw;
    float depth = ahead * cos_pitch + up * sin_pitch;
    if (depth < NEAREST_PROJECTED) {
        return false;
    }
    float scale = camera->focal_length / depth;
    *result =
        (screen_point_t){(float)SCREEN_WIDTH / 2 + (east * cos_yaw - north * sin_yaw) * scale,
                         camera->horizon + (ahead * sin_pitch - up * cos_pitch) * scale, scale};
    return true;
}
