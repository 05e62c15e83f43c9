// The Debt Machine.
#ifndef SCENES_CLOVER_CLOVER_SCENE_H
#define SCENES_CLOVER_CLOVER_SCENE_H
#include "scenes/scene.h"

extern const scene_t clover_scene;
#endif
