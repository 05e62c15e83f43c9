// Video poker.
#ifndef SCENES_VIDEOPOKER_VIDEOPOKER_SCENE_H
#define SCENES_VIDEOPOKER_VIDEOPOKER_SCENE_H
#include "scenes/scene.h"

extern const scene_t videopoker_scene;
#endif
