// Finds a way round walls and furniture.
#ifndef WORLD_PATH_H
#define WORLD_PATH_H
#include "world/collision.h"

enum { PATH_MOST_CORNERS = 64 };

// Straight legs from one corner to the next. The start is left out; the last corner is the goal.
typedef struct {
    point_t corners[PATH_MOST_CORNERS];
    int count;
} path_t;

// False if a body cannot get there.
bool path_find(const obstacles_t *obstacles, point_t start, point_t goal, path_t *path);
#endif
