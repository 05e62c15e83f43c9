// The journal's overlay: a notebook that is held open over the room.
#ifndef SCENES_JOURNAL_NOTEBOOK_SCENE_H
#define SCENES_JOURNAL_NOTEBOOK_SCENE_H
#include "scenes/scene.h"

extern const scene_t notebook_scene;
#endif
