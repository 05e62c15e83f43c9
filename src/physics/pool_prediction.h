// The lines drawn on the cloth: the shot itself, played on a copy.
#ifndef PHYSICS_POOL_PREDICTION_H
#define PHYSICS_POOL_PREDICTION_H
#include "physics/pool_balls.h"

enum { POOL_PATH_POINTS = 96 };

// Past the first ball or cushion the paths run for 250 mm, for 900 mm, or until the balls stop.
typedef enum {
    POOL_GUIDE_NONE,
    POOL_GUIDE_SHORT,
    POOL_GUIDE_MEDIUM,
    POOL_GUIDE_LONG,
    POOL_GUIDES
} pool_guide_t;

typedef struct {
    pool_point_t points[POOL_PATH_POINTS]; // Of the ball's centre; join them with straight lines.
    int count;
    bool is_potted; // Within the length shown.
} pool_path_t;

typedef struct {
    int object;      // The first ball hit within the length shown, or POOL_NO_BALL.
    int ghost_index; // With an object, the point of `struck` at which they touch.
    pool_path_t struck, hit;
} pool_prediction_t;

// Call it when the shot or the table has changed, not for every frame.
void pool_predict(const pool_balls_t *balls, pool_shot_t shot, pool_guide_t guide,
                  pool_prediction_t *prediction);
#endif
