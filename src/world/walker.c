// Moves the player, in integers.
#include "world/walker.h"

#include "world/storeys.h"

#include <stdlib.h>

#define WALKING_SPEED FIXED_FROM_THOUSANDTHS(2300)
#define RUNNING_SPEED FIXED_FROM_THOUSANDTHS(4200)
#define PACE_ON_STEPS FIXED_FROM_THOUSANDTHS(520)
#define STANDSTILL FIXED_FROM_THOUSANDTHS(30)
#define DIAGONAL FIXED_FROM_THOUSANDTHS(707)
#define WALKING_STEP FIXED_FROM_THOUSANDTHS(1050)
#define RUNNING_STEP FIXED_FROM_THOUSANDTHS(1400)
// At rest the eyes look a little down, at the tables rather than the ceiling.
#define RESTING_GAZE FIXED_FROM_THOUSANDTHS(-64)
#define LOWEST_GAZE FIXED_FROM_THOUSANDTHS(-850)
#define HIGHEST_GAZE FIXED_FROM_THOUSANDTHS(600)
#define GAZE_PER_TICK FIXED_FROM_THOUSANDTHS(4)

enum { EASING_TICKS = 16 }; // Speed closes this fraction of the gap each tick: about 60 ms.
enum { SWAY_EASING_TICKS = 32, RISE_EASING_TICKS = 18 };
// A tap of an arrow key aims finely; held for 0.2 s it turns at 150 degrees a second.
enum { FASTEST_TURN = 110, SLOWEST_TURN = 20, TURN_GAIN = 2 };

walker_t walker_standing(const plan_t *plan, pose_t pose)
{
    stance_t stance = {
        .pose = pose, .gaze = RESTING_GAZE, .floor = storeys_floor(plan, point_of(pose))};
    return (walker_t){.now = stance, .before = stance};
}

static void turn_stance(stance_t *stance, int clockwise, fixed_t rise)
{
    stance->pose.heading = (angle_t)(stance->pose.heading + clockwise);
    stance->gaze = clamp_int(stance->gaze + rise, LOWEST_GAZE, HIGHEST_GAZE);
}

void walker_look(walker_t *walker, int clockwise, int upward)
{
    fixed_t rise = fixed_mul(clamp_int(upward, -ANGLE_HALF, ANGLE_HALF), RADIANS_PER_TURN);
    turn_stance(&walker->now, clockwise, rise);
    turn_stance(&walker->before, clockwise, rise);
}

static point_t wanted_velocity(steering_t steering, angle_t heading, bool is_on_steps)
{
    fixed_t speed = steering.is_running ? RUNNING_SPEED : WALKING_SPEED;
    if (is_on_steps) {
        speed = fixed_mul(speed, PACE_ON_STEPS);
    }
    speed += speed * steering.haste / 1000;
    if (steering.forward && steering.rightward) {
        speed = fixed_mul(speed, DIAGONAL);
    }
    fixed_t east = fixed_mul(fixed_sin(heading), speed);
    fixed_t north = fixed_mul(fixed_cos(heading), speed);
    return (point_t){steering.forward * east + steering.rightward * north,
                     steering.forward * north - steering.rightward * east};
}

// Returns the distance covered.
static fixed_t move(walker_t *walker, steering_t steering, const obstacles_t *obstacles)
{
    pose_t *pose = &walker->now.pose;
    point_t *velocity = &walker->velocity;
    point_t wanted = wanted_velocity(steering, pose->heading,
                                     storeys_is_on_flight(obstacles->plan, point_of(*pose)));
    velocity->x += (wanted.x - velocity->x) / EASING_TICKS;
    velocity->y += (wanted.y - velocity->y) / EASING_TICKS;
    if (abs(velocity->x) + abs(velocity->y) < STANDSTILL) {
        *velocity = (point_t){0, 0};
        return 0;
    }
    point_t from = {pose->x, pose->y};
    point_t to = {from.x + velocity->x / TICKS_PER_SECOND, from.y + velocity->y / TICKS_PER_SECOND};
    to = collision_slide(obstacles, from, to);
    pose->x = to.x;
    pose->y = to.y;
    return fixed_length(to.x - from.x, to.y - from.y);
}

static void shift_stance(stance_t *stance, point_t shift, fixed_t rise)
{
    stance->pose.x += shift.x;
    stance->pose.y += shift.y;
    stance->floor += rise;
}

// Carries the eyes after the floor, and the body over the seam. Returns true on a new tread.
static bool climb(walker_t *walker, const plan_t *plan)
{
    point_t feet = point_of(walker->now.pose);
    fixed_t floor = storeys_floor(plan, feet);
    bool is_new_tread = floor != storeys_floor(plan, point_of(walker->before.pose));
    fixed_t gap = floor - walker->now.floor;
    walker->now.floor += abs(gap) < RISE_EASING_TICKS ? gap : gap / RISE_EASING_TICKS;
    point_t shift = storeys_crossing(plan, feet);
    if (shift.x || shift.y) {
        fixed_t rise = storeys_floor(plan, (point_t){feet.x + shift.x, feet.y + shift.y}) - floor;
        shift_stance(&walker->now, shift, rise);
        shift_stance(&walker->before, shift, rise);
    }
    return is_new_tread;
}

bool walker_tick(walker_t *walker, steering_t steering, const obstacles_t *obstacles)
{
    stance_t *now = &walker->now;
    walker->before = *now;
    walker->turn_speed =
        steering.turn ? clamp_int(walker->turn_speed + TURN_GAIN, SLOWEST_TURN, FASTEST_TURN) : 0;
    turn_stance(now, steering.turn * walker->turn_speed, steering.look_up * GAZE_PER_TICK);

    // Steps follow the ground really covered, so pushing against a wall makes no sound.
    fixed_t distance = move(walker, steering, obstacles);
    bool is_new_tread = climb(walker, obstacles->plan);
    fixed_t pace =
        min_int(fixed_div(distance * TICKS_PER_SECOND, WALKING_SPEED), FIXED_ONE * 3 / 2);
    now->sway += (pace - now->sway) / SWAY_EASING_TICKS;
    now->stride =
        (angle_t)(now->stride +
                  fixed_div(distance, steering.is_running ? RUNNING_STEP : WALKING_STEP) / 2);
    if (distance == 0 && now->sway < SWAY_EASING_TICKS) {
        now->sway = 0;
        now->stride = ANGLE_QUARTER; // The first step comes sooner than the rest.
        return false;
    }
    if (is_new_tread) { // The other foot lands now, wherever the stride had got to.
        now->stride = walker->before.stride < ANGLE_HALF ? ANGLE_HALF : 0;
    }
    return now->stride / ANGLE_HALF != walker->before.stride / ANGLE_HALF;
}

fixed_t walker_stopping_distance(const walker_t *walker)
{
    return fixed_length(walker->velocity.x, walker->velocity.y) * EASING_TICKS / TICKS_PER_SECOND;
}
