// Darkens the floor under actors, who would otherwise seem to float: baked light knows nothing of
// them.
#ifndef RENDER_KERNELS_SHADOWS_H
#define RENDER_KERNELS_SHADOWS_H
#include "render/frame.h"
#include "render/lanes/lanes.h"

#define SHADOW_DARKNESS 0.62F
#define SHADOW_THICKNESS 0.03F // Metres. Rugs are in it; shoes and stool legs are above it.

INLINE void shade_block(const shadow_t *shadow, floats_t lean, floats_t fall, const float *nearness,
                        int32_t *lit)
{
    floats_t z = f_inverse(f_load(nearness));
    floats_t across = f_plus(f_mul(lean, z), -shadow->centre.right);
    floats_t along = f_plus(z, -shadow->centre.ahead);
    floats_t square =
        f_scale(f_mad(across, across, f_square(along)), -1 / (shadow->radius * shadow->radius));
    floats_t darkness = f_scale(f_smoothstep(f_plus(square, 1)), SHADOW_DARKNESS * 32768);
    ints_t is_floor =
        f_less(f_abs(f_plus(f_mul(fall, z), shadow->centre.above)), f_set(SHADOW_THICKNESS));
    words_t shares = w_bits(i_and(is_floor, i_from(darkness)));
    ints_t pixels = i_load(lit);
    words_t lost[2];
    UNROLLED (pair, 2) {
        lost[pair] = w_fraction(w_unpack(pixels, pair), w_spread(shares, 4 * pair, 4 * pair + 2));
    }
    i_store(lit, i_sub(pixels, i_mask(w_pack(lost[0], lost[1]), 0xffffff)));
}

STAGE void draw_shadows(frame_t *frame, const band_t *band, int number)
{
    float per_focal = 1 / frame->view.camera.focal_length;
    for (int index = 0; index < frame->shadow_count; index++) {
        const shadow_t *shadow = &frame->shadows[index];
        rect_t area = shadow->area;
        int end_row = min_int(area.y + area.height, (number + 1) * BAND_ROWS);
        for (int row = max_int(area.y & ~1, number * BAND_ROWS); row < end_row; row += 2) {
            floats_t fall = f_scale(f_plus(f_load(BLOCK_ROWS), row_centre(frame, row)), per_focal);
            for (int tile = area.x / TILE_COLUMNS; tile * TILE_COLUMNS < area.x + area.width;
                 tile++) {
                floats_t x = f_plus(f_load(BLOCK_COLUMNS), column_centre(tile * TILE_COLUMNS));
                shade_block(shadow, f_scale(x, per_focal), fall,
                            &band->nearness[tile * TILE_PIXELS + row % BAND_ROWS * TILE_COLUMNS],
                            &frame->lit[row / 4][tile][(row & 3) << 2]);
            }
        }
    }
}
#endif
