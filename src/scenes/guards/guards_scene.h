// The porch, where the guards ask who the player is.
#ifndef SCENES_GUARDS_GUARDS_SCENE_H
#define SCENES_GUARDS_GUARDS_SCENE_H
#include "scenes/scene.h"

// The guest list. It ends in stage_admit.
extern const scene_t guards_scene;
// The invitation and the walk to the hall's entrance. It starts from a copy of the guest list's
// state, and to scripts it is already the hall.
extern const scene_t escort_scene;
#endif
