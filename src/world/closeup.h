// The set that the player is seated at: its models, materials and camera. One is open at a time.
// It stands where the house's own piece stood, and takes that piece's place during the glide.
#ifndef WORLD_CLOSEUP_H
#define WORLD_CLOSEUP_H
#include "assets/plan.h"
#include "assets/stock.h"
#include "render/canvas.h"
#include "render/props.h"

typedef struct closeup closeup_t;

// ---- Loading. `world_open_closeup` comes first, and ends whatever these returned before.
// A name that the set lacks is reported, and gives something harmless.

// Adds another set's models and materials, such as the chips. The first of a name is the one found.
void closeup_borrow(closeup_t *closeup, const char *set_name);
const mesh_t *closeup_model(closeup_t *closeup, const char *name);
// A material's number. Its further frames have the numbers that follow.
int closeup_material(closeup_t *closeup, const char *name);
// Makes a filtered, mipmapped material of a picture; see-through pixels become holes. Numbers
// follow one another. It is painted during the glide, so its context must last.
int closeup_add_picture(closeup_t *closeup, promised_picture_t picture);
// Keeps the pictures added since the last set, under a name that says all they depend on. If the
// same sets are opened again, the second gives the first one's number back; otherwise -1.
void closeup_keep_pictures(closeup_t *closeup, const char *name);
int closeup_reopen_pictures(closeup_t *closeup, const char *name);
const set_spot_t *closeup_spot(const closeup_t *closeup, const char *name);
const set_t *closeup_set(const closeup_t *closeup);
// The whole name of the house's piece that was replaced, such as "slot_machine_diamond".
const char *closeup_piece_name(const closeup_t *closeup);
// Where a point of the set, and a heading in it, are in the house; and the other way round.
pose_t closeup_to_house(const closeup_t *closeup, vector_t point, angle_t yaw);
vector_t closeup_from_house(const closeup_t *closeup, fixed_t east, fixed_t north, fixed_t height);

// ---- The camera, which starts at the set's first shot. Integer, so ticks may depend on it.

// Eases to a named shot from wherever the camera is. Asking for the same shot again does nothing.
void closeup_go_to(closeup_t *closeup, const char *shot_name, int duration_ms);
// The same for a shot of the caller's own; with 0 ms on every tick it follows something.
void closeup_aim(closeup_t *closeup, set_shot_t shot, int duration_ms);
// `share` runs from 0 to FIXED_ONE.
set_shot_t set_shot_between(const set_shot_t *from, const set_shot_t *to, fixed_t share);
bool closeup_is_moving(const closeup_t *closeup);
// Where the camera is in this tick.
set_shot_t closeup_camera(const closeup_t *closeup);

typedef struct {
    int x, y;
    fixed_t depth; // Metres ahead of the camera. A metre there covers focal_length / depth pixels.
    bool is_ahead;
} screen_point_t;

screen_point_t closeup_project(const closeup_t *closeup, vector_t point);
// The smallest rectangle round a spot, cut to the screen.
rect_t closeup_rect(const closeup_t *closeup, const set_spot_t *spot);
// The point at this height that a pixel shows. False if its line of sight never gets there.
bool closeup_pick(const closeup_t *closeup, int x, int y, fixed_t height, vector_t *point);
// The point that a pixel shows at this depth: for things held before the eyes.
vector_t closeup_point_at(const closeup_t *closeup, int x, int y, fixed_t depth);

// ---- Drawing.

// The camera that the set was just drawn from, in a glide too, and a point as it saw it. Ticks must
// not depend on these.
set_shot_t closeup_drawn_camera(const closeup_t *closeup);
screen_point_t closeup_project_drawn(const closeup_t *closeup, vector_t point);
// A canvas over a `screen` material's own texels, to be painted whole in the scene's `dress`.
canvas_t closeup_screen(closeup_t *closeup, int material);
// Spares a costly painting. `contents` is a hash of all that the picture depends on; false if the
// previous call for this screen gave the same, so that the picture is still there.
bool closeup_screen_changes(closeup_t *closeup, int material, uint64_t contents);
#endif
