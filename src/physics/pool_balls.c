// Takes a shot's events one at a time, by time and then by ball: impulses that were summed would
// create energy.
#include "physics/pool_balls.h"

#include <stdlib.h>

#include "physics/pool_course.h"
#include "physics/pool_impacts.h"
#include "physics/pool_math.h"
#include "physics/pool_pack.h"

enum { TICK_US = TICK_MS * 1000 };
enum { JUMPING_SPEED = 6000 }; // A ball that meets a jaw this fast climbs it and leaves the table.
enum { RACK_GAP = POOL_MM(0.18), RACK_JITTER = POOL_MM(0.06) };
enum { ROOT_THREE = 113512 }; // In 16.16.
enum { TWO_PI_MILLIONTHS = 6283185 };
enum { CUE_AND_BALL_MASS_PERCENT = 130 }; // Of the cue's.

typedef struct {
    int32_t time;
    int ball;
    int other; // POOL_NO_BALL for a wall or the end of a course.
} due_t;

static bool is_moving(const pool_ball_t *ball)
{
    return ball->motion == POOL_SLIDING || ball->motion == POOL_ROLLING;
}

bool pool_is_moving(const pool_balls_t *balls)
{
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        if (is_moving(&balls->ball[ball])) {
            return true;
        }
    }
    return false;
}

void pool_put(pool_balls_t *balls, int ball, pool_point_t at)
{
    pool_ball_t *body = &balls->ball[ball];
    *body = (pool_ball_t){.motion = POOL_AT_REST,
                          .state.at = at,
                          .lowest = at,
                          .highest = at,
                          .until = POOL_NEVER,
                          .wall_time = POOL_NEVER};
    for (int other = 0; other < POOL_BALLS; other++) {
        body->meetings[other] = POOL_NEVER;
    }
}

void pool_take(pool_balls_t *balls, int ball)
{
    balls->ball[ball].motion = POOL_POTTED;
    balls->ball[ball].pocket = POOL_NO_POCKET;
}

void pool_clear(pool_balls_t *balls, pool_table_kind_t kind)
{
    *balls = (pool_balls_t){.record.first_hit = POOL_NO_BALL};
    pool_table_build(&balls->table, kind);
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        pool_put(balls, ball, (pool_point_t){0, 0});
        pool_take(balls, ball);
    }
}

void pool_rack(pool_balls_t *balls, const uint8_t order[POOL_BALLS - 1], random_t *random)
{
    fixed_t half_pitch = balls->table.ball_radius + RACK_GAP / 2;
    for (int row = 0, index = 0; index < POOL_BALLS - 1; row++) {
        for (int column = -row; column <= row; column += 2) {
            pool_point_t at = {column * half_pitch,
                               balls->table.spot + fixed_mul(row * half_pitch, ROOT_THREE)};
            at.x += random_between(random, -RACK_JITTER, RACK_JITTER);
            at.y += random_between(random, -RACK_JITTER, RACK_JITTER);
            pool_put(balls, order[index++], at);
        }
    }
    pool_put(balls, 0, (pool_point_t){0, -balls->table.spot - 2 * balls->table.ball_radius});
}

pool_point_t pool_direction(pool_aim_t aim)
{
    bool is_left = aim > INT32_MAX;
    pool_aim_t size = is_left ? 0 - aim : aim;
    angle_t coarse = (angle_t)(size >> 16);
    int64_t sine = (int64_t)fixed_sin(coarse) * (POOL_UNIT / FIXED_ONE);
    int64_t cosine = (int64_t)fixed_cos(coarse) * (POOL_UNIT / FIXED_ONE);
    // What is left of the angle is small enough to be its own sine.
    int64_t fine = (int64_t)(size & 0xffff) * TWO_PI_MILLIONTHS / 4000000;
    pool_point_t direction = pool_unit(
        (pool_vector_t){sine + cosine * fine / POOL_UNIT, cosine - sine * fine / POOL_UNIT});
    return (pool_point_t){is_left ? -direction.x : direction.x, direction.y};
}

pool_aim_t pool_aim_at(pool_point_t from, pool_point_t to)
{
    pool_point_t wanted = pool_unit(pool_between(from, to));
    pool_vector_t right = {abs(wanted.x), wanted.y};
    pool_aim_t aim = (pool_aim_t)fixed_atan2((fixed_t)right.x, wanted.y) << 16;
    aim += (pool_aim_t)(pool_across(right, pool_direction(aim)) * 4000000 / TWO_PI_MILLIONTHS);
    return wanted.x < 0 ? 0 - aim : aim;
}

void pool_launch(pool_balls_t *balls, int ball, pool_point_t velocity, const fixed_t spin[3])
{
    balls->now = 0;
    balls->event_count = 0;
    balls->record = (pool_record_t){.struck = ball, .first_hit = POOL_NO_BALL};
    for (int other = 0; other < POOL_BALLS; other++) {
        if (pool_is_on_table(balls, other)) {
            pool_put(balls, other, balls->ball[other].state.at);
        }
    }
    pool_state_t state = {balls->ball[ball].state.at, velocity, {spin[0], spin[1], spin[2]}};
    pool_set_course(balls, ball, &state);
    pool_find_meetings(balls, ball);
}

// An impulse at b radii from the centre gives a spin of 2.5 b times the speed, and the more of
// the stroke goes into spin, the less goes into speed.
void pool_strike(pool_balls_t *balls, pool_shot_t shot)
{
    int64_t mass = (int64_t)CUE_AND_BALL_MASS_PERCENT * 10000;
    int64_t offset_square = shot.side * shot.side + shot.height * shot.height;
    int64_t speed = (int64_t)shot.speed * FIXED_ONE * mass / (mass + offset_square * 5 / 2);
    pool_point_t velocity = pool_moved((pool_point_t){0, 0}, pool_direction(shot.aim), speed);
    fixed_t spin[3] = {(fixed_t)((int64_t)-velocity.y * shot.height * 5 / 2000),
                       (fixed_t)((int64_t)velocity.x * shot.height * 5 / 2000),
                       (fixed_t)(speed * shot.side * 5 / 2000)};
    pool_launch(balls, shot.ball, velocity, spin);
}

static void report(pool_balls_t *balls, pool_event_t event)
{
    if (balls->event_count < POOL_MOST_EVENTS) {
        balls->events[balls->event_count++] = event;
        return;
    }
    pool_event_t *softest = &balls->events[0];
    for (int index = 1; index < POOL_MOST_EVENTS; index++) {
        if (balls->events[index].speed < softest->speed) {
            softest = &balls->events[index];
        }
    }
    if (event.speed > softest->speed) {
        *softest = event;
    }
}

// The ball's state at the end of its course, noting whether that took it over the centre line.
static pool_state_t arrive(pool_balls_t *balls, int ball)
{
    pool_state_t state = pool_state(balls, ball);
    bool has_crossed = (state.at.y < 0) != (balls->ball[ball].state.at.y < 0);
    if (has_crossed && balls->record.first_hit != POOL_NO_BALL) {
        balls->record.crossed |= (uint16_t)(1 << ball);
    }
    return state;
}

static void meet_ball(pool_balls_t *balls, int ball, int other)
{
    pool_state_t pair[2] = {arrive(balls, ball), arrive(balls, other)};
    int speed = pool_collide(&pair[0], &pair[1]);
    report(balls, (pool_event_t){POOL_HIT_BALL, ball, other, speed, pair[0].at});
    pool_state_t states[POOL_BALLS];
    unsigned changed = 0;
    if (balls->record.first_hit == POOL_NO_BALL) {
        balls->record.first_hit = other;
        changed = pool_burst_pack(balls, ball, states);
    }
    if (!changed) {
        changed = 1U << ball | 1U << other;
        states[ball] = pair[0];
        states[other] = pair[1];
    }
    for (int index = 0; index < POOL_BALLS; index++) {
        if (changed >> index & 1) {
            pool_set_course(balls, index, &states[index]);
        }
    }
    for (int index = 0; index < POOL_BALLS; index++) {
        if (changed >> index & 1) {
            pool_find_meetings(balls, index);
        }
    }
}

static void leave_table(pool_balls_t *balls, int ball, const pool_state_t *state, int pocket)
{
    bool is_potted = pocket != POOL_NO_POCKET;
    pool_ball_t *body = &balls->ball[ball];
    body->motion = is_potted ? POOL_POTTED : POOL_JUMPED;
    body->state = *state;
    body->pocket = pocket;
    *(is_potted ? &balls->record.potted : &balls->record.jumped) |= (uint16_t)(1 << ball);
    int speed = (int)(pool_length(pool_widen(state->velocity)) / FIXED_ONE);
    report(balls, (pool_event_t){is_potted ? POOL_DROPPED : POOL_FLEW_OFF, ball, pocket, speed,
                                 state->at});
}

static void meet_wall(pool_balls_t *balls, int ball)
{
    const pool_table_t *table = &balls->table;
    int wall = balls->ball[ball].wall;
    pool_state_t state = arrive(balls, ball);
    if (wall >= POOL_FIRST_HOLE) {
        leave_table(balls, ball, &state, wall - POOL_FIRST_HOLE);
        return;
    }
    pool_face_t face;
    if (wall >= POOL_FIRST_KNUCKLE) {
        const pool_jaw_t *jaw = &table->jaws[wall - POOL_FIRST_KNUCKLE];
        face = (pool_face_t){.normal = pool_unit(pool_between(state.at, jaw->knuckle)),
                             .cushion = jaw->cushion,
                             .is_jaw = true};
    } else {
        face = table->faces[wall];
    }
    pool_state_t after = state;
    int speed = pool_rebound(&after, face.normal, table);
    if (face.is_jaw && speed > JUMPING_SPEED) {
        leave_table(balls, ball, &state, POOL_NO_POCKET);
        return;
    }
    if (balls->record.first_hit != POOL_NO_BALL) {
        balls->record.cushions[ball] |= (uint8_t)(1 << face.cushion);
    }
    report(balls, (pool_event_t){face.is_jaw ? POOL_HIT_JAW : POOL_HIT_CUSHION, ball, face.cushion,
                                 speed, state.at});
    pool_set_course(balls, ball, &after);
}

static due_t next_due(const pool_balls_t *balls)
{
    due_t due = {POOL_NEVER, POOL_NO_BALL, POOL_NO_BALL};
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        const pool_ball_t *body = &balls->ball[ball];
        if (!is_moving(body)) {
            continue;
        }
        for (int other = 0; other < POOL_BALLS; other++) {
            if (body->meetings[other] < due.time) {
                due = (due_t){body->meetings[other], ball, other};
            }
        }
        int32_t own = min_int(body->until, body->wall_time);
        if (own < due.time) {
            due = (due_t){own, ball, POOL_NO_BALL};
        }
    }
    return due;
}

static void happen(pool_balls_t *balls, due_t due)
{
    balls->now = due.time;
    if (due.other != POOL_NO_BALL) {
        meet_ball(balls, due.ball, due.other);
        return;
    }
    if (balls->ball[due.ball].wall_time == due.time) {
        meet_wall(balls, due.ball);
    } else {
        pool_state_t state = arrive(balls, due.ball);
        pool_set_course(balls, due.ball, &state);
    }
    pool_find_meetings(balls, due.ball);
}

bool pool_tick(pool_balls_t *balls)
{
    balls->event_count = 0;
    int32_t end = balls->now + TICK_US;
    due_t due = next_due(balls);
    for (; due.time <= end; due = next_due(balls)) {
        happen(balls, due);
    }
    if (due.time == POOL_NEVER) {
        return false;
    }
    balls->now = end;
    return true;
}

bool pool_next(pool_balls_t *balls)
{
    balls->event_count = 0;
    due_t due = next_due(balls);
    if (due.time != POOL_NEVER) {
        happen(balls, due);
    }
    return pool_is_moving(balls);
}
