// The house and the player in it. Knows places by their IDs and nothing about their games.
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H
#include "assets/store.h"
#include "audio/mixer.h"
#include "render/canvas.h"
#include "render/renderer.h"
#include "world/ambience.h"
#include "world/cast/cast.h"
#include "world/closeup.h"
#include "world/walker.h"

typedef struct world world_t;
typedef struct rooftop rooftop_t;
typedef struct street street_t;

typedef struct {
    int threads;       // 0 picks a number to suit the machine.
    bool scalar, sse2; // Use these kernels even where better ones would run.
    uint64_t seed;
    language_t language; // Whose lettering to unpack first.
    bool loads_ahead;    // The house and the street load on threads, not when they are first seen.
} world_options_t;

// Loads the plan and the hall. NULL only if the built-in assets are invalid; the store reports it.
world_t *world_create(asset_store_t *assets, mixer_t *mixer, world_options_t options);
void world_destroy(world_t *world);
// Moves the player as last steered, and everything else that moves.
void world_tick(world_t *world);

// Says that the house will soon be shown. Otherwise world_draw loads its decor.
void world_expect_house(world_t *world);
// Unpacks the pictures of one share, counted from 0, of the people before the player. After a cut,
// the first frame would otherwise unpack them all.
void world_expect_people(world_t *world, int share, int share_count);
bool world_is_loading(const world_t *world); // On a thread.
// Says that the street will soon be shown, so that it can load meanwhile.
void world_expect_street(world_t *world);
// Waits for it, or loads it. It lasts until world_drop_street. NULL if its files are invalid.
const street_t *world_street(world_t *world);
void world_drop_street(world_t *world);

// Holds until the next call.
void world_steer(world_t *world, steering_t steering);
// In angle units, at once.
void world_look(world_t *world, int clockwise, int upward);

pose_t world_player(const world_t *world);
const walker_t *world_walker(const world_t *world);
const obstacles_t *world_obstacles(const world_t *world); // Without the people.
ambience_t *world_ambience(const world_t *world);
cast_t *world_cast(const world_t *world);
rooftop_t *world_rooftop(const world_t *world);
renderer_t *world_renderer(const world_t *world); // The street is drawn with it too.
const char *world_room_id(const world_t *world);
const char *world_area_id(const world_t *world); // The part of the room.
// How far the player's gaze is off the place; ANGLE_HALF unless they are near it and look its way.
int world_aim_at_place(const world_t *world, const char *place_id);
// True when someone is using the one of a place's machines that the player faces. The first in the
// plan is never taken, so that the game can always be played.
bool world_place_is_taken(const world_t *world, const char *place_id);
// True when the player, facing a place, is looking at this person rather than at it.
bool world_prefers_person(const world_t *world, const char *place_id, const person_t *person);
// True when the player is looking at a shut door, near enough to open it.
bool world_faces_door(const world_t *world);
void world_open_door(world_t *world);
int world_open_door_count(const world_t *world); // Those that are not quite shut.
uint64_t world_hash(const world_t *world, uint64_t hash);

// These three are cuts: they end any glide at once, and move a guest who is in the way.
void world_stand_at(world_t *world, pose_t pose);
void world_stand_at_entrance(world_t *world);
// Faces the place from its spot. False when the place has none in a room that is open.
bool world_stand_at_place(world_t *world, const char *place_id);

// The camera sinks onto a seat and turns the way it faces. The feet stay where they stood, and are
// not steered until the player has risen.
void world_sit(world_t *world, pose_t seat);
void world_rise(world_t *world);
bool world_is_sitting(const world_t *world);

// Starts the camera's glide to a place's seat, or back to the player's eyes when given NULL.
void world_glide_to(world_t *world, const char *place_id);
// 0 at the player's eyes, FIXED_ONE in the seat.
fixed_t world_glide_progress(const world_t *world);
// Loads a set for the place being glided to, whose camera the glide then ends in. Its lettering
// stays in this language until it is opened again.
closeup_t *world_open_closeup(world_t *world, const char *set_name, language_t language);
closeup_t *world_closeup(const world_t *world);
// True while the glide is far enough in for its place's set to be shown.
bool world_is_at_set(const world_t *world);
// Shows the set of a place's ID from anywhere, whenever no other is in use; NULL stops that. Call
// it on every tick, since the set may have to be opened again.
void world_keep_set(world_t *world, const char *place_id, language_t language);
bool world_has_set(const world_t *world, const char *set_name); // It is the one that is open.
// An empty list to fill for the next picture; NULL while the house's own furniture is shown.
prop_list_t *world_begin_props(const world_t *world);

// With `cuts`, the camera jumps wherever it would glide or ease. Nothing takes more or less time.
void world_set_cuts(world_t *world, bool cuts);
// Small things that are drawn with the people, as far as there is room, until the next call.
enum { WORLD_MOST_TRINKETS = 32 };
void world_show_trinkets(world_t *world, const actor_t *trinkets, int count);

typedef struct {
    float between_ticks; // 0 to 1: how far the clock is into the next tick.
    int field_of_view_degrees;
    int brightness_percent;
    bool head_bob;
    language_t language;
} world_view_t;

// Unpacks a frame's share of the open set's textures. Showing the set unpacks whatever is left.
void world_unpack_set(world_t *world);
// Paints every pixel of a full-screen canvas.
void world_draw(const world_t *world, const world_view_t *settings, canvas_t *canvas);
// For drawing only: see wardrobe_card_grip. The viewer is the open set's camera, and the grip is in
// its coordinates.
bool world_card_grip(const world_t *world, const char *guest_id, vector_t *grip);
// A frame of someone's portrait, valid until the next call. It has no pixels if there is none.
image_t world_portrait(const world_t *world, const person_t *person, int frame);
#endif
