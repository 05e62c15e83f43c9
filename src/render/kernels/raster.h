// Finds the nearest surface at every pixel of a band: first the raycast shell, which stands in
// for clearing, then the quads, depth-tested over it.
#ifndef RENDER_KERNELS_RASTER_H
#define RENDER_KERNELS_RASTER_H
#include "render/kernels/sampling.h"

#include <string.h>

// Up to this width a quad is cheaper drawn in whole tiles than trimmed to each row of blocks.
enum { NARROW_TILES = 8 };

// Screen y of every lane in each of a tile's four blocks.
typedef struct {
    floats_t blocks[TILE_BLOCKS];
} band_rows_t;

INLINE band_rows_t band_rows(const frame_t *frame, int number)
{
    band_rows_t rows;
    UNROLLED (block, TILE_BLOCKS) {
        rows.blocks[block] =
            f_plus(f_load(BLOCK_ROWS), row_centre(frame, number * BAND_ROWS + 2 * block));
    }
    return rows;
}

INLINE floats_t run_nearness(const runs_t *runs, floats_t y)
{
    return f_mad(f_load_twice(runs->nearness_per_row), y, f_load_twice(runs->nearness));
}

STAGE void fill_shell(const frame_t *frame, band_t *band, int number)
{
    band_rows_t rows = band_rows(frame, number);
    floats_t first_row = f_set(row_centre(frame, number * BAND_ROWS));
    floats_t last_row = f_set(row_centre(frame, (number + 1) * BAND_ROWS - 1));
    for (int tile = 0; tile < TILES; tile++) {
        const runs_t *runs = frame->runs[tile];
        while (!i_signs(f_less(first_row, f_load_twice(runs[1].top)))) {
            runs++;
        }
        floats_t nearness[TILE_BLOCKS];
        floats_t surfaces[TILE_BLOCKS];
        UNROLLED (block, TILE_BLOCKS) {
            nearness[block] = run_nearness(runs, rows.blocks[block]);
            surfaces[block] = f_load_twice(runs->surface);
        }
        for (runs++; i_signs(f_less(last_row, f_load_twice(runs->top))) != ALL_LANES; runs++) {
            UNROLLED (block, TILE_BLOCKS) {
                ints_t is_above = f_less(rows.blocks[block], f_load_twice(runs->top));
                nearness[block] =
                    f_pick(is_above, nearness[block], run_nearness(runs, rows.blocks[block]));
                surfaces[block] = f_pick(is_above, surfaces[block], f_load_twice(runs->surface));
            }
        }
        UNROLLED (block, TILE_BLOCKS) {
            int at = tile * TILE_PIXELS + block * BLOCK_PIXELS;
            f_store(&band->nearness[at], nearness[block]);
            i_store(&band->surfaces[at], i_bits(surfaces[block]));
        }
    }
}

// What a quad covers in one band: left <= x < right in each row.
typedef struct {
    int32_t left[BAND_ROWS], right[BAND_ROWS];
    int32_t margins[LANES]; // [0]: empty tiles on its left; [4]: empty tiles on its right.
} cover_t;

INLINE void find_cover(const outline_t *outline, floats_t y, ints_t row, cover_t *cover)
{
    floats_t from = f_set(outline->left);
    floats_t to = f_set(outline->right);
    ints_t flags = i_set(outline->flags);
    UNROLLED (edge, 4) {
        floats_t x = f_mad(f_set(outline->slopes[edge]), y, f_set(outline->offsets[edge]));
        ints_t is_left = i_sar(i_shl(flags, 31 - edge), 31);
        from = f_pick(is_left, f_max(x, from), from);
        to = f_pick(is_left, to, f_min(x, to));
    }
    ints_t left = i_ceiling(f_min(from, f_set(SCREEN_WIDTH)));
    ints_t right = i_ceiling(f_max(to, f_set(0)));
    ints_t is_in_rows =
        i_without(i_greater(i_set(outline->bottom), row), i_greater(i_set(outline->top), row));
    ints_t is_used = i_and(i_greater(right, left), is_in_rows);
    left = i_pick(is_used, left, i_set(SCREEN_WIDTH));
    right = i_and(is_used, right);
    i_store(cover->left, left);
    i_store(cover->right, right);

    floats_t on_left = f_bits(left);
    floats_t on_right = f_bits(i_sub(i_set(SCREEN_WIDTH), right));
    ints_t margins =
        i_min(i_bits(f_low_halves(on_left, on_right)), i_bits(f_high_halves(on_left, on_right)));
    i_store(cover->margins, i_shr(i_least(margins), 2));
}

// One row of blocks of one quad.
typedef struct {
    ints_t left, right;
    floats_t nearness_at_middle;
} strip_t;

INLINE strip_t find_strip(const outline_t *outline, const cover_t *cover, const band_rows_t *rows,
                          int block)
{
    int row = block + block;
    return (strip_t){
        i_set_halves(cover->left[row], cover->left[row + 1]),
        i_set_halves(cover->right[row], cover->right[row + 1]),
        f_plus(f_scale(rows->blocks[block], outline->nearness[1]), outline->nearness[2])};
}

INLINE ints_t tile_columns(int tile)
{
    return i_add(i_from(f_load(BLOCK_COLUMNS)), i_set(tile * TILE_COLUMNS));
}

INLINE floats_t screen_x(ints_t columns)
{
    return f_plus(f_from(columns), column_centre(0));
}

// The lanes where the strip covers the block and is nearer than what is there.
INLINE ints_t visible_lanes(const band_t *band, int at, const strip_t *strip, ints_t columns,
                            floats_t nearness)
{
    ints_t is_inside = i_without(i_greater(strip->right, columns), i_greater(strip->left, columns));
    return i_and(is_inside, f_less(f_load(&band->nearness[at]), nearness));
}

INLINE void write_block(band_t *band, int at, ints_t lanes, floats_t nearness, ints_t surface)
{
    f_store(&band->nearness[at], f_pick(lanes, nearness, f_load(&band->nearness[at])));
    i_store(&band->surfaces[at], i_pick(lanes, surface, i_load(&band->surfaces[at])));
}

INLINE void draw_narrow(const frame_t *frame, band_t *band, const band_rows_t *rows, int number,
                        const cover_t *cover)
{
    const outline_t *outline = &frame->outlines[number];
    floats_t per_column = f_set(outline->nearness[0]);
    strip_t strips[TILE_BLOCKS];
    UNROLLED (block, TILE_BLOCKS) {
        strips[block] = find_strip(outline, cover, rows, block);
    }
    int end = TILES - cover->margins[4];
    ints_t columns = tile_columns(cover->margins[0]);
    for (int tile = cover->margins[0]; tile < end; tile++) {
        floats_t across = f_mul(screen_x(columns), per_column);
        UNROLLED (block, TILE_BLOCKS) {
            int at = tile * TILE_PIXELS + block * BLOCK_PIXELS;
            floats_t nearness = f_add(across, strips[block].nearness_at_middle);
            write_block(band, at, visible_lanes(band, at, &strips[block], columns, nearness),
                        nearness, i_set(number));
        }
        columns = i_add(columns, i_set(TILE_COLUMNS));
    }
}

// The tiles that one row of blocks touches.
INLINE int first_tile_of(const cover_t *cover, int block)
{
    return min_int(cover->left[block + block], cover->left[block + block + 1]) >> 2;
}

INLINE int end_tile_of(const cover_t *cover, int block)
{
    int right = max_int(cover->right[block + block], cover->right[block + block + 1]);
    return (right + TILE_COLUMNS - 1) >> 2;
}

INLINE void draw_wide(const frame_t *frame, band_t *band, const band_rows_t *rows, int number,
                      const cover_t *cover)
{
    const outline_t *outline = &frame->outlines[number];
    floats_t per_column = f_set(outline->nearness[0]);
    UNROLLED (block, TILE_BLOCKS) {
        strip_t strip = find_strip(outline, cover, rows, block);
        int tile = first_tile_of(cover, block);
        int end = end_tile_of(cover, block);
        for (ints_t columns = tile_columns(tile); tile < end; tile++) {
            int at = tile * TILE_PIXELS + block * BLOCK_PIXELS;
            floats_t nearness = f_mad(screen_x(columns), per_column, strip.nearness_at_middle);
            write_block(band, at, visible_lanes(band, at, &strip, columns, nearness), nearness,
                        i_set(number));
            columns = i_add(columns, i_set(TILE_COLUMNS));
        }
    }
}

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
        floats_t z = f_inverse(block->nearness);
        floats_t u = f_mul(plane_value(&surface, PLANE_U, block->x, block->y), z);
        floats_t v = f_mul(plane_value(&surface, PLANE_V, block->x, block->y), z);
        i_store((int32_t *)block->texel_at, nearest_texel(&textures, u, v, z));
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
    for (int block = 0; block < TILE_BLOCKS; block++) {
        strip_t strip = find_strip(outline, cover, rows, block);
        int tile = first_tile_of(cover, block);
        int end = end_tile_of(cover, block);
        for (ints_t columns = tile_columns(tile); tile < end; tile++) {
            int at = tile * TILE_PIXELS + block * BLOCK_PIXELS;
            floats_t x = screen_x(columns);
            floats_t nearness = f_mad(x, per_column, strip.nearness_at_middle);
            ints_t lanes = visible_lanes(band, at, &strip, columns, nearness);
            candidate_t *candidate = &candidates[count];
            candidate->x = x;
            candidate->y = rows->blocks[block];
            candidate->nearness = nearness;
            candidate->lanes = lanes;
            candidate->at = at;
            count += i_signs(lanes) != 0;
            if (count == COUNT_OF(candidates)) {
                draw_candidates(frame, band, number, candidates, count);
                count = 0;
            }
            columns = i_add(columns, i_set(TILE_COLUMNS));
        }
    }
    draw_candidates(frame, band, number, candidates, count);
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

// A sprite before a level camera is all at one depth. Each screen row then shows one row of
// texels, and a tile's columns lie within eight of them, which needs no gathering.
STAGE void draw_upright(const frame_t *frame, band_t *band, const band_rows_t *rows, int number,
                        const cover_t *cover)
{
    const surface_t *surface = &frame->surfaces[number];
    const int32_t *texels = frame->view.materials->texels;
    int end = TILES - cover->margins[4];
    ints_t columns = tile_columns(cover->margins[0]);
    floats_t nearness = plane_value(surface, PLANE_NEARNESS, screen_x(columns), rows->blocks[0]);
    floats_t z = f_inverse(nearness);
    textures_t textures = textures_set(&surface->texture);
    levels_t levels = find_levels(&textures, footprint_at(&textures, z));
    strip_t strips[TILE_BLOCKS];
    int32_t row_starts[TILE_BLOCKS][LANES];
    UNROLLED (block, TILE_BLOCKS) {
        strips[block] = find_strip(&frame->outlines[number], cover, rows, block);
        floats_t v =
            f_mul(plane_value(surface, PLANE_V, screen_x(columns), rows->blocks[block]), z);
        i_store(row_starts[block],
                i_add(levels.start, i_dot_words(wrap_to_texel(v, levels.height), levels.width)));
    }
    int32_t across[TILES + 1][TILE_COLUMNS];
    floats_t x = f_counting_from(column_centre(cover->margins[0] * TILE_COLUMNS));
    for (int tile = cover->margins[0]; tile < end; tile += 2, x = f_plus(x, LANES)) {
        floats_t u = f_mul(plane_value(surface, PLANE_U, x, rows->blocks[0]), z);
        i_store(across[tile], wrap_to_texel(f_clamp(u, 0, 0.99999F), levels.width));
    }
    for (int tile = cover->margins[0]; tile < end; tile++) {
        if (is_tile_nearer(band, tile, nearness)) {
            continue; // Behind a table, say: its texels need not be fetched.
        }
        columns = tile_columns(tile);
        ints_t offsets = i_sub(i_bits(f_load_twice(across[tile])), i_set(across[tile][0]));
        offsets = i_min_unsigned(offsets, i_set(LANES - 1));
        const int32_t *first = texels + across[tile][0];
        UNROLLED (block, TILE_BLOCKS) {
            ints_t seen = i_gather_nearby(first + row_starts[block][0],
                                          first + row_starts[block][TILE_COLUMNS], offsets);
            int at = tile * TILE_PIXELS + block * BLOCK_PIXELS;
            ints_t lanes = visible_lanes(band, at, &strips[block], columns, nearness);
            write_block(band, at, i_without(lanes, i_equal(seen, i_set(0))), nearness,
                        i_set(number));
        }
    }
}

INLINE void draw_quad(const frame_t *frame, band_t *band, const band_rows_t *rows, int number,
                      const cover_t *cover)
{
    if (number >= frame->first_upright) {
        draw_upright(frame, band, rows, number, cover);
    } else if (frame->outlines[number].flags & TEXTURE_CUT_OUT) {
        draw_cut_out(frame, band, rows, number, cover);
    } else if (TILES - cover->margins[4] - cover->margins[0] <= NARROW_TILES) {
        draw_narrow(frame, band, rows, number, cover);
    } else {
        draw_wide(frame, band, rows, number, cover);
    }
}

// Joins the set-up jobs' lists for the band, and returns how many quads there are.
INLINE int list_quads(const frame_t *frame, band_t *band, int number)
{
    int total = 0;
    for (const job_output_t *job = frame->jobs; job < frame->jobs + SETUP_JOBS; job++) {
        memcpy(&band->quads[total], job->bins[number],
               sizeof *band->quads * (size_t)job->bin_counts[number]);
        total += job->bin_counts[number];
    }
    return total;
}

// Works in batches, and fetches each one's outlines while the last is being drawn.
STAGE void draw_quads(const frame_t *frame, band_t *band, int number)
{
    enum { BATCH = 32 };
    band_rows_t rows = band_rows(frame, number);
    floats_t y = f_counting_from(row_centre(frame, number * BAND_ROWS));
    ints_t row = i_from(f_counting_from((float)(number * BAND_ROWS)));
    int total = list_quads(frame, band, number);
    for (int first = 0; first < total; first += BATCH) {
        const uint16_t *batch = band->quads + first;
        int count = min_int(total - first, BATCH);
        cover_t covers[BATCH];
        for (int index = 0; index < count; index++) {
            find_cover(&frame->outlines[batch[index]], y, row, &covers[index]);
        }
        for (int index = 0; index < count; index++) {
            prefetch(&frame->outlines[band->quads[min_int(first + BATCH + index, total - 1)]]);
            prefetch(frame->surfaces[batch[index]].per_column);
            prefetch(frame->surfaces[batch[index]].at_origin);
            draw_quad(frame, band, &rows, batch[index], &covers[index]);
        }
    }
}
#endif
