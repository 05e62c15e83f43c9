// The vector primitives in SSE2, which every x86-64 processor has: each half of a vector is one
// register. plain.h says what each one means.
#ifndef RENDER_LANES_SSE2_H
#define RENDER_LANES_SSE2_H
#include "render/lanes/sse2_halves.h"

typedef struct {
    __m128 low, high;
} floats_t;
typedef struct {
    __m128i low, high;
} ints_t;
typedef ints_t words_t;

#define UNARY(type, name, argument_type, instruction)                                              \
    INLINE type name(argument_type a)                                                              \
    {                                                                                              \
        return (type){instruction(a.low), instruction(a.high)};                                    \
    }
#define BINARY(type, name, instruction)                                                            \
    INLINE type name(type a, type b)                                                               \
    {                                                                                              \
        return (type){instruction(a.low, b.low), instruction(a.high, b.high)};                     \
    }
#define WITH_NUMBER(type, name, instruction)                                                       \
    INLINE type name(type a, int number)                                                           \
    {                                                                                              \
        return (type){instruction(a.low, number), instruction(a.high, number)};                    \
    }

UNARY(floats_t, f_bits, ints_t, _mm_castsi128_ps)
UNARY(ints_t, i_bits, floats_t, _mm_castps_si128)
UNARY(floats_t, f_sqrt, floats_t, _mm_sqrt_ps)
UNARY(floats_t, f_from, ints_t, _mm_cvtepi32_ps)
UNARY(ints_t, i_from, floats_t, _mm_cvttps_epi32)
UNARY(floats_t, f_fourth, floats_t, half_fourth)
UNARY(words_t, w_least, words_t, half_least)
BINARY(floats_t, f_add, _mm_add_ps)
BINARY(floats_t, f_sub, _mm_sub_ps)
BINARY(floats_t, f_mul, _mm_mul_ps)
BINARY(floats_t, f_div, _mm_div_ps)
BINARY(floats_t, f_min, _mm_min_ps)
BINARY(floats_t, f_max, _mm_max_ps)
BINARY(ints_t, i_add, _mm_add_epi32)
BINARY(ints_t, i_sub, _mm_sub_epi32)
BINARY(ints_t, i_and, _mm_and_si128)
BINARY(ints_t, i_or, _mm_or_si128)
BINARY(ints_t, i_xor, _mm_xor_si128)
BINARY(ints_t, i_min, half_min)
BINARY(ints_t, i_max, half_max)
BINARY(ints_t, i_min_unsigned, half_min_unsigned)
BINARY(ints_t, i_equal, _mm_cmpeq_epi32)
BINARY(ints_t, i_greater, _mm_cmpgt_epi32)
BINARY(ints_t, i_shr_each, half_shr_each)
BINARY(ints_t, i_dot_words, _mm_madd_epi16)
WITH_NUMBER(ints_t, i_spread, half_spread_lane)
WITH_NUMBER(ints_t, i_shl, _mm_slli_epi32)
WITH_NUMBER(ints_t, i_shr, _mm_srli_epi32)
WITH_NUMBER(ints_t, i_sar, _mm_srai_epi32)
BINARY(words_t, w_add, _mm_add_epi16)
BINARY(words_t, w_sub, _mm_sub_epi16)
BINARY(words_t, w_and, _mm_and_si128)
BINARY(words_t, w_mul, _mm_mullo_epi16)
BINARY(words_t, w_mul_high, _mm_mulhi_epu16)
BINARY(words_t, w_fraction, half_fraction)
BINARY(words_t, w_excess, _mm_subs_epu16)
BINARY(words_t, w_add_capped, _mm_adds_epi16)
BINARY(words_t, w_min, _mm_min_epi16)
BINARY(words_t, w_max, _mm_max_epi16)
BINARY(words_t, w_dot_bytes, half_dot_bytes)
BINARY(words_t, w_join, half_join)
BINARY(words_t, w_firsts, _mm_unpacklo_epi64)
BINARY(words_t, w_seconds, _mm_unpackhi_epi64)
BINARY(ints_t, w_pack, _mm_packus_epi16)
WITH_NUMBER(words_t, w_shr, _mm_srli_epi16)
WITH_NUMBER(words_t, w_sar, _mm_srai_epi16)
WITH_NUMBER(words_t, w_unpack, half_unpack)
WITH_NUMBER(words_t, w_unpack_full_scale, half_unpack_full_scale)
WITH_NUMBER(ints_t, w_widen, half_widen)
#undef UNARY
#undef BINARY
#undef WITH_NUMBER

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
    return (floats_t){_mm_set1_ps(value), _mm_set1_ps(value)};
}
INLINE ints_t i_set(int32_t value)
{
    return (ints_t){_mm_set1_epi32(value), _mm_set1_epi32(value)};
}
INLINE words_t w_set(int value)
{
    return (words_t){_mm_set1_epi16((short)value), _mm_set1_epi16((short)value)};
}
INLINE floats_t f_load_halves(const void *low, const void *high)
{
    return (floats_t){_mm_loadu_ps(low), _mm_loadu_ps(high)};
}
INLINE floats_t f_load_twice(const void *from)
{
    return f_load_halves(from, from);
}
INLINE floats_t f_load(const float *from)
{
    return f_load_halves(from, from + 4);
}
INLINE ints_t i_load(const int32_t *from)
{
    return i_bits(f_load_halves(from, from + 4));
}
INLINE words_t w_load(const int16_t *from)
{
    return i_bits(f_load_halves(from, from + 8));
}
INLINE void f_store_halves(void *low, void *high, floats_t a)
{
    _mm_storeu_ps(low, a.low);
    _mm_storeu_ps(high, a.high);
}
INLINE void f_store(float *to, floats_t a)
{
    f_store_halves(to, to + 4, a);
}
INLINE void i_store(int32_t *to, ints_t a)
{
    f_store_halves(to, to + 4, f_bits(a));
}

INLINE ints_t f_less(floats_t a, floats_t b)
{
    return i_bits((floats_t){_mm_cmplt_ps(a.low, b.low), _mm_cmplt_ps(a.high, b.high)});
}
INLINE ints_t i_without(ints_t a, ints_t b)
{
    return (ints_t){_mm_andnot_si128(b.low, a.low), _mm_andnot_si128(b.high, a.high)};
}
INLINE floats_t f_pick(ints_t mask, floats_t a, floats_t b)
{
    return f_bits(i_or(i_and(mask, i_bits(a)), i_without(i_bits(b), mask)));
}
INLINE int i_signs(ints_t a)
{
    return _mm_movemask_ps(f_bits(a).low) | _mm_movemask_ps(f_bits(a).high) << 4;
}
INLINE floats_t f_low_halves(floats_t a, floats_t b)
{
    return (floats_t){a.low, b.low};
}
INLINE floats_t f_high_halves(floats_t a, floats_t b)
{
    return (floats_t){a.high, b.high};
}

INLINE ints_t i_gather(const int32_t *table, const uint32_t at[8])
{
    return (ints_t){half_gather(table, at), half_gather(table, at + 4)};
}
INLINE ints_t i_gather_nearby(const int32_t *low, const int32_t *high, ints_t offsets)
{
    uint32_t at[4];
    _mm_storeu_si128((__m128i *)at, offsets.low);
    return (ints_t){half_gather(low, at), half_gather(high, at)};
}
INLINE words_t w_gather_pairs(const int32_t *table, const uint32_t at[6])
{
    return (words_t){half_gather_pairs(table, at), half_gather_pairs(table, at + 4)};
}
INLINE words_t w_spread(words_t a, int first, int second)
{
    return (words_t){half_spread(a.low, first, second), half_spread(a.high, first, second)};
}
INLINE words_t w_narrow_twice(ints_t a)
{
    return (words_t){_mm_packs_epi32(a.low, a.low), _mm_packs_epi32(a.high, a.high)};
}

INLINE void f_transpose4(floats_t rows[4])
{
    _MM_TRANSPOSE4_PS(rows[0].low, rows[1].low, rows[2].low, rows[3].low);
    _MM_TRANSPOSE4_PS(rows[0].high, rows[1].high, rows[2].high, rows[3].high);
}

INLINE void prefetch(const void *address)
{
    _mm_prefetch((const char *)address, _MM_HINT_T0);
}
#endif
