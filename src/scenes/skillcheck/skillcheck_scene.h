// The Hook.
#ifndef SCENES_SKILLCHECK_SKILLCHECK_SCENE_H
#define SCENES_SKILLCHECK_SKILLCHECK_SCENE_H
#include "scenes/scene.h"

extern const scene_t skillcheck_scene;
#endif
