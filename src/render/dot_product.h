// The dot product of the renderer's floating-point directions.
#ifndef RENDER_DOT_PRODUCT_H
#define RENDER_DOT_PRODUCT_H

static inline float dot(const float first[3], const float second[3])
{
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2];
}
#endif
