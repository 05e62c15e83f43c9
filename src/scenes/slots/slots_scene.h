// The 777.
#ifndef SCENES_SLOTS_SLOTS_SCENE_H
#define SCENES_SLOTS_SLOTS_SCENE_H
#include "scenes/scene.h"

extern const scene_t slots_scene;
#endif
