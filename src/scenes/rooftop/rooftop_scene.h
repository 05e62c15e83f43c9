// Leaning on the roof's parapet: a look round, a cigarette, the pigeons and paper planes.
#ifndef SCENES_ROOFTOP_ROOFTOP_SCENE_H
#define SCENES_ROOFTOP_ROOFTOP_SCENE_H
#include "scenes/scene.h"

extern const scene_t rooftop_scene;
extern const ambient_t rooftop_ambient; // The pigeons.
#endif
