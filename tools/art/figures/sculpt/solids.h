// Signed distances to simple solids and outlines, and ways to join them.
#ifndef FIGURES_SOLIDS_H
#define FIGURES_SOLIDS_H
#include "maths.h"

// The union, with a fillet about `blend` wide.
static inline float join(float a, float b, float blend)
{
    return fminf(a, b) - square(fmaxf(blend - fabsf(a - b), 0)) / (4 * blend);
}

// The intersection, with its edge rounded.
static inline float trim(float a, float b, float blend)
{
    return -join(-a, -b, blend);
}

// How far from `start` to `end` the nearest point of that segment lies, from 0 to 1.
static inline float share_along(vec_t p, vec_t start, vec_t end)
{
    vec_t run = end - start;
    return clamp(dot(p - start, run) / (dot(run, run) + 1e-6f), 0, 1);
}

static inline float cone(vec_t p, vec_t start, vec_t end, float start_radius, float end_radius)
{
    float t = share_along(p, start, end);
    return length(p - mix_vec(start, end, t)) - mix(start_radius, end_radius, t);
}

static inline float egg(vec_t p, vec_t centre, vec_t radii)
{
    radii[3] = 1;
    p = (p - centre) / radii;
    float reach = length(p);
    return reach * (reach - 1) / (length(p / radii) + 1e-6f);
}

static inline float box(vec_t p, vec_t half, float rounding)
{
    vec_t q = vec(fabsf(p[0]), fabsf(p[1]), fabsf(p[2])) - half + rounding;
    return length(vec(fmaxf(q[0], 0), fmaxf(q[1], 0), fmaxf(q[2], 0))) +
           fminf(fmaxf(q[0], fmaxf(q[1], q[2])), 0) - rounding;
}

static inline float rectangle(float x, float y, float half_x, float half_y, float rounding)
{
    return box(vec(x, y, 0), vec(half_x, half_y, FAR_AWAY), rounding);
}

static inline float segment(float x, float y, float x0, float y0, float x1, float y1)
{
    return cone(vec(x, y, 0), vec(x0, y0, 0), vec(x1, y1, 0), 0, 0);
}

static inline float polygon(float x, float y, const float (*corners)[2], int count)
{
    float nearest = FAR_AWAY;
    bool is_inside = false;
    for (int i = 0, previous = count - 1; i < count; previous = i++) {
        const float *a = corners[i], *b = corners[previous];
        nearest = fminf(nearest, segment(x, y, a[0], a[1], b[0], b[1]));
        if ((a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])) {
            is_inside = !is_inside;
        }
    }
    return is_inside ? -nearest : nearest;
}

// One cross-section of a loft. The row is half width, front and back; `boxiness` runs from an
// ellipse at 0 to a rounded box at 1.
static inline float section(float x, float z, vec_t row, float boxiness)
{
    float half_depth = (row[1] - row[2]) / 2;
    float a = square(x / row[0]) + 1e-7f, b = square((z - (row[1] + row[2]) / 2) / half_depth);
    float reach = mix(sqrtf(a + b), sqrtf(length2(a, b)), boxiness);
    return (reach - 1) * sqrtf((a + b) / (a / square(row[0]) + b / square(half_depth)));
}
#endif
