// Loads the street and describes it to the renderer.
#include "world/street.h"

#include "assets/preload.h"
#include "base/utf8.h"
#include "world/street_actors.h"

#include <string.h>

#define NEAREST_PROJECTED 0.05F // Metres.

static const shelter_t AWNING = {34.85F, 37.75F, 30.7F, 33, 3.1F}; // Over the casino's steps.
static const char *const LANDMARK_NAMES[LANDMARK_COUNT] = {"wake", "dumpster", "exit", "view",
                                                           "door"};

struct street {
    arena_t arena; // The preload has the use of it.
    asset_store_t *assets;
    preload_t unpacking;
    view_t scenery; // What every frame's view has in common.
    obstacles_t obstacles;
    const traffic_t *traffic;
    traffic_pictures_t pictures;
};

// The room's own solids, and the parked cars.
static void gather_solids(street_t *street)
{
    const room_t *room = street->scenery.room;
    solid_t *solids = ARENA_NEW(&street->arena, solid_t, room->solid_count + MOST_MOVERS);
    memcpy(solids, room->solids, sizeof *solids * (size_t)room->solid_count);
    int count = room->solid_count;
    for (int index = 0; index < street->traffic->count; index++) {
        const mover_t *mover = &street->traffic->movers[index];
        if (mover->kind == MOVER_PARKED) {
            solids[count++] = mover_footprint(mover, 0);
        }
    }
    street->obstacles.solids = solids;
    street->obstacles.solid_count = count;
}

// Leaves the street without a room if a file is invalid.
static void unpack(void *context)
{
    street_t *street = context;
    asset_store_t *assets = street->assets;
    view_t *scenery = &street->scenery;
    weather_t *weather = weather_load(assets, &street->arena);
    scenery->weather = weather;
    scenery->materials = material_set_load(assets, "street/materials.txt", &street->arena);
    if (weather && scenery->materials) {
        weather->shelter = AWNING;
        scenery->room = room_load(assets, "street/street.room", scenery->materials, &street->arena);
    }
    if (scenery->room) {
        gather_solids(street);
        traffic_load_pictures(street->traffic, assets, &street->pictures, &street->arena);
    }
}

street_t *street_open(asset_store_t *assets)
{
    const animation_t *sphere_map = asset_animation(assets, "street/sphere_map.anm");
    const plan_t *plan = plan_load(assets, "street/plan.txt");
    const traffic_t *traffic = traffic_load(assets, "street/traffic.txt");
    if (!plan || !traffic || sphere_map->width != SPHERE_MAP_SIDE ||
        sphere_map->height != SPHERE_MAP_SIDE) {
        return NULL;
    }
    arena_t arena = {NULL};
    street_t *street = ARENA_NEW(&arena, street_t, 1);
    *street = (street_t){.arena = arena,
                         .assets = assets,
                         .unpacking = {.work = unpack, .context = street},
                         .scenery = {.sphere_map = sphere_map->pixels},
                         .obstacles = {.plan = plan},
                         .traffic = traffic};
    traffic_find_walks(traffic, assets, &street->pictures);
    return street;
}

void street_load_ahead(street_t *street)
{
    preload_start(&street->unpacking, street->assets);
}

bool street_is_loading(const street_t *street)
{
    return preload_is_running(&street->unpacking);
}

bool street_finish(street_t *street)
{
    preload_finish(&street->unpacking);
    return street->scenery.room != NULL;
}

void street_destroy(street_t *street)
{
    preload_stop(&street->unpacking);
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
    actor_t actors[MOST_TRAFFIC_ACTORS + STREET_MOST_EXTRAS];
    view_t view = street->scenery;
    view.camera = settings->camera;
    view.time_ms = settings->time_ms > 0 ? settings->time_ms : 0;
    view.brightness_percent = settings->brightness_percent;
    view.actors = actors;
    view.actor_count = traffic_actors(street->traffic, &street->pictures, &view, actors);
    for (int extra = 0; extra < min_int(settings->extra_count, STREET_MOST_EXTRAS); extra++) {
        actors[view.actor_count++] = settings->extras[extra];
    }
    renderer_draw(renderer, &view, canvas->pixels);
}

bool street_project(const camera_t *camera, const float point[3], street_point_t *result)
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
        (street_point_t){(float)SCREEN_WIDTH / 2 + (east * cos_yaw - north * sin_yaw) * scale,
                         camera->horizon + (ahead * sin_pitch - up * cos_pitch) * scale, scale};
    return true;
}
