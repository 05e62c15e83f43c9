// The dice's rigid-body simulation. Lengths are in halves of a die's edge, measured from the middle
// of the tray's floor, and time is in ticks; numbers have 20 bits of fraction.
#ifndef PHYSICS_DICE_BODIES_H
#define PHYSICS_DICE_BODIES_H
#include "physics/dice_film.h"

enum { WHOLE = 1 << 20 };
#define PERCENT(count) ((int64_t)(count)*WHOLE / 100)
enum { CORNER_REACH = PERCENT(174) }; // From a die's centre to a corner, rounded up.

typedef struct {
    int64_t x, y, z;
} triple_t;

typedef struct {
    int64_t w;
    triple_t v;
} quaternion_t;

typedef struct {
    triple_t centre, velocity;
    quaternion_t turn;
    triple_t axes[3]; // Follow from `turn`.
    triple_t spin;    // Radians a tick.
    int calm_ticks;
    // The hardest blow of the last step, as a speed of approach.
    int64_t blow;
    knock_t blow_kind;
} die_body_t;

typedef struct {
    die_body_t dice[FILM_MOST_DICE];
    int die_count;
    int64_t gravity;
    int64_t half_width, half_depth, corner_radius, stud_pitch, stack_radius;
    int64_t lid_height; // 0 without a lid.
    triple_t stacks[TRAY_MOST_STACKS];
    int stack_count;
} dice_world_t;

// Where two things touch, or are about to.
typedef struct {
    int die, other; // `other` is -1 for the tray.
    knock_t kind;
    triple_t point, normal; // The normal points into `die`.
    int64_t gap;            // Negative for an overlap.
} dice_contact_t;

enum { DICE_MOST_CONTACTS = 64 };

typedef struct {
    dice_contact_t items[DICE_MOST_CONTACTS];
    int count;
} dice_contacts_t;

void dice_step(dice_world_t *world);
void die_set_turn(die_body_t *die, quaternion_t turn);
bool die_is_asleep(const die_body_t *die);
// With `looks_ahead`, also what the dice may reach within a tick.
void dice_find_contacts(const dice_world_t *world, bool looks_ahead, dice_contacts_t *contacts);
// True if the die could be turned any way at all without touching anything.
bool die_is_clear(const dice_world_t *world, int die);

static inline int64_t times(int64_t a, int64_t b)
{
    return a * b / WHOLE;
}

static inline int64_t over(int64_t a, int64_t b)
{
    return a * WHOLE / b;
}

static inline int64_t size_of(int64_t a)
{
    return a < 0 ? -a : a;
}

static inline triple_t plus(triple_t a, triple_t b)
{
    return (triple_t){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline triple_t minus(triple_t a, triple_t b)
{
    return (triple_t){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline triple_t scaled(triple_t a, int64_t factor)
{
    return (triple_t){times(a.x, factor), times(a.y, factor), times(a.z, factor)};
}

static inline int64_t dot(triple_t a, triple_t b)
{
    return (a.x * b.x + a.y * b.y + a.z * b.z) / WHOLE;
}

static inline triple_t cross(triple_t a, triple_t b)
{
    return (triple_t){(a.y * b.z - a.z * b.y) / WHOLE, (a.z * b.x - a.x * b.z) / WHOLE,
                      (a.x * b.y - a.y * b.x) / WHOLE};
}

static inline int64_t square_of(triple_t a) // With 40 bits of fraction.
{
    return a.x * a.x + a.y * a.y + a.z * a.z;
}

static inline int64_t length_of(triple_t a)
{
    return integer_sqrt((uint64_t)square_of(a));
}

static inline bool is_within(triple_t a, int64_t length)
{
    return square_of(a) < length * length;
}

// The same direction at another length. Nothing stays nothing.
static inline triple_t resized(triple_t a, int64_t length)
{
    int64_t old = length_of(a);
    return old ? (triple_t){a.x * length / old, a.y * length / old, a.z * length / old} : a;
}

// The turn `b`, and then the turn `a`.
static inline quaternion_t product(quaternion_t a, quaternion_t b)
{
    return (quaternion_t){times(a.w, b.w) - dot(a.v, b.v),
                          plus(plus(scaled(b.v, a.w), scaled(a.v, b.w)), cross(a.v, b.v))};
}
#endif
