// Vectors for the kernels: eight floats (f_), eight 32-bit integers (i_) or sixteen 16-bit words
// (w_). The primitives are the only code written three times, in avx2.h, sse2.h and plain.h. Each
// is exactly specified, with no estimates and no fused multiply-add, so all give the same pixels.
//
// A vector has two halves, and most shuffles stay inside a half. A words_t holds four BGRA
// pixels, two in each half.
#ifndef RENDER_LANES_H
#define RENDER_LANES_H
#include <stdint.h>

// Forced inlining and unrolling make the vector kernels fast. They would make the plain twin, or
// any build with sanitizers, take minutes to compile.
#if (defined(LANES_AVX2) || defined(LANES_SSE2)) && !defined(__SANITIZE_ADDRESS__)
#define LANES_EXPANDED
#endif

#ifdef _MSC_VER
#include <intrin.h>
#define FORCED_INLINE __forceinline
#define STAGE static __declspec(noinline)
#else
#define FORCED_INLINE inline __attribute__((always_inline))
#define STAGE static __attribute__((noinline)) // Small loops keep their values in registers.
#endif

#ifdef LANES_EXPANDED
#define INLINE static FORCED_INLINE
#else
#define INLINE static inline
#endif

#ifdef LANES_AVX2
#include "render/lanes/avx2.h"
#elif defined(LANES_SSE2)
#include "render/lanes/sse2.h"
#else
#include "render/lanes/plain.h"
#endif

#if defined(LANES_EXPANDED) && defined(__clang__)
#define UNROLL_HINT _Pragma("unroll")
#elif defined(LANES_EXPANDED) && defined(__GNUC__) && __GNUC__ >= 8
#define UNROLL_HINT _Pragma("GCC unroll 8")
#else
#define UNROLL_HINT
#endif
// A short counted loop whose index must become a constant.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the index is a declarator.
#define UNROLLED(index, count) UNROLL_HINT for (int index = 0; index < (count); index++)

enum { LANES = 8, ALL_LANES = 255 };

static const float LANE_NUMBERS[LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
// Where each lane sits in a block of 4 by 2 pixels.
static const float BLOCK_COLUMNS[LANES] = {0, 1, 2, 3, 0, 1, 2, 3};
static const float BLOCK_ROWS[LANES] = {0, 0, 0, 0, 1, 1, 1, 1};

INLINE uint32_t lowest_bit(uint32_t bits)
{
#ifdef _MSC_VER
    unsigned long position;
    _BitScanForward(&position, bits);
    return position;
#else
    return (uint32_t)__builtin_ctz(bits);
#endif
}

// a * b + c, rounded twice.
INLINE floats_t f_mad(floats_t a, floats_t b, floats_t c)
{
    return f_add(f_mul(a, b), c);
}
INLINE floats_t f_scale(floats_t a, float factor)
{
    return f_mul(a, f_set(factor));
}
INLINE floats_t f_plus(floats_t a, float amount)
{
    return f_add(a, f_set(amount));
}
INLINE floats_t f_square(floats_t a)
{
    return f_mul(a, a);
}
INLINE floats_t f_inverse(floats_t a)
{
    return f_div(f_set(1), a);
}
INLINE floats_t f_abs(floats_t a)
{
    return f_bits(i_and(i_bits(a), i_set(INT32_MAX)));
}
INLINE floats_t f_clamp(floats_t a, float lowest, float highest)
{
    return f_min(f_max(a, f_set(lowest)), f_set(highest));
}
INLINE floats_t f_lerp(floats_t a, floats_t b, floats_t t)
{
    return f_mad(f_sub(b, a), t, a);
}
INLINE floats_t f_counting_from(float first)
{
    return f_plus(f_load(LANE_NUMBERS), first);
}
INLINE ints_t i_mask(ints_t a, int32_t mask)
{
    return i_and(a, i_set(mask));
}
INLINE floats_t f_from_byte(ints_t a, int byte)
{
    return f_from(i_mask(i_shr(a, 8 * byte), 255));
}
INLINE ints_t i_pick(ints_t mask, ints_t a, ints_t b)
{
    return i_bits(f_pick(mask, f_bits(a), f_bits(b)));
}

INLINE ints_t i_set_halves(int32_t low, int32_t high)
{
    return i_bits(f_low_halves(f_bits(i_set(low)), f_bits(i_set(high))));
}

INLINE floats_t f_smoothstep(floats_t t)
{
    t = f_clamp(t, 0, 1);
    return f_mul(f_square(t), f_sub(f_set(3), f_add(t, t)));
}

INLINE ints_t i_ceiling(floats_t a)
{
    ints_t truncated = i_from(a);
    return i_sub(truncated, f_less(f_from(truncated), a));
}

// t is in 32768ths.
INLINE words_t w_lerp(words_t a, words_t b, words_t t)
{
    return w_add(a, w_fraction(w_sub(b, a), t));
}
INLINE words_t w_load_halves(const void *low, const void *high)
{
    return w_bits(i_bits(f_load_halves(low, high)));
}

// Fills all four pixels with one colour.
INLINE words_t w_colour(int blue, int green, int red, int fourth)
{
    int16_t words[16];
    for (int word = 0; word < 16; word += 4) {
        words[word] = (int16_t)blue;
        words[word + 1] = (int16_t)green;
        words[word + 2] = (int16_t)red;
        words[word + 3] = (int16_t)fourth;
    }
    return w_load(words);
}

// Adds two lights that are kept as square roots: the hypotenuse, within 1.5%.
INLINE words_t w_hypot(words_t a, words_t b)
{
    words_t larger = w_max(a, b);
    words_t smaller = w_min(a, b);
    words_t when_unequal = w_add_capped(larger, w_shr(smaller, 3));
    words_t when_alike =
        w_add_capped(w_mul_high(larger, w_set(55800)), w_mul_high(smaller, w_set(36200)));
    return w_max(when_unequal, when_alike);
}

INLINE void f_transpose8(floats_t rows[8])
{
    f_transpose4(rows);
    f_transpose4(rows + 4);
    UNROLLED (row, 4) {
        floats_t upper = rows[row];
        floats_t lower = rows[row + 4];
        rows[row] = f_low_halves(upper, lower);
        rows[row + 4] = f_high_halves(upper, lower);
    }
}
#endif
