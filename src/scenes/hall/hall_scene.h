// Walking about the house, in any room.
#ifndef SCENES_HALL_SCENE_H
#define SCENES_HALL_SCENE_H
#include "scenes/scene.h"

extern const scene_t hall_scene;

// The mouse movement that turns the player by about this many angle units.
int hall_look_counts(const settings_t *settings, int turn);
#endif
