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

// Blocks one below another share the first sum.
INLINE floats_t plane_value(const surface_t *surface, int plane, floats_t x, floats_t y)
{
    floats_t across = f_mad(f_set(surface->per_column[plane]), x, f_set(surface->at_origin[plane]));
    return f_mad(f_set(surface->per_row[plane]), y, across);
}

INLINE ints_t footprint_at(const textures_t *textures, floats_t z)
{
    ints_t log_z = i_sub(i_bits(z), i_set(FLOAT_ONE_BITS));
    return i_add(i_add(log_z, log_z), i_add(log_z, textures->mip));
}

INLINE ints_t level_for(const textures_t *textures, ints_t footprint, bool is_lettered)
{
    footprint = i_add(footprint, i_set(is_lettered ? LETTERING_BIAS : 0));
    words_t level = w_max(w_bits(i_sar(footprint, LEVEL_SHIFT)), w_set(0));
    return i_word_bits(w_min(level, w_bits(i_mask(textures->mip, TEXTURE_LAST_LEVEL_MASK))));
}

INLINE levels_t find_levels(const textures_t *textures, ints_t level)
{
    ints_t width = i_mask(textures->size, TEXTURE_LARGEST_SIDE);
    ints_t height = i_mask(i_shr(textures->size, TEXTURE_HEIGHT_SHIFT), TEXTURE_LARGEST_SIDE);
    ints_t stored = i_dot_words(width, i_shr(textures->size, TEXTURE_ROWS_SHIFT));
    return (levels_t){i_sub(textures->end, i_shr_each(stored, i_add(level, level))),
                      i_shr_each(width, level), i_shr_each(height, level)};
}

INLINE levels_t levels_at(const textures_t *textures, floats_t z)
{
    return find_levels(textures, level_for(textures, footprint_at(textures, z), false));
}

// In the low word, how far a coordinate is through its repeat, so that textures of any size tile.
INLINE ints_t share_of_repeat(floats_t coordinate)
{
    return i_from(f_scale(coordinate, 1 << 16));
}

INLINE ints_t wrap_to_texel(floats_t coordinate, ints_t size)
{
    return i_word_bits(w_mul_high(w_bits(share_of_repeat(coordinate)), w_bits(size)));
}

// `places` have the column in the low word and the row in the high.
INLINE ints_t texel_number(const levels_t *levels, ints_t places)
{
    return i_add(levels->start, i_dot_words(places, i_or(i_shl(levels->width, 16), i_set(1))));
}

INLINE ints_t nearest_texel(const levels_t *levels, floats_t u, floats_t v)
{
    words_t shares = w_join(share_of_repeat(u), i_shl(share_of_repeat(v), 16));
    words_t sides = w_bits(i_or(levels->width, i_shl(levels->height, 16)));
    return texel_number(levels, i_word_bits(w_mul_high(shares, sides)));
}

// From fractions in 64ths, `across` in the high word and `down` in the low, to weights: the low
// word becomes two bytes for w_dot_bytes, the high one a fraction for w_lerp.
INLINE words_t filter_weights(words_t fractions)
{
    ints_t scales = i_set((32768 / FILTER_STEPS) << 16 | UINT8_MAX);
    return w_add(w_mul(fractions, w_bits(scales)), w_bits(i_set(FILTER_STEPS)));
}

// Where texels are larger than pixels the blend narrows to one pixel, so they stay crisp squares.
// This is how many 64ths the blend would move in half a texel, in both words.
INLINE words_t filter_sharpness(ints_t footprint)
{
    floats_t magnification = f_bits(i_sub(i_set(FLOAT_ONE_BITS), i_sar(footprint, 1)));
    ints_t steps = i_from(f_scale(f_clamp(magnification, 1, 1000), (float)FILTER_STEPS / 2));
    return w_bits(i_or(steps, i_shl(steps, 16)));
}

// In 16.16, the first of the two texels to blend along one axis, and how far on the pixel is.
INLINE ints_t filter_position(floats_t coordinate, ints_t size)
{
    const float texel = 1 << 16;
    floats_t whole = f_scale(f_from(size), texel);
    floats_t position = f_max(f_plus(f_mul(coordinate, whole), -texel / 2), f_set(0));
    return i_from(f_min(position, f_max(f_plus(whole, -1.001F * texel), f_set(0))));
}

// The four texels to blend for each pixel: two side by side in each of two rows.
typedef struct {
    uint32_t upper[LANES], lower[LANES];
    words_t weights;
} taps_t;

// Nearest texels would make thin strokes jump between pixels as the camera moves.
INLINE void place_taps(const levels_t *levels, words_t sharpness, floats_t u, floats_t v,
                       taps_t *taps)
{
    ints_t across = filter_position(u, levels->width);
    ints_t down = filter_position(v, levels->height);
    ints_t first = texel_number(levels, i_word_bits(w_join(i_shr(across, 16), down)));
    i_store((int32_t *)taps->upper, first);
    i_store((int32_t *)taps->lower, i_add(first, levels->width));
    // Here the pairs of bytes lie side by side, so the two fractions change places.
    words_t from_middle = w_add(w_join(across, i_shl(down, 16)), w_set(INT16_MIN));
    words_t shares = w_add(w_fraction(from_middle, sharpness), w_set(FILTER_STEPS / 2));
    taps->weights = filter_weights(w_min(w_max(shares, w_set(0)), w_set(FILTER_STEPS - 1)));
}

INLINE void find_taps(const textures_t *textures, floats_t u, floats_t v, floats_t z, taps_t *taps)
{
    ints_t footprint = footprint_at(textures, z);
    levels_t levels = find_levels(textures, level_for(textures, footprint, true));
    place_taps(&levels, filter_sharpness(footprint), u, v, taps);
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
