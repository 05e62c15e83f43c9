// The F1 page: an overlay that lays out the stage's help page.
#ifndef SCENES_HELP_HELP_H
#define SCENES_HELP_HELP_H
#include "scenes/scene.h"

extern const scene_t help_scene;
#endif
