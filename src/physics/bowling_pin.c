// A pin's lean is a vector, so that it can rock through the upright and circle on its base.
#include "physics/bowling_pin.h"

enum { BASE_RADIUS = 26 * MILLIMETRE };
enum { TIPPING_ANGLE = FIXED_ONE * 19 / 100, FALLEN_ANGLE = FIXED_ONE * 40 / 100 };
// Radians a second squared: for each radian short of the tipping angle or past it, and of a spring
// that stands in for the flat of the base.
enum { GRAVITY_TORQUE = 47, BASE_SPRING = 260 };
enum { ROCKING_DAMPING_STEPS = 70, LANDING_BOUNCE_PERCENT = 18 };
enum { SPIN_DRAG = 11 }; // Radians a second lost with each metre a second of sliding.
enum { STILL_LEAN = FIXED_ONE / 200, STILL_LEAN_RATE = FIXED_ONE / 12 };
enum { FALL_PER_STEP = 9810 * TICK_MS, ANGLE_UNITS_PER_RADIAN = 10430 };

static const struct {
    int32_t height, radius;
} PROFILE[PIN_BEADS] = {
    {45000, 45000}, {114000, 60500}, {180000, 47000}, {262000, 27000}, {346000, 33000}};

pin_t pin_standing_at(flat_t spot)
{
    return (pin_t){.at = spot, .axis = {0, FIXED_ONE}, .tilt_cosine = FIXED_ONE};
}

// It rests on the rim of its base, and then on its belly.
int32_t pin_height(const pin_t *pin)
{
    int32_t height =
        fixed_mul(PIN_BALANCE_HEIGHT, pin->tilt_cosine) + fixed_mul(BASE_RADIUS, pin->tilt_sine);
    for (int bead = 0; bead < 2; bead++) {
        int32_t below = fixed_mul(PIN_BALANCE_HEIGHT - PROFILE[bead].height, pin->tilt_cosine);
        height = max_int(height, below + PROFILE[bead].radius);
    }
    return height;
}

void pin_place_beads(const pin_t *pin, pin_bead_t beads[PIN_BEADS])
{
    int32_t centre = pin_height(pin);
    for (int bead = 0; bead < PIN_BEADS; bead++) {
        int32_t along = PROFILE[bead].height - PIN_BALANCE_HEIGHT;
        int32_t lever = fixed_mul(along, pin->tilt_cosine);
        flat_t offset = flat_scaled(pin->axis, fixed_mul(along, pin->tilt_sine), FIXED_ONE);
        beads[bead] = (pin_bead_t){offset, centre + lever, PROFILE[bead].radius, lever};
    }
}

bool pin_is_still(const pin_t *pin)
{
    return !(pin->velocity.x || pin->velocity.z || pin->lean_rate.x || pin->lean_rate.z ||
             pin->spin || pin->hop || pin->hop_rate) &&
           pin->tilt == (pin->is_fallen ? PIN_FLAT : 0);
}

static angle_t angle_of(fixed_t radians)
{
    return (angle_t)fixed_mul(radians, ANGLE_UNITS_PER_RADIAN);
}

static flat_t turned(flat_t vector, angle_t clockwise)
{
    flat_t across = {vector.z, -vector.x};
    return flat_add(flat_scaled(vector, fixed_cos(clockwise), FIXED_ONE),
                    flat_scaled(across, fixed_sin(clockwise), FIXED_ONE));
}

// The axis is made a unit vector afresh each time, so no rounding can build up in it.
static void measure_lean(pin_t *pin)
{
    pin->tilt = flat_length(pin->lean);
    if (pin->tilt > 0) {
        flat_t enlarged = flat_scaled(pin->lean, (int64_t)FIXED_ONE << 8, pin->tilt);
        pin->axis = flat_scaled(enlarged, FIXED_ONE, flat_length(enlarged));
    }
    pin->tilt = min_int(pin->tilt, PIN_FLAT);
    pin->tilt_sine = fixed_sin(angle_of(pin->tilt));
    pin->tilt_cosine = fixed_cos(angle_of(pin->tilt));
    pin->is_fallen |= pin->tilt > FALLEN_ANGLE;
}

// A fallen pin is past saving: its string's jerk and the other pins never stand it up again.
static void feel_gravity(pin_t *pin)
{
    fixed_t outward = GRAVITY_TORQUE * (pin->tilt - TIPPING_ANGLE);
    outward = pin->is_fallen ? max_int(outward, GRAVITY_TORQUE * TIPPING_ANGLE)
                             : max_int(outward, -BASE_SPRING * pin->tilt);
    pin->lean_rate =
        flat_add(pin->lean_rate, flat_scaled(pin->axis, outward / TICKS_PER_SECOND, FIXED_ONE));
    if (outward <= 0) {
        pin->lean_rate =
            flat_scaled(pin->lean_rate, ROCKING_DAMPING_STEPS - 1, ROCKING_DAMPING_STEPS);
    }
}

// What it had of a swing round the upright becomes spin on the floor.
static void land(pin_t *pin)
{
    flat_t across = {pin->axis.z, -pin->axis.x};
    fixed_t falling = (fixed_t)(flat_dot(pin->lean_rate, pin->axis) / FIXED_ONE);
    fixed_t bounce = falling > 2 * FIXED_ONE ? falling / 100 * LANDING_BOUNCE_PERCENT : 0;
    pin->spin += (fixed_t)(flat_dot(pin->lean_rate, across) / PIN_FLAT);
    pin->lean = flat_scaled(pin->axis, PIN_FLAT, FIXED_ONE);
    pin->lean_rate = flat_scaled(pin->axis, -bounce, FIXED_ONE);
}

static void rock(pin_t *pin)
{
    bool is_lying = pin->tilt == PIN_FLAT && !pin->lean_rate.x && !pin->lean_rate.z;
    angle_t turn = angle_of(pin->spin / TICKS_PER_SECOND);
    feel_gravity(pin);
    pin->lean = flat_add(pin->lean, flat_scaled(pin->lean_rate, 1, TICKS_PER_SECOND));
    if (turn) {
        pin->lean = turned(pin->lean, turn);
        pin->lean_rate = turned(pin->lean_rate, turn);
    }
    measure_lean(pin);
    if (is_lying || pin->tilt == PIN_FLAT) {
        land(pin);
        pin->tilt = PIN_FLAT;
    } else if (!pin->is_fallen && pin->tilt < STILL_LEAN &&
               flat_length(pin->lean_rate) < STILL_LEAN_RATE) {
        pin->lean = pin->lean_rate = (flat_t){0, 0};
        measure_lean(pin);
    }
}

// Friction acts on the base, so a pin that topples slowly pivots instead of skating.
static void slide(pin_t *pin, int32_t drag)
{
    int32_t lever = fixed_mul(PIN_BALANCE_HEIGHT, pin->tilt_cosine);
    flat_t slip = flat_minus(pin->velocity, flat_scaled(pin->lean_rate, lever, FIXED_ONE));
    pin->velocity = flat_minus(pin->velocity, flat_limited(slip, drag));
    pin->at = flat_add(pin->at, flat_scaled(pin->velocity, 1, TICKS_PER_SECOND));
    fixed_t spin_drag = (fixed_t)((int64_t)drag * SPIN_DRAG * FIXED_ONE / METRE);
    pin->spin -= clamp_int(pin->spin, -spin_drag, spin_drag);
}

static void bounce_along(pin_t *pin)
{
    pin->hop_rate -= FALL_PER_STEP;
    pin->hop += pin->hop_rate / TICKS_PER_SECOND;
    if (pin->hop <= 0) {
        pin->hop = 0;
        pin->hop_rate = -pin->hop_rate > METRE / 2 ? -pin->hop_rate / 3 : 0;
    }
}

void pin_step(pin_t *pin, int32_t drag)
{
    rock(pin);
    slide(pin, drag);
    bounce_along(pin);
}
