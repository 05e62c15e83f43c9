// A game's numbered balls: loose in their drum, rolling down the set's track, and queued at its
// end. The set has the spots "drum" (its radius, then a ball's) and "track0" onwards.
#ifndef SCENES_DRAWS_BALLS_H
#define SCENES_DRAWS_BALLS_H
#include "audio/mixer.h"
#include "physics/tumbler.h"
#include "world/closeup.h"

enum { BALLS_TRACK_POINTS = 48, BALLS_MOST_OUT = 35 };
// A released ball takes this long to reach the head of the track.
enum { BALLS_EXIT_MS = 200 };

typedef struct {
    int index; // Its number less 1.
    int age_ms;
    bool is_queued;
} rolling_ball_t;

typedef struct {
    tumbler_t drum;
    const set_spot_t *drum_spot;
    vector_t track[BALLS_TRACK_POINTS];
    fixed_t track_length;
    const mesh_t *model, *far_model;
    int first_material;
    mixer_t *mixer;

    rolling_ball_t out[BALLS_MOST_OUT];
    int out_count;
    int most_queued;  // Beyond this many, the first ones drop into the trap.
    fixed_t advanced; // How far the queue has moved on into the trap.
    bool is_returning;
    int unstepped_ms, calm_ms;
} balls_t;

void balls_load(balls_t *balls, closeup_t *closeup, mixer_t *mixer);
// Puts every ball in the drum.
void balls_reset(balls_t *balls, int ball_count, int most_queued);
// Sends those that are out through the trap and back to the drum.
void balls_return(balls_t *balls);
void balls_release(balls_t *balls, int number);
// One tick. The track runs `speed` times as fast; the drum never hurries.
void balls_tick(balls_t *balls, int speed);
void balls_dress(const balls_t *balls, prop_list_t *props);
#endif
