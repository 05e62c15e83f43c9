// Where the coin is at each moment of a toss: off the table, onto the thumb, through the air and
// to rest on the paid side. A pure function of time, in the set's coordinates.
#ifndef SCENES_COIN_TOSS_H
#define SCENES_COIN_TOSS_H
#include "base/vector.h"
#include "rules/coin.h"

// tools/art/sets/coin/ builds to the same sizes.
enum { COIN_TABLE_TOP = MILLIMETRES(921), COIN_RADIUS = MILLIMETRES(29) };
enum { COIN_HALF_THICKNESS = MILLIMETRES(2) };

typedef enum { TOSS_FETCH, TOSS_HOLD, TOSS_FLIGHT, TOSS_REST } toss_step_t;

// Once the stake is down, the hand reaches for the coin, closes on it and takes it out of sight.
enum { TOSS_WAIT_MS = 180, TOSS_REACH_MS = 440, TOSS_PINCH_MS = 80, TOSS_FETCH_MS = 760 };
// It comes back with the coin on the thumb, dips and flicks.
enum { TOSS_RAISE_MS = 280, TOSS_HOLD_MS = 760 };
// From the flick: when the coin strikes the table, and when it lies still.
enum { TOSS_LAND_MS = 760, TOSS_BOUNCE_MS = 1000, TOSS_WOBBLE_MS = 1140, TOSS_FLIGHT_MS = 1700 };
// Frames of the gesture `flip`. The first ten have the coin on the thumb.
enum { TOSS_HELD_POSES = 10, TOSS_POSES = 16 };

typedef struct {
    vector_t centre;
    angle_t yaw;             // About its own axis, first.
    angle_t flip;            // Then end over end: 0 is heads up.
    angle_t tilt, tilt_turn; // Then its wobble, and which way that leans.
} coin_pose_t;

typedef struct {
    coin_pose_t from, to; // At rest, before and after.
    vector_t landing;
    int half_turns; // In the air.
} toss_t;

// The hand in a toss.
typedef struct {
    vector_t grip;
    int pose; // A frame of `flip`. Fetching uses the gesture `chip` instead.
    bool is_shown;
} toss_hand_t;

coin_pose_t coin_lying(coin_side_t side, fixed_t x, fixed_t z, angle_t yaw);
coin_side_t coin_side_up(const coin_pose_t *pose);
// The stream only varies how the coin gets to its side.
toss_t toss_plan(coin_pose_t from, coin_side_t side, random_t *random);
coin_pose_t toss_coin(const toss_t *toss, toss_step_t step, int elapsed_ms);
toss_hand_t toss_hand(const toss_t *toss, toss_step_t step, int elapsed_ms);
#endif
