// What the files behind world.h share.
#ifndef WORLD_WORLD_PARTS_H
#define WORLD_WORLD_PARTS_H
#include "world/cast/wardrobe.h"
#include "world/closeup_parts.h"
#include "world/decor.h"
#include "world/door_leaves.h"
#include "world/perch.h"
#include "world/rooftop.h"
#include "world/street.h"
#include "world/world.h"

enum { GLIDE_TICKS = 720 / TICK_MS };
enum { SET_CHANGE_TICKS = GLIDE_TICKS * 2 / 5 }; // Where the glide is fastest, which hides it.

struct world {
    arena_t arena;
    mixer_t *mixer;
    ambience_t *ambience;
    renderer_t *renderer;
    view_t scenery; // What every frame's view has in common.
    decor_t *decor;
    street_t *street; // NULL unless it is wanted, or was until lately.
    bool wants_street, loads_ahead;
    obstacles_t obstacles;
    walker_t walker;
    steering_t steering;
    const plan_cell_t *cell; // The one the player is in.
    int64_t ticks;
    doors_t doors;
    door_leaves_t *leaves;
    rooftop_t *rooftop;

    cast_t *cast;
    wardrobe_t *wardrobe;

    const plan_place_t *glide_place;
    int glide_ticks, glide_ticks_before; // 0 at the eyes, GLIDE_TICKS in the seat.
    bool is_gliding_in;
    closeup_t *closeup;
    bool glides_to_set;
    const char *kept_set;
    perch_t perch;
    actor_t trinkets[WORLD_MOST_TRINKETS];
    int trinket_count;
};

// The spot of a place that the player faces, or else its first.
const plan_place_t *world_chosen_spot(const world_t *world, const char *place_id);
bool world_shows_set(const world_t *world);
// Frees a street that is no longer wanted, unless that would mean waiting for its thread.
void world_sweep_street(world_t *world);
#endif
