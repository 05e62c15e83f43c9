// The ticket counter: buy one of seven scratch tickets and scrape it with a coin.
#ifndef SCENES_SCRATCH_SCRATCH_SCENE_H
#define SCENES_SCRATCH_SCRATCH_SCENE_H
#include "scenes/scene.h"

extern const scene_t scratch_scene;
#endif
