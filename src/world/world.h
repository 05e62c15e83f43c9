// The house and the player in it. Knows places by their IDs and nothing about their games.
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H
#include "assets/store.h"
#include "audio/mixer.h"
#include "base/fixed.h"
#include "render/canvas.h"

typedef struct world world_t;

// Cells east and north of the plan's corner; headings run clockwise from north.
typedef struct {
    fixed_t x, y;
    angle_t heading;
} pose_t;

typedef struct {
    int threads; // 0 picks a number to suit the machine.
    bool scalar; // Use the plain C kernels even where AVX2 is available.
} world_options_t;

// Loads the plan and the hall. NULL only if the built-in assets are invalid; the store reports it.
world_t *world_create(asset_store_t *assets, mixer_t *mixer, world_options_t options);
void world_destroy(world_t *world);
// Advances doors, glides and everything else that moves whether or not the player walks.
void world_tick(world_t *world);

pose_t world_player(const world_t *world);
const char *world_room_id(const world_t *world);
uint64_t world_hash(const world_t *world, uint64_t hash);

void world_stand_at_entrance(world_t *world);
// Faces the place from its spot. False when the place has none in a room that is open.
bool world_stand_at_place(world_t *world, const char *place_id);

// Starts the camera's glide to a place's seat, or back to the player's eyes when given NULL.
void world_glide_to(world_t *world, const char *place_id);
// 0 at the player's eyes, FIXED_ONE in the seat.
fixed_t world_glide_progress(const world_t *world);

typedef struct {
    float between_ticks; // 0 to 1: how far the clock is into the next tick.
    int field_of_view_degrees;
    int brightness_percent;
    bool head_bob;
    language_t language;
} world_view_t;

// Paints every pixel of a full-screen canvas.
void world_draw(const world_t *world, const world_view_t *view, canvas_t *canvas);
#endif
