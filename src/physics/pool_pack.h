// Inside the billiard engine: a blow on a pack of touching balls.
#ifndef PHYSICS_POOL_PACK_H
#define PHYSICS_POOL_PACK_H
#include "physics/pool_balls.h"

// If the struck ball has run into a pack at rest, fills in the state of every ball after the blow
// and returns a bit for each that took part. Otherwise returns 0.
unsigned pool_burst_pack(const pool_balls_t *balls, int struck, pool_state_t states[POOL_BALLS]);
#endif
