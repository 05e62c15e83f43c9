// The glide to a place, and the set that stands in for its furniture.
#include "world/world_parts.h"

#include <string.h>

void world_glide_to(world_t *world, const char *place_id)
{
    world->is_gliding_in = place_id != NULL;
    if (place_id) {
        world->glide_place = world_chosen_spot(world, place_id);
        world->glides_to_set = false;
    }
}

closeup_t *world_open_closeup(world_t *world, const char *set_name, language_t language)
{
    closeup_open(world->closeup, set_name, language);
    if (!world->glides_to_set) {
        closeup_stand(world->closeup, world->glide_place);
    }
    world->glides_to_set = true;
    return world->closeup;
}

closeup_t *world_closeup(const world_t *world)
{
    return world->closeup;
}

bool world_is_at_set(const world_t *world)
{
    return world->glides_to_set && world->glide_ticks >= SET_CHANGE_TICKS;
}

bool world_has_set(const world_t *world, const char *set_name)
{
    return strcmp(world->closeup->name, set_name) == 0;
}

void world_keep_set(world_t *world, const char *place_id, language_t language)
{
    closeup_t *closeup = world->closeup;
    world->kept_set = place_id;
    if (place_id && !world->is_gliding_in && world->glide_ticks == 0 &&
        !(world_has_set(world, place_id) && closeup->stock.sets[0].language == language)) {
        closeup_open(closeup, place_id, language);
        closeup_stand(closeup, plan_find_place(world->obstacles.plan, place_id));
    }
}

bool world_shows_set(const world_t *world)
{
    return world_is_at_set(world) || (world->kept_set && world_has_set(world, world->kept_set));
}

prop_list_t *world_begin_props(const world_t *world)
{
    if (!world_shows_set(world)) {
        return NULL;
    }
    props_clear(&world->closeup->props);
    return &world->closeup->props;
}

fixed_t world_glide_progress(const world_t *world)
{
    return world->glide_ticks * FIXED_ONE / GLIDE_TICKS;
}

void world_set_cuts(world_t *world, bool cuts)
{
    world->closeup->cuts = cuts;
}
