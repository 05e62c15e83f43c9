// A bowling ball from the hand to the pit: its launch, its skid on the oil and its hook.
// Lengths are micrometres and speeds micrometres a second, from the middle of the foul line.
#ifndef PHYSICS_BOWLING_BALL_H
#define PHYSICS_BOWLING_BALL_H
#include "base/fixed.h"

enum { MILLIMETRE = 1000, METRE = 1000 * MILLIMETRE };
enum {
    LANE_HALF_WIDTH = 527 * MILLIMETRE,
    LANE_BOARD = 2 * LANE_HALF_WIDTH / 39,
    LANE_KICKBACK = 762 * MILLIMETRE,
    LANE_GUTTER_DEPTH = 48 * MILLIMETRE,
    LANE_HEAD_PIN = 18288 * MILLIMETRE,
    LANE_PIT = 19156 * MILLIMETRE,
    LANE_CUSHION = 19600 * MILLIMETRE,
    BOWLING_BALL_RADIUS = 108 * MILLIMETRE,
};
enum { LIGHTEST_BALL_KG = 4, USUAL_BALL_KG = 6, HEAVIEST_BALL_KG = 7, FULL_POWER = 1000 };

// A point or a direction on the floor: x to the right, z toward the pins.
typedef struct {
    int32_t x, z;
} flat_t;

typedef enum { HOOK_LEFT = -1, HOOK_NONE, HOOK_RIGHT } hook_t; // The way the ball turns.

// All that decides a roll.
typedef struct {
    int kilograms;
    int32_t aim; // Where the ball is pointed: so far right of the head pin.
    int power;   // 0 to FULL_POWER.
    hook_t hook;
} bowling_throw_t;

typedef struct {
    flat_t at, velocity;
    flat_t roll;   // The velocity at which its spin would carry it without slipping.
    flat_t turned; // The sum of `roll` over time, for drawing its marble.
    int kilograms;
    bool is_in_gutter;
} bowling_ball_t;

// The gauge fixes the work done, so a lighter ball leaves faster.
int32_t bowling_launch_speed(int kilograms, int power);
bowling_ball_t bowling_ball_launch(bowling_throw_t shot);
// One step of TICK_MS.
void bowling_ball_step(bowling_ball_t *ball);
// The `aim` with which this throw would meet a pin that stands at `target`, allowing for its hook.
int32_t bowling_aim_at(bowling_throw_t shot, flat_t target);

static inline flat_t flat_add(flat_t a, flat_t b)
{
    return (flat_t){a.x + b.x, a.z + b.z};
}

static inline flat_t flat_minus(flat_t a, flat_t b)
{
    return (flat_t){a.x - b.x, a.z - b.z};
}

// Rounds toward zero, so that a mirrored throw has a mirrored result.
static inline flat_t flat_scaled(flat_t a, int64_t numerator, int64_t denominator)
{
    return (flat_t){(int32_t)(a.x * numerator / denominator),
                    (int32_t)(a.z * numerator / denominator)};
}

static inline int64_t flat_dot(flat_t a, flat_t b)
{
    return (int64_t)a.x * b.x + (int64_t)a.z * b.z;
}

static inline int32_t flat_length(flat_t a)
{
    return (int32_t)integer_sqrt((uint64_t)flat_dot(a, a));
}

// The same direction, no longer than `most`.
static inline flat_t flat_limited(flat_t a, int32_t most)
{
    return flat_dot(a, a) > (int64_t)most * most ? flat_scaled(a, most, flat_length(a)) : a;
}
#endif
