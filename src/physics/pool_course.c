// Friction is constant while a ball slides and while it rolls, so each course is a parabola and
// contacts are solved for, not stepped into. Nothing can tunnel, at any speed.
#include "physics/pool_course.h"

#include <stdlib.h>

#include "physics/pool_math.h"

enum { SECOND = 1000000 };
// In mm/s². The slip dies 3.5 times as fast as sliding slows the ball.
enum { SLIDING_DRAG = POOL_MM(1962), SLIP_DRAG = POOL_MM(6867), ROLLING_DRAG = POOL_MM(98.1) };
enum { SPIN_DRAG_TENTHS = 109 };         // In rad/s².
enum { SHORTEST_COURSE_US = 4 };         // Anything briefer is what rounding left of the last.
enum { LONGEST_COURSE = POOL_MM(6000) }; // Keeps every point of a course within 16.16.
enum { SLACK = POOL_MM(0.05) };          // Far more than rounding can put a ball out by.
enum { WORK_OF_COURSE = 5, WORK_OF_ESTIMATE = 2 };

static pool_point_t velocity_at(const pool_ball_t *ball, int32_t time)
{
    int64_t elapsed = time - ball->since;
    pool_point_t start = ball->state.velocity;
    return (pool_point_t){start.x + (fixed_t)(ball->acceleration.x * elapsed / SECOND),
                          start.y + (fixed_t)(ball->acceleration.y * elapsed / SECOND)};
}

// Where the ball gets to by the mean of its first velocity and this one.
static pool_point_t carried(const pool_ball_t *ball, pool_point_t velocity, int32_t time)
{
    int64_t elapsed = time - ball->since;
    const pool_state_t *start = &ball->state;
    return (pool_point_t){
        start->at.x + (fixed_t)(((int64_t)start->velocity.x + velocity.x) * elapsed / SECOND / 2),
        start->at.y + (fixed_t)(((int64_t)start->velocity.y + velocity.y) * elapsed / SECOND / 2)};
}

pool_point_t pool_position_at(const pool_ball_t *ball, int32_t time)
{
    return carried(ball, velocity_at(ball, time), time);
}

pool_state_t pool_state(const pool_balls_t *balls, int ball)
{
    const pool_ball_t *body = &balls->ball[ball];
    pool_state_t state = body->state;
    if (!pool_is_on_table(balls, ball)) {
        return state;
    }
    state.velocity = velocity_at(body, balls->now);
    state.at = carried(body, state.velocity, balls->now);
    if (body->motion == POOL_SLIDING) {
        state.spin[0] += (fixed_t)(((int64_t)state.velocity.y - body->state.velocity.y) * 5 / 2);
        state.spin[1] -= (fixed_t)(((int64_t)state.velocity.x - body->state.velocity.x) * 5 / 2);
    } else {
        state.spin[0] = -state.velocity.y;
        state.spin[1] = state.velocity.x;
    }
    int64_t lost = (int64_t)balls->table.ball_radius * SPIN_DRAG_TENTHS / 10 *
                   (balls->now - body->since) / SECOND;
    int64_t left = abs(state.spin[2]) > lost ? abs(state.spin[2]) - lost : 0;
    state.spin[2] = (fixed_t)(state.spin[2] < 0 ? -left : left);
    return state;
}

// Microseconds until a gap that changes at this rate and acceleration falls through zero.
static int64_t closing_time(int64_t gap, int64_t rate, int64_t acceleration)
{
    if (rate >= 0 ? acceleration >= 0 : gap < 0) {
        return POOL_NEVER;
    }
    int64_t discriminant = rate * rate - 2 * acceleration * gap;
    if (discriminant < 0) {
        return POOL_NEVER;
    }
    int64_t root = integer_sqrt((uint64_t)discriminant);
    return rate < 0 ? 2 * gap * SECOND / (root - rate) : (root + rate) * SECOND / -acceleration;
}

// When two centres first come within `reach` while closing. Their distance is never less than its
// part along the line that now joins them, so it is safe to skip to when that part runs out; a
// few such skips converge.
static int32_t meeting_time(pool_balls_t *balls, const pool_ball_t *one, const pool_ball_t *other,
                            fixed_t reach, int32_t horizon)
{
    pool_vector_t pull = pool_between(one->acceleration, other->acceleration);
    for (int64_t time = balls->now; time <= horizon;) {
        balls->work += WORK_OF_ESTIMATE;
        pool_point_t velocity = velocity_at(one, (int32_t)time);
        pool_point_t other_velocity = velocity_at(other, (int32_t)time);
        pool_vector_t apart = pool_between(carried(one, velocity, (int32_t)time),
                                           carried(other, other_velocity, (int32_t)time));
        int64_t distance = pool_length(apart);
        pool_point_t line = pool_resize(apart, distance, POOL_UNIT);
        int64_t rate = pool_along(pool_between(velocity, other_velocity), line);
        int64_t wait =
            closing_time(distance > reach ? distance - reach : 0, rate, pool_along(pull, line));
        if (wait == 0 && rate <= 0) {
            return (int32_t)time;
        }
        time += wait > 0 ? wait : 1;
    }
    return POOL_NEVER;
}

static bool passes_near(const pool_ball_t *ball, pool_point_t one, pool_point_t other,
                        fixed_t reach)
{
    reach += SLACK;
    return min_int(one.x, other.x) - reach <= ball->highest.x &&
           max_int(one.x, other.x) + reach >= ball->lowest.x &&
           min_int(one.y, other.y) - reach <= ball->highest.y &&
           max_int(one.y, other.y) + reach >= ball->lowest.y;
}

static int32_t course_end(const pool_ball_t *ball)
{
    return min_int(ball->until, ball->wall_time);
}

// A parabola lies inside the triangle of its ends and the point where their tangents cross.
static void bound_course(pool_ball_t *ball)
{
    int32_t end = course_end(ball);
    pool_point_t first = ball->state.at;
    pool_point_t middle = carried(ball, (pool_point_t){0, 0}, end);
    pool_point_t last = pool_position_at(ball, end);
    ball->lowest = (pool_point_t){min_int(first.x, min_int(middle.x, last.x)),
                                  min_int(first.y, min_int(middle.y, last.y))};
    ball->highest = (pool_point_t){max_int(first.x, max_int(middle.x, last.x)),
                                   max_int(first.y, max_int(middle.y, last.y))};
}

static int32_t face_time(pool_balls_t *balls, const pool_ball_t *ball, const pool_face_t *face)
{
    fixed_t radius = balls->table.ball_radius;
    if (!passes_near(ball, face->from, face->to, radius)) {
        return POOL_NEVER;
    }
    balls->work++;
    int64_t gap = pool_along(pool_between(ball->state.at, face->from), face->normal) - radius;
    int64_t rate = -pool_along(pool_widen(ball->state.velocity), face->normal);
    int64_t wait = closing_time(gap < 0 && gap > -SLACK ? 0 : gap, rate,
                                -pool_along(pool_widen(ball->acceleration), face->normal));
    int64_t time = ball->since + (wait == 0 && rate > 0 ? 1 : wait);
    if (time > course_end(ball)) {
        return POOL_NEVER;
    }
    pool_point_t at = pool_position_at(ball, (int32_t)time);
    int64_t past_one_end = pool_across(pool_between(face->from, at), face->normal);
    int64_t past_other_end = pool_across(pool_between(face->to, at), face->normal);
    return past_one_end * past_other_end <= 0 ? (int32_t)time : POOL_NEVER;
}

static int32_t circle_time(pool_balls_t *balls, const pool_ball_t *ball, pool_point_t centre,
                           fixed_t reach)
{
    if (!passes_near(ball, centre, centre, reach)) {
        return POOL_NEVER;
    }
    pool_ball_t post = {.state.at = centre};
    return meeting_time(balls, ball, &post, reach, course_end(ball));
}

static int32_t wall_time(pool_balls_t *balls, const pool_ball_t *ball, int wall)
{
    const pool_table_t *table = &balls->table;
    if (wall < POOL_FIRST_KNUCKLE) {
        return face_time(balls, ball, &table->faces[wall]);
    }
    if (wall < POOL_FIRST_HOLE) {
        const pool_jaw_t *jaw = &table->jaws[wall - POOL_FIRST_KNUCKLE];
        return circle_time(balls, ball, jaw->knuckle, jaw->radius + table->ball_radius);
    }
    const pool_pocket_t *pocket = &table->pockets[wall - POOL_FIRST_HOLE];
    return circle_time(balls, ball, pocket->hole, pocket->radius);
}

static bool stays_clear_of_walls(const pool_table_t *table, const pool_ball_t *ball)
{
    fixed_t margin = table->ball_radius + SLACK;
    return max_int(ball->highest.x, -ball->lowest.x) < table->half_width - margin &&
           max_int(ball->highest.y, -ball->lowest.y) < table->half_length - margin;
}

static void find_wall(pool_balls_t *balls, pool_ball_t *ball)
{
    bound_course(ball);
    if (stays_clear_of_walls(&balls->table, ball)) {
        return;
    }
    for (int wall = 0; wall < POOL_WALLS; wall++) {
        int32_t time = wall_time(balls, ball, wall);
        if (time < ball->wall_time) {
            ball->wall_time = time;
            ball->wall = wall;
            bound_course(ball);
        }
    }
}

// Sets the motion and the acceleration, and returns how long they last.
static int64_t choose_motion(pool_ball_t *ball)
{
    pool_state_t *state = &ball->state;
    pool_vector_t slip = {(int64_t)state->velocity.x - state->spin[1],
                          (int64_t)state->velocity.y + state->spin[0]};
    int64_t slip_speed = pool_length(slip);
    int64_t speed = pool_length(pool_widen(state->velocity));
    int64_t duration = slip_speed * SECOND / SLIP_DRAG;
    if (duration >= SHORTEST_COURSE_US) {
        ball->motion = POOL_SLIDING;
        ball->acceleration = pool_resize(slip, slip_speed, -SLIDING_DRAG);
    } else {
        duration = speed * SECOND / ROLLING_DRAG;
        ball->motion = duration >= SHORTEST_COURSE_US ? POOL_ROLLING : POOL_AT_REST;
        ball->acceleration = pool_resize(pool_widen(state->velocity), speed, -ROLLING_DRAG);
    }
    int64_t longest = (int64_t)LONGEST_COURSE * SECOND / (speed + 1);
    return duration < longest ? duration : longest;
}

void pool_set_course(pool_balls_t *balls, int ball, const pool_state_t *state)
{
    pool_ball_t *body = &balls->ball[ball];
    balls->work += WORK_OF_COURSE;
    body->state = *state;
    body->since = balls->now;
    body->wall_time = POOL_NEVER;
    body->until = balls->now + (int32_t)choose_motion(body);
    if (body->motion == POOL_AT_REST) {
        body->state.velocity = body->acceleration = (pool_point_t){0, 0};
        body->lowest = body->highest = state->at;
        body->until = POOL_NEVER;
    } else {
        find_wall(balls, body);
    }
}

void pool_find_meetings(pool_balls_t *balls, int ball)
{
    pool_ball_t *body = &balls->ball[ball];
    fixed_t reach = 2 * balls->table.ball_radius;
    for (int index = 0; index < POOL_BALLS; index++) {
        pool_ball_t *other = &balls->ball[index];
        int32_t horizon = min_int(course_end(body), course_end(other));
        bool can_meet = index != ball && horizon != POOL_NEVER && pool_is_on_table(balls, ball) &&
                        pool_is_on_table(balls, index) &&
                        passes_near(body, other->lowest, other->highest, reach);
        body->meetings[index] = other->meetings[ball] =
            can_meet ? meeting_time(balls, body, other, reach, horizon) : POOL_NEVER;
    }
}
