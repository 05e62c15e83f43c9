// Eight-ball and Russian Pyramid: one scene, on two tables.
#ifndef SCENES_BILLIARDS_BILLIARDS_SCENE_H
#define SCENES_BILLIARDS_BILLIARDS_SCENE_H
#include "scenes/scene.h"

extern const scene_t eightball_scene, pyramid_scene;
#endif
