// The canvas's inner loops, four pixels at a time. Every x86-64 processor has SSE2.
#include "render/canvas_kernels.h"

#ifdef CANVAS_HAS_SSE2
#include <emmintrin.h>
#include <string.h>

enum { LANES = 4, ALL_BYTES = 0xffff };

static inline __m128i load(const uint32_t *pixels)
{
    return _mm_loadu_si128((const __m128i *)pixels);
}

static inline void store(uint32_t *pixels, __m128i value)
{
    _mm_storeu_si128((__m128i *)pixels, value);
}

static inline __m128i splat(uint32_t value)
{
    return _mm_set1_epi32((int)value);
}

// Divides 16-bit words by 255, to the nearest: (n + 128) * 257 >> 16 is exact up to 255 * 255.
static inline __m128i divide_by_255(__m128i words)
{
    return _mm_mulhi_epu16(_mm_add_epi16(words, _mm_set1_epi16(128)), _mm_set1_epi16(257));
}

static inline __m128i scale(__m128i alphas, uint32_t opacity)
{
    return divide_by_255(_mm_mullo_epi16(alphas, splat(opacity)));
}

static inline __m128i weigh(__m128i under, __m128i source, __m128i alpha, __m128i rest)
{
    return divide_by_255(
        _mm_add_epi16(_mm_mullo_epi16(source, alpha), _mm_mullo_epi16(under, rest)));
}

// `alphas` holds one alpha in each 32-bit lane.
static inline __m128i cover(__m128i under, __m128i source, __m128i alphas)
{
    const __m128i low_bytes = _mm_set1_epi16(0xff);
    __m128i alpha = _mm_or_si128(alphas, _mm_slli_epi32(alphas, 16));
    __m128i rest = _mm_xor_si128(alpha, low_bytes);
    __m128i blue_red =
        weigh(_mm_and_si128(under, low_bytes), _mm_and_si128(source, low_bytes), alpha, rest);
    __m128i green_alpha = weigh(_mm_srli_epi16(under, 8), _mm_srli_epi16(source, 8), alpha, rest);
    __m128i is_clear = _mm_cmpeq_epi32(alphas, _mm_setzero_si128());
    __m128i solid = _mm_andnot_si128(is_clear, splat(ALPHA_MASK));
    return _mm_or_si128(_mm_or_si128(blue_red, solid), _mm_slli_epi16(green_alpha, 8));
}

static inline bool all_equal(__m128i lanes, uint32_t value)
{
    return _mm_movemask_epi8(_mm_cmpeq_epi32(lanes, splat(value))) == ALL_BYTES;
}

static void fill(uint32_t *target, int count, uint32_t colour, uint32_t alpha)
{
    int at = 0;
    for (; at + LANES <= count; at += LANES) {
        __m128i source = splat(colour | ALPHA_MASK);
        store(target + at,
              alpha == OPAQUE_ALPHA ? source : cover(load(target + at), source, splat(alpha)));
    }
    canvas_plain_kernels.fill(target + at, count - at, colour, alpha);
}

// Copies for as long as blocks of sixteen pixels are opaque, and returns how many pixels that was.
static inline int copy_opaque_run(uint32_t *target, const uint32_t *source, int count)
{
    int at = 0;
    for (; at + 4 * LANES <= count; at += 4 * LANES) {
        __m128i a = load(source + at);
        __m128i b = load(source + at + 4);
        __m128i c = load(source + at + 8);
        __m128i d = load(source + at + 12);
        __m128i common = _mm_and_si128(_mm_and_si128(a, b), _mm_and_si128(c, d));
        if (!all_equal(_mm_srli_epi32(common, 24), OPAQUE_ALPHA)) {
            break;
        }
        store(target + at, a);
        store(target + at + 4, b);
        store(target + at + 8, c);
        store(target + at + 12, d);
    }
    return at;
}

static void blend(uint32_t *target, const uint32_t *source, int count, uint32_t opacity)
{
    int at = 0;
    for (; at + LANES <= count; at += LANES) {
        __m128i pixels = load(source + at);
        __m128i alphas = _mm_srli_epi32(pixels, 24);
        if (opacity != OPAQUE_ALPHA) {
            alphas = scale(alphas, opacity);
        }
        if (all_equal(alphas, OPAQUE_ALPHA)) {
            store(target + at, pixels);
            at += copy_opaque_run(target + at + LANES, source + at + LANES, count - at - LANES);
        } else if (!all_equal(alphas, 0)) {
            store(target + at, cover(load(target + at), pixels, alphas));
        }
    }
    if (at < count) {
        canvas_plain_kernels.blend(target + at, source + at, count - at, opacity);
    }
}

static void mix(uint32_t *target, const uint32_t *source, int count, uint32_t alpha)
{
    int at = 0;
    for (; at + LANES <= count; at += LANES) {
        store(target + at, cover(load(target + at), load(source + at), splat(alpha)));
    }
    canvas_plain_kernels.mix(target + at, source + at, count - at, alpha);
}

static void tint(uint32_t *target, const uint8_t *coverage, int count, uint32_t colour,
                 uint32_t opacity)
{
    const __m128i zero = _mm_setzero_si128();
    int at = 0;
    for (; at + LANES <= count; at += LANES) {
        int bytes = 0;
        memcpy(&bytes, coverage + at, LANES);
        __m128i words = _mm_unpacklo_epi8(_mm_cvtsi32_si128(bytes), zero);
        __m128i alphas = _mm_unpacklo_epi16(words, zero);
        if (opacity != OPAQUE_ALPHA) {
            alphas = scale(alphas, opacity);
        }
        store(target + at, cover(load(target + at), splat(colour), alphas));
    }
    if (at < count) {
        canvas_plain_kernels.tint(target + at, coverage + at, count - at, colour, opacity);
    }
}

// `shares` 256ths of the way. The sum fits a word, so the products may overflow on their way to it.
static inline __m128i between(__m128i from, __m128i to, __m128i shares)
{
    __m128i rise = _mm_mullo_epi16(_mm_sub_epi16(to, from), shares);
    return _mm_srli_epi16(_mm_add_epi16(_mm_slli_epi16(from, 8), rise), 8);
}

// A word for each channel of two samples: the low half of their coordinates.
static inline __m128i fractions_of(int32_t first, int32_t step)
{
    return _mm_unpacklo_epi64(_mm_set1_epi16((short)first), _mm_set1_epi16((short)(first + step)));
}

static inline __m128i sample_row(const uint32_t *first, const uint32_t *second, __m128i right)
{
    __m128i texels = _mm_unpacklo_epi32(_mm_loadl_epi64((const __m128i *)first),
                                        _mm_loadl_epi64((const __m128i *)second));
    return between(_mm_unpacklo_epi8(texels, _mm_setzero_si128()),
                   _mm_unpackhi_epi8(texels, _mm_setzero_si128()), right);
}

static void sample(uint32_t *samples, int count, image_t image, texel_line_t line)
{
    __m128i u = fractions_of(line.u, line.u_step);
    __m128i v = fractions_of(line.v, line.v_step);
    const __m128i u_step = _mm_set1_epi16((short)(2 * line.u_step));
    const __m128i v_step = _mm_set1_epi16((short)(2 * line.v_step));
    int at = 0;
    for (; at + 2 <= count; at += 2) {
        const uint32_t *firsts[2];
        for (int each = 0; each < 2; each++, line.u += line.u_step, line.v += line.v_step) {
            firsts[each] = image.pixels + (ptrdiff_t)(line.v >> 16) * image.width + (line.u >> 16);
        }
        __m128i right = _mm_srli_epi16(u, 8);
        __m128i mixed = between(sample_row(firsts[0], firsts[1], right),
                                sample_row(firsts[0] + image.width, firsts[1] + image.width, right),
                                _mm_srli_epi16(v, 8));
        _mm_storel_epi64((__m128i *)(samples + at), _mm_packus_epi16(mixed, mixed));
        u = _mm_add_epi16(u, u_step);
        v = _mm_add_epi16(v, v_step);
    }
    canvas_plain_kernels.sample(samples + at, count - at, image, line);
}

static void expect(const uint32_t *pixels, int count)
{
    enum { LINE_PIXELS = 16 };
    for (int at = 0; at < count; at += LINE_PIXELS) {
        _mm_prefetch((const char *)(pixels + at), _MM_HINT_T0);
    }
}

const canvas_kernels_t canvas_sse2_kernels = {fill, blend, mix, tint, sample, expect};
#endif
