// Impulses with friction, in three dimensions; the bed then takes whatever points up or down.
#include "physics/pool_impacts.h"

#include "physics/pool_math.h"

#define SHARE(fraction) ((int64_t)((fraction)*POOL_UNIT))

// A ball that presses on something would otherwise bounce ever less and ever sooner, without end.
enum { LEAST_CLOSING = POOL_MM(1) };
enum { EXPONENT_HALVINGS = 8 };

typedef struct {
    int64_t x, y, z;
} triple_t;

typedef struct {
    triple_t toward; // From the centre to the contact, POOL_UNIT long.
    triple_t slip;   // Of the surfaces there.
    int64_t closing, slip_speed;
} contact_t;

static int64_t part(int64_t value, int64_t share)
{
    return value * share / POOL_UNIT;
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static triple_t crossed(triple_t vector, triple_t direction)
{
    return (triple_t){(vector.y * direction.z - vector.z * direction.y) / POOL_UNIT,
                      (vector.z * direction.x - vector.x * direction.z) / POOL_UNIT,
                      (vector.x * direction.y - vector.y * direction.x) / POOL_UNIT};
}

// `other` is at rest for a cushion.
static contact_t contact_of(const pool_state_t *one, const pool_state_t *other, triple_t toward)
{
    pool_vector_t velocity = pool_between(other->velocity, one->velocity);
    triple_t spin = {(int64_t)one->spin[0] + other->spin[0], (int64_t)one->spin[1] + other->spin[1],
                     (int64_t)one->spin[2] + other->spin[2]};
    int64_t closing = (velocity.x * toward.x + velocity.y * toward.y) / POOL_UNIT;
    triple_t slip = crossed(spin, toward);
    slip.x += velocity.x - part(closing, toward.x);
    slip.y += velocity.y - part(closing, toward.y);
    slip.z -= part(closing, toward.z);
    uint64_t square =
        (uint64_t)(slip.x * slip.x) + (uint64_t)(slip.y * slip.y) + (uint64_t)(slip.z * slip.z);
    return (contact_t){toward, slip, closing > LEAST_CLOSING ? closing : LEAST_CLOSING,
                       integer_sqrt(square)};
}

// `sign` is 1 for the ball that the contact was measured from and -1 for the other.
static void push(pool_state_t *ball, const contact_t *contact, int64_t normal, int64_t friction,
                 int sign)
{
    int64_t slip_speed = contact->slip_speed > 0 ? contact->slip_speed : 1;
    triple_t drag = {contact->slip.x * friction / slip_speed,
                     contact->slip.y * friction / slip_speed,
                     contact->slip.z * friction / slip_speed};
    ball->velocity.x -= (fixed_t)(sign * (part(normal, contact->toward.x) + drag.x));
    ball->velocity.y -= (fixed_t)(sign * (part(normal, contact->toward.y) + drag.y));
    triple_t twist = crossed(drag, contact->toward);
    ball->spin[0] += (fixed_t)(twist.x * 5 / 2);
    ball->spin[1] += (fixed_t)(twist.y * 5 / 2);
    ball->spin[2] += (fixed_t)(twist.z * 5 / 2);
}

// Balls grip each other less the faster they rub: 0.009951 + 0.108 exp(-0.001088 speed).
static int64_t ball_friction(int64_t slip_speed)
{
    int64_t small = slip_speed * SHARE(0.001088) / FIXED_ONE / (1 << EXPONENT_HALVINGS);
    int64_t decay = POOL_UNIT - small + part(small, small) / 2;
    for (int halving = 0; halving < EXPONENT_HALVINGS; halving++) {
        decay = part(decay, decay);
    }
    return SHARE(0.009951) + part(decay, SHARE(0.108));
}

int pool_collide(pool_state_t *one, pool_state_t *other)
{
    const int64_t restitution = SHARE(0.95);
    pool_point_t line = pool_unit(pool_between(one->at, other->at));
    contact_t contact = contact_of(one, other, (triple_t){line.x, line.y, 0});
    int64_t normal = part(contact.closing, (POOL_UNIT + restitution) / 2);
    int64_t friction =
        least(part(part(contact.closing, restitution), ball_friction(contact.slip_speed)),
              contact.slip_speed / 7);
    push(one, &contact, normal, friction, 1);
    push(other, &contact, normal, friction, -1);
    return (int)(contact.closing / FIXED_ONE);
}

int pool_rebound(pool_state_t *ball, pool_point_t normal, const pool_table_t *table)
{
    const int64_t restitution = SHARE(0.85);
    const int64_t grip = SHARE(0.2);
    // The nose meets the ball above its centre.
    int64_t sine = (int64_t)table->nose_height * POOL_UNIT / table->ball_radius - POOL_UNIT;
    int64_t cosine = integer_sqrt((uint64_t)((int64_t)POOL_UNIT * POOL_UNIT - sine * sine));
    pool_state_t rubber = {.at = ball->at};
    contact_t contact =
        contact_of(ball, &rubber, (triple_t){part(normal.x, cosine), part(normal.y, cosine), sine});
    int64_t impulse = part(contact.closing, POOL_UNIT + restitution);
    push(ball, &contact, impulse, least(part(impulse, grip), contact.slip_speed * 2 / 7), 1);
    return (int)(contact.closing / FIXED_ONE);
}
