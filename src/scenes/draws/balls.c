// The way of a ball from the drum to the queue, and back.
#include "scenes/draws/balls.h"

#include <stdio.h>

enum { SETTLING_STEPS = 90, SETTLING_MS = 2000 };
enum { ROLL_SPEED = 38, ROLL_GAIN_MS = 22 }; // 16.16 metres a millisecond, and ms to gain one more.
enum { QUEUE_SPEED = 14, RETURN_SPEED = 100 };
enum { ANGLE_PER_RADIAN = 10430, FACE_UP = ANGLE_FROM_DEGREES(20) };

void balls_load(balls_t *balls, closeup_t *closeup, mixer_t *mixer)
{
    balls->drum_spot = closeup_spot(closeup, "drum");
    balls->model = closeup_model(closeup, "ball");
    balls->far_model = closeup_model(closeup, "far_ball");
    balls->first_material = closeup_material(closeup, "balls");
    balls->mixer = mixer;
    balls->track_length = 1;
    for (int point = 0; point < BALLS_TRACK_POINTS; point++) {
        char name[sizeof "track-2147483648"];
        snprintf(name, sizeof name, "track%d", point);
        balls->track[point] = closeup_spot(closeup, name)->centre;
        vector_t span = vector_minus(balls->track[point], balls->track[max_int(point - 1, 0)]);
        balls->track_length += vector_length(span);
    }
    mixer_load(mixer, "ball_click");
    mixer_load(mixer, "ball_out");
}

void balls_reset(balls_t *balls, int ball_count, int most_queued)
{
    // A loose set may give any sizes; these keep the arithmetic in range.
    vector_t size = balls->drum_spot->half_size;
    tumbler_fill(&balls->drum, ball_count, clamp_int(size.x, MILLIMETRES(100), MILLIMETRES(500)),
                 clamp_int(size.y, MILLIMETRES(5), MILLIMETRES(30)));
    for (int step = 0; step < SETTLING_STEPS; step++) {
        tumbler_step(&balls->drum);
    }
    balls->most_queued = most_queued;
    balls->out_count = balls->advanced = balls->calm_ms = 0;
    balls->is_returning = false;
}

void balls_return(balls_t *balls)
{
    balls->is_returning = true;
}

static void finish_return(balls_t *balls)
{
    for (int place = 0; place < balls->out_count; place++) {
        if (balls->drum.balls[balls->out[place].index].is_out) {
            tumbler_put_back(&balls->drum, balls->out[place].index);
        }
    }
    balls->out_count = balls->advanced = 0;
    balls->is_returning = false;
}

void balls_release(balls_t *balls, int number)
{
    if (balls->is_returning) {
        finish_return(balls);
    }
    balls->drum.balls[number - 1].is_out = true;
    balls->out[balls->out_count++] = (rolling_ball_t){.index = number - 1};
    mixer_play_as(balls->mixer, "ball_out", (playback_t){.pan_percent = 40});
}

static fixed_t diameter(const balls_t *balls)
{
    return 2 * balls->drum.ball_radius;
}

// Distances are along the track.
static fixed_t resting_place(const balls_t *balls, int place)
{
    return balls->track_length - place * diameter(balls) + balls->advanced;
}

static fixed_t rolled(const rolling_ball_t *ball)
{
    int ms = max_int(ball->age_ms - BALLS_EXIT_MS, 0);
    return ms * (ROLL_SPEED + ms / ROLL_GAIN_MS);
}

static fixed_t distance_of(const balls_t *balls, int place)
{
    return balls->out[place].is_queued ? resting_place(balls, place) : rolled(&balls->out[place]);
}

static bool is_in_trap(const balls_t *balls, int place)
{
    return distance_of(balls, place) > balls->track_length + diameter(balls);
}

static void roll(balls_t *balls, int elapsed_ms)
{
    for (int place = 0; place < balls->out_count; place++) {
        rolling_ball_t *ball = &balls->out[place];
        if (!ball->is_queued) {
            ball->age_ms += elapsed_ms;
            ball->is_queued = rolled(ball) >= max_int(resting_place(balls, place), 1);
            if (ball->is_queued) {
                mixer_play_as(balls->mixer, "ball_click", (playback_t){.pan_percent = 25});
            }
        } else if (balls->is_returning && balls->drum.balls[ball->index].is_out &&
                   is_in_trap(balls, place)) {
            tumbler_put_back(&balls->drum, ball->index);
        }
    }
}

void balls_tick(balls_t *balls, int speed)
{
    int elapsed_ms = TICK_MS * speed;
    roll(balls, elapsed_ms);
    if (balls->is_returning) {
        balls->advanced += RETURN_SPEED * elapsed_ms;
        if (balls->advanced > (balls->out_count + 1) * diameter(balls)) {
            finish_return(balls);
        }
    } else {
        fixed_t due = max_int(balls->out_count - balls->most_queued, 0) * diameter(balls);
        balls->advanced = min_int(balls->advanced + QUEUE_SPEED * elapsed_ms, due);
    }
    // A heap that is left alone sleeps, so that it does not shiver.
    bool is_stirred = balls->drum.air > 0 || balls->drum.turning > 0 || balls->is_returning;
    balls->calm_ms = is_stirred ? 0 : min_int(balls->calm_ms + TICK_MS, SETTLING_MS);
    balls->unstepped_ms = (balls->unstepped_ms + TICK_MS) % TUMBLER_STEP_MS;
    if (balls->unstepped_ms == 0 && balls->calm_ms < SETTLING_MS) {
        tumbler_step(&balls->drum);
    }
}

// Past the end, the last span runs straight on.
static vector_t track_point(const balls_t *balls, fixed_t distance, bool *heads_left)
{
    int64_t along = (int64_t)distance * FIXED_ONE * (BALLS_TRACK_POINTS - 1) / balls->track_length;
    int span = clamp_int((int)(along / FIXED_ONE), 0, BALLS_TRACK_POINTS - 2);
    *heads_left = balls->track[span + 1].x < balls->track[span].x;
    return vector_between(balls->track[span], balls->track[span + 1],
                          (fixed_t)(along - (int64_t)span * FIXED_ONE));
}

static prop_t *add_ball(const balls_t *balls, prop_list_t *props, const mesh_t *model, int index,
                        vector_t at)
{
    prop_t *prop = props_add(props, model, at);
    prop->swap_from = balls->first_material;
    prop->swap_to = balls->first_material + index;
    return prop;
}

// It turns as it rolls, and so that its number is upright wherever it comes to rest.
static void dress_rolling(const balls_t *balls, prop_list_t *props, int place)
{
    const rolling_ball_t *ball = &balls->out[place];
    fixed_t distance = distance_of(balls, place);
    bool heads_left = false;
    vector_t at = track_point(balls, distance, &heads_left);
    if (ball->age_ms < BALLS_EXIT_MS) {
        vector_t from = vector_add(balls->drum_spot->centre, balls->drum.balls[ball->index].at);
        at = vector_between(from, at, fixed_smoothstep(ball->age_ms, BALLS_EXIT_MS));
    }
    prop_t *prop = add_ball(balls, props, balls->model, ball->index, at);
    int64_t turn =
        (int64_t)(resting_place(balls, place) - distance) * ANGLE_PER_RADIAN / diameter(balls);
    prop_turn(prop, AXIS_Z, (angle_t)(heads_left ? -turn : turn));
    prop_turn(prop, AXIS_X, FACE_UP);
    prop_turn(prop, AXIS_Y, fixed_atan2(at.x, FIXED_ONE * 3 / 4));
}

void balls_dress(const balls_t *balls, prop_list_t *props)
{
    for (int index = 0; index < balls->drum.ball_count; index++) {
        const tumbler_ball_t *ball = &balls->drum.balls[index];
        if (!ball->is_out) {
            prop_t *prop = add_ball(balls, props, balls->far_model, index,
                                    vector_add(balls->drum_spot->centre, ball->at));
            prop_turn(prop, AXIS_Z, ball->roll);
            prop_turn(prop, AXIS_X, ball->tumble);
        }
    }
    for (int place = 0; place < balls->out_count; place++) {
        if (!is_in_trap(balls, place)) {
            dress_rolling(balls, props, place);
        }
    }
}
