// A roulette wheel and its ball, in integers. The ball's path is simulated freely; the croupier's
// push is then made longer by whole pockets, so that the wanted one is where the ball stops.
#ifndef PHYSICS_ROULETTE_WHEEL_H
#define PHYSICS_ROULETTE_WHEEL_H
#include "base/random.h"
#include "base/vector.h"

// Bearings run clockwise from straight ahead, in 65,536ths of a pocket.
enum { WHEEL_POCKETS = 37, WHEEL_POCKET = 1 << 16, WHEEL_TURN = WHEEL_POCKETS * WHEEL_POCKET };
enum { WHEEL_LAUNCH_MS = 448 }; // After the push begins.

typedef enum { BALL_AT_REST, BALL_IN_HAND, BALL_ON_TRACK, BALL_FALLING } ball_stage_t;
typedef enum { KNOCK_NONE, KNOCK_LAUNCH, KNOCK_DEFLECTOR, KNOCK_FRET, KNOCK_FLOOR } knock_t;

// Lengths are micrometres from the wheel's foot, and speeds are per tick.
typedef struct {
    int rotor, rotor_speed; // The bearing of the middle of pocket 0.
    int push;               // What this spin's push adds to it.
    int ticks;              // Since the push began.
    ball_stage_t stage;
    int bearing, speed;
    int radius, outward_speed;
    int lift, upward_speed; // Above the surface.
    int picked_bearing, picked_radius;
    knock_t knock; // What the ball did in the latest tick.
    random_t random;
} wheel_t;

// Idling, with the ball in a pocket.
wheel_t wheel_with_ball_in(int pocket);
// The ball must be at rest. The seed shapes its path and has no say in where it ends.
void wheel_spin(wheel_t *wheel, int pocket, uint64_t seed);
void wheel_tick(wheel_t *wheel);
int wheel_pocket_under_ball(const wheel_t *wheel);
angle_t wheel_angle(int bearing);
// The ball's centre, in metres from the wheel's foot.
vector_t wheel_ball(const wheel_t *wheel);
// The surface under it.
fixed_t wheel_floor(const wheel_t *wheel);
#endif
