// Two guests who play game after game on a lane of their own. Every ball is rolled by the solver.
#ifndef SCENES_LOUNGE_EXHIBITION_H
#define SCENES_LOUNGE_EXHIBITION_H
#include "base/random.h"
#include "scenes/bowling/lane.h"
#include "scenes/lounge/bowler.h"

typedef struct {
    lane_t *lane;
    bowler_t bowlers[BOWLING_PLAYERS];
    random_t random;
    int pause_ms; // Of a ready lane, until the next throw.
    int idle_ms;  // Until somebody who waits drinks.
    int rolls, games;
} exhibition_t;

void exhibition_open(exhibition_t *exhibition, lane_t *lane, const regular_t *regulars,
                     uint64_t seed);
// Brings the two to the lane. The game goes on from wherever it was left.
void exhibition_gather(exhibition_t *exhibition, cast_t *cast);
lane_event_t exhibition_tick(exhibition_t *exhibition, point_t player);
#endif
