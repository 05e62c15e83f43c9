// Turns vectors about the upright and the sideways axis, in fixed point.
#ifndef BASE_TURNING_H
#define BASE_TURNING_H
#include "base/vector.h"

// Clockwise from above.
static inline vector_t vector_turned(vector_t vector, angle_t yaw)
{
    fixed_t sine = fixed_sin(yaw);
    fixed_t cosine = fixed_cos(yaw);
    return (vector_t){fixed_mul(vector.x, cosine) + fixed_mul(vector.z, sine), vector.y,
                      fixed_mul(vector.z, cosine) - fixed_mul(vector.x, sine)};
}

// What lies ahead rises.
static inline vector_t vector_raised(vector_t vector, angle_t pitch)
{
    fixed_t sine = fixed_sin(pitch);
    fixed_t cosine = fixed_cos(pitch);
    return (vector_t){vector.x, fixed_mul(vector.y, cosine) + fixed_mul(vector.z, sine),
                      fixed_mul(vector.z, cosine) - fixed_mul(vector.y, sine)};
}
#endif
