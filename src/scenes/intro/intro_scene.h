// The studio's logo: seven seconds, and the first thing that the program shows.
#ifndef SCENES_INTRO_INTRO_SCENE_H
#define SCENES_INTRO_INTRO_SCENE_H
#include "scenes/scene.h"

extern const scene_t intro_scene;
#endif
