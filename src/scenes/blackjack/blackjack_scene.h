// Blackjack, at its table.
#ifndef SCENES_BLACKJACK_BLACKJACK_SCENE_H
#define SCENES_BLACKJACK_BLACKJACK_SCENE_H
#include "scenes/scene.h"

extern const scene_t blackjack_scene;
#endif
