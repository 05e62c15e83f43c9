// The ball's run: round the track, down the slope, off a deflector and over the frets.
#include "physics/roulette_wheel.h"

#include <stdlib.h>

// The shape that tools/art/sets/roulette/wheel.py builds.
enum { BALL_RADIUS = 11000, TRACK_RADIUS = 339000, DEFLECTOR_RADIUS = 298000 };
enum { ROTOR_RADIUS = 262000, POCKETS_RADIUS = 206000, SEAT_RADIUS = 183000, HUB_RADIUS = 173000 };
enum { DEFLECTORS = 8, DEFLECTOR_REACH = 21000, FRET_HEIGHT = 9000, ELBOW_ROOM = WHEEL_POCKET / 6 };
// Radius, and the height of the surface that the ball rolls on there.
static const int PROFILE[][2] = {
    {HUB_RADIUS, 30000}, {195000, 30000}, {212000, 46000}, {ROTOR_RADIUS, 57000}, {350000, 90000}};

#define TURNS_PER_MINUTE(count) ((count)*WHEEL_TURN / (60 * TICKS_PER_SECOND))
enum { IDLE_SPEED = TURNS_PER_MINUTE(5), SPUN_SPEED = TURNS_PER_MINUTE(17) };
enum { LAUNCH_SPEED = TURNS_PER_MINUTE(105), DROP_SPEED = TURNS_PER_MINUTE(40) };
enum { LAUNCH_TICKS = WHEEL_LAUNCH_MS / TICK_MS, PUSH_TICKS = 2400 / TICK_MS };
enum { AIR_DRAG = 900, CLOTH_DRAG = 14, SLOPE_PULL = 14, GRAVITY = 90, HAND_LIFT = 70000 };
enum { LEAST_HOPPING_SPEED = 1100, LEAST_BOUNCE = 500, STILL_SPEED = 24 };

static int wrapped(int bearing, int period)
{
    return (bearing % period + period) % period;
}

// From the nearest multiple of the period.
static int offset_in(int bearing, int period)
{
    return wrapped(bearing + period / 2, period) - period / 2;
}

static int percent_of(wheel_t *wheel, int value, int lowest, int highest)
{
    return value * random_between(&wheel->random, lowest, highest) / 100;
}

wheel_t wheel_with_ball_in(int pocket)
{
    return (wheel_t){
        .rotor_speed = IDLE_SPEED, .bearing = pocket * WHEEL_POCKET, .radius = SEAT_RADIUS};
}

int wheel_pocket_under_ball(const wheel_t *wheel)
{
    return wrapped(wheel->bearing - wheel->rotor + WHEEL_POCKET / 2, WHEEL_TURN) / WHEEL_POCKET;
}

static int pushed_by(const wheel_t *wheel, int ticks)
{
    return fixed_mul(wheel->push, fixed_smoothstep(ticks, PUSH_TICKS));
}

static void turn_rotor(wheel_t *wheel)
{
    enum { SPIN_UP = 24, RUN_DOWN = 2 };
    int turn = 0;
    if (wheel->stage == BALL_AT_REST) {
        wheel->rotor_speed = max_int(wheel->rotor_speed - RUN_DOWN, IDLE_SPEED);
    } else {
        wheel->ticks++;
        wheel->rotor_speed = min_int(wheel->rotor_speed + SPIN_UP, SPUN_SPEED);
        turn = pushed_by(wheel, wheel->ticks) - pushed_by(wheel, wheel->ticks - 1);
    }
    wheel->rotor = wrapped(wheel->rotor + wheel->rotor_speed + turn, WHEEL_TURN);
}

// The croupier takes the ball from its pocket to the far side of the track.
static void carry(wheel_t *wheel)
{
    fixed_t share = fixed_smoothstep(wheel->ticks, LAUNCH_TICKS);
    wheel->bearing = fixed_mul(offset_in(wheel->picked_bearing, WHEEL_TURN), FIXED_ONE - share);
    wheel->radius = wheel->picked_radius + fixed_mul(TRACK_RADIUS - wheel->picked_radius, share);
    wheel->lift = fixed_mul(4 * HAND_LIFT, fixed_mul(share, FIXED_ONE - share));
    if (wheel->ticks == LAUNCH_TICKS) {
        wheel->stage = BALL_ON_TRACK;
        wheel->speed = -percent_of(wheel, LAUNCH_SPEED, 92, 108);
        wheel->knock = KNOCK_LAUNCH;
    }
}

// Too slow to stay up, it spirals down; deflectors stand in its way.
static void roll_on_slope(wheel_t *wheel)
{
    int share = abs(wheel->speed) * 100 / DROP_SPEED;
    wheel->outward_speed -= SLOPE_PULL * (10000 - min_int(share * share, 9000)) / 10000;
    int offset = offset_in(wheel->bearing, WHEEL_TURN / DEFLECTORS);
    bool passes = offset >= 0 && offset + wheel->speed < 0;
    if (passes && wheel->lift == 0 && abs(wheel->radius - DEFLECTOR_RADIUS) < DEFLECTOR_REACH) {
        wheel->speed = percent_of(wheel, wheel->speed, 35, 75);
        wheel->outward_speed = -random_between(&wheel->random, 300, 1100);
        wheel->upward_speed = random_between(&wheel->random, 1300, 2300);
        wheel->knock = KNOCK_DEFLECTOR;
    }
}

// A fast ball skips over a fret or is thrown back up the slope; a slow one rattles between two.
static int strike_fret(wheel_t *wheel, int slip)
{
    if (abs(slip) < LEAST_HOPPING_SPEED) {
        wheel->knock = abs(slip) > LEAST_HOPPING_SPEED / 8 ? KNOCK_FLOOR : KNOCK_NONE;
        return -slip / 2;
    }
    wheel->knock = KNOCK_FRET;
    wheel->upward_speed = 1300 + percent_of(wheel, abs(slip), 8, 20);
    wheel->outward_speed = percent_of(wheel, abs(slip), -5, 11);
    bool skips = random_below(&wheel->random, 5) > 0;
    return skips ? percent_of(wheel, slip, 70, 88) : -percent_of(wheel, slip, 35, 60);
}

// Here all is reckoned against the rotor.
static void roll_on_rotor(wheel_t *wheel)
{
    enum { CENTRING = 700, SEATING = 500, GRIP = 150 };
    int slip = wheel->speed - wheel->rotor_speed;
    int offset = offset_in(wheel->bearing - wheel->rotor, WHEEL_POCKET);
    if (wheel->radius > POCKETS_RADIUS) {
        wheel->outward_speed -= SLOPE_PULL;
        slip -= wheel->lift == 0 ? slip / GRIP : 0;
    } else if (wheel->lift < FRET_HEIGHT && wheel->upward_speed <= 0 && abs(offset) > ELBOW_ROOM &&
               (offset > 0) == (slip > 0)) {
        slip = strike_fret(wheel, slip);
    } else if (wheel->lift == 0 && wheel->upward_speed == 0) {
        slip -= offset / CENTRING + slip / CLOTH_DRAG;
        wheel->outward_speed -=
            (wheel->radius - SEAT_RADIUS) / SEATING + wheel->outward_speed / CLOTH_DRAG;
        if (abs(slip) < STILL_SPEED && abs(wheel->outward_speed) < STILL_SPEED &&
            abs(offset) < ELBOW_ROOM / 2 && abs(wheel->radius - SEAT_RADIUS) < BALL_RADIUS / 4) {
            wheel->stage = BALL_AT_REST;
            slip = wheel->outward_speed = 0;
        }
    }
    wheel->speed = wheel->rotor_speed + slip;
}

static void fall(wheel_t *wheel)
{
    if (wheel->radius > ROTOR_RADIUS) {
        wheel->speed -= wheel->speed / (AIR_DRAG / 2);
        roll_on_slope(wheel);
    } else {
        roll_on_rotor(wheel);
    }
    wheel->radius += wheel->outward_speed;
    if (wheel->radius < HUB_RADIUS) {
        wheel->radius = HUB_RADIUS;
        wheel->outward_speed = -wheel->outward_speed / 2;
    }
    wheel->lift += wheel->upward_speed;
    if (wheel->lift > 0) {
        wheel->upward_speed -= GRAVITY;
    } else if (wheel->upward_speed < 0) {
        bool bounces = -wheel->upward_speed > 2 * LEAST_BOUNCE;
        wheel->upward_speed = bounces ? -wheel->upward_speed * 2 / 5 : 0;
        wheel->lift = 0;
        wheel->knock = bounces && wheel->knock == KNOCK_NONE ? KNOCK_FLOOR : wheel->knock;
    }
}

void wheel_tick(wheel_t *wheel)
{
    wheel->knock = KNOCK_NONE;
    turn_rotor(wheel);
    switch (wheel->stage) {
    case BALL_AT_REST:
        wheel->speed = wheel->rotor_speed;
        break;
    case BALL_IN_HAND:
        carry(wheel);
        break;
    case BALL_ON_TRACK:
        wheel->speed -= wheel->speed / AIR_DRAG - 1;
        wheel->stage = -wheel->speed > DROP_SPEED ? BALL_ON_TRACK : BALL_FALLING;
        break;
    default:
        fall(wheel);
    }
    wheel->bearing = wrapped(wheel->bearing + wheel->speed, WHEEL_TURN);
}

// The push is over before the ball leaves the track, and frets a whole pocket apart are alike, so
// the rehearsal and the spin itself follow one path.
void wheel_spin(wheel_t *wheel, int pocket, uint64_t seed)
{
    wheel->stage = BALL_IN_HAND;
    wheel->random = (random_t){seed};
    wheel->picked_bearing = wheel->bearing;
    wheel->picked_radius = wheel->radius;
    wheel->push = wheel->ticks = wheel->speed = 0;
    wheel_t rehearsal = *wheel;
    while (rehearsal.stage != BALL_AT_REST) {
        wheel_tick(&rehearsal);
    }
    wheel->push =
        wrapped(wheel_pocket_under_ball(&rehearsal) - pocket, WHEEL_POCKETS) * WHEEL_POCKET;
}

angle_t wheel_angle(int bearing)
{
    return (angle_t)(bearing / WHEEL_POCKETS);
}

static fixed_t metres(int micrometres)
{
    return (fixed_t)((int64_t)micrometres * FIXED_ONE / 1000000);
}

fixed_t wheel_floor(const wheel_t *wheel)
{
    int upper = 1;
    while (upper < COUNT_OF(PROFILE) - 1 && PROFILE[upper][0] < wheel->radius) {
        upper++;
    }
    const int *from = PROFILE[upper - 1];
    const int *to = PROFILE[upper];
    int64_t rise = (int64_t)(to[1] - from[1]) * (wheel->radius - from[0]) / (to[0] - from[0]);
    return metres(from[1] + (int)rise);
}

vector_t wheel_ball(const wheel_t *wheel)
{
    angle_t angle = wheel_angle(wheel->bearing);
    fixed_t radius = metres(wheel->radius);
    return (vector_t){fixed_mul(radius, fixed_sin(angle)),
                      wheel_floor(wheel) + metres(BALL_RADIUS + wheel->lift),
                      fixed_mul(radius, fixed_cos(angle))};
}
