// The sic bo table.
#ifndef SCENES_SICBO_SICBO_SCENE_H
#define SCENES_SICBO_SICBO_SCENE_H
#include "scenes/scene.h"

extern const scene_t sicbo_scene;
#endif
