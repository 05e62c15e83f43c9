// What only the eye needs of billiard balls: how each is turned, and its fall once it has gone.
#ifndef PHYSICS_POOL_LOOKS_H
#define PHYSICS_POOL_LOOKS_H
#include "physics/pool_balls.h"

enum { POOL_DROP_MS = 320, POOL_FLIGHT_MS = 700 }; // Into a pocket, and over the rail.

typedef struct {
    bool is_seen; // False once it has finished falling, or was taken off.
    pool_point_t at;
    fixed_t lift;       // Above where it would lie on the cloth; negative in a pocket.
    fixed_t axes[3][3]; // Its own x, y and z in the table's, FIXED_ONE long.
    fixed_t spin[3];
    int gone_ms;
} pool_look_t;

typedef struct {
    pool_look_t ball[POOL_BALLS];
    int rolling_speed; // Of all the balls on the cloth together, in mm/s, for their rumble.
} pool_looks_t;

// Turns every ball at random, as after racking.
void pool_looks_start(pool_looks_t *looks, const pool_balls_t *balls, random_t *cosmetic);
// Once for every tick of the match, whether or not the balls move.
void pool_looks_tick(pool_looks_t *looks, const pool_balls_t *balls);
#endif
