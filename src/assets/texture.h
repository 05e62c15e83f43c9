// Mipmapped textures in the form the shader reads.
//
// A texel is the square roots of linear blue, green and red, then gloss. All zeroes is a hole in
// a cut-out. Level n of a texture starts `width * rows >> 2n` texels before its end, so the
// shader finds any level of any size with two shifts and no table.
#ifndef ASSETS_TEXTURE_H
#define ASSETS_TEXTURE_H
#include "assets/image.h"
#include "base/arena.h"

enum { TEXTURE_LARGEST_SIDE = 1023 };
enum { TEXTURE_HEIGHT_SHIFT = 10, TEXTURE_ROWS_SHIFT = 21, TEXTURE_LAST_LEVEL_MASK = 7 };

// The renderer keeps a lightmap position in the bits below these.
enum {
    TEXTURE_TRANSLUCENT = 1 << 27, // The fourth byte is opacity, not gloss.
    TEXTURE_CUT_OUT = 1 << 28,
    TEXTURE_LETTERING = 1 << 29, // Filtered, and clamped instead of tiled.
    TEXTURE_GLOSSY = 1 << 30,
    TEXTURE_MIRROR = INT32_MIN,
    TEXTURE_FLAG_MASK = -(1 << 27)
};

// Four words, copied whole into every surface that shows the texture.
typedef struct {
    int32_t end;  // Index of the texel after its smallest level.
    int32_t size; // Width, height and rows of storage.
    int32_t mip;  // log2 of width * height, scaled like a float's bits, with the last level below.
    int32_t flags;
} texture_t;

typedef struct {
    int32_t *texels;
    int32_t used;
} texel_pool_t;

size_t texture_texel_count(image_t image);
texel_pool_t texel_pool_create(size_t texel_count, arena_t *arena);
// Adds the image and its mipmaps. An image larger than TEXTURE_LARGEST_SIDE is scaled down.
texture_t texel_pool_add(texel_pool_t *pool, image_t image, int gloss, int32_t flags);
// Makes a cut-out without mipmaps from pixels that were written at the pool's first free texel.
texture_t texel_pool_claim_cut_out(texel_pool_t *pool, int width, int height);
// Makes a filtered texture without mipmaps, whose texels the caller writes.
texture_t texel_pool_claim_screen(texel_pool_t *pool, int width, int height, bool is_glossy);
// Both average in linear light. When halving even sides, `pixels` may be the source's own.
image_t texture_shrink(image_t source, uint32_t *pixels, int width, int height);
image_t texture_halve(image_t source, uint32_t *pixels);

static inline int texture_width(texture_t texture)
{
    return texture.size & TEXTURE_LARGEST_SIDE;
}

static inline int texture_height(texture_t texture)
{
    return texture.size >> TEXTURE_HEIGHT_SHIFT & TEXTURE_LARGEST_SIDE;
}
#endif
