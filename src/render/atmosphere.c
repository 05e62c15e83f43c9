// The two kinds of air.
#include "render/atmosphere.h"

const atmosphere_t SMOKY_ROOM = {
    .fog = {{0.1839F, 0.1563F, 0.1471F}, 0.0115F, 16000.0F / 32768},
    .bloom_gain = 2.9F,
    .veil = {0.0032F, 0.0021F, 0.0019F, 0},
    .cone = {1.5F, 0.14F, 0.5F, {0.0322F, 0.0496F, 0.0458F, 0}},
    .mirror = {0.15F, 1, 0.5F, 0},
};

// Reflections are squashed, as a poster painter would, so that the sign's fits on the screen.
const atmosphere_t RAINY_NIGHT = {
    .fog = {{0.35F, 0.215F, 0.155F}, 0.0072F, 0.56F},
    .bloom_gain = 3.6F,
    .veil = {0.003F, 0.0011F, 0.0005F, 0},
    .cone = {5.5F, 0.3F, 0.6F, {0.03F, 0.13F, 0.34F, 0}},
    .mirror = {0.17F, 0.5F, 0.28F, 3},
};
