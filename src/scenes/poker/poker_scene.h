// The four poker games, which are one scene at four tables.
#ifndef SCENES_POKER_POKER_SCENE_H
#define SCENES_POKER_POKER_SCENE_H
#include "scenes/scene.h"

extern const scene_t holdem_scene, omaha_scene, stud_scene, draw_scene;
#endif
