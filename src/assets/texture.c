// Lays textures and their mipmaps out in a pool.
#include "assets/texture.h"

#include <string.h>

enum { LEAST_SOLID_ALPHA = 115 }; // Under a half, so that leaves do not thin out with distance.
enum { FLOAT_ONE_BITS = 127 << 23 };

typedef struct {
    int width, height, rows;
} layout_t;

static layout_t layout_of(image_t image)
{
    int height = min_int(image.height, TEXTURE_LARGEST_SIDE);
    return (layout_t){min_int(image.width, TEXTURE_LARGEST_SIDE), height, height * 4 / 3 + 2};
}

size_t texture_texel_count(image_t image)
{
    layout_t layout = layout_of(image);
    return (size_t)layout.width * (size_t)layout.rows;
}

texel_pool_t texel_pool_create(size_t texel_count, arena_t *arena)
{
    // The filter reads one row and one texel on, even past the last texture.
    return (texel_pool_t){ARENA_NEW(arena, int32_t, texel_count + TEXTURE_LARGEST_SIDE + 2), 0};
}

static bool has_holes(image_t image)
{
    int holes = 0;
    for (int index = 0; index < image.width * image.height; index++) {
        holes |= image.pixels[index] >> 24 < LEAST_SOLID_ALPHA;
    }
    return holes;
}

static void replace_alpha_with_gloss(uint32_t *texels, int count, int gloss)
{
    for (int index = 0; index < count; index++) {
        uint32_t texel = (texels[index] & 0xffffff) | (uint32_t)gloss << 24;
        uint32_t solid = texel ? texel : 1; // Pure black would read as a hole.
        texels[index] = texels[index] >> 24 < LEAST_SOLID_ALPHA ? 0 : solid;
    }
}

static int32_t scaled_logarithm(int count)
{
    float value = (float)count;
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits - FLOAT_ONE_BITS;
}

static texture_t describe(int32_t end, layout_t layout, int last, int32_t flags)
{
    uint32_t size = (uint32_t)layout.width | (uint32_t)layout.height << TEXTURE_HEIGHT_SHIFT |
                    (uint32_t)layout.rows << TEXTURE_ROWS_SHIFT;
    int32_t mip = scaled_logarithm(layout.width * layout.height) & ~TEXTURE_LAST_LEVEL_MASK;
    return (texture_t){end, (int32_t)size, mip | last, flags};
}

texture_t texel_pool_add(texel_pool_t *pool, image_t image, int gloss, int32_t flags)
{
    layout_t layout = layout_of(image);
    int count = layout.width * layout.rows;
    uint32_t *start = (uint32_t *)pool->texels + pool->used;
    pool->used += count;

    image_t level = texture_shrink(image, start, layout.width, layout.height);
    int last = 0;
    while (last < TEXTURE_LAST_LEVEL_MASK && min_int(level.width, level.height) > 3) {
        last++;
        level = texture_halve(level, start + count - (count >> 2 * last));
    }
    if (!(flags & TEXTURE_TRANSLUCENT)) {
        replace_alpha_with_gloss(start, count, gloss);
        flags |= (has_holes(image) ? TEXTURE_CUT_OUT : 0) | (gloss > 0 ? TEXTURE_GLOSSY : 0);
    }
    return describe(pool->used, layout, last, flags);
}

texture_t texel_pool_claim_cut_out(texel_pool_t *pool, int width, int height)
{
    replace_alpha_with_gloss((uint32_t *)pool->texels + pool->used, width * height, 0);
    pool->used += width * height;
    return describe(pool->used, (layout_t){width, height, height}, 0, TEXTURE_CUT_OUT);
}

texture_t texel_pool_claim_screen(texel_pool_t *pool, int width, int height, bool is_glossy)
{
    pool->used += width * height;
    return describe(pool->used, (layout_t){width, height, height}, 0,
                    TEXTURE_LETTERING | (is_glossy ? TEXTURE_GLOSSY : 0));
}
