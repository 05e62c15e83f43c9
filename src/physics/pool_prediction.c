// Plays the shot on a copy and traces the struck ball and the first that it hits.
#include "physics/pool_prediction.h"

#include "physics/pool_math.h"

enum { CURVE_STEP_US = 50000 };      // A chord this long is within 0.7 mm of a sliding curve.
enum { SHORTEST_LINE = POOL_MM(1) }; // Finer detail only uses up the points.
enum { UNLIMITED = POOL_MM(30000) };

static const fixed_t LENGTHS[POOL_GUIDES] = {0, POOL_MM(250), POOL_MM(900), UNLIMITED};

typedef struct {
    pool_path_t *path;
    int ball;
    fixed_t left; // Of the length to show; 0 once the path is finished.
} tracer_t;

static void extend(tracer_t *tracer, pool_point_t to, bool is_corner)
{
    pool_path_t *path = tracer->path;
    pool_point_t from = path->points[path->count - 1];
    fixed_t length = pool_distance(from, to);
    if (tracer->left == 0 || length == 0 || (length < SHORTEST_LINE && !is_corner)) {
        return;
    }
    if (length > tracer->left) {
        to = pool_moved(from, pool_unit(pool_between(from, to)), tracer->left);
    }
    path->points[path->count++] = to;
    tracer->left = path->count == POOL_PATH_POINTS ? 0 : max_int(tracer->left - length, 0);
}

// Adds the course that the ball was on, if the last event ended it.
static void trace(tracer_t *tracer, const pool_ball_t *course, const pool_balls_t *balls)
{
    const pool_ball_t *ball = &balls->ball[tracer->ball];
    bool has_ended = ball->since == balls->now || ball->motion != course->motion;
    if (tracer->left == 0 || !has_ended) {
        return;
    }
    if (course->motion == POOL_SLIDING) {
        for (int32_t time = course->since + CURVE_STEP_US; time < balls->now;
             time += CURVE_STEP_US) {
            extend(tracer, pool_position_at(course, time), false);
        }
    }
    extend(tracer, ball->state.at, true);
    if (!pool_is_on_table(balls, tracer->ball)) {
        tracer->path->is_potted = ball->motion == POOL_POTTED && tracer->left > 0;
        tracer->left = 0;
    }
}

static tracer_t start_tracer(pool_path_t *path, const pool_balls_t *balls, int ball, fixed_t length)
{
    path->points[path->count++] = balls->ball[ball].state.at;
    return (tracer_t){path, ball, length};
}

void pool_predict(const pool_balls_t *balls, pool_shot_t shot, pool_guide_t guide,
                  pool_prediction_t *prediction)
{
    *prediction = (pool_prediction_t){.object = POOL_NO_BALL};
    if (guide == POOL_GUIDE_NONE || !pool_is_on_table(balls, shot.ball) || pool_is_moving(balls)) {
        return;
    }
    pool_balls_t copy = *balls;
    pool_strike(&copy, shot);
    tracer_t struck = start_tracer(&prediction->struck, &copy, shot.ball, UNLIMITED);
    tracer_t hit = {.path = &prediction->hit, .ball = shot.ball};
    bool has_touched = false;
    for (bool is_moving = true; is_moving && (struck.left > 0 || hit.left > 0);) {
        pool_ball_t struck_course = copy.ball[struck.ball];
        pool_ball_t hit_course = copy.ball[hit.ball];
        is_moving = pool_next(&copy);
        trace(&struck, &struck_course, &copy);
        trace(&hit, &hit_course, &copy);
        if (struck.left == 0 || copy.event_count == 0) {
            continue;
        }
        bool is_first_ball =
            prediction->object == POOL_NO_BALL && copy.record.first_hit != POOL_NO_BALL;
        if (!has_touched || is_first_ball) {
            struck.left = LENGTHS[guide];
        }
        if (is_first_ball) {
            prediction->object = copy.record.first_hit;
            prediction->ghost_index = prediction->struck.count - 1;
            hit = start_tracer(&prediction->hit, &copy, prediction->object, LENGTHS[guide]);
        }
        has_touched = true;
    }
}
