// Durak against one of the guests.
#ifndef SCENES_DURAK_DURAK_SCENE_H
#define SCENES_DURAK_DURAK_SCENE_H
#include "scenes/scene.h"

extern const scene_t durak_scene;
#endif
