// The bingo table.
#ifndef SCENES_BINGO_BINGO_SCENE_H
#define SCENES_BINGO_BINGO_SCENE_H
#include "scenes/scene.h"

extern const scene_t bingo_scene;
#endif
