// 16.16 fixed point and its trigonometry. Ticks use these because `sinf` and its kin give
// different bits in different C libraries.
#ifndef BASE_FIXED_H
#define BASE_FIXED_H
#include "base/common.h"

typedef int32_t fixed_t;
typedef uint16_t angle_t; // A whole turn is 65536, so angles wrap by themselves.

enum { FIXED_ONE = 1 << 16 };
enum { ANGLE_QUARTER = 1 << 14, ANGLE_HALF = 1 << 15, ANGLE_TURN = 1 << 16 };

#define FIXED_FROM_THOUSANDTHS(count) ((fixed_t)((int64_t)(count)*FIXED_ONE / 1000))
#define ANGLE_FROM_DEGREES(degrees) ((angle_t)((int64_t)(degrees)*ANGLE_TURN / 360))

// Rounds toward zero, so mirrored inputs give mirrored results.
static inline fixed_t fixed_mul(fixed_t a, fixed_t b)
{
    return (fixed_t)((int64_t)a * b / FIXED_ONE);
}

static inline fixed_t fixed_div(fixed_t a, fixed_t b)
{
    return (fixed_t)((int64_t)a * FIXED_ONE / b);
}

static inline float fixed_to_float(fixed_t value)
{
    return (float)value / FIXED_ONE;
}

// The shorter way round from one angle to another: -ANGLE_HALF to ANGLE_HALF - 1.
static inline int angle_between(angle_t from, angle_t to)
{
    return (angle_t)(to - from + ANGLE_HALF) - ANGLE_HALF;
}

// `share` runs from 0, at `from`, to FIXED_ONE, at `to`, the shorter way round.
static inline angle_t angle_toward(angle_t from, angle_t to, fixed_t share)
{
    return (angle_t)(from + fixed_mul(angle_between(from, to), share));
}

fixed_t fixed_sin(angle_t angle);
fixed_t fixed_cos(angle_t angle);
// The angle whose sine and cosine are in this proportion; 0 when both are 0.
angle_t fixed_atan2(fixed_t sine, fixed_t cosine);
fixed_t fixed_length(fixed_t x, fixed_t y);

// Both go from 0 to FIXED_ONE as `elapsed` goes from 0 to `duration`, and hold still before and
// after: the first at an even pace, the second easing in and out.
fixed_t fixed_progress(int elapsed, int duration);
fixed_t fixed_smoothstep(int elapsed, int duration);
// Both rise from 0 and fall back as `share` goes from 0 to FIXED_ONE: half a sine wave that peaks
// at FIXED_ONE, and the parabola of a throw.
fixed_t fixed_hump(fixed_t share);
fixed_t fixed_arc(fixed_t share, fixed_t height);

uint32_t integer_sqrt(uint64_t value);
#endif
