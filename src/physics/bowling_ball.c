// Sliding friction turns the ball's spin into speed: hardly on the oil, and strongly beyond it.
#include "physics/bowling_ball.h"

#include <stdlib.h>

enum { SLOWEST_LAUNCH = 3 * METRE, LAUNCH_RANGE = 6 * METRE }; // For the usual ball.
// A ball leaves the hand skidding. These are its spin, as percentages of its speed.
enum { FORWARD_ROLL_PERCENT = 45, SIDE_ROLL_PERCENT = 41 };
enum { OIL_ENDS = 12200 * MILLIMETRE, OIL_THINS_OVER = 1500 * MILLIMETRE };
// Friction times gravity, a step: coefficients of 0.025 and 0.24.
enum { OILED_GRIP = 245 * TICK_MS, DRY_GRIP = 2350 * TICK_MS };
enum { GUTTER_MIDDLE = (LANE_HALF_WIDTH + LANE_KICKBACK) / 2, GUTTER_CENTRING_STEPS = 14 };
enum { SLOWEST_ROLL = 1200 * MILLIMETRE }; // Pins on their strings never hold a ball on the deck.
enum { AIMING_PASSES = 3 };

int32_t bowling_launch_speed(int kilograms, int power)
{
    int64_t usual = SLOWEST_LAUNCH + (int64_t)LAUNCH_RANGE * power / FULL_POWER;
    return (int32_t)integer_sqrt((uint64_t)(usual * usual * USUAL_BALL_KG / kilograms));
}

bowling_ball_t bowling_ball_launch(bowling_throw_t shot)
{
    int32_t speed = bowling_launch_speed(shot.kilograms, shot.power);
    flat_t line = {shot.aim, LANE_HEAD_PIN};
    flat_t velocity = flat_scaled(line, speed, flat_length(line));
    flat_t roll = flat_scaled(velocity, FORWARD_ROLL_PERCENT, 100);
    roll.x += (int)shot.hook * (speed / 100 * SIDE_ROLL_PERCENT);
    return (bowling_ball_t){.velocity = velocity, .roll = roll, .kilograms = shot.kilograms};
}

static int32_t grip_at(int32_t z)
{
    int64_t dryness = clamp_int(z - OIL_ENDS, 0, OIL_THINS_OVER);
    return OILED_GRIP + (int32_t)((DRY_GRIP - OILED_GRIP) * dryness / OIL_THINS_OVER);
}

// A solid sphere: the floor changes its roll 5/2 as much as its speed, so 2/7 of a slip is speed.
static void grip_floor(bowling_ball_t *ball)
{
    flat_t slip = flat_minus(ball->roll, ball->velocity);
    flat_t pull = flat_limited(flat_scaled(slip, 2, 7), grip_at(ball->at.z));
    ball->velocity = flat_add(ball->velocity, pull);
    ball->roll = flat_minus(ball->roll, flat_scaled(pull, 5, 2));
}

static void follow_gutter(bowling_ball_t *ball)
{
    int32_t middle = ball->at.x < 0 ? -GUTTER_MIDDLE : GUTTER_MIDDLE;
    ball->at.x += (middle - ball->at.x) / GUTTER_CENTRING_STEPS;
    ball->velocity.x = ball->roll.x = 0;
}

void bowling_ball_step(bowling_ball_t *ball)
{
    grip_floor(ball);
    ball->velocity.z = max_int(ball->velocity.z, SLOWEST_ROLL);
    ball->is_in_gutter |= abs(ball->at.x) > LANE_HALF_WIDTH;
    if (ball->is_in_gutter) {
        follow_gutter(ball);
    }
    ball->at = flat_add(ball->at, flat_scaled(ball->velocity, 1, TICKS_PER_SECOND));
    ball->turned = flat_add(ball->turned, flat_scaled(ball->roll, 1, TICKS_PER_SECOND));
}

// Where a throw crosses a line, on a lane without gutters.
static int32_t crossing(bowling_throw_t shot, int32_t z)
{
    bowling_ball_t ball = bowling_ball_launch(shot);
    while (ball.at.z < z) {
        grip_floor(&ball);
        ball.at = flat_add(ball.at, flat_scaled(ball.velocity, 1, TICKS_PER_SECOND));
    }
    return ball.at.x - flat_scaled(ball.velocity, ball.at.z - z, ball.velocity.z).x;
}

int32_t bowling_aim_at(bowling_throw_t shot, flat_t target)
{
    shot.aim = target.x;
    for (int pass = 0; pass < AIMING_PASSES; pass++) {
        shot.aim += target.x - crossing(shot, target.z - 3 * BOWLING_BALL_RADIUS / 2);
    }
    return shot.aim;
}
