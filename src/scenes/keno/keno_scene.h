// The keno counter.
#ifndef SCENES_KENO_KENO_SCENE_H
#define SCENES_KENO_KENO_SCENE_H
#include "scenes/scene.h"

extern const scene_t keno_scene;
#endif
