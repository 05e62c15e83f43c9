// Baccarat, at its table.
#ifndef SCENES_BACCARAT_BACCARAT_SCENE_H
#define SCENES_BACCARAT_BACCARAT_SCENE_H
#include "scenes/scene.h"

extern const scene_t baccarat_scene;
#endif
