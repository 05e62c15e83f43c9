// The picture on the tube over a lane: both cards, and what is going on.
#ifndef SCENES_BOWLING_MONITOR_H
#define SCENES_BOWLING_MONITOR_H
#include "scenes/bowling/lane.h"
#include "scenes/stage.h"

void monitor_dress(const lane_t *lane, const stage_t *stage, vector_t origin, prop_list_t *props);
const char *bowler_name(const stage_t *stage, regular_t bowler);
// What the last roll was called: "Strike!", "Split", "7 pins".
phrase_t roll_verdict(const lane_t *lane, const stage_t *stage);
#endif
