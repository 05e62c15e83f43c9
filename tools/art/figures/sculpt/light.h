// Studio light that turns with the camera: a warm key, a cool fill, a blue rim and maybe a flame.
#ifndef FIGURES_LIGHT_H
#define FIGURES_LIGHT_H
#include "field.h"

// How much light reaches a point, from 0 to 1. It is costly, and changes slowly.
typedef struct {
    float ambient, key, flame;
} exposure_t;

exposure_t light_exposure(field_t *field, const camera_t *camera, const hit_t *hit);
// The colour on screen, from 0 to 1.
vec_t light_shade(const camera_t *camera, const hit_t *hit, exposure_t exposure);
#endif
