// Finds where dice touch the floor, the wall, the lid, stacks of chips and one another.
#include "physics/dice_bodies.h"

enum { CORNERS = 8 };
enum { SLACK = PERCENT(6) };         // Looked ahead even by a die that barely moves.
enum { STUD_SLOPE = PERCENT(55) };   // Of a pyramid's side, as the rubber gives.
enum { SHORTEST_AXIS = PERCENT(5) }; // Edges nearer to parallel give no direction.
enum { MEETING_ROUNDS = 4 };

static void add(dice_contacts_t *contacts, dice_contact_t contact)
{
    if (contacts->count < DICE_MOST_CONTACTS) {
        contacts->items[contacts->count++] = contact;
    }
}

// How far inside the wall a point is, and which way leads further in.
static int64_t wall_gap(const dice_world_t *world, triple_t point, triple_t *inward)
{
    int64_t past_x = size_of(point.x) - (world->half_width - world->corner_radius);
    int64_t past_z = size_of(point.z) - (world->half_depth - world->corner_radius);
    triple_t past = {past_x > 0 ? past_x : 0, 0, past_z > 0 ? past_z : 0};
    int64_t distance = length_of(past);
    *inward = (triple_t){0};
    if (distance > 0) {
        inward->x = over(point.x > 0 ? -past.x : past.x, distance);
        inward->z = over(point.z > 0 ? -past.z : past.z, distance);
    }
    return world->corner_radius - distance;
}

// The side of the pyramid that a point of the wall lies on.
static triple_t stud_normal(const dice_world_t *world, triple_t point, triple_t inward)
{
    int64_t pitch = world->stud_pitch;
    int64_t along = (size_of(point.x) + size_of(point.z)) % pitch - pitch / 2;
    int64_t up = size_of(point.y) % pitch - pitch / 2;
    triple_t lean = {0, up > 0 ? STUD_SLOPE : -STUD_SLOPE, 0};
    if (size_of(along) > size_of(up)) {
        lean = scaled((triple_t){inward.z, 0, -inward.x}, along > 0 ? STUD_SLOPE : -STUD_SLOPE);
    }
    return resized(plus(inward, lean), WHOLE);
}

static triple_t corner_of(const die_body_t *die, int corner)
{
    triple_t point = die->centre;
    for (int axis = 0; axis < 3; axis++) {
        point = corner >> axis & 1 ? plus(point, die->axes[axis]) : minus(point, die->axes[axis]);
    }
    return point;
}

static void touch_tray(const dice_world_t *world, int index, int64_t reach,
                       dice_contacts_t *contacts)
{
    const die_body_t *die = &world->dice[index];
    triple_t inward;
    bool is_near_wall = wall_gap(world, die->centre, &inward) < CORNER_REACH + reach;
    for (int corner = 0; corner < CORNERS; corner++) {
        triple_t point = corner_of(die, corner);
        if (point.y < reach) {
            add(contacts, (dice_contact_t){index, -1, KNOCK_FLOOR, point, {0, WHOLE, 0}, point.y});
        }
        int64_t gap = world->lid_height - point.y;
        if (world->lid_height && gap < reach) {
            add(contacts, (dice_contact_t){index, -1, KNOCK_WALL, point, {0, -WHOLE, 0}, gap});
        }
        gap = is_near_wall ? wall_gap(world, point, &inward) : reach;
        if (gap >= reach) {
            continue;
        }
        add(contacts, (dice_contact_t){index, -1, KNOCK_WALL, point, inward, gap});
        // The flat wall behind the pyramids holds the die in; they only send it astray.
        if (world->stud_pitch && dot(die->velocity, inward) < -SLACK) {
            triple_t normal = stud_normal(world, point, inward);
            add(contacts, (dice_contact_t){index, -1, KNOCK_WALL, point, normal, gap});
        }
    }
}

static triple_t nearest_in(const die_body_t *die, triple_t point)
{
    triple_t offset = minus(point, die->centre);
    triple_t nearest = die->centre;
    for (int axis = 0; axis < 3; axis++) {
        int along = clamp_int((int)dot(offset, die->axes[axis]), -WHOLE, WHOLE);
        nearest = plus(nearest, scaled(die->axes[axis], along));
    }
    return nearest;
}

// A stack counts as a post with a round top, off which a die slides. This is its core's nearest
// point.
static triple_t stack_core(const dice_world_t *world, int stack, const die_body_t *die)
{
    triple_t core = world->stacks[stack];
    core.y -= world->stack_radius;
    core.y = die->centre.y < core.y ? die->centre.y : core.y;
    return core;
}

static void touch_stacks(const dice_world_t *world, int index, int64_t reach,
                         dice_contacts_t *contacts)
{
    const die_body_t *die = &world->dice[index];
    for (int stack = 0; stack < world->stack_count; stack++) {
        triple_t core = stack_core(world, stack, die);
        if (!is_within(minus(die->centre, core), world->stack_radius + CORNER_REACH + reach)) {
            continue;
        }
        triple_t point = nearest_in(die, core);
        triple_t away = minus(point, core);
        int64_t gap = length_of(away) - world->stack_radius;
        if (gap < reach && !is_within(away, SHORTEST_AXIS)) {
            add(contacts,
                (dice_contact_t){index, -1, KNOCK_STACK, point, resized(away, WHOLE), gap});
        }
    }
}

static int64_t extent_along(const die_body_t *die, triple_t axis)
{
    return size_of(dot(die->axes[0], axis)) + size_of(dot(die->axes[1], axis)) +
           size_of(dot(die->axes[2], axis));
}

// Keeps the direction along which two dice are furthest apart.
static void try_axis(const die_body_t *a, const die_body_t *b, triple_t axis, dice_contact_t *best)
{
    int64_t apart = dot(minus(a->centre, b->centre), axis);
    int64_t gap = size_of(apart) - extent_along(a, axis) - extent_along(b, axis);
    if (gap > best->gap) {
        best->gap = gap;
        best->normal = apart < 0 ? scaled(axis, -WHOLE) : axis;
    }
}

static void touch_die(const dice_world_t *world, int index, int other, int64_t reach,
                      dice_contacts_t *contacts)
{
    const die_body_t *a = &world->dice[index];
    const die_body_t *b = &world->dice[other];
    if (!is_within(minus(a->centre, b->centre), 2 * (int64_t)CORNER_REACH + reach)) {
        return;
    }
    dice_contact_t contact = {.die = index, .other = other, .kind = KNOCK_DIE, .gap = INT64_MIN};
    for (int axis = 0; axis < 3; axis++) {
        try_axis(a, b, a->axes[axis], &contact);
        try_axis(a, b, b->axes[axis], &contact);
    }
    for (int pair = 0; pair < 3 * 3 && contact.gap < reach; pair++) {
        triple_t across = cross(a->axes[pair / 3], b->axes[pair % 3]);
        if (!is_within(across, SHORTEST_AXIS)) {
            try_axis(a, b, resized(across, WHOLE), &contact);
        }
    }
    if (contact.gap < reach) {
        // Stepping to and fro between two convex bodies leads to where they are nearest.
        contact.point = scaled(plus(a->centre, b->centre), WHOLE / 2);
        for (int round = 0; round < MEETING_ROUNDS; round++) {
            contact.point = nearest_in(a, nearest_in(b, contact.point));
        }
        add(contacts, contact);
    }
}

static int64_t taxi_length(triple_t a)
{
    return size_of(a.x) + size_of(a.y) + size_of(a.z);
}

void dice_find_contacts(const dice_world_t *world, bool looks_ahead, dice_contacts_t *contacts)
{
    int64_t reaches[FILM_MOST_DICE] = {0};
    contacts->count = 0;
    for (int index = 0; index < world->die_count; index++) {
        const die_body_t *die = &world->dice[index];
        if (looks_ahead) {
            reaches[index] = SLACK + taxi_length(die->velocity) + taxi_length(die->spin);
        }
        if (!die_is_asleep(die)) {
            touch_tray(world, index, reaches[index], contacts);
            touch_stacks(world, index, reaches[index], contacts);
        }
        for (int other = 0; other < index; other++) {
            if (!die_is_asleep(die) || !die_is_asleep(&world->dice[other])) {
                touch_die(world, index, other, reaches[index] + reaches[other], contacts);
            }
        }
    }
}

bool die_is_clear(const dice_world_t *world, int die)
{
    const die_body_t *body = &world->dice[die];
    triple_t inward;
    bool is_clear = body->centre.y > CORNER_REACH &&
                    (!world->lid_height || body->centre.y < world->lid_height - CORNER_REACH) &&
                    wall_gap(world, body->centre, &inward) > CORNER_REACH;
    for (int other = 0; is_clear && other < world->die_count; other++) {
        triple_t apart = minus(body->centre, world->dice[other].centre);
        is_clear = other == die || !is_within(apart, 2 * (int64_t)CORNER_REACH);
    }
    for (int stack = 0; is_clear && stack < world->stack_count; stack++) {
        triple_t apart = minus(body->centre, stack_core(world, stack, body));
        is_clear = !is_within(apart, world->stack_radius + CORNER_REACH);
    }
    return is_clear;
}
