// The roulette table.
#ifndef SCENES_ROULETTE_ROULETTE_SCENE_H
#define SCENES_ROULETTE_ROULETTE_SCENE_H
#include "scenes/scene.h"

extern const scene_t roulette_scene;
#endif
