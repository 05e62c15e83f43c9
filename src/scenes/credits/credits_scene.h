// The credits: the camera drifts through the live house while its people take their bows.
#ifndef SCENES_CREDITS_CREDITS_SCENE_H
#define SCENES_CREDITS_CREDITS_SCENE_H
#include "scenes/scene.h"

#define CREDITS_SCENE_ID "credits"

extern const scene_t credits_scene;
#endif
