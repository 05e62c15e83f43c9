// Darkens and lights the level surfaces of a set under its stains.
#ifndef RENDER_KERNELS_STAINS_H
#define RENDER_KERNELS_STAINS_H
#include "render/frame.h"
#include "render/lanes/lanes.h"

// Below 0 outside the stain, and above 1 inside.
INLINE floats_t stain_cover(const placed_stain_t *placed, const stain_t *stain, floats_t x,
                            floats_t y, floats_t z)
{
    floats_t offset[3];
    UNROLLED (axis, 3) {
        floats_t plane = f_add(f_scale(x, placed->per_column[axis]),
                               f_plus(f_scale(y, placed->per_row[axis]), placed->at_origin[axis]));
        offset[axis] = f_plus(f_mul(plane, z), placed->from_eye[axis]);
    }
    floats_t across = f_plus(f_abs(offset[0]), -stain->half_width);
    floats_t along = f_plus(f_abs(offset[2]), -stain->half_depth);
    floats_t outside =
        f_sqrt(f_add(f_square(f_max(across, f_set(0))), f_square(f_max(along, f_set(0)))));
    floats_t gap = f_plus(f_add(outside, f_min(f_max(across, along), f_set(0))), -stain->radius);
    floats_t cover = f_plus(f_scale(gap, -1 / (stain->softness + 1e-4F)), 0.5F);
    ints_t is_level =
        i_and(f_less(offset[1], f_set(stain->thickness)), f_less(f_set(-STAIN_DEPTH), offset[1]));
    return f_bits(i_and(is_level, i_bits(cover)));
}

INLINE void stain_block(floats_t cover, words_t darkness, words_t glow, int32_t *lit)
{
    words_t shares = w_bits(i_from(f_scale(cover, INT16_MAX)));
    ints_t pixels = i_load(lit);
    words_t stained[2];
    UNROLLED (pair, 2) {
        words_t colour = w_unpack(pixels, pair);
        words_t whole = w_add(w_sub(colour, w_fraction(colour, darkness)), glow);
        stained[pair] = w_lerp(colour, whole, w_spread(shares, 4 * pair, 4 * pair + 2));
    }
    i_store(lit, w_pack(stained[0], stained[1]));
}

// Takes copies, which its stores cannot overwrite, so that what follows from them is worked out
// once. Two loops, since one would be a single long chain of waits.
STAGE void draw_stain(frame_t *frame, const band_t *band, placed_stain_t placed, int first_row,
                      int end_row)
{
    const stain_t stain = *placed.stain;
    int dark = clamp_int((int)(stain.darkness * INT16_MAX), 0, INT16_MAX);
    int colour = (int)(stain.glow >> 1); // LIT_WHITE is half of a byte.
    words_t darkness = w_colour(dark, dark, dark, 0);
    words_t glow = w_colour(colour & 127, colour >> 8 & 127, colour >> 16 & 127, 0);
    int first = placed.area.x / TILE_COLUMNS;
    int end = (placed.area.x + placed.area.width + TILE_COLUMNS - 1) / TILE_COLUMNS;
    for (int row = first_row; row < end_row; row += 2) {
        floats_t x = f_plus(f_load(BLOCK_COLUMNS), column_centre(first * TILE_COLUMNS));
        floats_t y = f_plus(f_load(BLOCK_ROWS), row_centre(frame, row));
        floats_t covers[TILES];
        int touched[TILES];
        int count = 0;
        for (int tile = first; tile < end; tile++, x = f_plus(x, TILE_COLUMNS)) {
            floats_t nearness =
                f_load(&band->nearness[tile * TILE_PIXELS + row % BAND_ROWS * TILE_COLUMNS]);
            covers[tile] = stain_cover(&placed, &stain, x, y, f_inverse(nearness));
        }
        for (int tile = first; tile < end; tile++) {
            touched[count] = tile;
            count += i_signs(f_less(f_set(0), covers[tile])) != 0;
        }
        for (int index = 0; index < count; index++) {
            int tile = touched[index];
            stain_block(f_smoothstep(covers[tile]), darkness, glow,
                        &frame->lit[row / 4][tile][(row & 3) << 2]);
        }
    }
}

static void draw_stains(frame_t *frame, const band_t *band, int number)
{
    for (int index = 0; index < frame->stain_count; index++) {
        rect_t area = frame->stains[index].area;
        int first_row = max_int(area.y & ~1, number * BAND_ROWS);
        int end_row = min_int(area.y + area.height, (number + 1) * BAND_ROWS);
        if (first_row < end_row) {
            draw_stain(frame, band, frame->stains[index], first_row, end_row);
        }
    }
}
#endif
