// A set: one game's furniture and loose things as they are seen from its seat. docs/sets.md has
// the files. Its coordinates are the furniture's own: x to the right, y up from the floor, z away.
#ifndef ASSETS_SET_H
#define ASSETS_SET_H
#include "assets/mesh.h"
#include "base/vector.h"

enum { SET_SIZE_LIMIT = 64 << 10, SET_MOST_MODELS = 64, SET_MOST_SPOTS = 320 };
enum { MOST_SET_MATERIALS = 512 };
enum { SET_MOST_SHOTS = 8, SET_MOST_LAMPS = 4, SET_MOST_REPLACED = 16 };

// A named box, such as a betting cell or a button; a bare point has no size.
typedef struct {
    const char *name;
    vector_t centre, half_size;
    angle_t yaw;
} set_spot_t;

// A named camera.
typedef struct {
    const char *name;
    vector_t eye;
    angle_t yaw, pitch;
    int focal_length, horizon; // Pixels, and the screen row that it points at.
} set_shot_t;

// What lights the loose things. It falls off as the baked light does.
typedef struct {
    float position[3], aim[3];
    float outer_cosine, inner_cosine; // Of its cone.
    float power, reach;
} set_lamp_t;

typedef struct {
    const char *replaced[SET_MOST_REPLACED]; // How the names of the house's meshes begin.
    const char *models[SET_MOST_MODELS];
    set_spot_t spots[SET_MOST_SPOTS];
    set_shot_t shots[SET_MOST_SHOTS];
    set_lamp_t lamps[SET_MOST_LAMPS];
    int replaced_count, model_count, spot_count, shot_count, lamp_count;
    float lamp_colour[3], ambient[3]; // Linear blue, green and red.
    fixed_t reach;                    // Replaced pieces this near the first one are hidden too.
    fixed_t elbow_room;               // People this near the camera are not drawn.
} set_t;

set_t *set_parse(bytes_t contents, arena_t *arena, problem_t *problem);
// Reads sets/NAME/set.txt. NULL, and reported, without a valid file.
set_t *set_load(asset_store_t *store, const char *name, arena_t *arena);
const set_spot_t *set_find_spot(const set_t *set, const char *name); // NULL if it has none.

typedef struct {
    char text[3 * ASSET_NAME_SIZE];
} set_path_t;

// Of a file in the set's folder.
set_path_t set_path(const char *set_name, const char *file, const char *ending);
bool set_same_view(const set_shot_t *first, const set_shot_t *second); // Whatever their names.
#endif
