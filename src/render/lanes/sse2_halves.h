// The primitives for which SSE2 has no single instruction, on one half of a vector.
#ifndef RENDER_LANES_SSE2_HALVES_H
#define RENDER_LANES_SSE2_HALVES_H
#include <emmintrin.h>

INLINE __m128i half_pick(__m128i mask, __m128i a, __m128i b)
{
    return _mm_or_si128(_mm_and_si128(mask, a), _mm_andnot_si128(mask, b));
}
INLINE __m128i half_join(__m128i a, __m128i b)
{
    return half_pick(_mm_set1_epi32(UINT16_MAX), a, b);
}
INLINE __m128i half_min(__m128i a, __m128i b)
{
    return half_pick(_mm_cmpgt_epi32(a, b), b, a);
}
INLINE __m128i half_max(__m128i a, __m128i b)
{
    return half_pick(_mm_cmpgt_epi32(a, b), a, b);
}
INLINE __m128i half_min_unsigned(__m128i a, __m128i b)
{
    __m128i sign = _mm_set1_epi32(INT32_MIN);
    return half_pick(_mm_cmpgt_epi32(_mm_xor_si128(a, sign), _mm_xor_si128(b, sign)), b, a);
}

INLINE __m128i half_least(__m128i a)
{
    a = _mm_min_epi16(a, _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1)));
    return _mm_min_epi16(a, _mm_shuffle_epi32(a, _MM_SHUFFLE(1, 0, 3, 2)));
}
INLINE __m128i half_spread_lane(__m128i a, int lane)
{
    return lane == 0   ? _mm_shuffle_epi32(a, 0x00)
           : lane == 1 ? _mm_shuffle_epi32(a, 0x55)
           : lane == 2 ? _mm_shuffle_epi32(a, 0xaa)
                       : _mm_shuffle_epi32(a, 0xff);
}
INLINE __m128 half_fourth(__m128 a)
{
    return _mm_shuffle_ps(a, a, _MM_SHUFFLE(3, 3, 3, 3));
}

// Multiplies by a float whose exponent is the count, negated.
INLINE __m128i half_shr_each(__m128i a, __m128i counts)
{
    __m128i scale = _mm_slli_epi32(_mm_sub_epi32(_mm_set1_epi32(127), counts), 23);
    return _mm_cvttps_epi32(_mm_mul_ps(_mm_cvtepi32_ps(a), _mm_castsi128_ps(scale)));
}

// The product's high word gives all but the last bit, which is rounded from the low word's top two.
INLINE __m128i half_fraction(__m128i a, __m128i b)
{
    __m128i high = _mm_mulhi_epi16(a, b);
    __m128i rest = _mm_avg_epu16(_mm_srli_epi16(_mm_mullo_epi16(a, b), 14), _mm_setzero_si128());
    return _mm_add_epi16(_mm_add_epi16(high, high), rest);
}

// The weights add up to 64, so this is the low byte 64 times and a share of the difference.
INLINE __m128i half_dot_bytes(__m128i a, __m128i weights)
{
    __m128i low = _mm_and_si128(a, _mm_set1_epi16(255));
    __m128i rise = _mm_sub_epi16(_mm_srli_epi16(a, 8), low);
    return _mm_add_epi16(_mm_slli_epi16(low, 6), _mm_mullo_epi16(rise, _mm_srli_epi16(weights, 8)));
}

INLINE __m128i half_unpack(__m128i a, int pair)
{
    __m128i zero = _mm_setzero_si128();
    return pair ? _mm_unpackhi_epi8(a, zero) : _mm_unpacklo_epi8(a, zero);
}
INLINE __m128i half_unpack_full_scale(__m128i a, int pair)
{
    return pair ? _mm_unpackhi_epi8(a, a) : _mm_unpacklo_epi8(a, a);
}
INLINE __m128i half_widen(__m128i a, int pixel)
{
    __m128i zero = _mm_setzero_si128();
    return pixel ? _mm_unpackhi_epi16(a, zero) : _mm_unpacklo_epi16(a, zero);
}

INLINE __m128i half_gather(const int32_t *table, const uint32_t at[4])
{
    return _mm_setr_epi32(table[at[0]], table[at[1]], table[at[2]], table[at[3]]);
}
INLINE __m128i half_gather_pairs(const int32_t *table, const uint32_t at[2])
{
    __m128i texels = _mm_unpacklo_epi32(_mm_loadl_epi64((const __m128i *)(table + at[0])),
                                        _mm_loadl_epi64((const __m128i *)(table + at[1])));
    return _mm_unpacklo_epi8(texels, _mm_unpackhi_epi64(texels, texels));
}

// Each word of the half that holds this one, twice.
INLINE __m128 doubled_words_around(__m128i a, int word)
{
    return _mm_castsi128_ps(word < 4 ? _mm_unpacklo_epi16(a, a) : _mm_unpackhi_epi16(a, a));
}

// A shuffle's pattern must be a literal. Once this is inlined, one case is left.
INLINE __m128i half_spread(__m128i a, int first, int second)
{
    __m128 firsts = doubled_words_around(a, first);
    __m128 seconds = doubled_words_around(a, second);
#define CASE(one, other)                                                                           \
    case (one)*4 + (other):                                                                        \
        return _mm_castps_si128(                                                                   \
            _mm_shuffle_ps(firsts, seconds, _MM_SHUFFLE(other, other, one, one)))
#define CASES(one)                                                                                 \
    CASE(one, 0);                                                                                  \
    CASE(one, 1);                                                                                  \
    CASE(one, 2);                                                                                  \
    CASE(one, 3)
    switch (first % 4 * 4 + second % 4) {
        CASES(0);
        CASES(1);
        CASES(2);
        CASES(3);
    default:
        return a;
    }
#undef CASES
#undef CASE
}
#endif
