// Loads the house and the street ahead of time. The street is large, so it is kept only while a
// scene wants it.
#include "world/camera.h"
#include "world/world_parts.h"

void world_expect_house(world_t *world)
{
    if (world->loads_ahead) {
        decor_load_ahead(world->decor);
    }
}

void world_expect_people(world_t *world, int share, int share_count)
{
    enum { FIELD_OF_VIEW_DEGREES = 90 };
    if (!world->loads_ahead) {
        return;
    }
    camera_t camera =
        camera_at_eyes(&world->walker, (camera_options_t){1, FIELD_OF_VIEW_DEGREES, false});
    actor_t actors[MOST_ACTORS];
    int count = wardrobe_dress(world->wardrobe, world->cast, world->obstacles.plan, false, &camera,
                               1, actors);
    for (int index = share; index < count; index += share_count) {
        figure_cache_prepare(world->decor->materials->figures, actors[index].pack,
                             actors[index].frame);
    }
}

void world_expect_street(world_t *world)
{
    world->wants_street = true;
    if (!world->street) {
        // The house is not shown meanwhile, so what it can do without makes room.
        figure_cache_discard(world->decor->materials->figures);
        stock_trim(&world->closeup->stock);
        world->street = street_open(world->decor->assets);
        if (world->street && world->loads_ahead) {
            street_load_ahead(world->street);
        }
    }
}

const street_t *world_street(world_t *world)
{
    world_expect_street(world);
    return world->street && street_finish(world->street) ? world->street : NULL;
}

void world_drop_street(world_t *world)
{
    world->wants_street = false;
}

void world_sweep_street(world_t *world)
{
    if (world->street && !world->wants_street && !street_is_loading(world->street)) {
        street_destroy(world->street);
        world->street = NULL;
    }
}

bool world_is_loading(const world_t *world)
{
    return decor_is_loading(world->decor) || (world->street && street_is_loading(world->street));
}
