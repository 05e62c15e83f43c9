// Red dog, at its table.
#ifndef SCENES_REDDOG_REDDOG_SCENE_H
#define SCENES_REDDOG_REDDOG_SCENE_H
#include "scenes/scene.h"

extern const scene_t reddog_scene;
#endif
