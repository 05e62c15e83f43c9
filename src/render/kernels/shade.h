// Shades each pixel of a band once: texel times baked light, plus shine, plus fog.
// Colours are square roots of light, which fit 16 bits with room above white.
#ifndef RENDER_KERNELS_SHADE_H
#define RENDER_KERNELS_SHADE_H
#include "render/kernels/locate.h"

enum { SHADE_WHITE = 5440 }; // Lightmaps reach 3 * SHADE_WHITE: nine whites.
enum { BLOOM_THRESHOLD = SHADE_WHITE * 94 / 100 };

// A block's colours as they are built up.
typedef struct {
    ints_t albedo;
    words_t colours[2]; // Until fog, the fourth channel is gloss times shine.
} paint_t;

INLINE words_t light_weights(const block_t *block)
{
    return filter_weights(w_and(block->light_position, w_set(FILTER_STEPS - 1)));
}

// `left` and `right` are the light on either side of the pair's pixels.
INLINE words_t light_between(words_t left, words_t right, words_t weights, int pair)
{
    return w_lerp(left, right, w_spread(weights, 4 * pair + 1, 4 * pair + 3));
}

INLINE void light_even_tile(const light_texel_t *lightmap, const block_t *blocks, paint_t *paints)
{
    words_t corners = w_bits(i_bits(f_load_twice(&lightmap[blocks->light_at[0]])));
    words_t left = w_firsts(corners, corners);
    words_t right = w_seconds(corners, corners);
    UNROLLED (block, TILE_BLOCKS) {
        words_t weights = light_weights(&blocks[block]);
        UNROLLED (pair, 2) {
            words_t down = w_spread(weights, 4 * pair, 4 * pair + 2);
            paints[block].colours[pair] =
                light_between(w_dot_bytes(left, down), w_dot_bytes(right, down), weights, pair);
        }
    }
}

INLINE void light_block(const light_texel_t *lightmap, const block_t *block, paint_t *paint)
{
    words_t weights = light_weights(block);
    words_t sides[TILE_COLUMNS]; // The light left and right of a column's two pixels.
    UNROLLED (column, TILE_COLUMNS) {
        words_t corners = w_load_halves(&lightmap[block->light_at[column]],
                                        &lightmap[block->light_at[column + TILE_COLUMNS]]);
        sides[column] = w_dot_bytes(corners, w_spread(weights, 2 * column, 2 * column));
    }
    UNROLLED (pair, 2) {
        const words_t *own = &sides[pair + pair];
        paint->colours[pair] =
            light_between(w_firsts(own[0], own[1]), w_seconds(own[0], own[1]), weights, pair);
    }
}

STAGE void fetch_light(const light_texel_t *lightmap, const batch_t *batch, paint_t *paints)
{
    for (block_set_t rest = batch->evenly_lit; rest; rest &= rest - 1) {
        size_t first = lowest_bit(rest);
        light_even_tile(lightmap, &batch->blocks[first], &paints[first]);
    }
    for (block_set_t rest = ~blocks_of(batch->evenly_lit); rest; rest &= rest - 1) {
        size_t index = lowest_bit(rest);
        light_block(lightmap, &batch->blocks[index], &paints[index]);
    }
}

INLINE void multiply_by_albedo(paint_t *paint, ints_t albedo)
{
    paint->albedo = albedo;
    UNROLLED (pair, 2) {
        paint->colours[pair] = w_mul_high(w_unpack_full_scale(albedo, pair), paint->colours[pair]);
    }
}

STAGE void apply_textures(const int32_t *texels, const batch_t *batch, paint_t *paints)
{
    for (block_set_t rest = ~batch->lettered; rest; rest &= rest - 1) {
        size_t index = lowest_bit(rest);
        multiply_by_albedo(&paints[index], i_gather(texels, batch->blocks[index].taps.upper));
    }
    for (block_set_t rest = batch->lettered; rest; rest &= rest - 1) {
        size_t index = lowest_bit(rest);
        multiply_by_albedo(&paints[index], blend_taps(texels, &batch->blocks[index].taps));
    }
}

STAGE void add_shine(const int32_t *sphere_map, const batch_t *batch, paint_t *paints)
{
    enum { DULLEST_TINT = 72 }; // Even black lacquer has a highlight.
    for (block_set_t rest = batch->glossy; rest; rest &= rest - 1) {
        size_t index = lowest_bit(rest);
        paint_t *paint = &paints[index];
        ints_t reflected = i_gather(sphere_map, batch->blocks[index].sphere_at);
        UNROLLED (pair, 2) {
            words_t tint = w_max(w_unpack(paint->albedo, pair), w_set(DULLEST_TINT));
            words_t gain = w_spread(paint->colours[pair], 3, 7);
            words_t shine =
                w_mul_high(w_mul(tint, w_unpack(reflected, pair)), w_add(gain, w_shr(gain, 2)));
            paint->colours[pair] =
                w_min(w_hypot(paint->colours[pair], shine), w_set(3 * SHADE_WHITE));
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
INLINE words_t store_cell(const block_t blocks[2], const paint_t paints[2], const fog_t *fog,
                          int32_t lit[CELL_PIXELS])
{
    words_t sum = w_set(0);
    words_t excess = w_set(0);
    UNROLLED (index, 2) {
        const block_t *block = &blocks[index];
        words_t fogged =
            w_bits(i_from(f_clamp(f_scale(block->z, fog->per_metre), 0, fog->thickest)));
        words_t packed[2];
        UNROLLED (pair, 2) {
            words_t colour = w_lerp(paints[index].colours[pair], fog->colour,
                                    w_spread(fogged, 4 * pair, 4 * pair + 2));
            sum = w_add(sum, colour);
            excess = w_add(excess, w_excess(colour, w_set(BLOOM_THRESHOLD)));
            packed[pair] = w_fraction(colour, w_set(32768 * LIT_WHITE / SHADE_WHITE));
        }
        ints_t colours = i_mask(w_pack(packed[0], packed[1]), 0xffffff);
        i_store(&lit[(size_t)index * BLOCK_PIXELS],
                i_or(colours, i_mask(block->flags, TEXTURE_MIRROR)));
    }
    return w_add(w_shr(w_firsts(sum, excess), 2), w_shr(w_seconds(sum, excess), 2));
}

INLINE void prefetch_cell(const light_texel_t *lightmap, const int32_t *texels,
                          const block_t blocks[2])
{
    UNROLLED (index, 2) {
        const block_t *block = &blocks[index];
        prefetch(&lightmap[block->light_at[0]]);
        prefetch(&lightmap[block->light_at[LANES - 1]]);
        UNROLLED (lane, LANES) {
            prefetch(&texels[block->taps.upper[lane]]);
        }
        prefetch(&texels[block->taps.lower[LANES - 1]]);
    }
}

// Stores the batch at full size, and reduces it to the quarter-size images two cells at a time.
// Nothing here waits on memory, so this is when the next batch's texels are sent for.
STAGE void store_batch(frame_t *frame, int number, int first_tile, const fog_t *air_fog,
                       const batch_t *batch, const paint_t *paints, const batch_t *next)
{
    enum { PREFETCH_CELLS = 16 };
    const fog_t fog =
        *air_fog; // A copy cannot be overwritten by the stores, so stays in registers.
    const light_texel_t *lightmap = frame->view.room->light;
    const int32_t *texels = frame->view.materials->texels;
    float bloom_gain = frame->air->bloom_gain / (4 * SHADE_WHITE);
    UNROLLED (half, 2) {
        int row = number * 2 + half;
        for (int tile = 0; tile < BATCH_TILES; tile += 2) {
            int column = first_tile + tile;
            prefetch(frame->mean[row][min_int(column + PREFETCH_CELLS, TILES - 1)]);
            prefetch(frame->hot[row + HOT_MARGIN][min_int(column + PREFETCH_CELLS, TILES - 1)]);
            floats_t sums[2];
            ints_t flags = i_set(0);
            UNROLLED (cell, 2) {
                int first = (tile + cell) * TILE_BLOCKS + half * 2;
                const block_t *blocks = &batch->blocks[first];
                prefetch_cell(lightmap, texels, &next->blocks[first]);
                prefetch((const char *)frame->lit[row] +
                         sizeof frame->lit[0][0] * (size_t)(column + cell + PREFETCH_CELLS));
                sums[cell] = f_bits(i_word_bits(
                    store_cell(blocks, &paints[first], &fog, frame->lit[row][column + cell])));
                flags = i_or(flags, i_or(blocks[0].flags, blocks[1].flags));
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
    const room_t *room = view->room;
    fog_t fog = find_fog(frame->air);
    stretch_t stretch = {.surfaces = frame->surfaces,
                         .numbers = band->surfaces,
                         .last_light_pair = room->light_count + room->spare_light_count - 2};
    UNROLLED (block, TILE_BLOCKS) {
        f_store(stretch.y[block],
                f_plus(f_load(BLOCK_ROWS), row_centre(frame, number * BAND_ROWS + 2 * block)));
    }
    batch_t batches[2];
    for (int index = 0; index < BATCH_BLOCKS; index++) { // Prefetched, lettered or not.
        batches[0].blocks[index].taps.lower[LANES - 1] = 0;
        batches[1].blocks[index].taps.lower[LANES - 1] = 0;
    }
    paint_t paints[BATCH_BLOCKS];
    batch_t *batch = batches;
    const batch_t *painted = NULL;
    locate(&stretch, 0, batch);
    bool is_sky = view->weather && is_all_sky(stretch.numbers);
    for (int tile = 0; tile < TILES; tile += BATCH_TILES) {
        if (batch != painted) {
            fetch_light(room->light, batch, paints);
            apply_textures(view->materials->texels, batch, paints);
            add_shine((const int32_t *)view->sphere_map, batch, paints);
            painted = batch;
        }
        if (tile + BATCH_TILES < TILES) {
            stretch.numbers += (size_t)BATCH_TILES * TILE_PIXELS;
            // Under its clouds the sky is one colour, so one batch serves a whole stretch of it.
            bool was_sky = is_sky;
            is_sky = view->weather && is_all_sky(stretch.numbers);
            if (!was_sky || !is_sky) {
                batch = &batches[batch == batches];
                locate(&stretch, tile + BATCH_TILES, batch);
            }
        }
        store_batch(frame, number, tile, &fog, painted, paints, batch);
    }
}
#endif
