// Gathers the camera, the room, the people and the set into a view for the renderer.
#include "world/camera.h"
#include "world/cast/company.h"
#include "world/world_parts.h"

#include <string.h>

void world_show_trinkets(world_t *world, const actor_t *trinkets, int count)
{
    world->trinket_count = min_int(count, WORLD_MOST_TRINKETS);
    for (int index = 0; index < world->trinket_count; index++) {
        world->trinkets[index] = trinkets[index];
    }
}

static camera_t find_camera(const world_t *world, const world_view_t *settings)
{
    camera_options_t options = {settings->between_ticks, settings->field_of_view_degrees,
                                settings->head_bob};
    camera_t eyes = camera_at_eyes(&world->walker, options);
    eyes = perch_camera(&world->perch, eyes, settings->between_ticks);
    const plan_place_t *place = world->glide_place;
    if (world->glide_ticks == 0 || !(world->glides_to_set || (place && place->has_seat))) {
        return eyes;
    }
    float ticks = (float)world->glide_ticks_before +
                  (float)(world->glide_ticks - world->glide_ticks_before) * settings->between_ticks;
    camera_t seat =
        world->glides_to_set ? closeup_house_camera(world->closeup) : camera_in_seat(&place->seat);
    if (world->cell->room->is_apart) {
        seat = camera_leaning(seat, &world->walker);
    } else if (world->closeup->cuts) {
        return world->glide_ticks < SET_CHANGE_TICKS ? eyes : seat;
    }
    return camera_toward_seat(eyes, seat, ticks / GLIDE_TICKS);
}

void world_unpack_set(world_t *world)
{
    stock_unpack(&world->closeup->stock, SPARE_TEXELS / 16); // A glide has 18 frames to do it in.
}

void world_draw(const world_t *world, const world_view_t *settings, canvas_t *canvas)
{
    if (!decor_finish(world->decor, settings->language)) {
        canvas_fill(canvas, canvas->clip, 0, OPAQUE_ALPHA);
        return;
    }
    view_t view = world->scenery;
    view.camera = find_camera(world, settings);
    view.room =
        door_leaves_pose(world->leaves, &world->doors, &view.camera, settings->between_ticks);
    actor_t actors[MOST_ACTORS];
    view.actors = actors;
    view.actor_count =
        wardrobe_dress(world->wardrobe, world->cast, world->obstacles.plan,
                       world->cell->room->is_apart, &view.camera, settings->between_ticks, actors);
    int trinket_count = world->cell->room->is_apart ? 0 : world->trinket_count;
    for (int index = 0; index < trinket_count && view.actor_count < MOST_ACTORS; index++) {
        actors[view.actor_count++] = world->trinkets[index];
    }
    if (world_shows_set(world) && !world->cell->room->is_apart) {
        closeup_show(world->closeup, &view);
        const prop_list_t *props = &world->closeup->props;
        int count = min_int(props->performer_count, MOST_ACTORS - view.actor_count);
        memcpy(&actors[view.actor_count], props->performers, sizeof *actors * (size_t)count);
        view.actor_count += count;
    }
    if (world_is_at_set(world)) {
        closeup_make_room(world->closeup, &view, actors);
    }
    view.time_ms = world->ticks * TICK_MS;
    view.polish = camera_polish(&view.camera, world->obstacles.plan);
    view.language = settings->language;
    view.brightness_percent = settings->brightness_percent;
    if (world->cell->room->is_apart) {
        rooftop_show(world->rooftop, &world->doors, settings->between_ticks, &view);
    }
    renderer_draw(world->renderer, &view, canvas->pixels);
}

bool world_card_grip(const world_t *world, const char *guest_id, vector_t *grip)
{
    const person_t *guest = cast_find_guest(world->cast, guest_id);
    set_shot_t camera = closeup_camera(world->closeup);
    vector_t seen;
    if (!guest ||
        !wardrobe_card_grip(world->wardrobe, guest,
                            closeup_to_house(world->closeup, camera.eye, camera.yaw), &seen)) {
        return false;
    }
    *grip = closeup_from_house(world->closeup, seen.x, seen.z, 0);
    grip->y = seen.y;
    return true;
}

image_t world_portrait(const world_t *world, const person_t *person, int frame)
{
    return wardrobe_portrait(world->wardrobe, person, frame);
}
