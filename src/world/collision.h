// Keeps a round body out of walls and furniture.
#ifndef WORLD_COLLISION_H
#define WORLD_COLLISION_H
#include "assets/plan.h"
#include "assets/room.h"

#define BODY_RADIUS FIXED_FROM_THOUSANDTHS(250)

typedef struct {
    fixed_t x, y;
} point_t;

typedef struct {
    const plan_t *plan;
    const solid_t *solids;
    int solid_count;
    const solid_t *people; // Footprints that come and go; there may be none.
    int people_count;
} obstacles_t;

static inline point_t point_of(pose_t pose)
{
    return (point_t){pose.x, pose.y};
}

static inline int64_t point_distance_squared(point_t from, point_t to)
{
    return (int64_t)(to.x - from.x) * (to.x - from.x) + (int64_t)(to.y - from.y) * (to.y - from.y);
}

static inline bool point_is_within(point_t from, point_t to, fixed_t distance)
{
    return point_distance_squared(from, to) < (int64_t)distance * distance;
}

static inline fixed_t point_distance(point_t from, point_t to)
{
    return fixed_length(to.x - from.x, to.y - from.y);
}

static inline angle_t point_bearing(point_t from, point_t to)
{
    return fixed_atan2(to.x - from.x, to.y - from.y);
}

static inline point_t point_toward(point_t from, angle_t bearing, fixed_t distance)
{
    return (point_t){from.x + fixed_mul(fixed_sin(bearing), distance),
                     from.y + fixed_mul(fixed_cos(bearing), distance)};
}

// `part` of `whole` of the way along a line.
static inline point_t point_along(point_t from, point_t to, int part, int whole)
{
    return (point_t){from.x + (fixed_t)((int64_t)(to.x - from.x) * part / whole),
                     from.y + (fixed_t)((int64_t)(to.y - from.y) * part / whole)};
}

// The radius is at most one cell.
bool collision_is_free(const obstacles_t *obstacles, point_t centre, fixed_t radius);
// Where a body at `from` ends up when it tries to reach `to`: it slides along what it meets, and
// stays put where it would be wedged. The step must be shorter than the body's radius.
point_t collision_slide(const obstacles_t *obstacles, point_t from, point_t to);
#endif
