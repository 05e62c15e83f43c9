// A limb's segment: a loft of five rows along one bone, with rounded ends.
#ifndef FIGURES_LIMB_H
#define FIGURES_LIMB_H
#include "shapes.h"

enum { LIMB_ROWS = 5 };

static inline float limb(vec_t p, float bone, const vec_t *rows, float girth)
{
    vec_t row = curve(rows, LIMB_ROWS, p[1] / bone * (LIMB_ROWS - 1)) * girth;
    float beyond = p[1] - clamp(p[1], 0, bone);
    return length2(fmaxf(section(p[0], p[2], row, 0) + row[0], 0), beyond * 1.15f) - row[0];
}
#endif
