// The path of a slot machine's reel: it gathers speed, runs, and eases onto its stop without ever
// turning back. Positions are 16.16 stops along the strip, and only grow.
#ifndef PHYSICS_REEL_H
#define PHYSICS_REEL_H
#include "base/fixed.h"

typedef struct {
    int from;     // The stop that it leaves.
    int distance; // In stops.
    int duration_ms, braking_ms;
} reel_path_t;

// Takes as many whole turns as keep the reel near its usual speed.
reel_path_t reel_plan(int from, int to, int strip_length, int duration_ms, int braking_ms);
// Exactly on `from` until the start, and exactly on the last stop from the end onwards.
fixed_t reel_position(const reel_path_t *path, int elapsed_ms);
#endif
