// The best table in the cabaret.
#ifndef SCENES_CABARET_CABARET_SCENE_H
#define SCENES_CABARET_CABARET_SCENE_H
#include "scenes/scene.h"

extern const scene_t cabaret_scene;
#endif
