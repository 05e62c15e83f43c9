// The frames of figures that were drawn lately, as textures at the size they were needed.
#ifndef ASSETS_FIGURE_CACHE_H
#define ASSETS_FIGURE_CACHE_H
#include "assets/figure.h"
#include "assets/texture.h"

enum { FIGURE_CACHE_TEXELS = 4 << 20, FIGURE_DOUBLED = -1, FIGURE_SMALLEST_LEVEL = 4 };

enum { FIGURE_DISSOLVED = 8 };

typedef struct figure_cache figure_cache_t;

typedef struct {
    const figure_pack_t *pack;
    int frame;
    int level;        // How often it is halved, or FIGURE_DOUBLED.
    int dissolved;    // How many of every FIGURE_DISSOLVED texels are left out; never all.
    bool is_mirrored; // Within its bounds.
} figure_request_t;

typedef struct {
    texture_t texture;
    rect_t bounds; // The pixels of the pack's frame that the texture covers.
} figure_texture_t;

// Takes over FIGURE_CACHE_TEXELS from the pool's first free texel on.
figure_cache_t *figure_cache_create(texel_pool_t pool, arena_t *arena);
// Call before each picture: it makes room, so earlier textures may be gone.
void figure_cache_begin(figure_cache_t *cache);
// Drops the textures and gives their memory back, for while the room is not shown.
void figure_cache_discard(figure_cache_t *cache);
// Unpacks a frame ahead of time, which is most of the work of its first texture.
void figure_cache_prepare(figure_cache_t *cache, const figure_pack_t *pack, int frame);
// False if the frame is empty, or if one picture asks for more than fits.
bool figure_cache_get(figure_cache_t *cache, figure_request_t request, figure_texture_t *found);
#endif
