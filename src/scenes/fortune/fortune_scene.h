// Madame Aida's table: a free reading of three cards, and a case of talismans.
#ifndef SCENES_FORTUNE_FORTUNE_SCENE_H
#define SCENES_FORTUNE_FORTUNE_SCENE_H
#include "scenes/scene.h"

extern const scene_t fortune_scene;
#endif
