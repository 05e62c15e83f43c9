// Shades each pixel of a band once: texel times baked light, plus shine, plus fog.
//
// The work is a chain of short branch-free loops over a batch of blocks, so that their cache
// misses overlap. Colours are square roots of light, which fit 16 bits with room above white.
#ifndef RENDER_KERNELS_SHADE_H
#define RENDER_KERNELS_SHADE_H
#include "render/kernels/sampling.h"

enum { BATCH_TILES = 8, BATCH_BLOCKS = BATCH_TILES * TILE_BLOCKS };
enum { SHADE_WHITE = 5440 }; // Lightmaps reach 3 * SHADE_WHITE: nine whites.
enum { BLOOM_THRESHOLD = SHADE_WHITE * 94 / 100 };

typedef struct {
    floats_t planes[PLANE_COUNT];
    floats_t z;
    textures_t textures;
    uint32_t texel_at[LANES], light_at[LANES];
    words_t light_weights;
    taps_t taps;
    ints_t albedo;
    words_t colours[2]; // Until fog, the fourth channel is gloss times shine.
} block_t;

// Bit n of each set stands for block n.
typedef struct {
    block_t blocks[BATCH_BLOCKS];
    uint32_t glossy, lettered;
    uint32_t unlettered; // With any pixel that is not.
} batch_t;

// Pixel centres of a batch.
typedef struct {
    float x[BATCH_TILES * TILE_COLUMNS], y[BAND_ROWS];
} centres_t;

INLINE floats_t block_x(const centres_t *centres, int block)
{
    return f_load_twice(&centres->x[block & ~3]);
}

INLINE floats_t block_y(const centres_t *centres, int block)
{
    return f_plus(f_load(BLOCK_ROWS), centres->y[(block & 3) << 1]);
}

INLINE uint32_t find_uniform_blocks(const int32_t *numbers)
{
    uint32_t uniform = 0;
    for (int block = BATCH_BLOCKS - 1; block >= 0; block--) {
        const int32_t *own = &numbers[(size_t)block * BLOCK_PIXELS];
        uniform = uniform * 2 + (i_signs(i_equal(i_load(own), i_set(own[0]))) == ALL_LANES);
    }
    return uniform;
}

// Blocks that show one surface evaluate its planes a plane at a time.
INLINE void interpolate_uniform(const surface_t *surfaces, const int32_t *numbers,
                                const centres_t *centres, uint32_t uniform, batch_t *batch)
{
    uint32_t glossy = 0;
    uint32_t lettered = 0;
    for (uint32_t rest = uniform; rest; rest &= rest - 1) {
        int index = lowest_bit(rest);
        const surface_t *surface = &surfaces[numbers[(size_t)index * BLOCK_PIXELS]];
        block_t *block = &batch->blocks[index];
        floats_t x = block_x(centres, index);
        floats_t y = block_y(centres, index);
        UNROLLED (plane, PLANE_SPHERE_U) {
            block->planes[plane] = plane_value(surface, plane, x, y);
        }
        block->planes[PLANE_NEARNESS] = plane_value(surface, PLANE_NEARNESS, x, y);
        block->textures = textures_set(&surface->texture);
        glossy |= (uint32_t)((surface->texture.flags & TEXTURE_GLOSSY) != 0) << index;
        lettered |= (uint32_t)((surface->texture.flags & TEXTURE_LETTERING) != 0) << index;
    }
    for (uint32_t rest = glossy; rest; rest &= rest - 1) {
        int index = lowest_bit(rest);
        const surface_t *surface = &surfaces[numbers[(size_t)index * BLOCK_PIXELS]];
        UNROLLED (axis, 2) {
            batch->blocks[index].planes[PLANE_SPHERE_U + axis] = plane_value(
                surface, PLANE_SPHERE_U + axis, block_x(centres, index), block_y(centres, index));
        }
    }
    batch->glossy = glossy;
    batch->lettered = lettered;
    batch->unlettered = uniform & ~lettered;
}

INLINE floats_t all_planes_at(const surface_t *surface, float x, float y)
{
    floats_t down = f_mad(f_load(surface->per_row), f_set(y), f_load(surface->at_origin));
    return f_mad(f_load(surface->per_column), f_set(x), down);
}

INLINE ints_t lanes_with(ints_t flags, int32_t flag)
{
    return i_equal(i_mask(flags, flag), i_set(flag));
}

// The other blocks evaluate all planes of each pixel's own surface, then transpose.
INLINE void interpolate_mixed(const surface_t *surfaces, const int32_t *numbers,
                              const centres_t *centres, uint32_t mixed, batch_t *batch)
{
    uint32_t glossy = 0;
    uint32_t lettered = 0;
    uint32_t unlettered = 0;
    for (uint32_t rest = mixed; rest; rest &= rest - 1) {
        int index = lowest_bit(rest);
        const int32_t *own = &numbers[(size_t)index * BLOCK_PIXELS];
        const float *x = &centres->x[index & ~3];
        const float *y = &centres->y[(index & 3) << 1];
        floats_t planes[LANES];
        floats_t words[4];
        UNROLLED (column, TILE_COLUMNS) {
            const surface_t *upper = &surfaces[own[column]];
            const surface_t *lower = &surfaces[own[column + TILE_COLUMNS]];
            planes[column] = all_planes_at(upper, x[column], y[0]);
            planes[column + TILE_COLUMNS] = all_planes_at(lower, x[column], y[1]);
            words[column] = f_load_halves(&upper->texture, &lower->texture);
        }
        block_t *block = &batch->blocks[index];
        f_transpose4(words);
        block->textures =
            (textures_t){i_bits(words[0]), i_bits(words[1]), i_bits(words[2]), i_bits(words[3])};
        glossy |= (uint32_t)(i_signs(lanes_with(i_bits(words[3]), TEXTURE_GLOSSY)) != 0) << index;
        int lettering = i_signs(lanes_with(i_bits(words[3]), TEXTURE_LETTERING));
        lettered |= (uint32_t)(lettering != 0) << index;
        unlettered |= (uint32_t)(lettering != ALL_LANES) << index;
        f_transpose8(planes);
        UNROLLED (plane, PLANE_COUNT) {
            block->planes[plane] = planes[plane];
        }
    }
    batch->glossy |= glossy;
    batch->lettered |= lettered;
    batch->unlettered |= unlettered;
}

STAGE void interpolate(const frame_t *frame, const int32_t *numbers, const centres_t *centres,
                       batch_t *batch)
{
    uint32_t uniform = find_uniform_blocks(numbers);
    interpolate_uniform(frame->surfaces, numbers, centres, uniform, batch);
    interpolate_mixed(frame->surfaces, numbers, centres, ~uniform, batch);
}

INLINE floats_t block_value(const block_t *block, int plane)
{
    return f_mul(block->planes[plane], block->z);
}

STAGE void find_addresses(const room_t *room, batch_t *batch)
{
    const light_texel_t *lightmap = room->light;
    ints_t last_pair = i_set(room->light_count + room->spare_light_count - 2);
    for (block_t *block = batch->blocks; block < batch->blocks + BATCH_BLOCKS; block++) {
        block->z = f_inverse(block->planes[PLANE_NEARNESS]);
        ints_t across = i_from(block_value(block, PLANE_LIGHT_U));
        words_t position =
            w_bits(i_or(i_shl(across, 16), i_from(block_value(block, PLANE_LIGHT_V))));
        ints_t offset = i_dot_words(i_word_bits(w_shr(position, LIGHT_FRACTION_BITS)),
                                    i_set(1 << 16 | LIGHTMAP_WIDTH));
        ints_t origin = i_mask(block->textures.flags, ~TEXTURE_FLAG_MASK);
        i_store((int32_t *)block->light_at, i_min_unsigned(i_add(origin, offset), last_pair));
        block->light_weights = filter_weights(w_and(position, w_set(FILTER_STEPS - 1)));
    }
    for (uint32_t rest = batch->lettered; rest; rest &= rest - 1) {
        block_t *block = &batch->blocks[lowest_bit(rest)];
        prefetch(&lightmap[block->light_at[0]]);
        prefetch(&lightmap[block->light_at[LANES - 1]]);
        find_taps(&block->textures, block_value(block, PLANE_U), block_value(block, PLANE_V),
                  block->z, &block->taps);
        block->texel_at[0] = block->taps.upper[0];
        block->texel_at[LANES - 1] = block->taps.lower[LANES - 1];
    }
    for (uint32_t rest = batch->unlettered; rest; rest &= rest - 1) {
        block_t *block = &batch->blocks[lowest_bit(rest)];
        prefetch(&lightmap[block->light_at[0]]);
        prefetch(&lightmap[block->light_at[LANES - 1]]);
        i_store((int32_t *)block->texel_at,
                nearest_texel(&block->textures, block_value(block, PLANE_U),
                              block_value(block, PLANE_V), block->z));
    }
}

STAGE void fetch_light(const light_texel_t *lightmap, const int32_t *texels, batch_t *batch)
{
    for (block_t *block = batch->blocks; block < batch->blocks + BATCH_BLOCKS; block++) {
        prefetch(&texels[block->texel_at[0]]);
        prefetch(&texels[block->texel_at[LANES - 1]]);
        words_t sides[TILE_COLUMNS]; // The light left and right of a column's two pixels.
        UNROLLED (column, TILE_COLUMNS) {
            words_t corners = w_load_halves(&lightmap[block->light_at[column]],
                                            &lightmap[block->light_at[column + TILE_COLUMNS]]);
            sides[column] =
                w_dot_bytes(corners, w_spread(block->light_weights, 2 * column, 2 * column));
        }
        UNROLLED (pair, 2) {
            const words_t *own = &sides[pair + pair];
            block->colours[pair] =
                w_lerp(w_firsts(own[0], own[1]), w_seconds(own[0], own[1]),
                       w_spread(block->light_weights, 4 * pair + 1, 4 * pair + 3));
        }
    }
}

INLINE void multiply_by_albedo(block_t *block, ints_t albedo)
{
    block->albedo = albedo;
    UNROLLED (pair, 2) {
        block->colours[pair] = w_mul_high(w_unpack_full_scale(albedo, pair), block->colours[pair]);
    }
}

STAGE void apply_textures(const int32_t *texels, batch_t *batch)
{
    for (uint32_t rest = ~batch->lettered; rest; rest &= rest - 1) {
        block_t *block = &batch->blocks[lowest_bit(rest)];
        multiply_by_albedo(block, i_gather(texels, block->texel_at));
    }
    for (uint32_t rest = ~batch->unlettered; rest; rest &= rest - 1) {
        block_t *block = &batch->blocks[lowest_bit(rest)];
        multiply_by_albedo(block, blend_taps(texels, &block->taps));
    }
    for (uint32_t rest = batch->lettered & batch->unlettered; rest; rest &= rest - 1) {
        block_t *block = &batch->blocks[lowest_bit(rest)];
        ints_t is_lettering = lanes_with(block->textures.flags, TEXTURE_LETTERING);
        multiply_by_albedo(block, i_pick(is_lettering, blend_taps(texels, &block->taps),
                                         i_gather(texels, block->texel_at)));
    }
}

STAGE void add_shine(const int32_t *sphere_map, batch_t *batch)
{
    enum { DULLEST_TINT = 72 }; // Even black lacquer has a highlight.
    for (uint32_t rest = batch->glossy; rest; rest &= rest - 1) {
        block_t *block = &batch->blocks[lowest_bit(rest)];
        ints_t row = i_shl(i_from(block_value(block, PLANE_SPHERE_V)), 6);
        ints_t at = i_add(row, i_from(block_value(block, PLANE_SPHERE_U)));
        i_store((int32_t *)block->texel_at, i_mask(at, SPHERE_MAP_SIDE * SPHERE_MAP_SIDE - 1));
    }
    for (uint32_t rest = batch->glossy; rest; rest &= rest - 1) {
        block_t *block = &batch->blocks[lowest_bit(rest)];
        ints_t reflected = i_gather(sphere_map, block->texel_at);
        UNROLLED (pair, 2) {
            words_t tint = w_max(w_unpack(block->albedo, pair), w_set(DULLEST_TINT));
            words_t gain = w_spread(block->colours[pair], 3, 7);
            words_t shine =
                w_mul_high(w_mul(tint, w_unpack(reflected, pair)), w_add(gain, w_shr(gain, 2)));
            block->colours[pair] =
                w_min(w_hypot(block->colours[pair], shine), w_set(3 * SHADE_WHITE));
        }
    }
}

// Shares are in 32768ths.
typedef struct {
    words_t colour;
    float per_metre, thickest;
} fog_t;

INLINE fog_t find_fog(const atmosphere_t *air)
{
    const float *roots = air->fog.roots;
    return (fog_t){w_colour((int)(roots[0] * SHADE_WHITE), (int)(roots[1] * SHADE_WHITE),
                            (int)(roots[2] * SHADE_WHITE), 0),
                   air->fog.per_metre * 32768, air->fog.thickest * 32768};
}

// Fogs and packs the two blocks of a cell. In each half of the result, the first pixel is a
// quarter of the sum of that half's colours, and the second the same of their excess over white.
INLINE words_t store_cell(const block_t blocks[2], const fog_t *fog, int32_t lit[CELL_PIXELS])
{
    words_t sum = w_set(0);
    words_t excess = w_set(0);
    UNROLLED (index, 2) {
        const block_t *block = &blocks[index];
        words_t fogged =
            w_bits(i_from(f_clamp(f_scale(block->z, fog->per_metre), 0, fog->thickest)));
        words_t packed[2];
        UNROLLED (pair, 2) {
            words_t colour =
                w_lerp(block->colours[pair], fog->colour, w_spread(fogged, 4 * pair, 4 * pair + 2));
            sum = w_add(sum, colour);
            excess = w_add(excess, w_excess(colour, w_set(BLOOM_THRESHOLD)));
            packed[pair] = w_fraction(colour, w_set(32768 * LIT_WHITE / SHADE_WHITE));
        }
        ints_t colours = i_mask(w_pack(packed[0], packed[1]), 0xffffff);
        i_store(&lit[(size_t)index * BLOCK_PIXELS],
                i_or(colours, i_mask(block->textures.flags, TEXTURE_MIRROR)));
    }
    return w_add(w_shr(w_firsts(sum, excess), 2), w_shr(w_seconds(sum, excess), 2));
}

// Stores the batch at full size, and reduces it to the quarter-size images two cells at a time.
STAGE void store_batch(frame_t *frame, int number, int first_tile, const fog_t *air_fog,
                       const batch_t *batch)
{
    enum { PREFETCH_CELLS = 16 };
    const fog_t fog =
        *air_fog; // A copy cannot be overwritten by the stores, so stays in registers.
    float bloom_gain = frame->air->bloom_gain / (4 * SHADE_WHITE);
    UNROLLED (half, 2) {
        int row = number * 2 + half;
        for (int tile = 0; tile < BATCH_TILES; tile += 2) {
            int column = first_tile + tile;
            floats_t sums[2];
            ints_t flags = i_set(0);
            UNROLLED (cell, 2) {
                const block_t *blocks = &batch->blocks[(tile + cell) * TILE_BLOCKS + half * 2];
                prefetch((const char *)frame->lit[row] +
                         sizeof frame->lit[0][0] * (size_t)(column + cell + PREFETCH_CELLS));
                sums[cell] =
                    f_bits(i_word_bits(store_cell(blocks, &fog, frame->lit[row][column + cell])));
                flags = i_or(flags, i_or(blocks[0].textures.flags, blocks[1].textures.flags));
            }
            words_t totals = w_add(w_bits(i_bits(f_low_halves(sums[0], sums[1]))),
                                   w_bits(i_bits(f_high_halves(sums[0], sums[1]))));
            f_store(frame->mean[row][column],
                    f_scale(f_from(w_widen(totals, 0)), 1.0F / (4 * SHADE_WHITE)));
            f_store(frame->hot[row + HOT_MARGIN][column + HOT_MARGIN],
                    f_scale(f_from(w_widen(totals, 1)), bloom_gain));
            frame->has_mirror[row][column / 2 + 1] = (uint8_t)i_signs(flags);
        }
    }
}

INLINE bool is_all_sky(const int32_t *numbers)
{
    ints_t is_sky = i_set(-1);
    for (int at = 0; at < BATCH_TILES * TILE_PIXELS; at += LANES) {
        is_sky = i_and(is_sky, i_equal(i_load(&numbers[at]), i_set(SKY_SURFACE)));
    }
    return i_signs(is_sky) == ALL_LANES;
}

static void shade_band(frame_t *frame, const band_t *band, int number)
{
    const view_t *view = &frame->view;
    fog_t fog = find_fog(frame->air);
    centres_t centres;
    f_store(centres.y, f_counting_from(row_centre(frame, number * BAND_ROWS)));
    batch_t batch;
    bool holds_sky = false;
    for (int tile = 0; tile < TILES; tile += BATCH_TILES) {
        const int32_t *numbers = &band->surfaces[(size_t)tile * TILE_PIXELS];
        // Under its clouds the sky is one colour, so one batch serves a whole stretch of it.
        bool is_sky = view->weather && is_all_sky(numbers);
        if (is_sky && holds_sky) {
            store_batch(frame, number, tile, &fog, &batch);
            continue;
        }
        holds_sky = is_sky;
        for (int x = 0; x < COUNT_OF(centres.x); x += LANES) {
            f_store(&centres.x[x], f_counting_from(column_centre(tile * TILE_COLUMNS + x)));
        }
        interpolate(frame, numbers, &centres, &batch);
        find_addresses(view->room, &batch);
        fetch_light(view->room->light, view->materials->texels, &batch);
        apply_textures(view->materials->texels, &batch);
        add_shine((const int32_t *)view->sphere_map, &batch);
        store_batch(frame, number, tile, &fog, &batch);
    }
}
#endif
