// A posed model as one distance field. A grid remembers, for each cell that a ray has visited, how
// far the surface is and which parts can be nearest, and serves every view of the pose.
#ifndef FIGURES_FIELD_H
#define FIGURES_FIELD_H
#include "shapes.h"

typedef struct {
    float distance; // At the centre.
    uint32_t parts; // A bit for each. Zero until the cell is visited.
} cell_t;

typedef struct {
    const model_t *model;
    vec_t low, high;
    int counts[3];
    uint32_t seen, shading; // The parts that rays from the eye, and from a lamp, can hit.
    cell_t cells[];
} field_t;

// NULL without memory. The model's shape must not change while the field lives.
field_t *field_create(const model_t *model);
void field_destroy(field_t *field);
// Exact near the surface; farther off it is a cheap figure that is safe to step by.
float field_step(field_t *field, vec_t point, float near);
float field_distance(field_t *field, vec_t point, uint32_t parts);
// Interpolated between cells: cheap and smooth, but blind to anything smaller than they are.
float field_rough_distance(field_t *field, vec_t point);

typedef struct {
    const part_t *part;
    vec_t point, normal;
    float distance;  // Nearly zero, if the point was a good one.
    uint32_t nearby; // The parts close enough to bend the normal.
    surface_t surface;
} hit_t;

// The parts that may be seen at a point.
uint32_t field_parts_at(field_t *field, vec_t point);
hit_t field_hit(const field_t *field, vec_t point, uint32_t parts);
#endif
