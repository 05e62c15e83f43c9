// Finds the nearest surface at every pixel of a band: first the raycast shell, which stands in
// for clearing, then the solid quads, depth-tested over it.
#ifndef RENDER_KERNELS_RASTER_H
#define RENDER_KERNELS_RASTER_H
#include "render/kernels/cover.h"

// Up to this width a quad is cheaper drawn in whole tiles than trimmed to each row of blocks.
enum { NARROW_TILES = 8 };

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
        const runs_t *runs = &frame->runs[0][tile];
        while (!i_signs(f_less(first_row, f_load_twice(runs[TILES].top)))) {
            runs += TILES;
        }
        floats_t nearness[TILE_BLOCKS];
        floats_t surfaces[TILE_BLOCKS];
        UNROLLED (block, TILE_BLOCKS) {
            nearness[block] = run_nearness(runs, rows.blocks[block]);
            surfaces[block] = f_load_twice(runs->surface);
        }
        for (runs += TILES; i_signs(f_less(last_row, f_load_twice(runs->top))) != ALL_LANES;
             runs += TILES) {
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

INLINE void draw_in_tiles(const outline_t *outline, band_t *band, const band_rows_t *rows,
                          int number, const cover_t *cover, int first, int count)
{
    floats_t per_column = f_set(outline->nearness[0]);
    strip_t strips[TILE_BLOCKS];
    UNROLLED (block, TILE_BLOCKS) {
        strips[block] = find_strip(outline, cover, rows, block);
    }
    columns_t columns = tile_columns(first);
    for (int tile = 0; tile < count; tile++, columns = next_columns(columns)) {
        floats_t across = f_mul(columns.x, per_column);
        UNROLLED (block, TILE_BLOCKS) {
            int at = (first + tile) * TILE_PIXELS + block * BLOCK_PIXELS;
            floats_t nearness = f_add(across, strips[block].nearness_at_middle);
            write_block(band, at,
                        visible_lanes(band, at, &strips[block], columns, nearness, i_set(number)),
                        nearness, i_set(number));
        }
    }
}

INLINE void draw_in_strips(const outline_t *outline, band_t *band, const band_rows_t *rows,
                           int number, const cover_t *cover)
{
    floats_t per_column = f_set(outline->nearness[0]);
    UNROLLED (block, TILE_BLOCKS) {
        strip_t strip = find_strip(outline, cover, rows, block);
        span_t span = span_of_block(cover, block);
        columns_t columns = tile_columns(span.first);
        for (int tile = span.first; tile < span.end; tile++, columns = next_columns(columns)) {
            int at = tile * TILE_PIXELS + block * BLOCK_PIXELS;
            floats_t nearness = f_mad(columns.x, per_column, strip.nearness_at_middle);
            write_block(band, at, visible_lanes(band, at, &strip, columns, nearness, i_set(number)),
                        nearness, i_set(number));
        }
    }
}

INLINE bool fills_its_tiles(const cover_t *cover, int tiles)
{
    span_t top = span_of_block(cover, 0);
    span_t bottom = span_of_block(cover, TILE_BLOCKS - 1);
    return top.end - top.first + bottom.end - bottom.first > tiles;
}

enum { QUAD_BATCH = 64 };
// Most quads touch one or two tiles. Drawn together, they need no loop whose end is a surprise.
enum { NO_TILE, ONE_TILE, TWO_TILES, MORE_TILES, QUAD_SIZES };

typedef struct {
    cover_t covers[QUAD_BATCH];
    uint8_t by_size[QUAD_SIZES][QUAD_BATCH];
    int counts[QUAD_SIZES];
} quad_batch_t;

STAGE void find_covers(const frame_t *frame, int band_number, const uint16_t *numbers, int count,
                       cover_t *covers)
{
    floats_t y = f_plus(f_load(COVER_ROWS), row_centre(frame, band_number * BAND_ROWS));
    ints_t row = i_from(f_plus(f_load(COVER_ROWS), (float)(band_number * BAND_ROWS)));
    for (int index = 0; index < count; index++) {
        find_cover(&frame->outlines[numbers[index]], y, row, &covers[index]);
    }
}

STAGE void draw_solids(const frame_t *frame, band_t *band, const band_rows_t *shared_rows,
                       const uint16_t *numbers, const quad_batch_t *batch)
{
    const band_rows_t rows = *shared_rows;
    UNROLLED (extra, 2) {
        for (int place = 0; place < batch->counts[ONE_TILE + extra]; place++) {
            int index = batch->by_size[ONE_TILE + extra][place];
            const cover_t *cover = &batch->covers[index];
            draw_in_tiles(&frame->outlines[numbers[index]], band, &rows, numbers[index], cover,
                          span_of(cover).first, 1 + extra);
        }
    }
    for (int place = 0; place < batch->counts[MORE_TILES]; place++) {
        int index = batch->by_size[MORE_TILES][place];
        const outline_t *outline = &frame->outlines[numbers[index]];
        const cover_t *cover = &batch->covers[index];
        span_t span = span_of(cover);
        int tiles = span.end - span.first;
        if (tiles <= NARROW_TILES || fills_its_tiles(cover, tiles)) {
            draw_in_tiles(outline, band, &rows, numbers[index], cover, span.first, tiles);
        } else {
            draw_in_strips(outline, band, &rows, numbers[index], cover);
        }
    }
}
#endif
