// Blends the veils over a shaded band, farthest first.
#ifndef RENDER_KERNELS_VEILS_H
#define RENDER_KERNELS_VEILS_H
#include "render/frame.h"
#include "render/lanes/lanes.h"

// One row of blocks of one veil.
typedef struct {
    ints_t starts; // Of each lane's row of texels.
    ints_t is_inside;
} veil_rows_t;

INLINE veil_rows_t find_veil_rows(const veil_t *veil, int row)
{
    int32_t starts[2];
    int32_t is_inside[2];
    UNROLLED (half, 2) {
        int down = row + half - veil->area.y;
        int v = (veil->first_v + down * veil->texels_per_pixel) / FIXED_ONE;
        starts[half] = clamp_int(v, 0, veil->height - 1) * veil->width;
        is_inside[half] = -(down >= 0 && down < veil->area.height);
    }
    return (veil_rows_t){i_set_halves(starts[0], starts[1]),
                         i_set_halves(is_inside[0], is_inside[1])};
}

// `shares` are in 32768ths. The fourth byte, which marks mirrors, stays as it is.
INLINE void veil_block(ints_t texels, ints_t shares, words_t light, int32_t *lit)
{
    ints_t pixels = i_load(lit);
    words_t blended[2];
    UNROLLED (pair, 2) {
        words_t colour = w_mul_high(w_unpack_full_scale(texels, pair), light);
        blended[pair] = w_lerp(w_unpack(pixels, pair), w_min(colour, w_set(UINT8_MAX)),
                               w_spread(w_bits(shares), 4 * pair, 4 * pair + 2));
    }
    i_store(lit,
            i_or(i_mask(w_pack(blended[0], blended[1]), 0xffffff), i_mask(pixels, TEXTURE_MIRROR)));
}

STAGE void draw_veil_row(frame_t *frame, const band_t *band, const veil_t *shared, int row)
{
    const veil_t copy = *shared; // Stores cannot seem to change this one.
    const veil_t *veil = &copy;
    veil_rows_t rows = find_veil_rows(veil, row);
    words_t light = w_colour(veil->light[0], veil->light[1], veil->light[2], 0);
    float share_per_alpha = frame->levelness * INT16_MAX / UINT8_MAX;
    float first_u = fixed_to_float(veil->first_u);
    float step = fixed_to_float(veil->texels_per_pixel);
    rect_t area = veil->area;
    for (int tile = area.x / TILE_COLUMNS; tile * TILE_COLUMNS < area.x + area.width; tile++) {
        floats_t across = f_plus(f_load(BLOCK_COLUMNS), (float)(tile * TILE_COLUMNS - area.x));
        floats_t u = f_clamp(f_plus(f_scale(across, step), first_u), 0, (float)veil->width - 1);
        uint32_t at[LANES];
        i_store((int32_t *)at, i_add(rows.starts, i_from(u)));
        ints_t texels = i_gather(veil->texels, at);
        floats_t nearness =
            f_load(&band->nearness[tile * TILE_PIXELS + row % BAND_ROWS * TILE_COLUMNS]);
        ints_t is_seen =
            i_and(i_and(f_less(f_set(-1), across), f_less(across, f_set((float)area.width))),
                  i_and(rows.is_inside, f_less(nearness, f_set(veil->nearness))));
        ints_t shares = i_and(is_seen, i_from(f_scale(f_from_byte(texels, 3), share_per_alpha)));
        veil_block(texels, shares, light, &frame->lit[row / 4][tile][(row & 3) << 2]);
    }
}

static void draw_veils(frame_t *frame, const band_t *band, int number)
{
    for (const veil_t *veil = frame->veils; veil < frame->veils + frame->veil_count; veil++) {
        int end = min_int(veil->area.y + veil->area.height, (number + 1) * BAND_ROWS);
        for (int row = max_int(veil->area.y & ~1, number * BAND_ROWS); row < end; row += 2) {
            draw_veil_row(frame, band, veil, row);
        }
    }
}
#endif
