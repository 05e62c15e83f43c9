// Casino war, at its table.
#ifndef SCENES_WAR_WAR_SCENE_H
#define SCENES_WAR_WAR_SCENE_H
#include "scenes/scene.h"

extern const scene_t war_scene;
#endif
