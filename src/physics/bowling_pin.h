// One pin: its shape, and how it slides, rocks and topples. Units are those of bowling_ball.h.
#ifndef PHYSICS_BOWLING_PIN_H
#define PHYSICS_BOWLING_PIN_H
#include "physics/bowling_ball.h"

enum { PIN_GRAMS = 1600, PIN_BALANCE_HEIGHT = 147 * MILLIMETRE, PIN_TETHER = 540 * MILLIMETRE };
enum { PIN_FLAT = 102944 }; // A right angle, in 16.16 radians.
enum { PIN_BEADS = 5 };

typedef struct {
    flat_t at, velocity;    // Of its centre of gravity.
    flat_t lean, lean_rate; // Which way its head tips and how far, in 16.16 radians.
    fixed_t spin;           // Radians a second, clockwise from above.
    int32_t hop, hop_rate;  // How far it has bounced off the floor.
    bool is_fallen;         // It has passed the point of no return.

    // These follow from `lean`.
    flat_t axis; // A unit vector, in 16.16.
    fixed_t tilt, tilt_sine, tilt_cosine;
} pin_t;

// For collisions a pin is a string of spheres, measured from the floor under its centre of gravity.
typedef struct {
    flat_t offset;
    int32_t height, radius;
    int32_t lever; // How far above the centre of gravity.
} pin_bead_t;

pin_t pin_standing_at(flat_t spot);
// How high its centre of gravity is above what it lies on.
int32_t pin_height(const pin_t *pin);
void pin_place_beads(const pin_t *pin, pin_bead_t beads[PIN_BEADS]);
bool pin_is_still(const pin_t *pin);
// One step of TICK_MS, touching nothing but the floor. `drag` is the speed that friction may take.
void pin_step(pin_t *pin, int32_t drag);
#endif
