// Andar Bahar, at its table.
#ifndef SCENES_ANDARBAHAR_ANDARBAHAR_SCENE_H
#define SCENES_ANDARBAHAR_ANDARBAHAR_SCENE_H
#include "scenes/scene.h"

extern const scene_t andarbahar_scene;
#endif
