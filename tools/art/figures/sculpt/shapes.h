// The parts that a model is made of.
#ifndef FIGURES_SHAPES_H
#define FIGURES_SHAPES_H
#include "surface.h"

// Gives the signed distance from a point to the part, and paints the surface if there is one.
typedef float shape_function_t(const model_t *model, const part_t *part, vec_t point,
                               surface_t *surface);

shape_function_t head_shape, eyewear_shape, hat_shape, torso_shape, collar_shape, arm_shape,
    hand_shape, leg_shape, shoe_shape, skirt_shape, prop_shape, sleeve_shape;

// The lengths of the bones, as in rig.py.
#define UPPER_ARM 28.5f
#define FOREARM 25.0f
#define THIGH 42.0f
#define SHIN 40.5f
#endif
