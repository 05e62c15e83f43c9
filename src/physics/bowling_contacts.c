// Normal impulses with restitution 1/2. Inverse masses are 16.16, with a pin's as 1.
#include "physics/bowling_contacts.h"

#include <stdlib.h>

enum { GYRATION_RADIUS = 93 * MILLIMETRE }; // Of a pin, end over end.
enum { PIN_REACH = 235 * MILLIMETRE };      // From its centre of gravity to the top of its head.
// Radians a second that a blow gives a standing pin, in tenths, for each metre a second: of the
// push, and of the rub across it.
enum { TOPPLE_GAIN = 55, TWIST_GAIN = 26 };
enum { FASTEST_TURN = 60 * FIXED_ONE };
// A hard blow also throws a pin up. That is for the eye: it meets others as if it had stayed down.
enum { HOP_PERCENT = 42, HIGHEST_HOP_RATE = 2400 * MILLIMETRE, HOPS_BELOW = 50 * MILLIMETRE };
enum { WALL_BOUNCE_PERCENT = 60 };

// One side of a contact: a bead of a pin, or the ball.
typedef struct {
    flat_t *at, *velocity;
    fixed_t inverse_mass;
    pin_t *pin; // NULL for the ball.
    pin_bead_t bead;
} side_t;

static side_t side_of(pin_t *pin)
{
    return (side_t){&pin->at, &pin->velocity, FIXED_ONE, pin, {{0, 0}, 0, 0, 0}};
}

static int32_t along(flat_t vector, flat_t unit)
{
    return (int32_t)(flat_dot(vector, unit) / FIXED_ONE);
}

static flat_t across(flat_t vector)
{
    return (flat_t){vector.z, -vector.x};
}

// A standing pin is struck through its centre, and its rocking is excited apart.
static int32_t lever_of(const side_t *side)
{
    return side->pin && side->pin->is_fallen ? side->bead.lever : 0;
}

static flat_t velocity_of(const side_t *side)
{
    if (!side->pin) {
        return *side->velocity;
    }
    flat_t swing = flat_scaled(across(side->bead.offset), side->pin->spin, FIXED_ONE);
    flat_t tip = flat_scaled(side->pin->lean_rate, lever_of(side), FIXED_ONE);
    return flat_add(*side->velocity, flat_add(swing, tip));
}

// A blow off the centre meets less of the mass.
static fixed_t yielding(const side_t *side, flat_t normal)
{
    int64_t arm = along(across(side->bead.offset), normal);
    int64_t lever = lever_of(side);
    return side->inverse_mass +
           (fixed_t)((arm * arm + lever * lever) * FIXED_ONE / GYRATION_RADIUS / GYRATION_RADIUS);
}

static fixed_t turn_from(int32_t speed, int32_t arm)
{
    return (fixed_t)((int64_t)speed * arm / GYRATION_RADIUS * FIXED_ONE / GYRATION_RADIUS);
}

static fixed_t gained(int32_t speed, int tenths)
{
    return (fixed_t)((int64_t)speed * tenths * FIXED_ONE / 10 / METRE);
}

static void upset(const side_t *side, flat_t normal, int32_t push, int32_t rub)
{
    pin_t *pin = side->pin;
    fixed_t topple = pin->is_fallen ? turn_from(push, side->bead.lever) : gained(push, TOPPLE_GAIN);
    pin->lean_rate = flat_add(pin->lean_rate, flat_scaled(normal, topple, FIXED_ONE));
    pin->lean_rate = flat_limited(pin->lean_rate, FASTEST_TURN);
    pin->spin += turn_from(push, along(across(side->bead.offset), normal));
    if (!pin->is_fallen) {
        pin->spin += gained(clamp_int(rub, -abs(push), abs(push)), TWIST_GAIN);
    }
    pin->spin = clamp_int(pin->spin, -FASTEST_TURN, FASTEST_TURN);
    if (abs(push) > METRE && pin->hop < HOPS_BELOW) {
        pin->hop_rate = clamp_int(abs(push) / 100 * HOP_PERCENT, pin->hop_rate, HIGHEST_HOP_RATE);
    }
}

// `since` is how long ago the contact began, in 16.16 steps.
static void strike(const side_t *side, flat_t normal, int32_t impulse, int32_t rub, fixed_t since)
{
    int32_t push = fixed_mul(impulse, side->inverse_mass);
    flat_t change = flat_scaled(normal, push, FIXED_ONE);
    *side->velocity = flat_add(*side->velocity, change);
    *side->at = flat_add(*side->at, flat_scaled(change, since, FIXED_ONE * TICKS_PER_SECOND));
    if (side->pin) {
        upset(side, normal, push, rub);
    }
}

static int32_t energy_lost(int32_t impulse, int32_t closing)
{
    return (int32_t)((int64_t)impulse * closing / METRE * PIN_GRAMS / METRE / 4);
}

static flat_t gap_between(const side_t *first, const side_t *second)
{
    return flat_minus(flat_add(*second->at, second->bead.offset),
                      flat_add(*first->at, first->bead.offset));
}

// The square of the distance on the floor at which two beads touch, given their heights.
static int64_t touching_square(const side_t *first, const side_t *second)
{
    int64_t reach = first->bead.radius + second->bead.radius;
    int64_t rise = first->bead.height - second->bead.height;
    return reach * reach - rise * rise;
}

// A ball covers a third of a pin in a step, so the normal is taken where the two first met.
// Gives 0 for an overlap that is older than this step.
static fixed_t time_since_touch(flat_t gap, flat_t travel, int64_t touching)
{
    int32_t length = flat_length(travel);
    if (length == 0) {
        return 0;
    }
    int64_t passed = flat_dot(gap, travel) / length;
    int64_t half_chord = integer_sqrt((uint64_t)(touching - flat_dot(gap, gap) + passed * passed));
    return passed + half_chord <= length ? (fixed_t)((passed + half_chord) * FIXED_ONE / length)
                                         : 0;
}

// Moves them apart, the lighter further, and changes no speed.
static void separate(const side_t *first, const side_t *second, flat_t normal, int32_t depth)
{
    flat_t overlap = flat_scaled(normal, depth, FIXED_ONE);
    fixed_t both = first->inverse_mass + second->inverse_mass;
    *first->at = flat_minus(*first->at, flat_scaled(overlap, first->inverse_mass, both));
    *second->at = flat_add(*second->at, flat_scaled(overlap, second->inverse_mass, both));
}

static int32_t resolve(const side_t *first, const side_t *second)
{
    flat_t gap = gap_between(first, second);
    flat_t relative = flat_minus(velocity_of(second), velocity_of(first));
    flat_t travel = flat_scaled(relative, 1, TICKS_PER_SECOND);
    int64_t touching = touching_square(first, second);
    fixed_t since = time_since_touch(gap, travel, touching);
    gap = flat_minus(gap, flat_scaled(travel, since, FIXED_ONE));
    int32_t distance = flat_length(gap);
    flat_t normal = distance ? flat_scaled(gap, FIXED_ONE, distance) : (flat_t){0, FIXED_ONE};
    if (since == 0) {
        separate(first, second, normal, ((int32_t)integer_sqrt((uint64_t)touching) - distance) / 2);
    }
    int32_t closing = -along(relative, normal);
    if (closing <= 0) {
        return 0;
    }
    int32_t impulse =
        fixed_div(closing + closing / 2, yielding(first, normal) + yielding(second, normal));
    int32_t rub = along(relative, across(normal));
    strike(first, normal, -impulse, rub, since);
    strike(second, normal, impulse, rub, since);
    return energy_lost(impulse, closing);
}

// Resolves the deepest overlap among the two bodies' beads.
static int32_t collide(side_t first, const pin_bead_t *first_beads, int first_count, pin_t *pin)
{
    pin_bead_t beads[PIN_BEADS];
    pin_place_beads(pin, beads);
    side_t second = side_of(pin);
    side_t deepest[2] = {first, second};
    int64_t most = 0;
    for (int one = 0; one < first_count; one++) {
        for (int other = 0; other < PIN_BEADS; other++) {
            first.bead = first_beads[one];
            second.bead = beads[other];
            flat_t gap = gap_between(&first, &second);
            int64_t overlap = touching_square(&first, &second) - flat_dot(gap, gap);
            if (overlap > most) {
                most = overlap;
                deepest[0] = first;
                deepest[1] = second;
            }
        }
    }
    return most > 0 ? resolve(&deepest[0], &deepest[1]) : 0;
}

static int32_t reach_of(const pin_t *pin)
{
    return PIN_REACH / 3 + fixed_mul(PIN_REACH * 3 / 4, pin->tilt_sine);
}

static bool is_within(flat_t first, flat_t second, int64_t distance)
{
    flat_t gap = flat_minus(first, second);
    return flat_dot(gap, gap) < distance * distance;
}

int32_t collide_ball_with_pin(bowling_ball_t *ball, pin_t *pin)
{
    if (!is_within(ball->at, pin->at, BOWLING_BALL_RADIUS + reach_of(pin))) {
        return 0;
    }
    const pin_bead_t sphere = {.height = BOWLING_BALL_RADIUS, .radius = BOWLING_BALL_RADIUS};
    fixed_t inverse_mass = PIN_GRAMS * FIXED_ONE / (ball->kilograms * 1000);
    return collide((side_t){&ball->at, &ball->velocity, inverse_mass, NULL, sphere}, &sphere, 1,
                   pin);
}

int32_t collide_pins(pin_t *first, pin_t *second)
{
    if (!is_within(first->at, second->at, reach_of(first) + reach_of(second))) {
        return 0;
    }
    pin_bead_t beads[PIN_BEADS];
    pin_place_beads(first, beads);
    return collide(side_of(first), beads, PIN_BEADS, second);
}

// `inward` is the wall's normal, and the wall is `distance` from the origin against it.
static int32_t meet_wall(pin_t *pin, flat_t inward, int32_t distance, int bounce_percent)
{
    if (along(pin->at, inward) + distance > PIN_REACH) {
        return 0;
    }
    pin_bead_t beads[PIN_BEADS];
    pin_place_beads(pin, beads);
    side_t side = side_of(pin);
    int32_t deepest = 0;
    for (int bead = 0; bead < PIN_BEADS; bead++) {
        flat_t centre = flat_add(pin->at, beads[bead].offset);
        int32_t depth = beads[bead].radius - distance - along(centre, inward);
        if (depth > deepest) {
            deepest = depth;
            side.bead = beads[bead];
        }
    }
    pin->at = flat_add(pin->at, flat_scaled(inward, deepest, FIXED_ONE));
    int32_t closing = -along(velocity_of(&side), inward);
    if (deepest == 0 || closing <= 0) {
        return 0;
    }
    int32_t impulse = fixed_div(closing + closing / 100 * bounce_percent, yielding(&side, inward));
    strike(&side, inward, impulse, 0, 0);
    return energy_lost(impulse, closing);
}

int32_t collide_pin_with_walls(pin_t *pin)
{
    flat_t inward = {pin->at.x < 0 ? FIXED_ONE : -FIXED_ONE, 0};
    int32_t energy = meet_wall(pin, inward, LANE_KICKBACK, WALL_BOUNCE_PERCENT);
    return energy + meet_wall(pin, (flat_t){0, -FIXED_ONE}, LANE_CUSHION, WALL_BOUNCE_PERCENT / 2);
}

void hold_pin_on_string(pin_t *pin, flat_t spot)
{
    if (is_within(pin->at, spot, PIN_TETHER)) {
        return;
    }
    flat_t string = flat_minus(pin->at, spot);
    int32_t length = flat_length(string);
    flat_t outward = flat_scaled(string, FIXED_ONE, length);
    int32_t leaving = max_int(along(pin->velocity, outward), 0);
    pin->at = flat_add(spot, flat_scaled(string, PIN_TETHER, length));
    pin->velocity = flat_minus(pin->velocity, flat_scaled(outward, leaving, FIXED_ONE));
}
