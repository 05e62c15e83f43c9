// Finds texels: the mip level for a pixel, its nearest texel, and the filter for lettering.
#ifndef RENDER_KERNELS_SAMPLING_H
#define RENDER_KERNELS_SAMPLING_H
#include "render/frame.h"
#include "render/lanes/lanes.h"

// Footprints are logarithms of texels per pixel, where LEVEL_STEP doubles it.
enum { FLOAT_ONE_BITS = 127 << 23, LEVEL_SHIFT = 24, LEVEL_STEP = 1 << LEVEL_SHIFT };
enum { MIP_BIAS = LEVEL_STEP / 10, LETTERING_BIAS = LEVEL_STEP / 4 };
enum { FILTER_BITS = 6, FILTER_STEPS = 1 << FILTER_BITS };

// A texture_t for each of eight pixels.
typedef struct {
    ints_t end, size, mip, flags;
} textures_t;

// One mip level for each of eight pixels.
typedef struct {
    ints_t start, width, height;
} levels_t;

INLINE textures_t textures_set(const texture_t *texture)
{
    return (textures_t){i_set(texture->end), i_set(texture->size), i_set(texture->mip),
                        i_set(texture->flags)};
}

INLINE floats_t plane_value(const surface_t *surface, int plane, floats_t x, floats_t y)
{
    floats_t down = f_mad(f_set(surface->per_row[plane]), y, f_set(surface->at_origin[plane]));
    return f_mad(f_set(surface->per_column[plane]), x, down);
}

INLINE ints_t footprint_at(const textures_t *textures, floats_t z)
{
    ints_t log_z = i_sub(i_bits(z), i_set(FLOAT_ONE_BITS));
    return i_add(i_add(log_z, log_z), i_add(log_z, textures->mip));
}

INLINE levels_t find_levels(const textures_t *textures, ints_t footprint)
{
    ints_t level = i_min(i_max(i_sar(footprint, LEVEL_SHIFT), i_set(0)),
                         i_mask(textures->mip, TEXTURE_LAST_LEVEL_MASK));
    ints_t width = i_mask(textures->size, TEXTURE_LARGEST_SIDE);
    ints_t height = i_mask(i_shr(textures->size, TEXTURE_HEIGHT_SHIFT), TEXTURE_LARGEST_SIDE);
    ints_t stored = i_dot_words(width, i_shr(textures->size, TEXTURE_ROWS_SHIFT));
    return (levels_t){i_sub(textures->end, i_shr_each(stored, i_add(level, level))),
                      i_shr_each(width, level), i_shr_each(height, level)};
}

// The fraction of a coordinate times a size, so that textures of any size tile.
INLINE ints_t wrap_to_texel(floats_t coordinate, ints_t size)
{
    ints_t fraction = i_mask(i_from(f_scale(coordinate, 1 << 15)), INT16_MAX);
    return i_shr(i_dot_words(fraction, size), 15);
}

INLINE ints_t nearest_texel(const textures_t *textures, floats_t u, floats_t v, floats_t z)
{
    levels_t levels = find_levels(textures, footprint_at(textures, z));
    ints_t row = i_dot_words(wrap_to_texel(v, levels.height), levels.width);
    return i_add(levels.start, i_add(row, wrap_to_texel(u, levels.width)));
}

// From fractions in 64ths, `across` in the high word and `down` in the low, to weights: the low
// word becomes two bytes for w_dot_bytes, the high one a fraction for w_lerp.
INLINE words_t filter_weights(words_t fractions)
{
    ints_t scales = i_set((32768 / FILTER_STEPS) << 16 | UINT8_MAX);
    return w_add(w_mul(fractions, w_bits(scales)), w_bits(i_set(FILTER_STEPS)));
}

// The first of the two texels to blend along one axis, and the second's share in 64ths. Where
// texels are larger than pixels the blend narrows to one pixel, so they stay crisp squares.
INLINE ints_t filter_axis(floats_t coordinate, ints_t size, floats_t sharpness, ints_t *share)
{
    floats_t texels = f_from(size);
    floats_t position =
        f_min(f_max(f_plus(f_mul(coordinate, texels), -0.5F), f_set(0)), f_plus(texels, -1.001F));
    ints_t first = i_from(position);
    floats_t blend = f_mul(f_plus(f_sub(position, f_from(first)), -0.5F), sharpness);
    *share = i_from(f_clamp(f_plus(blend, (float)FILTER_STEPS / 2), 0, FILTER_STEPS - 1));
    return first;
}

// The four texels to blend for each pixel: two side by side in each of two rows.
typedef struct {
    uint32_t upper[LANES], lower[LANES];
    words_t weights;
} taps_t;

// Nearest texels would make thin strokes jump between pixels as the camera moves.
INLINE void find_taps(const textures_t *textures, floats_t u, floats_t v, floats_t z, taps_t *taps)
{
    ints_t footprint = footprint_at(textures, z);
    levels_t levels = find_levels(textures, i_add(footprint, i_set(LETTERING_BIAS)));
    ints_t magnification = i_sub(i_set(FLOAT_ONE_BITS), i_sar(i_min(footprint, i_set(0)), 1));
    floats_t sharpness = f_scale(f_bits(magnification), FILTER_STEPS);
    ints_t across;
    ints_t down;
    ints_t column = filter_axis(u, levels.width, sharpness, &across);
    ints_t row = filter_axis(v, levels.height, sharpness, &down);
    ints_t first = i_add(levels.start, i_add(i_dot_words(row, levels.width), column));
    i_store((int32_t *)taps->upper, first);
    i_store((int32_t *)taps->lower, i_add(first, levels.width));
    // Here the pairs of bytes lie side by side, so the two fractions change places.
    taps->weights = filter_weights(w_bits(i_or(i_shl(down, 16), across)));
}

INLINE ints_t blend_taps(const int32_t *texels, const taps_t *taps)
{
    words_t pairs[2];
    UNROLLED (pair, 2) {
        words_t sideways = w_spread(taps->weights, 4 * pair, 4 * pair + 2);
        words_t above = w_dot_bytes(w_gather_pairs(texels, &taps->upper[pair + pair]), sideways);
        words_t below = w_dot_bytes(w_gather_pairs(texels, &taps->lower[pair + pair]), sideways);
        words_t blended = w_lerp(above, below, w_spread(taps->weights, 4 * pair + 1, 4 * pair + 3));
        pairs[pair] = w_shr(w_add(blended, w_set(FILTER_STEPS / 2)), FILTER_BITS);
    }
    return w_pack(pairs[0], pairs[1]);
}
#endif
