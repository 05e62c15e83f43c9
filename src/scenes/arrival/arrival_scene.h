// The film between the intro and the guards: waking in the alley, a cigarette, the walk to the
// door.
#ifndef SCENES_ARRIVAL_ARRIVAL_SCENE_H
#define SCENES_ARRIVAL_ARRIVAL_SCENE_H
#include "scenes/scene.h"

extern const scene_t arrival_scene;
#endif
