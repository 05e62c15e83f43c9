// Integer trigonometry and roots.
#include "base/fixed.h"

#include <stdlib.h>

enum { SERIES_BITS = 30 };

// Taylor's series for sin(x * pi / 2) with x in 0..1, highest power first, signs alternating.
static const int64_t SINE_TERMS[] = {3864, 172272, 5026995, 85569306, 693598668, 1686629713};

static fixed_t first_quadrant_sine(int angle)
{
    int64_t x = (int64_t)angle << (SERIES_BITS - 14);
    int64_t square = x * x >> SERIES_BITS;
    int64_t sum = 0;
    for (int term = 0; term < COUNT_OF(SINE_TERMS); term++) {
        sum = SINE_TERMS[term] - (sum * square >> SERIES_BITS);
    }
    int shift = 2 * SERIES_BITS - 16;
    return (fixed_t)((sum * x + ((int64_t)1 << (shift - 1))) >> shift);
}

fixed_t fixed_sin(angle_t angle)
{
    int within_half = angle % ANGLE_HALF;
    fixed_t size = first_quadrant_sine(min_int(within_half, ANGLE_HALF - within_half));
    return angle < ANGLE_HALF ? size : -size;
}

fixed_t fixed_cos(angle_t angle)
{
    return fixed_sin((angle_t)(angle + ANGLE_QUARTER));
}

angle_t fixed_atan2(fixed_t sine, fixed_t cosine)
{
    if (sine == 0) {
        return (angle_t)(cosine < 0 ? ANGLE_HALF : 0);
    }
    // Bisect for the largest first-quadrant angle that does not pass the direction.
    int angle = 0;
    for (int step = ANGLE_QUARTER; step > 0; step /= 2) {
        angle_t trial = (angle_t)(angle + step);
        if (trial <= ANGLE_QUARTER &&
            fixed_sin(trial) * llabs(cosine) <= fixed_cos(trial) * llabs(sine)) {
            angle = trial;
        }
    }
    if (cosine < 0) {
        angle = ANGLE_HALF - angle;
    }
    return (angle_t)(sine < 0 ? -angle : angle);
}

fixed_t fixed_length(fixed_t x, fixed_t y)
{
    return (fixed_t)integer_sqrt((uint64_t)((int64_t)x * x) + (uint64_t)((int64_t)y * y));
}

fixed_t fixed_progress(int elapsed, int duration)
{
    return (fixed_t)((int64_t)clamp_int(elapsed, 0, duration) * FIXED_ONE / duration);
}

fixed_t fixed_smoothstep(int elapsed, int duration)
{
    int64_t t = fixed_progress(elapsed, duration);
    return (fixed_t)(t * t * ((int64_t)3 * FIXED_ONE - 2 * t) >> 32);
}

fixed_t fixed_hump(fixed_t share)
{
    return fixed_sin((angle_t)(share / 2));
}

fixed_t fixed_arc(fixed_t share, fixed_t height)
{
    return fixed_mul(4 * height, fixed_mul(share, FIXED_ONE - share));
}

uint32_t integer_sqrt(uint64_t value)
{
    uint32_t root = 0;
    for (uint32_t bit = 1U << 31; bit; bit >>= 1) {
        uint64_t trial = root | bit;
        if (trial * trial <= value) {
            root |= bit;
        }
    }
    return root;
}
