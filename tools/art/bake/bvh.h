// A bounding volume hierarchy with four children to a node, for the baker's rays.
#ifndef BAKE_BVH_H
#define BAKE_BVH_H
#include <stdbool.h>
#include <stdint.h>

// GCC and Clang vectors; as a point or a colour, the fourth lane is zero.
typedef float vector_t __attribute__((vector_size(16)));

typedef struct bvh bvh_t;

typedef struct {
    vector_t origin, direction;
    float length; // In multiples of the direction.
} ray_t;

typedef struct {
    int triangle;
    float distance;
    float weights[2]; // Of the second and third corners.
    bool is_front;    // The ray came from the side that the corners' cross product points to.
} hit_t;

// Three corners of three floats for each triangle.
bvh_t *bvh_build(const float *corners, int count);
void bvh_free(bvh_t *bvh);
bool bvh_is_blocked(const bvh_t *bvh, ray_t ray);
bool bvh_find_nearest(const bvh_t *bvh, ray_t ray, hit_t *hit);

static inline vector_t vector_load(const float *values)
{
    return (vector_t){values[0], values[1], values[2], 0};
}

static inline float vector_dot(vector_t a, vector_t b)
{
    vector_t products = a * b;
    return products[0] + products[1] + products[2];
}

static inline vector_t vector_cross(vector_t a, vector_t b)
{
    return (vector_t){a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2],
                      a[0] * b[1] - a[1] * b[0], 0};
}
#endif
