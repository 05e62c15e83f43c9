// Points and directions in three dimensions, in 16.16 fixed point.
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H
#include "base/fixed.h"

typedef struct {
    fixed_t x, y, z; // y is up.
} vector_t;

#define MILLIMETRES(count) FIXED_FROM_THOUSANDTHS(count)

static inline vector_t vector_add(vector_t a, vector_t b)
{
    return (vector_t){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline vector_t vector_minus(vector_t a, vector_t b)
{
    return (vector_t){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline vector_t vector_scaled(vector_t a, fixed_t factor)
{
    return (vector_t){fixed_mul(a.x, factor), fixed_mul(a.y, factor), fixed_mul(a.z, factor)};
}

static inline fixed_t vector_length(vector_t vector)
{
    return fixed_length(fixed_length(vector.x, vector.z), vector.y);
}

// `share` runs from 0, at `from`, to FIXED_ONE, at `to`.
static inline vector_t vector_between(vector_t from, vector_t to, fixed_t share)
{
    return vector_add(from, vector_scaled(vector_minus(to, from), share));
}
#endif
