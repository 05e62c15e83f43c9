// The revolver's table.
#ifndef SCENES_REVOLVER_REVOLVER_SCENE_H
#define SCENES_REVOLVER_REVOLVER_SCENE_H
#include "scenes/scene.h"

extern const scene_t revolver_scene;
#endif
