// Light balls loose in a round drum, blown about by a jet of air or carried up by its turning
// wall. It is for show: which ball comes out is decided elsewhere.
#ifndef PHYSICS_TUMBLER_H
#define PHYSICS_TUMBLER_H
#include "base/random.h"
#include "base/vector.h"

enum { TUMBLER_MOST_BALLS = 80, TUMBLER_STEP_MS = 8 };

typedef struct {
    vector_t at, was_at; // From the drum's centre, now and a step ago.
    angle_t roll, tumble;
    bool is_out;
} tumbler_ball_t;

typedef struct {
    tumbler_ball_t balls[TUMBLER_MOST_BALLS];
    uint8_t left_to_right[TUMBLER_MOST_BALLS];
    int ball_count;
    fixed_t reach; // How far from the centre a ball's own can be.
    fixed_t ball_radius;
    // The caller sets these, from 0 to FIXED_ONE. The wall turns about x and rises at the back.
    fixed_t air, turning;
    random_t gusts;
} tumbler_t;

// The balls begin scattered through the lower half, and fall.
void tumbler_fill(tumbler_t *tumbler, int ball_count, fixed_t drum_radius, fixed_t ball_radius);
void tumbler_step(tumbler_t *tumbler);
// Drops a ball that was out back in from the top.
void tumbler_put_back(tumbler_t *tumbler, int index);
#endif
