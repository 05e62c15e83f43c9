// The map: an overlay that shows the house, takes the player to a place they know, and has the hall
// show the way to one they do not.
#ifndef SCENES_MAP_MAP_SCENE_H
#define SCENES_MAP_MAP_SCENE_H
#include "scenes/scene.h"

extern const scene_t map_scene;

const char *map_place_name(const stage_t *stage, const char *place_id);
#endif
