// Finds the player a way round walls, furniture and people, all at once.
#ifndef WORLD_PATH_H
#define WORLD_PATH_H
#include "world/flood.h"

// The start is left out; the last corner is the goal. False if a body cannot get there.
bool path_find(const obstacles_t *obstacles, point_t start, point_t goal, path_t *path);
#endif
