// Builds mipmaps, averaging in linear light.
#include "assets/texture.h"

#include <math.h>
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

// The source texels that a smaller level's texel covers along one axis.
typedef struct {
    int first, end;
    int from, to; // The footprint's edges, in source texels times the smaller size.
} footprint_t;

static footprint_t footprint_of(int texel, int size, int source_size)
{
    int from = texel * source_size;
    int to = from + source_size;
    return (footprint_t){from / size, (to + size - 1) / size, from, to};
}

static int overlap(footprint_t footprint, int source_texel, int size)
{
    return min_int(footprint.to, (source_texel + 1) * size) -
           max_int(footprint.from, source_texel * size);
}

// Colours are weighted by alpha, so that what is hidden in a hole does not bleed out of it.
static uint32_t average(image_t source, footprint_t across, footprint_t down, int width, int height)
{
    float light[3] = {0};
    float opacity = 0;
    for (int y = down.first; y < down.end; y++) {
        const uint32_t *row = source.pixels + (size_t)y * (size_t)source.width;
        int tall = overlap(down, y, height);
        for (int x = across.first; x < across.end; x++) {
            float weight = (float)(tall * overlap(across, x, width)) * (float)(row[x] >> 24);
            opacity += weight;
            for (int channel = 0; channel < 3; channel++) {
                float root = (float)(row[x] >> 8 * channel & UINT8_MAX);
                light[channel] += weight * root * root;
            }
        }
    }
    if (opacity == 0) {
        return 0;
    }
    uint32_t pixel = (uint32_t)(opacity / (float)(source.width * source.height) + 0.5F) << 24;
    for (int channel = 0; channel < 3; channel++) {
        pixel |= (uint32_t)(sqrtf(light[channel] / opacity) + 0.5F) << 8 * channel;
    }
    return pixel;
}

static image_t shrink(image_t source, uint32_t *pixels, int width, int height)
{
    if (width == source.width && height == source.height) {
        memcpy(pixels, source.pixels, sizeof *pixels * (size_t)width * (size_t)height);
        return (image_t){width, height, pixels};
    }
    footprint_t columns[TEXTURE_LARGEST_SIDE];
    for (int x = 0; x < width; x++) {
        columns[x] = footprint_of(x, width, source.width);
    }
    for (int y = 0; y < height; y++) {
        footprint_t down = footprint_of(y, height, source.height);
        for (int x = 0; x < width; x++) {
            pixels[y * width + x] = average(source, columns[x], down, width, height);
        }
    }
    return (image_t){width, height, pixels};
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

texture_t texel_pool_add(texel_pool_t *pool, image_t image, int gloss, int32_t flags)
{
    layout_t layout = layout_of(image);
    int count = layout.width * layout.rows;
    uint32_t *start = (uint32_t *)pool->texels + pool->used;
    pool->used += count;

    image_t level = shrink(image, start, layout.width, layout.height);
    int last = 0;
    while (last < TEXTURE_LAST_LEVEL_MASK && min_int(level.width, level.height) > 3) {
        last++;
        uint32_t *place = start + count - (count >> 2 * last);
        level = shrink(level, place, level.width / 2, level.height / 2);
    }
    if (!(flags & TEXTURE_TRANSLUCENT)) {
        replace_alpha_with_gloss(start, count, gloss);
        flags |= (has_holes(image) ? TEXTURE_CUT_OUT : 0) | (gloss > 0 ? TEXTURE_GLOSSY : 0);
    }
    uint32_t size = (uint32_t)layout.width | (uint32_t)layout.height << TEXTURE_HEIGHT_SHIFT |
                    (uint32_t)layout.rows << TEXTURE_ROWS_SHIFT;
    int32_t mip = scaled_logarithm(layout.width * layout.height) & ~TEXTURE_LAST_LEVEL_MASK;
    return (texture_t){pool->used, (int32_t)size, mip | last, flags};
}
