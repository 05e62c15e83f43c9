// The hustler's stand.
#ifndef SCENES_CUPS_CUPS_SCENE_H
#define SCENES_CUPS_CUPS_SCENE_H
#include "scenes/scene.h"

extern const scene_t cups_scene;
#endif
