// The two timing gates. Both are functions of the time since they began, and nothing else.
#ifndef SCENES_BOWLING_GATES_H
#define SCENES_BOWLING_GATES_H
#include "physics/bowling_ball.h"

enum { ARROW_CROSSING_MS = 1600, POWER_RISE_MS = 1300 };
enum { MARKED_POWER = 720 }; // The power for which a hook's line is laid.

// From -FIXED_ONE, the scale's left end, where it starts, to FIXED_ONE and back.
fixed_t gate_arrow(int elapsed_ms);
// How far right of the head pin the ball arrives. The scale is finest in its middle.
int32_t gate_arrival(fixed_t arrow);
// The time in the first crossing at which the arrow gives this arrival.
int gate_time_of(int32_t arrival);
// From 0 to FULL_POWER and back.
int gate_power(int elapsed_ms);
#endif
