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

static int32_t square_of_byte(uint32_t bits)
{
    return (int32_t)((bits & UINT8_MAX) * (bits & UINT8_MAX));
}

static uint32_t rounded_root(float light)
{
    return (uint32_t)(int32_t)(sqrtf(light) + 0.5F);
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
                light[channel] += weight * (float)square_of_byte(row[x] >> 8 * channel);
            }
        }
    }
    if (opacity == 0) {
        return 0;
    }
    uint32_t pixel = (uint32_t)(opacity / (float)(source.width * source.height) + 0.5F) << 24;
    for (int channel = 0; channel < 3; channel++) {
        pixel |= rounded_root(light[channel] / opacity) << 8 * channel;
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

static uint32_t average_of_four(const uint32_t upper[2], const uint32_t lower[2])
{
    const uint32_t pixels[4] = {upper[0], upper[1], lower[0], lower[1]};
    int32_t blue = 0;
    int32_t green = 0;
    int32_t red = 0;
    int32_t opacity = 0;
    for (int index = 0; index < 4; index++) {
        int32_t alpha = (int32_t)(pixels[index] >> 24);
        blue += alpha * square_of_byte(pixels[index]);
        green += alpha * square_of_byte(pixels[index] >> 8);
        red += alpha * square_of_byte(pixels[index] >> 16);
        opacity += alpha;
    }
    float scale = 1 / (float)max_int(opacity, 1);
    return rounded_root((float)blue * scale) | rounded_root((float)green * scale) << 8 |
           rounded_root((float)red * scale) << 16 | (uint32_t)(opacity + 2) / 4 << 24;
}

image_t texture_halve(image_t source, uint32_t *pixels)
{
    int width = source.width / 2;
    int height = source.height / 2;
    if (source.width % 2 || source.height % 2) {
        return shrink(source, pixels, width, height);
    }
    for (int y = 0; y < height; y++) {
        const uint32_t *upper = source.pixels + (size_t)y * 2 * (size_t)source.width;
        uint32_t *row = pixels + (size_t)y * (size_t)width;
        for (size_t x = 0; x < (size_t)width; x++) {
            row[x] = average_of_four(&upper[2 * x], &upper[2 * x + (size_t)source.width]);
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

    image_t level = shrink(image, start, layout.width, layout.height);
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
