// MSH1: a model as convex quads, at several levels of detail. docs/scenery.md has the format.
#ifndef ASSETS_MESH_H
#define ASSETS_MESH_H
#include "assets/materials.h"

enum { PACKET_QUADS = 8, MESH_DETAIL_LEVELS = 4, MESH_SIZE_LIMIT = 32 << 20 };
enum { LIGHTMAP_WIDTH = 1000 }; // Not a power of two, so its rows do not share cache sets.
enum { LIGHT_FRACTION_BITS = 6 };

typedef struct {
    float u[PACKET_QUADS], v[PACKET_QUADS];
    int32_t light[PACKET_QUADS];  // Column, then row, in the mesh's chart: two 10.6 numbers.
    int32_t normal[PACKET_QUADS]; // A byte for each axis: 32 + 31 * n.
} corner_attributes_t;

// Eight quads, field by field. Corners run clockwise seen from the front; a triangle repeats its
// first corner, and an unused quad is all zeroes.
typedef struct {
    float corners[4][3][PACKET_QUADS];
    corner_attributes_t attributes[3]; // Three corners fix the planes that serve all four.
    int32_t materials[PACKET_QUADS];
} quads_t;

typedef struct {
    float planes[4][PACKET_QUADS]; // Positive in front. First, so that culling reads nothing else.
    quads_t quads;
} packet_t;

// Quads that lie close together, and so are culled and given a level of detail together.
typedef struct {
    float centre[3], half_size[3];
    struct {
        uint32_t first, end;
    } packets[MESH_DETAIL_LEVELS];
} cluster_t;

typedef struct {
    int chart_width, chart_height; // The lightmap texels that each placement needs.
    const cluster_t *clusters;
    int cluster_count;
    const packet_t *packets;
    int packet_count;
    float reach; // On the level, from its origin to the farthest corner of a cluster.
    float lowest, highest;
} mesh_t;

// Material names become indices into the set. Copies all it needs into the arena.
mesh_t *mesh_parse(bytes_t contents, const material_set_t *materials, arena_t *arena,
                   problem_t *problem);
// NULL, and reported, without a valid file.
const mesh_t *mesh_load(asset_store_t *store, const char *path, const material_set_t *materials,
                        arena_t *arena);
void packet_find_planes(packet_t *packet);
#endif
