// Flakes of scraped foil that hop, settle and fade. Purely cosmetic: they have their own random
// stream and touch nothing else.
#ifndef PHYSICS_DEBRIS_H
#define PHYSICS_DEBRIS_H
#include "base/random.h"

enum {
    DEBRIS_SLOTS = 64,
    DEBRIS_PER_SCRATCH = 3,
    DEBRIS_STEP_MS = 8,
    DEBRIS_UNIT = 256, // Positions and velocities are 8.8 fixed point: pixels, and pixels a step.
    DEBRIS_LONGEST_LIFE_MS = 1600,
};

typedef struct {
    int x, y, height; // Seen from above, so height is toward the player.
    int velocity_x, velocity_y, velocity_up;
    int life_ms; // 0 in a free slot.
    int shape;   // Any number, for the picture to tell flakes apart.
} flake_t;

typedef struct { // All zeroes is an empty pool.
    flake_t flakes[DEBRIS_SLOTS];
    int next_slot; // A full pool gives up its oldest flake.
    int unspent_ms;
    random_t random;
} debris_t;

// Throws up the flakes of one fresh scratch at a pixel, mostly the way the coin is heading.
void debris_emit(debris_t *debris, int x, int y, int heading_x, int heading_y);
void debris_advance(debris_t *debris, int elapsed_ms);
void debris_clear(debris_t *debris);
int debris_count(const debris_t *debris);
#endif
