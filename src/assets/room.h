// ROM1: a baked room. Its grid for the raycaster, its furniture, and the light on both.
// docs/scenery.md has the format.
#ifndef ASSETS_ROOM_H
#define ASSETS_ROOM_H
#include "assets/mesh.h"
#include "base/fixed.h"

enum { ROOM_SIZE_LIMIT = 32 << 20, ROOM_LARGEST_SIDE = 64 };
enum { MOST_SHELL_QUADS = 2048, MOST_ROOM_PIECES = 1280, MOST_SPRITES = 128, MOST_CONES = 64 };
enum { PROBES_PER_METRE = 2, SPARE_LIGHT_ROWS = 304 };

typedef enum { SIDE_WEST, SIDE_EAST, SIDE_SOUTH, SIDE_NORTH, SIDE_COUNT } cell_side_t;

// Surfaces are numbers of quads in the room's shell.
typedef struct {
    float floor, ceiling; // The cell is solid unless its ceiling is above its floor.
    uint16_t floor_surface, ceiling_surface;
    uint16_t walls[SIDE_COUNT];  // Down to the neighbour's ceiling, or all the way if it is solid.
    uint16_t risers[SIDE_COUNT]; // Up to the neighbour's floor.
} cell_t;

// One placement of a mesh.
typedef struct {
    const mesh_t *mesh;
    float position[3];
    angle_t yaw;
    int turn_per_second;  // In angle units.
    int32_t light_origin; // Index of its chart's first texel in the lightmap.
    const char *name;     // Its mesh's.
} piece_t;

// An upright picture that faces the camera and takes the light where it stands.
typedef struct {
    int material;
    float foot[3];
    float height;
    int phase_ms; // Keeps equal sprites out of step.
} sprite_t;

// The tip of the haze under a lamp.
typedef struct {
    float x, y, z;
} cone_t;

// A footprint: a turned rectangle, grown by a radius.
typedef struct {
    fixed_t x, y, half_width, half_depth, radius;
    uint32_t yaw;
} solid_t;

// Square roots of blue, green, red and shine. Each sits beside the same channel of the texel
// below, so that one load of two texels fetches all four corners for bilinear filtering.
typedef struct {
    uint8_t channels[4][2];
} light_texel_t;

typedef struct {
    int width, depth;    // Cells east and north of the plan's corner.
    const cell_t *cells; // Row by row from the south.
    // The first piece is the shell: the floors, walls and ceilings that the cells name.
    const piece_t *pieces;
    int piece_count;
    const sprite_t *sprites;
    int sprite_count;
    const cone_t *cones;
    int cone_count;
    const solid_t *solids;
    int solid_count;
    const light_texel_t *light;
    int light_count;
    // The lightmap's last row, which the renderer fills each frame with the light on sprites.
    light_texel_t *sprite_light;
    // Rows that follow the lightmap, for the light of a set.
    light_texel_t *spare_light;
    int spare_light_count;
    int32_t probe_origin; // A chart of the light in mid-air over the whole grid.
} room_t;

// Where a room gets the meshes it names. NULL, with the cause already reported, if there is none.
typedef struct {
    const material_set_t *materials;
    const mesh_t *(*find_mesh)(void *context, const char *name);
    void *context;
} room_supplies_t;

// Copies all it needs into the arena.
room_t *room_parse(bytes_t contents, const room_supplies_t *supplies, arena_t *arena,
                   problem_t *problem);
// NULL, and reported, without a valid file.
const room_t *room_load(asset_store_t *store, const char *path, const material_set_t *materials,
                        arena_t *arena);

// The same in two steps. After the first the room has all but its light, and its meshes are empty.
typedef struct {
    room_t *room;
    const char *path; // NULL once it is furnished.
    const material_set_t *materials;
    const asset_name_t *mesh_names;
    mesh_t *meshes;
    int mesh_count;
    light_texel_t *light;
} bare_room_t;

// False, and reported, without a valid file. With loose files it takes both steps.
bool room_open(bare_room_t *bare, asset_store_t *store, const char *path,
               const material_set_t *materials, arena_t *arena);
// Writes nothing but the meshes and the lightmap, so the room may be in use on another thread.
bool room_furnish(bare_room_t *bare, asset_store_t *store, arena_t *arena);

static inline bool cell_is_open(const cell_t *cell)
{
    return cell->ceiling > cell->floor;
}

// Beyond the grid, the floor of the nearest cell.
static inline float room_floor_at(const room_t *room, float east, float north)
{
    int x = clamp_int((int)east, 0, room->width - 1);
    int z = clamp_int((int)north, 0, room->depth - 1);
    return room->cells[z * room->width + x].floor;
}
#endif
