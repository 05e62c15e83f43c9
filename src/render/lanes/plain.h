// The vector primitives in plain C: their definition, and the path for any processor.
#ifndef RENDER_LANES_PLAIN_H
#define RENDER_LANES_PLAIN_H
#include <math.h>
#include <string.h>

typedef struct {
    float lane[8];
} floats_t;
typedef struct {
    int32_t lane[8];
} ints_t;
typedef struct {
    uint16_t lane[16];
} words_t;

// Defines a primitive by the value of its lane `i`.
#define LANEWISE(type, element, count, name, parameters, value)                                    \
    INLINE type name parameters                                                                    \
    {                                                                                              \
        type result;                                                                               \
        for (int i = 0; i < (count); i++) {                                                        \
            result.lane[i] = (element)(value);                                                     \
        }                                                                                          \
        return result;                                                                             \
    }
#define FLOATS(name, parameters, value) LANEWISE(floats_t, float, 8, name, parameters, value)
#define INTS(name, parameters, value) LANEWISE(ints_t, int32_t, 8, name, parameters, value)
#define WORDS(name, parameters, value) LANEWISE(words_t, uint16_t, 16, name, parameters, value)
#define REINTERPRET(to, name, from)                                                                \
    INLINE to name(from a)                                                                         \
    {                                                                                              \
        to result;                                                                                 \
        memcpy(&result, &a, sizeof result);                                                        \
        return result;                                                                             \
    }
#define A (a.lane[i])
#define B (b.lane[i])

REINTERPRET(floats_t, f_bits, ints_t)
REINTERPRET(ints_t, i_bits, floats_t)
REINTERPRET(words_t, w_bits, ints_t)
REINTERPRET(ints_t, i_word_bits, words_t)

// clang-format off
FLOATS(f_set, (float value), value)
FLOATS(f_load, (const float *from), from[i])
FLOATS(f_add, (floats_t a, floats_t b), A + B)
FLOATS(f_sub, (floats_t a, floats_t b), A - B)
FLOATS(f_mul, (floats_t a, floats_t b), A * B)
FLOATS(f_div, (floats_t a, floats_t b), A / B)
FLOATS(f_min, (floats_t a, floats_t b), A < B ? A : B) // Both give b when either is NaN.
FLOATS(f_max, (floats_t a, floats_t b), A > B ? A : B)
FLOATS(f_sqrt, (floats_t a), sqrtf(A))
FLOATS(f_from, (ints_t a), A)
FLOATS(f_pick, (ints_t mask, floats_t a, floats_t b), mask.lane[i] ? A : B) // By a comparison.
FLOATS(f_low_halves, (floats_t a, floats_t b), i < 4 ? A : b.lane[i & 3])
FLOATS(f_high_halves, (floats_t a, floats_t b), i < 4 ? a.lane[i | 4] : B)
FLOATS(f_fourth, (floats_t a), a.lane[i | 3])

// Comparisons give all ones or all zeroes.
INTS(f_less, (floats_t a, floats_t b), -(A < B))
INTS(i_equal, (ints_t a, ints_t b), -(A == B))
INTS(i_greater, (ints_t a, ints_t b), -(A > B))
INTS(i_set, (int32_t value), value)
INTS(i_load, (const int32_t *from), from[i])
INTS(i_spread, (ints_t a, int lane), a.lane[(i & 4) + lane]) // One lane fills each half.
INTS(i_gather, (const int32_t *table, const uint32_t at[8]), table[at[i]])
// Both halves of b hold the same four offsets, each 0 to 7.
INTS(i_gather_nearby, (const int32_t *low, const int32_t *high, ints_t b), (i < 4 ? low : high)[B])
INTS(i_from, (floats_t a), fabsf(A) < 2147483648.0F ? (int32_t)A : INT32_MIN)
INTS(i_add, (ints_t a, ints_t b), (uint32_t)A + (uint32_t)B)
INTS(i_sub, (ints_t a, ints_t b), (uint32_t)A - (uint32_t)B)
INTS(i_and, (ints_t a, ints_t b), A & B)
INTS(i_or, (ints_t a, ints_t b), A | B)
INTS(i_xor, (ints_t a, ints_t b), A ^ B)
INTS(i_without, (ints_t a, ints_t b), A & ~B)
INTS(i_min, (ints_t a, ints_t b), A < B ? A : B)
INTS(i_max, (ints_t a, ints_t b), A > B ? A : B)
INTS(i_min_unsigned, (ints_t a, ints_t b), (uint32_t)A < (uint32_t)B ? A : B)
INTS(i_shl, (ints_t a, int count), (uint32_t)A << count)
INTS(i_shr, (ints_t a, int count), (uint32_t)A >> count)
INTS(i_sar, (ints_t a, int count), A >> count)
INTS(i_shr_each, (ints_t a, ints_t b), (uint32_t)A >> B) // a is below 2^24, and b below 32.
// Low word times low word plus high times high; all four are below 32768.
INTS(i_dot_words, (ints_t a, ints_t b), (A & 65535) * (B & 65535) + (A >> 16) * (B >> 16))
// The first or second pixel of each half, a channel to a lane.
INTS(w_widen, (words_t a, int pixel), a.lane[(i & 4) * 2 + pixel * 4 + (i & 3)])

WORDS(w_set, (int value), value)
WORDS(w_load, (const int16_t *from), from[i])
WORDS(w_add, (words_t a, words_t b), A + B)
WORDS(w_sub, (words_t a, words_t b), A - B)
WORDS(w_and, (words_t a, words_t b), A & B)
WORDS(w_mul, (words_t a, words_t b), (uint32_t)A * B)
WORDS(w_mul_high, (words_t a, words_t b), (uint32_t)A * B >> 16)
// Signed a times b 32768ths, rounded.
WORDS(w_fraction, (words_t a, words_t b), ((int16_t)A * (int16_t)B + 16384) >> 15)
WORDS(w_excess, (words_t a, words_t b), A > B ? A - B : 0)
WORDS(w_add_capped, (words_t a, words_t b), A + B > 32767 ? 32767 : A + B) // Both below 32768.
WORDS(w_min, (words_t a, words_t b), (int16_t)A < (int16_t)B ? A : B)
WORDS(w_max, (words_t a, words_t b), (int16_t)A > (int16_t)B ? A : B)
WORDS(w_shr, (words_t a, int count), A >> count)
WORDS(w_sar, (words_t a, int count), (int16_t)A >> count)
// Low byte times low byte plus high times high; b's two bytes add up to 64.
WORDS(w_dot_bytes, (words_t a, words_t b), (A & 255) * (B & 255) + (A >> 8) * (B >> 8))
// The low words of a and the high words of b.
WORDS(w_join, (ints_t a, ints_t b), i & 1 ? b.lane[i / 2] >> 16 : a.lane[i / 2])
// In each half, the first (or second) pixel of a, then that of b.
WORDS(w_firsts, (words_t a, words_t b), (i & 4 ? b : a).lane[i & 11])
WORDS(w_seconds, (words_t a, words_t b), (i & 4 ? b : a).lane[i | 4])
// In each half, fills the first pixel with one of the half's words and the second with another.
WORDS(w_spread, (words_t a, int first, int second), a.lane[(i & 8) + (i & 4 ? second : first)])
// clang-format on

#undef A
#undef B
#undef FLOATS
#undef INTS
#undef WORDS
#undef LANEWISE
#undef REINTERPRET

INLINE void f_store(float *to, floats_t a)
{
    memcpy(to, &a, sizeof a);
}
INLINE void i_store(int32_t *to, ints_t a)
{
    memcpy(to, &a, sizeof a);
}

INLINE floats_t f_load_halves(const void *low, const void *high)
{
    floats_t result;
    memcpy(result.lane, low, sizeof result / 2);
    memcpy(result.lane + 4, high, sizeof result / 2);
    return result;
}

INLINE floats_t f_load_twice(const void *from)
{
    return f_load_halves(from, from);
}

INLINE void f_store_halves(void *low, void *high, floats_t a)
{
    memcpy(low, a.lane, sizeof a / 2);
    memcpy(high, a.lane + 4, sizeof a / 2);
}

// In each half, every low word becomes the least of the low words, and likewise the high.
INLINE words_t w_least(words_t a)
{
    words_t least = a;
    for (int step = 2; step < 8; step += 2) {
        words_t other;
        for (int i = 0; i < 16; i++) {
            other.lane[i] = a.lane[i ^ step];
        }
        least = w_min(least, other);
    }
    return least;
}

// Bit i is the sign of lane i.
INLINE int i_signs(ints_t a)
{
    int signs = 0;
    for (int i = 0; i < 8; i++) {
        signs |= (a.lane[i] < 0) << i;
    }
    return signs;
}

// Texels at[0], at[1], at[4] and at[5]: in each word a channel, and above it the same channel of
// the texel to the right.
INLINE words_t w_gather_pairs(const int32_t *table, const uint32_t at[6])
{
    words_t result;
    for (int i = 0; i < 16; i++) {
        const uint8_t *channel = (const uint8_t *)(table + at[(i & 8) / 2 + (i & 4) / 4]) + (i & 3);
        result.lane[i] = (uint16_t)(channel[0] | channel[4] << 8);
    }
    return result;
}

// Widens the first or second pair of pixels in each half from bytes to words.
INLINE words_t w_unpack(ints_t a, int pair)
{
    const uint8_t *bytes = (const uint8_t *)&a + (pair ? 8 : 0);
    words_t result;
    for (int i = 0; i < 8; i++) {
        result.lane[i] = bytes[i];
        result.lane[i + 8] = bytes[i + 16];
    }
    return result;
}

// As w_unpack, but 255 becomes 65535.
INLINE words_t w_unpack_full_scale(ints_t a, int pair)
{
    return w_mul(w_unpack(a, pair), w_set(257));
}

// Undoes w_unpack, saturating.
INLINE ints_t w_pack(words_t first_pair, words_t second_pair)
{
    first_pair = w_min(w_max(first_pair, w_set(0)), w_set(255));
    second_pair = w_min(w_max(second_pair, w_set(0)), w_set(255));
    ints_t result;
    uint8_t *bytes = (uint8_t *)&result;
    for (int i = 0; i < 8; i++) {
        bytes[i] = (uint8_t)first_pair.lane[i];
        bytes[i + 8] = (uint8_t)second_pair.lane[i];
        bytes[i + 16] = (uint8_t)first_pair.lane[i + 8];
        bytes[i + 24] = (uint8_t)second_pair.lane[i + 8];
    }
    return result;
}

// Undoes w_widen, saturating, and fills both pixels of each half.
INLINE words_t w_narrow_twice(ints_t a)
{
    a = i_min(i_max(a, i_set(INT16_MIN)), i_set(INT16_MAX));
    words_t result;
    for (int i = 0; i < 16; i++) {
        result.lane[i] = (uint16_t)a.lane[(i & 8) / 2 + (i & 3)];
    }
    return result;
}

// Transposes the 4 by 4 matrix in each half.
INLINE void f_transpose4(floats_t rows[4])
{
    floats_t before[4] = {rows[0], rows[1], rows[2], rows[3]};
    for (int row = 0; row < 4; row++) {
        for (int i = 0; i < 8; i++) {
            rows[row].lane[i] = before[i & 3].lane[(i & 4) + row];
        }
    }
}

INLINE void prefetch(const void *address)
{
    (void)address;
}
#endif
