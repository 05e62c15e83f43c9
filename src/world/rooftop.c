// Puts each frame's list of pieces together, and brings the weather.
#include "world/rooftop.h"

#include "world/door_leaves.h"
#include "world/rooftop_timetable.h"

#include <string.h>

#define LOOSE_PREFIX "rooftop/meshes/loose_"

enum { INDOOR_SOUND_PERCENT = 35, LIGHTNING_GAIN_PERCENT = 45 };

static const shelter_t STAIR_HEAD = {26, 36, 35, 38.7F, 2.6F};

struct rooftop {
    asset_store_t *assets;
    mixer_t *mixer;
    arena_t *arena;
    const room_t *baked;
    door_leaves_t *leaves;
    room_t shown;
    piece_t *pieces;
    weather_t *weather; // Loaded when it is first seen.
    bool has_tried_weather, allows_lightning;
    loose_t loose[ROOFTOP_MOST_LOOSE];
    int loose_count;
};

rooftop_t *rooftop_create(asset_store_t *assets, mixer_t *mixer, const plan_t *plan,
                          const room_t *room, arena_t *arena)
{
    rooftop_t *rooftop = ARENA_NEW(arena, rooftop_t, 1);
    *rooftop = (rooftop_t){.assets = assets, .mixer = mixer, .arena = arena, .baked = room};
    rooftop->leaves = door_leaves_create(plan, room, arena);
    rooftop->pieces =
        ARENA_NEW(arena, piece_t, room->piece_count + ROOFTOP_MOST_LOOSE + TIMETABLE_MOST_VEHICLES);
    return rooftop;
}

void rooftop_tick(rooftop_t *rooftop, const char *area_id, int64_t time_ms)
{
    const char *sound = timetable_sound(time_ms);
    if (sound) {
        int percent = strcmp(area_id, ROOFTOP_ID) == 0 ? 100 : INDOOR_SOUND_PERCENT;
        mixer_play_as(rooftop->mixer, sound,
                      (playback_t){.channel = sound, .volume_percent = percent, .is_motion = true});
    }
}

void rooftop_allow_lightning(rooftop_t *rooftop, bool is_allowed)
{
    rooftop->allows_lightning = is_allowed;
}

void rooftop_clear_loose(rooftop_t *rooftop)
{
    rooftop->loose_count = 0;
}

void rooftop_add_loose(rooftop_t *rooftop, loose_t loose)
{
    if (rooftop->loose_count < ROOFTOP_MOST_LOOSE) {
        rooftop->loose[rooftop->loose_count++] = loose;
    }
}

// NULL for a piece that stays where it was baked.
static const char *loose_name(const piece_t *piece)
{
    size_t length = strlen(LOOSE_PREFIX);
    return strncmp(piece->name, LOOSE_PREFIX, length) == 0 ? piece->name + length : NULL;
}

static void place_loose(rooftop_t *rooftop, loose_t loose)
{
    const room_t *room = rooftop->baked;
    for (const piece_t *baked = room->pieces; baked < room->pieces + room->piece_count; baked++) {
        const char *name = loose_name(baked);
        if (name && strcmp(name, loose.name) == 0) {
            piece_t *piece = &rooftop->pieces[rooftop->shown.piece_count++];
            *piece = *baked;
            piece->position[0] = fixed_to_float(loose.position.x);
            piece->position[1] = fixed_to_float(loose.position.y);
            piece->position[2] = fixed_to_float(loose.position.z);
            piece->yaw = loose.yaw;
            return;
        }
    }
}

static void list_pieces(rooftop_t *rooftop, const room_t *room, int64_t time_ms)
{
    loose_t vehicles[TIMETABLE_MOST_VEHICLES];
    int vehicle_count = timetable_vehicles(time_ms, vehicles);
    rooftop->shown = *room;
    rooftop->shown.pieces = rooftop->pieces;
    rooftop->shown.piece_count = 0;
    for (const piece_t *piece = room->pieces; piece < room->pieces + room->piece_count; piece++) {
        if (piece == room->pieces || !loose_name(piece)) {
            rooftop->pieces[rooftop->shown.piece_count++] = *piece;
        }
    }
    for (int index = 0; index < vehicle_count; index++) {
        place_loose(rooftop, vehicles[index]);
    }
    for (int index = 0; index < rooftop->loose_count; index++) {
        place_loose(rooftop, rooftop->loose[index]);
    }
}

// Behind the shut door the air is the house's, so that nothing changes at the seam.
static bool sees_the_sky(const doors_t *doors, const camera_t *camera)
{
    point_t eye = {(fixed_t)(camera->x * FIXED_ONE), (fixed_t)(camera->z * FIXED_ONE)};
    const plan_cell_t *cell = plan_open_cell_at(doors->plan, eye.x, eye.y);
    threshold_t door;
    return !cell || strcmp(cell->area, ROOFTOP_ID) == 0 ||
           (doors_find_nearest(doors, eye, 4 * FIXED_ONE, &door) && door.openness > 0);
}

static void bring_weather(rooftop_t *rooftop, view_t *view)
{
    if (!rooftop->has_tried_weather) {
        rooftop->has_tried_weather = true;
        rooftop->weather = weather_load(rooftop->assets, rooftop->arena);
    }
    if (rooftop->weather) {
        int lightning = rooftop->allows_lightning ? timetable_lightning(view->time_ms) : 0;
        rooftop->weather->shelter = STAIR_HEAD;
        rooftop->weather->ground = fixed_to_float(TOWN_GROUND);
        weather_set_lightning(rooftop->weather, lightning);
        view->brightness_percent += lightning * LIGHTNING_GAIN_PERCENT / 100;
    }
    view->weather = rooftop->weather;
}

void rooftop_show(rooftop_t *rooftop, const doors_t *doors, float between_ticks, view_t *view)
{
    list_pieces(rooftop, door_leaves_pose(rooftop->leaves, doors, &view->camera, between_ticks),
                view->time_ms);
    view->room = &rooftop->shown;
    if (sees_the_sky(doors, &view->camera)) {
        bring_weather(rooftop, view);
    }
}
