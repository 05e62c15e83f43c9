// Inside the billiard engine: a ball's course until its next event, and when that comes.
#ifndef PHYSICS_POOL_COURSE_H
#define PHYSICS_POOL_COURSE_H
#include "physics/pool_balls.h"

// What `wall` counts: the faces, then the jaws' knuckles, then the holes.
enum {
    POOL_FIRST_KNUCKLE = POOL_FACES,
    POOL_FIRST_HOLE = POOL_FIRST_KNUCKLE + POOL_JAWS,
    POOL_WALLS = POOL_FIRST_HOLE + POOL_POCKETS
};

// Starts the ball afresh from this state, now, and finds the first wall in its way.
void pool_set_course(pool_balls_t *balls, int ball, const pool_state_t *state);
// Finds when it meets each other ball. Call it once all the changed courses are set.
void pool_find_meetings(pool_balls_t *balls, int ball);
#endif
