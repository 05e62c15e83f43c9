// The billiard engine's vectors. Every division rounds toward zero, so mirrored shots mirror.
#ifndef PHYSICS_POOL_MATH_H
#define PHYSICS_POOL_MATH_H
#include "physics/pool_table.h"

// Wide enough for the difference or the sum of two points or velocities.
typedef struct {
    int64_t x, y;
} pool_vector_t;

static inline pool_vector_t pool_widen(pool_point_t point)
{
    return (pool_vector_t){point.x, point.y};
}

static inline pool_vector_t pool_between(pool_point_t from, pool_point_t to)
{
    return (pool_vector_t){(int64_t)to.x - from.x, (int64_t)to.y - from.y};
}

static inline int64_t pool_square(pool_vector_t vector)
{
    return vector.x * vector.x + vector.y * vector.y;
}

static inline int64_t pool_length(pool_vector_t vector)
{
    return integer_sqrt((uint64_t)pool_square(vector));
}

static inline fixed_t pool_distance(pool_point_t from, pool_point_t to)
{
    return (fixed_t)pool_length(pool_between(from, to));
}

static inline bool pool_is_within(pool_point_t from, pool_point_t to, int64_t distance)
{
    return pool_square(pool_between(from, to)) < distance * distance;
}

// The vector of this `length` made `wanted` long.
static inline pool_point_t pool_resize(pool_vector_t vector, int64_t length, int64_t wanted)
{
    if (length == 0) {
        return (pool_point_t){0, (fixed_t)wanted};
    }
    return (pool_point_t){(fixed_t)(vector.x * wanted / length),
                          (fixed_t)(vector.y * wanted / length)};
}

static inline pool_point_t pool_unit(pool_vector_t vector)
{
    return pool_resize(vector, pool_length(vector), POOL_UNIT);
}

// How far the vector goes along a direction, and how far to its right.
static inline int64_t pool_along(pool_vector_t vector, pool_point_t direction)
{
    return (vector.x * direction.x + vector.y * direction.y) / POOL_UNIT;
}

static inline int64_t pool_across(pool_vector_t vector, pool_point_t direction)
{
    return (vector.x * direction.y - vector.y * direction.x) / POOL_UNIT;
}

static inline pool_point_t pool_moved(pool_point_t from, pool_point_t direction, int64_t distance)
{
    return (pool_point_t){from.x + (fixed_t)(direction.x * distance / POOL_UNIT),
                          from.y + (fixed_t)(direction.y * distance / POOL_UNIT)};
}
#endif
