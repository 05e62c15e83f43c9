// One tick of the dice's motion: gravity, impulses at the contacts, then the move.
#include "physics/dice_bodies.h"

// A cube of unit mass resists turning equally about every axis, so it needs no inertia tensor.
enum { TURN_EASE = PERCENT(150) };
enum { CORNER_EASE = WHOLE + 3 * TURN_EASE }; // The most that a unit impulse can move a point.
enum { SOLVER_ROUNDS = 7, PARTING_ROUNDS = 4 };
enum { BOUNCE_SPEED = PERCENT(4) }; // Slower blows do not rebound.
enum { TOLERATED_OVERLAP = PERCENT(1) };
enum { CALM_SPEED = WHOLE / 400, SLEEP_TICKS = 10 };
enum { CLOTH_DRAG = WHOLE - WHOLE / 250 }; // What the nap leaves of a die's spin each tick.

static const struct {
    int64_t bounce, friction;
} surfaces[KNOCK_KINDS] = {
    [KNOCK_FLOOR] = {PERCENT(42), PERCENT(45)},
    [KNOCK_WALL] = {PERCENT(55), PERCENT(25)},
    [KNOCK_DIE] = {PERCENT(60), PERCENT(10)},
    [KNOCK_STACK] = {PERCENT(35), PERCENT(15)},
};

// The solver's notes on one contact.
typedef struct {
    die_body_t *die, *other;
    triple_t arm, other_arm;
    int64_t mass, wanted_speed, pressure;
    triple_t drag;
} grip_t;

bool die_is_asleep(const die_body_t *die)
{
    return die->calm_ticks >= SLEEP_TICKS;
}

void die_set_turn(die_body_t *die, quaternion_t turn)
{
    int64_t length = integer_sqrt((uint64_t)(turn.w * turn.w + square_of(turn.v)));
    int64_t w = over(turn.w, length);
    int64_t x = over(turn.v.x, length);
    int64_t y = over(turn.v.y, length);
    int64_t z = over(turn.v.z, length);
    const int64_t half = WHOLE / 2;
    die->turn = (quaternion_t){w, {x, y, z}};
    die->axes[0] =
        (triple_t){WHOLE - (y * y + z * z) / half, (x * y + w * z) / half, (x * z - w * y) / half};
    die->axes[1] =
        (triple_t){(x * y - w * z) / half, WHOLE - (x * x + z * z) / half, (y * z + w * x) / half};
    die->axes[2] =
        (triple_t){(x * z + w * y) / half, (y * z - w * x) / half, WHOLE - (x * x + y * y) / half};
}

static triple_t relative_velocity(const grip_t *grip)
{
    triple_t velocity = plus(grip->die->velocity, cross(grip->die->spin, grip->arm));
    if (grip->other) {
        velocity = minus(velocity, grip->other->velocity);
        velocity = minus(velocity, cross(grip->other->spin, grip->other_arm));
    }
    return velocity;
}

static void push(const grip_t *grip, triple_t impulse)
{
    grip->die->velocity = plus(grip->die->velocity, impulse);
    grip->die->spin = plus(grip->die->spin, scaled(cross(grip->arm, impulse), TURN_EASE));
    if (grip->other) {
        triple_t twist = scaled(cross(grip->other_arm, impulse), TURN_EASE);
        grip->other->velocity = minus(grip->other->velocity, impulse);
        grip->other->spin = minus(grip->other->spin, twist);
    }
}

static int64_t ease_along(triple_t arm, triple_t normal)
{
    triple_t lever = cross(arm, normal);
    return WHOLE + times(dot(lever, lever), TURN_EASE);
}

static grip_t take_grip(dice_world_t *world, const dice_contact_t *contact)
{
    grip_t grip = {.die = &world->dice[contact->die]};
    grip.arm = minus(contact->point, grip.die->centre);
    int64_t ease = ease_along(grip.arm, contact->normal);
    if (contact->other >= 0) {
        grip.other = &world->dice[contact->other];
        grip.other_arm = minus(contact->point, grip.other->centre);
        ease += ease_along(grip.other_arm, contact->normal);
    }
    grip.mass = over(WHOLE, ease);
    int64_t approach = -dot(relative_velocity(&grip), contact->normal);
    grip.wanted_speed = contact->gap > 0 ? -contact->gap : 0; // It may just close the gap.
    if (approach > contact->gap && approach > BOUNCE_SPEED) {
        grip.wanted_speed = times(approach, surfaces[contact->kind].bounce);
        if (approach > grip.die->blow) {
            grip.die->blow = approach;
            grip.die->blow_kind = contact->kind;
        }
    }
    return grip;
}

static void solve(grip_t *grip, const dice_contact_t *contact)
{
    int64_t speed = dot(relative_velocity(grip), contact->normal);
    int64_t pressure = grip->pressure + times(grip->wanted_speed - speed, grip->mass);
    pressure = pressure > 0 ? pressure : 0;
    if (pressure == 0 && grip->pressure == 0) {
        return;
    }
    push(grip, scaled(contact->normal, pressure - grip->pressure));
    grip->pressure = pressure;

    triple_t velocity = relative_velocity(grip);
    triple_t slip = minus(velocity, scaled(contact->normal, dot(velocity, contact->normal)));
    triple_t drag = minus(grip->drag, scaled(slip, over(WHOLE, CORNER_EASE)));
    int64_t most_drag = times(pressure, surfaces[contact->kind].friction);
    if (!is_within(drag, most_drag)) {
        drag = resized(drag, most_drag);
    }
    push(grip, minus(drag, grip->drag));
    grip->drag = drag;
}

static void move(die_body_t *die)
{
    bool is_low = die->centre.y < CORNER_REACH;
    bool is_calm = is_within(die->velocity, CALM_SPEED) && is_within(die->spin, CALM_SPEED);
    die->calm_ticks = is_low && is_calm ? die->calm_ticks + 1 : 0;
    if (die_is_asleep(die)) {
        die->velocity = die->spin = (triple_t){0};
        return;
    }
    if (is_low) {
        die->spin = scaled(die->spin, CLOTH_DRAG);
    }
    die->centre = plus(die->centre, die->velocity);
    die_set_turn(die, product((quaternion_t){WHOLE, scaled(die->spin, WHOLE / 2)}, die->turn));
}

// Impulses follow straight lines and corners do not, which leaves small overlaps to undo.
static bool part_deepest(dice_world_t *world, dice_contacts_t *contacts)
{
    const dice_contact_t *deepest = NULL;
    dice_find_contacts(world, false, contacts);
    for (int index = 0; index < contacts->count; index++) {
        if (contacts->items[index].gap < (deepest ? deepest->gap : -TOLERATED_OVERLAP)) {
            deepest = &contacts->items[index];
        }
    }
    if (!deepest) {
        return false;
    }
    triple_t shift = scaled(deepest->normal, -deepest->gap / (deepest->other < 0 ? 1 : 2));
    die_body_t *die = &world->dice[deepest->die];
    die->centre = plus(die->centre, shift);
    die->calm_ticks = 0;
    if (deepest->other >= 0) {
        die = &world->dice[deepest->other];
        die->centre = minus(die->centre, shift);
        die->calm_ticks = 0;
    }
    return true;
}

void dice_step(dice_world_t *world)
{
    dice_contacts_t contacts;
    grip_t grips[DICE_MOST_CONTACTS];
    for (int index = 0; index < world->die_count; index++) {
        die_body_t *die = &world->dice[index];
        die->blow = 0;
        die->velocity.y -= die_is_asleep(die) ? 0 : world->gravity;
    }
    dice_find_contacts(world, true, &contacts);
    for (int index = 0; index < contacts.count; index++) {
        grips[index] = take_grip(world, &contacts.items[index]);
    }
    for (int round = 0; round < SOLVER_ROUNDS; round++) {
        for (int index = 0; index < contacts.count; index++) {
            solve(&grips[index], &contacts.items[index]);
        }
    }
    for (int index = 0; index < world->die_count; index++) {
        move(&world->dice[index]);
    }
    int rounds_left = contacts.count > 0 ? PARTING_ROUNDS : 0;
    while (rounds_left > 0 && part_deepest(world, &contacts)) {
        rounds_left--;
    }
}
