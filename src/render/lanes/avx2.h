// The vector primitives in AVX2. plain.h says what each one means.
#ifndef RENDER_LANES_AVX2_H
#define RENDER_LANES_AVX2_H
#include <immintrin.h>

typedef __m256 floats_t;
typedef __m256i ints_t;
typedef __m256i words_t;

#define BINARY(type, name, instruction)                                                            \
    INLINE type name(type a, type b)                                                               \
    {                                                                                              \
        return instruction(a, b);                                                                  \
    }
#define SHIFT(type, name, instruction)                                                             \
    INLINE type name(type a, int count)                                                            \
    {                                                                                              \
        return instruction(a, count);                                                              \
    }

BINARY(floats_t, f_add, _mm256_add_ps)
BINARY(floats_t, f_sub, _mm256_sub_ps)
BINARY(floats_t, f_mul, _mm256_mul_ps)
BINARY(floats_t, f_div, _mm256_div_ps)
BINARY(floats_t, f_min, _mm256_min_ps)
BINARY(floats_t, f_max, _mm256_max_ps)
BINARY(ints_t, i_add, _mm256_add_epi32)
BINARY(ints_t, i_sub, _mm256_sub_epi32)
BINARY(ints_t, i_and, _mm256_and_si256)
BINARY(ints_t, i_or, _mm256_or_si256)
BINARY(ints_t, i_xor, _mm256_xor_si256)
BINARY(ints_t, i_min, _mm256_min_epi32)
BINARY(ints_t, i_max, _mm256_max_epi32)
BINARY(ints_t, i_min_unsigned, _mm256_min_epu32)
BINARY(ints_t, i_equal, _mm256_cmpeq_epi32)
BINARY(ints_t, i_greater, _mm256_cmpgt_epi32)
BINARY(ints_t, i_shr_each, _mm256_srlv_epi32)
BINARY(ints_t, i_dot_words, _mm256_madd_epi16)
SHIFT(ints_t, i_shl, _mm256_slli_epi32)
SHIFT(ints_t, i_shr, _mm256_srli_epi32)
SHIFT(ints_t, i_sar, _mm256_srai_epi32)
BINARY(words_t, w_add, _mm256_add_epi16)
BINARY(words_t, w_sub, _mm256_sub_epi16)
BINARY(words_t, w_and, _mm256_and_si256)
BINARY(words_t, w_mul, _mm256_mullo_epi16)
BINARY(words_t, w_mul_high, _mm256_mulhi_epu16)
BINARY(words_t, w_fraction, _mm256_mulhrs_epi16)
BINARY(words_t, w_excess, _mm256_subs_epu16)
BINARY(words_t, w_add_capped, _mm256_adds_epi16)
BINARY(words_t, w_min, _mm256_min_epi16)
BINARY(words_t, w_max, _mm256_max_epi16)
BINARY(words_t, w_dot_bytes, _mm256_maddubs_epi16)
BINARY(words_t, w_firsts, _mm256_unpacklo_epi64)
BINARY(words_t, w_seconds, _mm256_unpackhi_epi64)
SHIFT(words_t, w_shr, _mm256_srli_epi16)
SHIFT(words_t, w_sar, _mm256_srai_epi16)
#undef BINARY
#undef SHIFT

INLINE floats_t f_bits(ints_t a)
{
    return _mm256_castsi256_ps(a);
}
INLINE ints_t i_bits(floats_t a)
{
    return _mm256_castps_si256(a);
}
INLINE words_t w_bits(ints_t a)
{
    return a;
}
INLINE ints_t i_word_bits(words_t a)
{
    return a;
}
INLINE floats_t f_set(float value)
{
    return _mm256_set1_ps(value);
}
INLINE ints_t i_set(int32_t value)
{
    return _mm256_set1_epi32(value);
}
INLINE words_t w_set(int value)
{
    return _mm256_set1_epi16((short)value);
}
INLINE floats_t f_load(const float *from)
{
    return _mm256_loadu_ps(from);
}
INLINE ints_t i_load(const int32_t *from)
{
    return _mm256_loadu_si256((const ints_t *)from);
}
INLINE words_t w_load(const int16_t *from)
{
    return _mm256_loadu_si256((const words_t *)from);
}
INLINE void f_store(float *to, floats_t a)
{
    _mm256_storeu_ps(to, a);
}
INLINE void i_store(int32_t *to, ints_t a)
{
    _mm256_storeu_si256((ints_t *)to, a);
}
INLINE floats_t f_load_twice(const void *from)
{
    return _mm256_broadcast_ps((const __m128 *)from);
}
INLINE floats_t f_load_halves(const void *low, const void *high)
{
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(low)), _mm_loadu_ps(high), 1);
}

INLINE void f_store_halves(void *low, void *high, floats_t a)
{
    _mm_storeu_ps(low, _mm256_castps256_ps128(a));
    _mm_storeu_ps(high, _mm256_extractf128_ps(a, 1));
}

INLINE floats_t f_sqrt(floats_t a)
{
    return _mm256_sqrt_ps(a);
}
INLINE floats_t f_from(ints_t a)
{
    return _mm256_cvtepi32_ps(a);
}
INLINE ints_t i_from(floats_t a)
{
    return _mm256_cvttps_epi32(a);
}
INLINE ints_t f_less(floats_t a, floats_t b)
{
    return i_bits(_mm256_cmp_ps(a, b, _CMP_LT_OQ));
}
INLINE floats_t f_pick(ints_t mask, floats_t a, floats_t b)
{
    return _mm256_blendv_ps(b, a, f_bits(mask));
}
INLINE ints_t i_without(ints_t a, ints_t b)
{
    return _mm256_andnot_si256(b, a);
}
INLINE int i_signs(ints_t a)
{
    return _mm256_movemask_ps(f_bits(a));
}
INLINE floats_t f_low_halves(floats_t a, floats_t b)
{
    return _mm256_permute2f128_ps(a, b, 0x20);
}
INLINE floats_t f_high_halves(floats_t a, floats_t b)
{
    return _mm256_permute2f128_ps(a, b, 0x31);
}
INLINE floats_t f_fourth(floats_t a)
{
    return _mm256_permute_ps(a, _MM_SHUFFLE(3, 3, 3, 3));
}
INLINE ints_t i_spread(ints_t a, int lane)
{
    return lane == 0   ? _mm256_shuffle_epi32(a, 0x00)
           : lane == 1 ? _mm256_shuffle_epi32(a, 0x55)
           : lane == 2 ? _mm256_shuffle_epi32(a, 0xaa)
                       : _mm256_shuffle_epi32(a, 0xff);
}
INLINE words_t w_least(words_t a)
{
    a = w_min(a, _mm256_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1)));
    return w_min(a, _mm256_shuffle_epi32(a, _MM_SHUFFLE(1, 0, 3, 2)));
}

// Separate loads beat the gather instruction on AMD, and on Intel since the Downfall microcode.
// Blending them together leaves the shuffle units free.
INLINE ints_t i_gather(const int32_t *table, const uint32_t at[8])
{
    ints_t pairs[4];
    for (int pair = 0; pair < 4; pair++) {
        pairs[pair] =
            _mm256_blend_epi32(i_set(table[at[2 * pair]]), i_set(table[at[2 * pair + 1]]), 0xaa);
    }
    return _mm256_blend_epi32(_mm256_blend_epi32(pairs[0], pairs[1], 0xcc),
                              _mm256_blend_epi32(pairs[2], pairs[3], 0xcc), 0xf0);
}

INLINE ints_t i_gather_nearby(const int32_t *low, const int32_t *high, ints_t offsets)
{
    floats_t first_four = _mm256_permutevar_ps(f_load_halves(low, high), offsets);
    floats_t last_four = _mm256_permutevar_ps(f_load_halves(low + 4, high + 4), offsets);
    return i_bits(_mm256_blendv_ps(first_four, last_four, f_bits(i_shl(offsets, 29))));
}

INLINE ints_t load_two_pairs(const int32_t *table, const uint32_t at[2])
{
    ints_t first = _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(table + at[0])));
    ints_t second = _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(table + at[1])));
    return _mm256_blend_epi32(first, second, 0xcc);
}

INLINE words_t w_gather_pairs(const int32_t *table, const uint32_t at[6])
{
    ints_t pairs =
        _mm256_blend_epi32(load_two_pairs(table, at), load_two_pairs(table, at + 4), 0xf0);
    long long first = 0x0703060205010400;
    long long second = 0x0f0b0e0a0d090c08;
    return _mm256_shuffle_epi8(pairs, _mm256_setr_epi64x(first, second, first, second));
}

INLINE words_t w_join(ints_t a, ints_t b)
{
    return _mm256_blend_epi16(a, b, 0xaa);
}

INLINE words_t w_spread(words_t a, int first, int second)
{
    long long first_bytes = 0x0100010001000100 + 0x0202020202020202 * first;
    long long second_bytes = 0x0100010001000100 + 0x0202020202020202 * second;
    return _mm256_shuffle_epi8(
        a, _mm256_setr_epi64x(first_bytes, second_bytes, first_bytes, second_bytes));
}

INLINE words_t w_unpack(ints_t a, int pair)
{
    __m256i zero = _mm256_setzero_si256();
    return pair ? _mm256_unpackhi_epi8(a, zero) : _mm256_unpacklo_epi8(a, zero);
}

INLINE words_t w_unpack_full_scale(ints_t a, int pair)
{
    return pair ? _mm256_unpackhi_epi8(a, a) : _mm256_unpacklo_epi8(a, a);
}
INLINE ints_t w_pack(words_t first_pair, words_t second_pair)
{
    return _mm256_packus_epi16(first_pair, second_pair);
}

INLINE ints_t w_widen(words_t a, int pixel)
{
    __m256i zero = _mm256_setzero_si256();
    return pixel ? _mm256_unpackhi_epi16(a, zero) : _mm256_unpacklo_epi16(a, zero);
}

INLINE words_t w_narrow_twice(ints_t a)
{
    return _mm256_packs_epi32(a, a);
}

INLINE void f_transpose4(floats_t rows[4])
{
    floats_t upper_left = _mm256_unpacklo_ps(rows[0], rows[1]);
    floats_t upper_right = _mm256_unpackhi_ps(rows[0], rows[1]);
    floats_t lower_left = _mm256_unpacklo_ps(rows[2], rows[3]);
    floats_t lower_right = _mm256_unpackhi_ps(rows[2], rows[3]);
    rows[0] = _mm256_shuffle_ps(upper_left, lower_left, 0x44);
    rows[1] = _mm256_shuffle_ps(upper_left, lower_left, 0xee);
    rows[2] = _mm256_shuffle_ps(upper_right, lower_right, 0x44);
    rows[3] = _mm256_shuffle_ps(upper_right, lower_right, 0xee);
}

INLINE void prefetch(const void *address)
{
    _mm_prefetch((const char *)address, _MM_HINT_T0);
}
#endif
