// Makes pictures smaller, averaging in linear light.
#include "assets/texture.h"

#include <math.h>
#include <string.h>

#if defined(__SSE2__) || defined(_M_X64)
#define HAS_SSE2
#include <emmintrin.h>
#endif

// The source texels that a smaller level's texel covers along one axis.
typedef struct {
    int first, end;
    int first_share, last_share; // Of the source texels at its ends, in parts of the smaller size.
} footprint_t;

static footprint_t footprint_of(int texel, int size, int source_size)
{
    int from = texel * source_size;
    int to = from + source_size;
    int first = from / size;
    int end = (to + size - 1) / size;
    return (footprint_t){first, end, min_int(to, (first + 1) * size) - from, to - (end - 1) * size};
}

static int32_t square_of_byte(uint32_t bits)
{
    return (int32_t)((bits & UINT8_MAX) * (bits & UINT8_MAX));
}

static uint32_t rounded_root(float light)
{
    return (uint32_t)(int32_t)(sqrtf(light) + 0.5F);
}

// Sums of squared blue, green and red, and of 1, each times a weight.
#ifdef HAS_SSE2
typedef __m128 sums_t;

static inline sums_t with_pixel(sums_t sums, uint32_t pixel, float weight)
{
    __m128i zero = _mm_setzero_si128();
    __m128i bytes = _mm_cvtsi32_si128((int)((pixel & 0xffffff) | 1 << 24));
    __m128 roots = _mm_cvtepi32_ps(_mm_unpacklo_epi16(_mm_unpacklo_epi8(bytes, zero), zero));
    return _mm_add_ps(sums, _mm_mul_ps(_mm_set1_ps(weight), _mm_mul_ps(roots, roots)));
}

static inline uint32_t colour_of(sums_t sums, float opacity)
{
    __m128 roots = _mm_sqrt_ps(_mm_div_ps(sums, _mm_set1_ps(opacity)));
    __m128i rounded = _mm_cvttps_epi32(_mm_add_ps(roots, _mm_set1_ps(0.5F)));
    __m128i words = _mm_packs_epi32(rounded, rounded);
    return (uint32_t)_mm_cvtsi128_si32(_mm_packus_epi16(words, words)) & 0xffffff;
}
#else
typedef struct {
    float channels[4];
} sums_t;

static inline sums_t with_pixel(sums_t sums, uint32_t pixel, float weight)
{
    for (int channel = 0; channel < 3; channel++) {
        sums.channels[channel] += weight * (float)square_of_byte(pixel >> 8 * channel);
    }
    sums.channels[3] += weight;
    return sums;
}

static inline uint32_t colour_of(sums_t sums, float opacity)
{
    uint32_t colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        colour |= rounded_root(sums.channels[channel] / opacity) << 8 * channel;
    }
    return colour;
}
#endif

// Colours are weighted by alpha, so that what is hidden in a hole does not bleed out of it.
static inline sums_t with_share(sums_t sums, uint32_t pixel, int share)
{
    return with_pixel(sums, pixel, (float)share * (float)(pixel >> 24));
}

static inline sums_t with_row(sums_t sums, const uint32_t *row, footprint_t across, int width,
                              int tall)
{
    sums = with_share(sums, row[across.first], tall * across.first_share);
    for (int x = across.first + 1; x < across.end; x++) {
        sums = with_share(sums, row[x], tall * (x + 1 < across.end ? width : across.last_share));
    }
    return sums;
}

static uint32_t average(image_t source, footprint_t across, footprint_t down, int width, int height)
{
    sums_t sums;
    memset(&sums, 0, sizeof sums);
    int tall = down.first_share;
    for (int y = down.first; y < down.end; y++) {
        sums =
            with_row(sums, source.pixels + (size_t)y * (size_t)source.width, across, width, tall);
        tall = y + 2 < down.end ? height : down.last_share;
    }
    float light[4];
    memcpy(light, &sums, sizeof light);
    float opacity = light[3];
    if (opacity == 0) {
        return 0;
    }
    return (uint32_t)(opacity / (float)(source.width * source.height) + 0.5F) << 24 |
           colour_of(sums, opacity);
}

image_t texture_shrink(image_t source, uint32_t *pixels, int width, int height)
{
    if (width == source.width && height == source.height) {
        memcpy(pixels, source.pixels, sizeof *pixels * (size_t)width * (size_t)height);
        return (image_t){width, height, pixels};
    }
    footprint_t columns[TEXTURE_LARGEST_SIDE];
    for (int x = 0; x < width; x++) {
        columns[x] = footprint_of(x, width, source.width);
    }
    for (int y = 0; y < height; y++) {
        footprint_t down = footprint_of(y, height, source.height);
        for (int x = 0; x < width; x++) {
            pixels[y * width + x] = average(source, columns[x], down, width, height);
        }
    }
    return (image_t){width, height, pixels};
}

static uint32_t average_of_four(const uint32_t upper[2], const uint32_t lower[2])
{
    const uint32_t pixels[4] = {upper[0], upper[1], lower[0], lower[1]};
    int32_t blue = 0;
    int32_t green = 0;
    int32_t red = 0;
    int32_t opacity = 0;
    for (int index = 0; index < 4; index++) {
        int32_t alpha = (int32_t)(pixels[index] >> 24);
        blue += alpha * square_of_byte(pixels[index]);
        green += alpha * square_of_byte(pixels[index] >> 8);
        red += alpha * square_of_byte(pixels[index] >> 16);
        opacity += alpha;
    }
    float scale = 1 / (float)max_int(opacity, 1);
    return rounded_root((float)blue * scale) | rounded_root((float)green * scale) << 8 |
           rounded_root((float)red * scale) << 16 | (uint32_t)(opacity + 2) / 4 << 24;
}

#ifdef HAS_SSE2
// One channel of four opaque squares, rounded at each step as average_of_four rounds it.
static inline __m128i root_mean_square(const __m128i corners[4], int shift)
{
    __m128i sum = _mm_setzero_si128();
    for (int corner = 0; corner < 4; corner++) {
        __m128i value =
            _mm_and_si128(_mm_srli_epi32(corners[corner], shift), _mm_set1_epi32(UINT8_MAX));
        sum = _mm_add_epi32(sum, _mm_madd_epi16(value, value));
    }
    __m128 light = _mm_mul_ps(_mm_mul_ps(_mm_cvtepi32_ps(sum), _mm_set1_ps(UINT8_MAX)),
                              _mm_set1_ps(1.0F / (4 * UINT8_MAX)));
    return _mm_slli_epi32(_mm_cvttps_epi32(_mm_add_ps(_mm_sqrt_ps(light), _mm_set1_ps(0.5F))),
                          shift);
}

// Does as average_of_four for four texels at once, if their squares are all opaque or all clear.
static bool average_four_at_once(const uint32_t *upper, const uint32_t *lower, uint32_t *texels)
{
    __m128i corners[4];
    for (int row = 0; row < 2; row++) {
        const float *pixels = (const float *)(row ? lower : upper);
        __m128 left = _mm_loadu_ps(pixels);
        __m128 right = _mm_loadu_ps(pixels + 4);
        corners[row] = _mm_castps_si128(_mm_shuffle_ps(left, right, _MM_SHUFFLE(2, 0, 2, 0)));
        corners[row + 2] = _mm_castps_si128(_mm_shuffle_ps(left, right, _MM_SHUFFLE(3, 1, 3, 1)));
    }
    __m128i all =
        _mm_and_si128(_mm_and_si128(corners[0], corners[1]), _mm_and_si128(corners[2], corners[3]));
    __m128i any =
        _mm_or_si128(_mm_or_si128(corners[0], corners[1]), _mm_or_si128(corners[2], corners[3]));
    __m128i is_opaque = _mm_cmpeq_epi32(_mm_srli_epi32(all, 24), _mm_set1_epi32(UINT8_MAX));
    __m128i is_clear = _mm_cmpeq_epi32(any, _mm_setzero_si128());
    if (_mm_movemask_epi8(_mm_or_si128(is_opaque, is_clear)) != UINT16_MAX) {
        return false;
    }
    __m128i result = _mm_slli_epi32(is_opaque, 24);
    for (int shift = 0; shift < 24; shift += 8) {
        result = _mm_or_si128(result, root_mean_square(corners, shift));
    }
    _mm_storeu_si128((__m128i *)texels, result);
    return true;
}
#else
#define average_four_at_once(upper, lower, texels) false
#endif

image_t texture_halve(image_t source, uint32_t *pixels)
{
    int width = source.width / 2;
    int height = source.height / 2;
    if (source.width % 2 || source.height % 2) {
        return texture_shrink(source, pixels, width, height);
    }
    for (int y = 0; y < height; y++) {
        const uint32_t *upper = source.pixels + (size_t)y * 2 * (size_t)source.width;
        uint32_t *row = pixels + (size_t)y * (size_t)width;
        const uint32_t *lower = upper + source.width;
        for (size_t first = 0; first < (size_t)width; first += 4) {
            bool is_done = first + 4 <= (size_t)width &&
                           average_four_at_once(&upper[2 * first], &lower[2 * first], &row[first]);
            for (size_t x = first; !is_done && x < first + 4 && x < (size_t)width; x++) {
                row[x] = average_of_four(&upper[2 * x], &lower[2 * x]);
            }
        }
    }
    return (image_t){width, height, pixels};
}
