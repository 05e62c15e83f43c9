// Billiard balls in motion. Between contacts a ball follows a parabola, so the engine goes from
// one event to the next, and a shot ends the same however its time is cut into steps.
// Everything is plain data: copy it to try a shot. See docs/billiard-physics.md.
#ifndef PHYSICS_POOL_BALLS_H
#define PHYSICS_POOL_BALLS_H
#include "base/random.h"
#include "physics/pool_table.h"

enum { POOL_BALLS = 16, POOL_NO_BALL = -1, POOL_NO_POCKET = -1 };
enum { POOL_LEAST_SPEED = 100 }; // Of a stroke, in mm/s.
enum { POOL_TIP_REACH = 500 };   // From the ball's centre, in thousandths of its radius.
enum { POOL_MOST_EVENTS = 8 };
enum { POOL_NEVER = INT32_MAX };

// A whole turn is 2^32. 0 points along +y and a quarter along +x, so it grows to the right.
typedef uint32_t pool_aim_t;

typedef struct {
    int ball;
    pool_aim_t aim;
    int speed;        // In mm/s: what the ball takes from a stroke through its centre.
    int side, height; // Of the tip, right and up; together within POOL_TIP_REACH.
} pool_shot_t;

typedef enum { POOL_AT_REST, POOL_SLIDING, POOL_ROLLING, POOL_POTTED, POOL_JUMPED } pool_motion_t;

typedef struct {
    pool_point_t at, velocity;
    fixed_t spin[3]; // Times the radius, so in mm/s like the velocity.
} pool_state_t;

typedef struct {
    pool_motion_t motion;
    pool_state_t state; // At `since`. For a ball that has gone, as it went.
    int pocket;         // Of a potted ball; POOL_NO_POCKET for one that was lifted off.
    // The rest is the engine's. Times are microseconds from the stroke.
    pool_point_t acceleration, lowest, highest;
    int32_t since, until;
    int32_t wall_time;
    int wall;
    int32_t meetings[POOL_BALLS];
} pool_ball_t;

typedef enum {
    POOL_HIT_BALL,
    POOL_HIT_CUSHION,
    POOL_HIT_JAW,
    POOL_DROPPED,
    POOL_FLEW_OFF
} pool_event_kind_t;

typedef struct {
    pool_event_kind_t kind;
    int ball;
    int other; // The second ball, the cushion or the pocket.
    int speed; // Of closing, in mm/s.
    pool_point_t at;
} pool_event_t;

// What an umpire watches for, since the stroke.
typedef struct {
    int struck, first_hit;
    uint16_t potted, jumped;      // A bit for each ball.
    uint16_t crossed;             // The centre line, after the first contact.
    uint8_t cushions[POOL_BALLS]; // A bit for each that the ball touched after it.
} pool_record_t;

typedef struct {
    pool_table_t table;
    pool_ball_t ball[POOL_BALLS];
    int32_t now;
    pool_record_t record;
    pool_event_t events[POOL_MOST_EVENTS]; // The hardest of the last pool_tick or pool_next.
    int event_count;
    int work; // Grows with the computing done, for those who ration it.
} pool_balls_t;

// An empty table.
void pool_clear(pool_balls_t *balls, pool_table_kind_t kind);
void pool_put(pool_balls_t *balls, int ball, pool_point_t at);
void pool_take(pool_balls_t *balls, int ball);
// Racks `order` in a triangle on the foot spot, row by row, with tiny random gaps, and puts ball
// 0 behind the head line.
void pool_rack(pool_balls_t *balls, const uint8_t order[POOL_BALLS - 1], random_t *random);

// Both start a shot on a table at rest.
void pool_strike(pool_balls_t *balls, pool_shot_t shot);
void pool_launch(pool_balls_t *balls, int ball, pool_point_t velocity, const fixed_t spin[3]);
// Each returns whether anything still moves. One goes on for a tick, the other to the next event
// or change of motion.
bool pool_tick(pool_balls_t *balls);
bool pool_next(pool_balls_t *balls);
bool pool_is_moving(const pool_balls_t *balls);

static inline bool pool_is_on_table(const pool_balls_t *balls, int ball)
{
    return balls->ball[ball].motion < POOL_POTTED;
}

// Where the ball is now and how it moves.
pool_state_t pool_state(const pool_balls_t *balls, int ball);
// Where a moving ball will be at a time not later than its next event.
pool_point_t pool_position_at(const pool_ball_t *ball, int32_t time);

pool_point_t pool_direction(pool_aim_t aim); // POOL_UNIT long.
pool_aim_t pool_aim_at(pool_point_t from, pool_point_t to);
#endif
