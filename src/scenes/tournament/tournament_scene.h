// The sit-and-go and the final against the owner, and the case that holds the player's cups.
#ifndef SCENES_TOURNAMENT_TOURNAMENT_SCENE_H
#define SCENES_TOURNAMENT_TOURNAMENT_SCENE_H
#include "scenes/scene.h"

extern const scene_t tournament_scene;
extern const ambient_t trophy_case_ambient;
#endif
