// Turns each ball by its spin, and lets those that have gone fall.
#include "physics/pool_looks.h"

#include "physics/pool_math.h"

enum { GRAVITY = 9810, HOP_SPEED = 1500, FLIGHT_SPEED = 1400 }; // In mm/s² and mm/s.
enum { POCKET_DEPTH = POOL_MM(130), FLOOR_DEPTH = POOL_MM(780) };
enum { RADIAN = 10430 };              // As an angle_t.
enum { LEAST_PULL_SPEED = 300 };      // Toward the middle of a hole, in mm/s.
enum { IDLE_SPIN_KEPT_PERCENT = 97 }; // Each tick, by a ball left spinning when the shot is over.

static int64_t dot(const fixed_t one[3], const fixed_t other[3])
{
    return (int64_t)one[0] * other[0] + (int64_t)one[1] * other[1] + (int64_t)one[2] * other[2];
}

static void cross(const fixed_t one[3], const fixed_t other[3], fixed_t product[3])
{
    for (int axis = 0; axis < 3; axis++) {
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        product[axis] = fixed_mul(one[next], other[last]) - fixed_mul(one[last], other[next]);
    }
}

// Returns the length that it had.
static int64_t normalise(fixed_t vector[3])
{
    int64_t length = integer_sqrt((uint64_t)dot(vector, vector));
    for (int axis = 0; axis < 3 && length > 0; axis++) {
        vector[axis] = (fixed_t)((int64_t)vector[axis] * FIXED_ONE / length);
    }
    return length;
}

// Rodrigues' rotation of two axes. All three are then squared up, so rounding never gathers.
static void turn(pool_look_t *look, const fixed_t pivot[3], angle_t angle)
{
    fixed_t sine = fixed_sin(angle);
    fixed_t cosine = fixed_cos(angle);
    for (int index = 0; index < 2; index++) {
        fixed_t *own = look->axes[index];
        fixed_t sideways[3];
        cross(pivot, own, sideways);
        fixed_t kept = fixed_mul((fixed_t)(dot(pivot, own) / FIXED_ONE), FIXED_ONE - cosine);
        for (int axis = 0; axis < 3; axis++) {
            own[axis] = fixed_mul(own[axis], cosine) + fixed_mul(sideways[axis], sine) +
                        fixed_mul(pivot[axis], kept);
        }
    }
    normalise(look->axes[0]);
    cross(look->axes[0], look->axes[1], look->axes[2]);
    normalise(look->axes[2]);
    cross(look->axes[2], look->axes[0], look->axes[1]);
}

static void spin_for_a_tick(pool_look_t *look, fixed_t radius)
{
    fixed_t pivot[3] = {look->spin[0], look->spin[1], look->spin[2]};
    if (dot(pivot, pivot) > 0) {
        int64_t arc = normalise(pivot) * TICK_MS / 1000;
        turn(look, pivot, (angle_t)((arc * RADIAN + radius / 2) / radius));
    }
}

static fixed_t height_after(int ms, int upward_speed, fixed_t depth)
{
    int64_t micrometres = (int64_t)upward_speed * ms - (int64_t)GRAVITY * ms * ms / 2000;
    return max_int((fixed_t)(micrometres * FIXED_ONE / 1000), -depth);
}

static void drop(pool_look_t *look, const pool_ball_t *ball, const pool_pocket_t *pocket)
{
    int64_t speed = pool_length(pool_widen(ball->state.velocity)) + POOL_MM(LEAST_PULL_SPEED);
    int64_t travelled = speed * look->gone_ms / 1000;
    look->at = pocket->hole;
    if (!pool_is_within(ball->state.at, pocket->hole, travelled)) {
        pool_point_t inward = pool_unit(pool_between(ball->state.at, pocket->hole));
        look->at = pool_moved(ball->state.at, inward, travelled);
    }
    look->lift = height_after(look->gone_ms, 0, POCKET_DEPTH);
    look->is_seen = look->gone_ms < POOL_DROP_MS;
}

static void fly_off(pool_look_t *look, const pool_ball_t *ball)
{
    // Away from the middle, so that it clears the rail whichever way it came.
    look->at = pool_moved(ball->state.at, pool_unit(pool_widen(ball->state.at)),
                          (int64_t)POOL_MM(FLIGHT_SPEED) * look->gone_ms / 1000);
    look->lift = height_after(look->gone_ms, HOP_SPEED, FLOOR_DEPTH);
    look->is_seen = look->gone_ms < POOL_FLIGHT_MS;
}

static void follow(pool_look_t *look, const pool_state_t *state, bool is_shot_over)
{
    look->is_seen = true;
    look->at = state->at;
    look->lift = 0;
    look->gone_ms = 0;
    look->spin[0] = state->spin[0];
    look->spin[1] = state->spin[1];
    look->spin[2] = is_shot_over ? look->spin[2] / 100 * IDLE_SPIN_KEPT_PERCENT : state->spin[2];
}

void pool_looks_tick(pool_looks_t *looks, const pool_balls_t *balls)
{
    bool is_shot_over = !pool_is_moving(balls);
    looks->rolling_speed = 0;
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        const pool_ball_t *body = &balls->ball[ball];
        pool_look_t *look = &looks->ball[ball];
        if (pool_is_on_table(balls, ball)) {
            pool_state_t state = pool_state(balls, ball);
            follow(look, &state, is_shot_over);
            looks->rolling_speed += fixed_length(state.velocity.x, state.velocity.y) / FIXED_ONE;
        } else if (look->is_seen) {
            look->gone_ms += TICK_MS;
            if (body->motion == POOL_JUMPED) {
                fly_off(look, body);
            } else if (body->pocket != POOL_NO_POCKET) {
                drop(look, body, &balls->table.pockets[body->pocket]);
            } else {
                look->is_seen = false;
            }
        }
        if (look->is_seen) {
            spin_for_a_tick(look, balls->table.ball_radius);
        }
    }
}

void pool_looks_start(pool_looks_t *looks, const pool_balls_t *balls, random_t *cosmetic)
{
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        pool_look_t *look = &looks->ball[ball];
        *look = (pool_look_t){.axes = {{FIXED_ONE, 0, 0}, {0, FIXED_ONE, 0}, {0, 0, FIXED_ONE}}};
        for (int axis = 0; axis < 3; axis++) {
            fixed_t pivot[3] = {0};
            pivot[axis] = FIXED_ONE;
            turn(look, pivot, (angle_t)random_below(cosmetic, ANGLE_TURN));
        }
    }
    pool_looks_tick(looks, balls);
}
