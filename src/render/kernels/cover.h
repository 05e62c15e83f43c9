// Which pixels of a band a quad covers, and the depth test that writes them.
#ifndef RENDER_KERNELS_COVER_H
#define RENDER_KERNELS_COVER_H
#include "render/frame.h"
#include "render/lanes/lanes.h"

#include <float.h>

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

// The pixels that a quad leaves bare in each row: to its left in a low word, to its right in a
// high. Lane k of each half is a row of block k.
typedef struct {
    uint16_t margins[LANES][2];
    uint16_t least[LANES][2]; // [0] counts whole tiles that are bare in all rows.
} cover_t;

static const float COVER_ROWS[LANES] = {0, 2, 4, 6, 1, 3, 5, 7};

// `y` and `row` are in the order of COVER_ROWS.
INLINE void find_cover(const outline_t *outline, floats_t y, ints_t row, cover_t *cover)
{
    floats_t from = f_set(outline->left);
    floats_t to = f_set(outline->right);
    ints_t flags = i_set(outline->flags);
    UNROLLED (edge, 4) {
        ints_t x = i_bits(f_mad(f_set(outline->slopes[edge]), y, f_set(outline->offsets[edge])));
        ints_t is_left = i_sar(i_shl(flags, 31 - edge), 31);
        // On the side that it does not bound, an edge moves off the screen, and loses.
        from = f_max(f_bits(i_and(x, is_left)), from);
        to = f_min(f_add(f_bits(x), f_bits(i_and(is_left, i_bits(f_set(FLT_MAX))))), to);
    }
    ints_t left = i_ceiling(f_min(from, f_set(SCREEN_WIDTH)));
    ints_t right = i_ceiling(f_max(to, f_set(0)));
    ints_t is_in_rows =
        i_without(i_greater(i_set(outline->bottom), row), i_greater(i_set(outline->top), row));
    ints_t is_bare = i_without(i_set(-1), i_and(i_greater(right, left), is_in_rows));
    words_t margins = w_bits(i_or(i_or(left, i_shl(i_sub(i_set(SCREEN_WIDTH), right), 16)),
                                  i_and(is_bare, i_word_bits(w_set(SCREEN_WIDTH)))));
    i_store((int32_t *)cover->margins, i_word_bits(margins));
    floats_t halves = f_bits(i_word_bits(margins));
    words_t in_blocks = w_min(margins, w_bits(i_bits(f_high_halves(halves, halves))));
    i_store((int32_t *)cover->least, i_word_bits(w_shr(w_least(in_blocks), 2)));
}

// Tiles from `first` up to `end`; none if `end` is not the greater.
typedef struct {
    int first, end;
} span_t;

INLINE span_t span_of(const cover_t *cover)
{
    return (span_t){cover->least[0][0], TILES - cover->least[0][1]};
}

INLINE span_t span_of_block(const cover_t *cover, int block)
{
    const uint16_t *upper = cover->margins[block];
    const uint16_t *lower = cover->margins[block + TILE_BLOCKS];
    return (span_t){min_int(upper[0], lower[0]) / TILE_COLUMNS,
                    TILES - min_int(upper[1], lower[1]) / TILE_COLUMNS};
}

// One row of blocks of one quad.
typedef struct {
    words_t margins;
    floats_t nearness_at_middle;
} strip_t;

INLINE strip_t find_strip(const outline_t *outline, const cover_t *cover, const band_rows_t *rows,
                          int block)
{
    return (strip_t){
        w_bits(i_spread(i_load((const int32_t *)cover->margins), block)),
        f_plus(f_scale(rows->blocks[block], outline->nearness[1]), outline->nearness[2])};
}

// The columns of a tile: their screen x, and how many pixels lie to their left and right.
typedef struct {
    floats_t x;
    words_t margins;
} columns_t;

enum { MARGIN_STEP = 1 - (1 << 16) }; // One more pixel to the left, one fewer to the right.

INLINE columns_t tile_columns(int tile)
{
    static const int32_t WITHIN_TILE[TILE_COLUMNS] = {0, MARGIN_STEP, 2 * MARGIN_STEP,
                                                      3 * MARGIN_STEP};
    int32_t first = ((SCREEN_WIDTH - 1) << 16) + tile * TILE_COLUMNS * MARGIN_STEP;
    return (columns_t){f_plus(f_load(BLOCK_COLUMNS), column_centre(tile * TILE_COLUMNS)),
                       w_bits(i_add(i_bits(f_load_twice(WITHIN_TILE)), i_set(first)))};
}

INLINE columns_t next_columns(columns_t columns)
{
    return (columns_t){
        f_plus(columns.x, TILE_COLUMNS),
        w_bits(i_add(i_word_bits(columns.margins), i_set(TILE_COLUMNS * MARGIN_STEP)))};
}

// The lanes where the strip covers the block and is nearer than what is there. A tie goes to the
// lower surface number, so the order of drawing changes nothing.
INLINE ints_t visible_lanes(const band_t *band, int at, const strip_t *strip, columns_t columns,
                            floats_t nearness, ints_t surface)
{
    ints_t is_inside = i_equal(i_word_bits(w_excess(strip->margins, columns.margins)), i_set(0));
    ints_t to_beat =
        i_add(i_bits(f_load(&band->nearness[at])), i_greater(i_load(&band->surfaces[at]), surface));
    return i_and(is_inside, i_greater(i_bits(nearness), to_beat));
}

INLINE void write_block(band_t *band, int at, ints_t lanes, floats_t nearness, ints_t surface)
{
    f_store(&band->nearness[at], f_pick(lanes, nearness, f_load(&band->nearness[at])));
    i_store(&band->surfaces[at], i_pick(lanes, surface, i_load(&band->surfaces[at])));
}
#endif
