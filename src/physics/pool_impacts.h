// Inside the billiard engine: what a contact does to velocities and spins.
#ifndef PHYSICS_POOL_IMPACTS_H
#define PHYSICS_POOL_IMPACTS_H
#include "physics/pool_balls.h"

// Both return the speed of closing in mm/s.
int pool_collide(pool_state_t *one, pool_state_t *other);
// `normal` points into the rubber.
int pool_rebound(pool_state_t *ball, pool_point_t normal, const pool_table_t *table);
#endif
