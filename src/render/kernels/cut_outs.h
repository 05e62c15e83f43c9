// Rasterises quads with holes, whose texels decide which pixels they win.
#ifndef RENDER_KERNELS_CUT_OUTS_H
#define RENDER_KERNELS_CUT_OUTS_H
#include "render/kernels/cover.h"
#include "render/kernels/sampling.h"

// A block that a cut-out would win, were it not for its holes.
typedef struct {
    floats_t x, y, nearness;
    ints_t lanes;
    uint32_t texel_at[LANES];
    int at;
} candidate_t;

// Two short loops, since one would wait on a division and then on memory for every block.
STAGE void draw_candidates(const frame_t *frame, band_t *band, int number, candidate_t *candidates,
                           int count)
{
    const surface_t surface = frame->surfaces[number];
    const int32_t *texels = frame->view.materials->texels;
    textures_t textures = textures_set(&surface.texture);
    for (candidate_t *block = candidates; block < candidates + count; block++) {
        floats_t z = f_inverse(plane_value(&surface, PLANE_NEARNESS, block->x, block->y));
        levels_t levels = levels_at(&textures, z);
        floats_t u = f_mul(plane_value(&surface, PLANE_U, block->x, block->y), z);
        floats_t v = f_mul(plane_value(&surface, PLANE_V, block->x, block->y), z);
        i_store((int32_t *)block->texel_at, nearest_texel(&levels, u, v));
    }
    for (const candidate_t *block = candidates; block < candidates + count; block++) {
        ints_t holes = i_equal(i_gather(texels, block->texel_at), i_set(0));
        write_block(band, block->at, i_without(block->lanes, holes), block->nearness,
                    i_set(number));
    }
}

STAGE void draw_cut_out(const frame_t *frame, band_t *band, const band_rows_t *rows, int number,
                        const cover_t *cover)
{
    const outline_t *outline = &frame->outlines[number];
    floats_t per_column = f_set(outline->nearness[0]);
    candidate_t candidates[32];
    int count = 0;
    UNROLLED (block, TILE_BLOCKS) {
        strip_t strip = find_strip(outline, cover, rows, block);
        span_t span = span_of_block(cover, block);
        columns_t columns = tile_columns(span.first);
        for (int tile = span.first; tile < span.end; tile++, columns = next_columns(columns)) {
            int at = tile * TILE_PIXELS + block * BLOCK_PIXELS;
            floats_t nearness = f_mad(columns.x, per_column, strip.nearness_at_middle);
            ints_t lanes = visible_lanes(band, at, &strip, columns, nearness, i_set(number));
            candidate_t *candidate = &candidates[count];
            candidate->x = columns.x;
            candidate->y = rows->blocks[block];
            candidate->nearness = nearness;
            candidate->lanes = lanes;
            candidate->at = at;
            count += i_signs(lanes) != 0;
            if (count == COUNT_OF(candidates)) {
                draw_candidates(frame, band, number, candidates, count);
                count = 0;
            }
        }
    }
    if (count > 0) {
        draw_candidates(frame, band, number, candidates, count);
    }
}

INLINE bool is_tile_nearer(const band_t *band, int tile, floats_t nearness)
{
    ints_t is_farther = i_set(0);
    UNROLLED (block, TILE_BLOCKS) {
        floats_t own = f_load(&band->nearness[tile * TILE_PIXELS + block * BLOCK_PIXELS]);
        is_farther = i_or(is_farther, f_less(own, nearness));
    }
    return !i_signs(is_farther);
}

// Asked for all together, they arrive in the time that a few would take one after another.
INLINE void prefetch_rows(const int32_t *texels, int32_t starts[TILE_BLOCKS][LANES], int first,
                          int last)
{
    enum { LINE_TEXELS = 16 };
    for (int column = first; column < last + LINE_TEXELS; column += LINE_TEXELS) {
        UNROLLED (row, BAND_ROWS) {
            prefetch(&texels[starts[row / 2][row % 2 * TILE_COLUMNS] + column]);
        }
    }
}

// A sprite before a level camera is all at one depth. Each screen row then shows one row of
// texels, and a tile's columns lie within eight of them, which needs no gathering.
STAGE void draw_upright(const frame_t *frame, band_t *band, const band_rows_t *rows, int number,
                        const cover_t *cover)
{
    const surface_t *surface = &frame->surfaces[number];
    const int32_t *texels = frame->view.materials->texels;
    span_t span = span_of(cover);
    if (span.end <= span.first) {
        return;
    }
    columns_t columns = tile_columns(span.first);
    floats_t nearness = plane_value(surface, PLANE_NEARNESS, columns.x, rows->blocks[0]);
    floats_t z = f_inverse(nearness);
    textures_t textures = textures_set(&surface->texture);
    levels_t levels = levels_at(&textures, z);
    strip_t strips[TILE_BLOCKS];
    int32_t row_starts[TILE_BLOCKS][LANES];
    UNROLLED (block, TILE_BLOCKS) {
        strips[block] = find_strip(&frame->outlines[number], cover, rows, block);
        floats_t v = f_mul(plane_value(surface, PLANE_V, columns.x, rows->blocks[block]), z);
        i_store(row_starts[block],
                i_add(levels.start, i_dot_words(wrap_to_texel(v, levels.height), levels.width)));
    }
    int32_t across[TILES + 1][TILE_COLUMNS];
    floats_t x = f_counting_from(column_centre(span.first * TILE_COLUMNS));
    for (int tile = span.first; tile < span.end; tile += 2, x = f_plus(x, LANES)) {
        floats_t u = f_mul(plane_value(surface, PLANE_U, x, rows->blocks[0]), z);
        i_store(across[tile], wrap_to_texel(f_clamp(u, 0, 0.99999F), levels.width));
    }
    prefetch_rows(texels, row_starts, across[span.first][0], across[span.end - 1][0]);
    for (int tile = span.first; tile < span.end; tile++, columns = next_columns(columns)) {
        if (is_tile_nearer(band, tile, nearness)) {
            continue; // Behind a table, say: its texels need not be fetched.
        }
        ints_t offsets = i_sub(i_bits(f_load_twice(across[tile])), i_set(across[tile][0]));
        offsets = i_min_unsigned(offsets, i_set(LANES - 1));
        const int32_t *first = texels + across[tile][0];
        UNROLLED (block, TILE_BLOCKS) {
            ints_t seen = i_gather_nearby(first + row_starts[block][0],
                                          first + row_starts[block][TILE_COLUMNS], offsets);
            int at = tile * TILE_PIXELS + block * BLOCK_PIXELS;
            ints_t lanes =
                visible_lanes(band, at, &strips[block], columns, nearness, i_set(number));
            write_block(band, at, i_without(lanes, i_equal(seen, i_set(0))), nearness,
                        i_set(number));
        }
    }
}
#endif
