// A free ten-frame match against a guest.
#ifndef SCENES_BOWLING_BOWLING_SCENE_H
#define SCENES_BOWLING_BOWLING_SCENE_H
#include "scenes/scene.h"

extern const scene_t bowling_scene;
#endif
