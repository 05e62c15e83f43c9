// Vectors, soft steps, curves and noise.
#ifndef FIGURES_MATHS_H
#define FIGURES_MATHS_H
#include "model.h"
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FAR_AWAY 1e3f
#define DEGREE 0.01745329f

static inline vec_t vec(float x, float y, float z)
{
    return (vec_t){x, y, z, 0};
}

static inline float square(float value)
{
    return value * value;
}

static inline float dot(vec_t a, vec_t b)
{
    vec_t product = a * b;
    return product[0] + product[1] + product[2];
}

static inline float length(vec_t a)
{
    return sqrtf(dot(a, a));
}

static inline float length2(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static inline vec_t unit(vec_t a)
{
    return a / (length(a) + 1e-9f);
}

static inline vec_t cross(vec_t a, vec_t b)
{
    return vec(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]);
}

// Folds the right half onto the left, for whatever comes in pairs.
static inline vec_t mirrored(vec_t p)
{
    return vec(fabsf(p[0]), p[1], p[2]);
}

static inline float clamp(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

static inline float mix(float a, float b, float share)
{
    return a + (b - a) * share;
}

static inline vec_t mix_vec(vec_t a, vec_t b, float share)
{
    return a + (b - a) * share;
}

// Eases from 0 at `from` to 1 at `to`, in either direction.
static inline float ramp(float from, float to, float value)
{
    float t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

// Nearly exp(-squared), and zero beyond 4.5.
static inline float falloff(float squared)
{
    return square(square(fmaxf(1 - squared / 4.5f, 0)));
}

static inline float bell(float value, float centre, float width)
{
    return falloff(square((value - centre) / width));
}

static inline float spot(float x, float y, float at_x, float at_y, float width, float height)
{
    return falloff(square((x - at_x) / width) + square((y - at_y) / height));
}

// The signed distance to the nearest multiple of the period.
static inline float repeat(float value, float period)
{
    return value - period * rintf(value / period);
}

static inline vec_t to_local(const frame_t *frame, vec_t point)
{
    point -= frame->origin;
    return vec(dot(point, frame->x), dot(point, frame->y), dot(point, frame->z));
}

static inline vec_t along(const frame_t *frame, vec_t direction)
{
    return frame->x * direction[0] + frame->y * direction[1] + frame->z * direction[2];
}

// Catmull-Rom through evenly spaced rows; `place` counts rows.
static inline vec_t curve(const vec_t *rows, int count, float place)
{
    place = clamp(place, 0, (float)count - 1.001f);
    int row = (int)place;
    float t = place - (float)row;
    vec_t b = rows[row], c = rows[row + 1];
    vec_t a = row > 0 ? rows[row - 1] : b * 2 - c, d = row < count - 2 ? rows[row + 2] : c * 2 - b;
    return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

typedef int32_t ints_t __attribute__((vector_size(16)));
typedef uint32_t bits_t __attribute__((vector_size(16)));

static inline vec_t scramble(bits_t bits)
{
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return __builtin_convertvector((ints_t)bits, vec_t) * 0x1p-31f;
}

// Smooth value noise from -1 to 1, with features about one unit across.
static inline float noise(vec_t p)
{
    const uint32_t step_x = 0x8da6b343U, step_y = 0xd8163841U, step_z = 0xcb1ab31fU;
    ints_t cell = __builtin_convertvector(p, ints_t);
    cell += __builtin_convertvector(cell, vec_t) > p; // True is -1, which rounds down.
    vec_t t = p - __builtin_convertvector(cell, vec_t);
    t = t * t * (3 - 2 * t);
    bits_t corners = (bits_t){0, step_x, step_y, step_x + step_y} +
                     (cell[0] * step_x + cell[1] * step_y + cell[2] * step_z);
    vec_t face = mix_vec(scramble(corners), scramble(corners + step_z), t[2]);
    return mix(mix(face[0], face[1], t[0]), mix(face[2], face[3], t[0]), t[1]);
}
#endif
