// The domino table.
#ifndef SCENES_DOMINOES_DOMINOES_SCENE_H
#define SCENES_DOMINOES_DOMINOES_SCENE_H
#include "scenes/scene.h"

extern const scene_t dominoes_scene;
#endif
