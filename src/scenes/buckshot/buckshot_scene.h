// The shotgun duel against the Hare.
#ifndef SCENES_BUCKSHOT_BUCKSHOT_SCENE_H
#define SCENES_BUCKSHOT_BUCKSHOT_SCENE_H
#include "scenes/scene.h"

extern const scene_t buckshot_scene;
#endif
