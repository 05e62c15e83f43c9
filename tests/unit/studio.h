// A bare room for renderer tests: white light everywhere, a pale backdrop, and quads placed by
// hand.
#ifndef TESTS_STUDIO_H
#define TESTS_STUDIO_H
#include "render/renderer.h"

#include <string.h>

enum { STUDIO_PALE, STUDIO_BLACK, STUDIO_SUBJECT, STUDIO_MATERIALS };
enum { STUDIO_MOST_QUADS = 4096, STUDIO_LIGHT_ROWS = 8, STUDIO_WHITE_LIGHT = 85 };
enum { STUDIO_FOCAL_LENGTH = 500 };

typedef struct {
    arena_t arena;
    texel_pool_t pool;
    texture_t textures[STUDIO_MATERIALS];
    material_t materials[STUDIO_MATERIALS];
    material_set_t material_set;
    packet_t *packets;
    int quad_count;
    cluster_t cluster;
    mesh_t mesh;
    piece_t piece;
    cell_t cell;
    room_t room;
    view_t view; // From the origin, looking north.
    renderer_t *renderer;
    uint32_t *pixels;
} studio_t;

static inline void studio_paint(studio_t *studio, int material, image_t image, int32_t flags)
{
    studio->textures[material] = texel_pool_add(&studio->pool, image, 0, flags);
    const texture_t *frames = &studio->textures[material];
    studio->materials[material] = (material_t){.frame_count = 1, .frames = {frames, frames}};
}

// Corners run clockwise from the bottom left; the texture fits the quad.
static inline void studio_add_quad(studio_t *studio, int material, float corners[4][3])
{
    packet_t *packet = &studio->packets[studio->quad_count / PACKET_QUADS];
    int quad = studio->quad_count++ % PACKET_QUADS;
    for (int value = 0; value < 12; value++) {
        packet->quads.corners[value / 3][value % 3][quad] = corners[value / 3][value % 3];
    }
    for (int corner = 0; corner < 3; corner++) {
        packet->quads.attributes[corner].u[quad] = corner == 2;
        packet->quads.attributes[corner].v[quad] = corner == 0;
        packet->quads.attributes[corner].light[quad] = 0x00800080;
    }
    packet->quads.materials[quad] = material;
    packet_find_planes(packet);
    studio->mesh.packet_count = (int)(packet - studio->packets) + 1;
    for (int level = 0; level < MESH_DETAIL_LEVELS; level++) {
        studio->cluster.packets[level].end = (uint32_t)studio->mesh.packet_count;
    }
}

static inline void studio_add_panel(studio_t *studio, int material, float left, float bottom,
                                    float right, float top, float z)
{
    studio_add_quad(
        studio, material,
        (float[4][3]){{left, bottom, z}, {left, top, z}, {right, top, z}, {right, bottom, z}});
}

static inline void studio_add_floor(studio_t *studio, int material, float y)
{
    studio_add_quad(studio, material,
                    (float[4][3]){{-20, y, 0.1F}, {-20, y, 20}, {20, y, 20}, {20, y, 0.1F}});
}

static inline void studio_open(studio_t *studio)
{
    static const uint32_t PALE[4] = {0xffc8c8c8, 0xffc8c8c8, 0xffc8c8c8, 0xffc8c8c8};
    static const uint32_t BLACK[4] = {0xff000000, 0xff000000, 0xff000000, 0xff000000};
    enum { TEXTURE_TEXELS = 1 << 18, LIGHT_COUNT = STUDIO_LIGHT_ROWS * LIGHTMAP_WIDTH };
    *studio = (studio_t){.cluster.half_size = {50, 50, 50}};
    arena_t *arena = &studio->arena;
    studio->pool = texel_pool_create(TEXTURE_TEXELS + FIGURE_CACHE_TEXELS, arena);
    figure_cache_t *figures =
        figure_cache_create((texel_pool_t){studio->pool.texels, TEXTURE_TEXELS}, arena);
    studio->material_set = (material_set_t){.materials = studio->materials,
                                            .count = STUDIO_MATERIALS,
                                            .texels = studio->pool.texels,
                                            .figures = figures};
    for (int material = 0; material < STUDIO_MATERIALS; material++) {
        studio_paint(studio, material, (image_t){2, 2, material == STUDIO_BLACK ? BLACK : PALE}, 0);
    }
    studio->packets = ARENA_NEW(arena, packet_t, STUDIO_MOST_QUADS / PACKET_QUADS);
    studio->mesh = (mesh_t){.clusters = &studio->cluster,
                            .cluster_count = 1,
                            .packets = studio->packets,
                            .reach = 100,
                            .lowest = -100,
                            .highest = 100};
    studio->piece.mesh = &studio->mesh;
    light_texel_t *light = ARENA_NEW(arena, light_texel_t, LIGHT_COUNT);
    memset(light, STUDIO_WHITE_LIGHT, sizeof *light * LIGHT_COUNT);
    // The one cell is solid, so nothing is raycast and the shell is drawn as a mesh.
    studio->room = (room_t){.width = 1,
                            .depth = 1,
                            .cells = &studio->cell,
                            .pieces = &studio->piece,
                            .piece_count = 1,
                            .light = light,
                            .light_count = LIGHT_COUNT,
                            .sprite_light = light + LIGHT_COUNT - LIGHTMAP_WIDTH};
    studio->view = (view_t){
        .camera = {.focal_length = STUDIO_FOCAL_LENGTH, .horizon = (float)SCREEN_HEIGHT / 2},
        .room = &studio->room,
        .materials = &studio->material_set,
        .sphere_map = ARENA_NEW(arena, uint32_t, SPHERE_MAP_SIDE * SPHERE_MAP_SIDE),
        .brightness_percent = 100};
    studio->renderer = renderer_create(1, INSTRUCTIONS_BEST);
    studio->pixels = ARENA_NEW(arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
    studio_add_panel(studio, STUDIO_PALE, -40, -40, 40, 40, 15);
}

static inline void studio_close(studio_t *studio)
{
    renderer_destroy(studio->renderer);
    arena_release(&studio->arena);
}

static inline void studio_draw(studio_t *studio)
{
    renderer_draw(studio->renderer, &studio->view, studio->pixels);
}

static inline int studio_green(const studio_t *studio, int x, int y)
{
    return (int)(studio->pixels[y * SCREEN_WIDTH + x] >> 8 & UINT8_MAX);
}
#endif
