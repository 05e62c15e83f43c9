// Verlet integration with one pass of pushing apart a step. Speeds are 16.16 metres a step.
#include "physics/tumbler.h"

#include <stdlib.h>

enum { GRAVITY = 22, JET = 150, GUST = 90, SWIRL = 5, WALL_SPEED = 330, FASTEST = 1300 };
enum { DRAG_SHARE = 96, GRIP_SHARE = 4 }; // A speed loses one part in this many, each step.
enum { SPIN_PER_SPEED = 3 };

static vector_t scatter(random_t *random, int reach)
{
    int x = random_between(random, -reach, reach);
    int y = random_between(random, -reach, reach);
    int z = random_between(random, -reach, reach);
    return (vector_t){x, y, z};
}

static int64_t squared_length(vector_t vector)
{
    return (int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y +
           (int64_t)vector.z * vector.z;
}

void tumbler_fill(tumbler_t *tumbler, int ball_count, fixed_t drum_radius, fixed_t ball_radius)
{
    *tumbler = (tumbler_t){
        .ball_count = ball_count, .reach = drum_radius - ball_radius, .ball_radius = ball_radius};
    for (int index = 0; index < ball_count; index++) {
        tumbler_ball_t *ball = &tumbler->balls[index];
        ball->at = scatter(&tumbler->gusts, tumbler->reach / 2);
        ball->at.y -= tumbler->reach / 4;
        ball->was_at = ball->at;
        ball->roll = (angle_t)random_next(&tumbler->gusts);
        ball->tumble = (angle_t)random_next(&tumbler->gusts);
        tumbler->left_to_right[index] = (uint8_t)index;
    }
}

void tumbler_put_back(tumbler_t *tumbler, int index)
{
    tumbler_ball_t *ball = &tumbler->balls[index];
    ball->at = scatter(&tumbler->gusts, tumbler->ball_radius);
    ball->at.y += tumbler->reach - 2 * tumbler->ball_radius;
    ball->was_at = ball->at;
    ball->is_out = false;
}

// A column of air rises up the middle and fans out, and the whole of it swirls.
static vector_t push_of_air(tumbler_t *tumbler, vector_t at)
{
    vector_t push = {-at.z * SWIRL / tumbler->reach, 0, at.x * SWIRL / tumbler->reach};
    if (at.y < 0 && abs(at.x) + abs(at.z) < tumbler->reach * 3 / 4) {
        push = vector_add(push, scatter(&tumbler->gusts, GUST));
        push.y += JET;
    }
    return vector_scaled(push, tumbler->air);
}

static int slowed(int speed)
{
    return clamp_int(speed - speed / DRAG_SHARE, -FASTEST, FASTEST);
}

static void fly(tumbler_t *tumbler, tumbler_ball_t *ball)
{
    vector_t speed = vector_minus(ball->at, ball->was_at);
    if (tumbler->air > 0) {
        speed = vector_add(speed, push_of_air(tumbler, ball->at));
    }
    ball->was_at = ball->at;
    ball->at = vector_add(ball->at,
                          (vector_t){slowed(speed.x), slowed(speed.y) - GRAVITY, slowed(speed.z)});
    ball->roll = (angle_t)(ball->roll - speed.x * SPIN_PER_SPEED);
    ball->tumble = (angle_t)(ball->tumble + speed.z * SPIN_PER_SPEED);
}

static void keep_inside(const tumbler_t *tumbler, tumbler_ball_t *ball)
{
    int64_t squared = squared_length(ball->at);
    if (squared <= (int64_t)tumbler->reach * tumbler->reach) {
        return;
    }
    fixed_t distance = (fixed_t)integer_sqrt((uint64_t)squared) + 1;
    ball->at = vector_scaled(ball->at, fixed_div(tumbler->reach, distance));
    if (tumbler->air == 0) {
        int wall_speed = fixed_mul(WALL_SPEED, tumbler->turning);
        vector_t wall = {0, ball->at.z * wall_speed / tumbler->reach,
                         -ball->at.y * wall_speed / tumbler->reach};
        vector_t slip = vector_minus(vector_minus(ball->at, ball->was_at), wall);
        ball->was_at = vector_add(ball->was_at, vector_scaled(slip, FIXED_ONE / GRIP_SHARE));
    }
}

static void push_apart(tumbler_ball_t *one, tumbler_ball_t *other, fixed_t diameter)
{
    vector_t between = vector_minus(other->at, one->at);
    int64_t squared = squared_length(between);
    int64_t touching = (int64_t)diameter * diameter;
    if (squared < touching) {
        // Half the overlap, to the first order, which needs no square root.
        vector_t shift =
            vector_scaled(between, (fixed_t)((touching - squared) * FIXED_ONE / (4 * touching)));
        one->at = vector_minus(one->at, shift);
        other->at = vector_add(other->at, shift);
    }
}

// An insertion sort: the order hardly changes in a step.
static void sort_left_to_right(tumbler_t *tumbler)
{
    uint8_t *order = tumbler->left_to_right;
    for (int sorted = 1; sorted < tumbler->ball_count; sorted++) {
        uint8_t moved = order[sorted];
        fixed_t x = tumbler->balls[moved].at.x;
        int place = sorted;
        for (; place > 0 && tumbler->balls[order[place - 1]].at.x > x; place--) {
            order[place] = order[place - 1];
        }
        order[place] = moved;
    }
}

static void collide(tumbler_t *tumbler)
{
    fixed_t diameter = 2 * tumbler->ball_radius;
    for (int first = 0; first < tumbler->ball_count; first++) {
        tumbler_ball_t *one = &tumbler->balls[tumbler->left_to_right[first]];
        for (int second = first + 1; second < tumbler->ball_count && !one->is_out; second++) {
            tumbler_ball_t *other = &tumbler->balls[tumbler->left_to_right[second]];
            if (other->at.x - one->at.x >= diameter) {
                break;
            }
            if (abs(other->at.z - one->at.z) < diameter && !other->is_out) {
                push_apart(one, other, diameter);
            }
        }
    }
}

void tumbler_step(tumbler_t *tumbler)
{
    for (int index = 0; index < tumbler->ball_count; index++) {
        if (!tumbler->balls[index].is_out) {
            fly(tumbler, &tumbler->balls[index]);
        }
    }
    sort_left_to_right(tumbler);
    collide(tumbler);
    for (int index = 0; index < tumbler->ball_count; index++) {
        keep_inside(tumbler, &tumbler->balls[index]);
    }
}
