// The pause menu: an overlay with the settings and the key bindings.
#ifndef SCENES_PAUSE_PAUSE_H
#define SCENES_PAUSE_PAUSE_H
#include "scenes/scene.h"

extern const scene_t pause_scene;
#endif
