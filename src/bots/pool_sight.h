// What a billiard player sees at a glance: the shots that are on, by straight lines alone.
#ifndef BOTS_POOL_SIGHT_H
#define BOTS_POOL_SIGHT_H
#include "bots/pool_match.h"

enum { POOL_MOST_OPENINGS = 10 };

typedef struct {
    int struck, object, pocket;
    bool is_in_off;     // The struck ball goes in, off the object.
    pool_point_t from;  // Where the struck ball lies, or is to be placed.
    pool_point_t ghost; // Where it meets the object.
    int speed;          // Of a stroke that gets there with a little to spare.
    int tolerance;      // How far the aim may be out, in microradians.
} pool_opening_t;

typedef struct {
    pool_opening_t best[POOL_MOST_OPENINGS]; // The easiest first.
    int count;
    int work; // In the engine's units.
} pool_openings_t;

// For the player to shoot. A glance looks only at the likeliest pots.
void pool_survey(const pool_match_t *match, pool_openings_t *openings);
void pool_glance(const pool_match_t *match, pool_openings_t *openings);
#endif
