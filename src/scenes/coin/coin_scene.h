// The coin table.
#ifndef SCENES_COIN_COIN_SCENE_H
#define SCENES_COIN_COIN_SCENE_H
#include "scenes/scene.h"

extern const scene_t coin_scene;
#endif
