// The bar, in the hall or in the bowling lounge: a drink is bought, poured and drunk.
#ifndef SCENES_BAR_BAR_SCENE_H
#define SCENES_BAR_BAR_SCENE_H
#include "scenes/scene.h"

extern const scene_t bar_scene;
#endif
