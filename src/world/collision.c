// Every obstacle is a rounded rectangle, a wall cell included, and a body that overlaps one is
// pushed straight out of it. What remains of a step after the push is the slide.
#include "world/collision.h"

#include <stdlib.h>

enum { MOST_PUSHES = 4 };
enum { SKIN = 16 }; // A quarter of a millimetre, so that rounding never leaves an overlap.

typedef struct {
    fixed_t depth; // How far the body reaches in; 0 or less when it does not.
    point_t outward;
} contact_t;

static fixed_t beyond(fixed_t offset, fixed_t half_size)
{
    return offset - clamp_int(offset, -half_size, half_size);
}

static contact_t touch(const solid_t *solid, point_t centre, fixed_t radius)
{
    fixed_t east = centre.x - solid->x;
    fixed_t north = centre.y - solid->y;
    fixed_t reach = solid->radius + radius;
    if (max_int(abs(east), abs(north)) > solid->half_width + solid->half_depth + reach) {
        return (contact_t){0};
    }
    fixed_t sine = fixed_sin((angle_t)solid->yaw);
    fixed_t cosine = fixed_cos((angle_t)solid->yaw);
    fixed_t across = beyond(fixed_mul(east, cosine) - fixed_mul(north, sine), solid->half_width);
    fixed_t along = beyond(fixed_mul(east, sine) + fixed_mul(north, cosine), solid->half_depth);
    if ((int64_t)across * across + (int64_t)along * along >= (int64_t)reach * reach) {
        return (contact_t){0};
    }
    fixed_t distance = fixed_length(across, along);
    if (distance == 0) {
        return (contact_t){reach, {0, FIXED_ONE}}; // Right inside: any way out will do.
    }
    across = fixed_div(across, distance);
    along = fixed_div(along, distance);
    return (contact_t){reach - distance,
                       {fixed_mul(across, cosine) + fixed_mul(along, sine),
                        fixed_mul(along, cosine) - fixed_mul(across, sine)}};
}

static contact_t deeper(contact_t first, contact_t second)
{
    return second.depth > first.depth ? second : first;
}

static contact_t deepest_contact(const obstacles_t *obstacles, point_t centre, fixed_t radius)
{
    const fixed_t half = FIXED_ONE / 2;
    contact_t deepest = {0};
    for (int y = centre.y / FIXED_ONE - 1; y <= centre.y / FIXED_ONE + 1; y++) {
        for (int x = centre.x / FIXED_ONE - 1; x <= centre.x / FIXED_ONE + 1; x++) {
            if (!plan_open_cell(obstacles->plan, x, y)) {
                solid_t wall = {x * FIXED_ONE + half, y * FIXED_ONE + half, half, half, 0, 0};
                deepest = deeper(deepest, touch(&wall, centre, radius));
            }
        }
    }
    for (int index = 0; index < obstacles->solid_count; index++) {
        deepest = deeper(deepest, touch(&obstacles->solids[index], centre, radius));
    }
    for (int index = 0; index < obstacles->people_count; index++) {
        deepest = deeper(deepest, touch(&obstacles->people[index], centre, radius));
    }
    return deepest;
}

bool collision_is_free(const obstacles_t *obstacles, point_t centre, fixed_t radius)
{
    return deepest_contact(obstacles, centre, radius).depth <= 0;
}

point_t collision_slide(const obstacles_t *obstacles, point_t from, point_t to)
{
    for (int pushes = 0; pushes <= MOST_PUSHES; pushes++) {
        contact_t contact = deepest_contact(obstacles, to, BODY_RADIUS);
        if (contact.depth <= 0) {
            return to;
        }
        to.x += fixed_mul(contact.outward.x, contact.depth + SKIN);
        to.y += fixed_mul(contact.outward.y, contact.depth + SKIN);
    }
    return from;
}
