// Sidorovich's shop: look over thirteen card backs, haggle, buy one and choose which to play with.
#ifndef SCENES_SHOP_SHOP_SCENE_H
#define SCENES_SHOP_SHOP_SCENE_H
#include "scenes/scene.h"

extern const scene_t shop_scene;
#endif
