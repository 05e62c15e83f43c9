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
} obstacles_t;

// The radius is at most one cell.
bool collision_is_free(const obstacles_t *obstacles, point_t centre, fixed_t radius);
// Where a body at `from` ends up when it tries to reach `to`: it slides along what it meets, and
// stays put where it would be wedged. The step must be shorter than the body's radius.
point_t collision_slide(const obstacles_t *obstacles, point_t from, point_t to);
#endif
