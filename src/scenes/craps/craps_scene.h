// The craps table.
#ifndef SCENES_CRAPS_CRAPS_SCENE_H
#define SCENES_CRAPS_CRAPS_SCENE_H
#include "scenes/scene.h"

extern const scene_t craps_scene;
#endif
