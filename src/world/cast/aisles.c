// The floor that ways are planned over. Chairs can shut the far side of a table off, so guests who
// play there may squeeze between those that are near.
#include "world/cast/company.h"

#define WIDEST_CHAIR FIXED_FROM_THOUSANDTHS(250)
#define SQUEEZING_REACH FIXED_FROM_THOUSANDTHS(2200)

static void lay_floor(cast_t *cast, const obstacles_t *obstacles)
{
    flood_refurnish(&cast->flood, obstacles);
    const cast_list_t *list = cast->list;
    for (const zone_t *zone = list->zones; zone < list->zones + list->zone_count; zone++) {
        flood_close(&cast->flood, zone->south_west, zone->north_east);
    }
}

void aisles_create(cast_t *cast, const obstacles_t *obstacles, arena_t *arena)
{
    cast->furniture = obstacles;
    cast->solids_but_chairs = ARENA_NEW(arena, solid_t, obstacles->solid_count);
    cast->flood = flood_create(obstacles, AISLE_CLEARANCE, AISLE_SPACING, arena);
    lay_floor(cast, obstacles);
}

void aisles_clear(cast_t *cast)
{
    flood_clear(&cast->flood);
    if (cast->flood.obstacles != cast->furniture) {
        lay_floor(cast, cast->furniture);
    }
}

void aisles_clear_past_chairs(cast_t *cast, point_t near)
{
    const obstacles_t *furniture = cast->furniture;
    cast->but_chairs = (obstacles_t){.plan = furniture->plan, .solids = cast->solids_but_chairs};
    for (int index = 0; index < furniture->solid_count; index++) {
        solid_t solid = furniture->solids[index];
        bool is_chair =
            solid.half_width == 0 && solid.half_depth == 0 && solid.radius <= WIDEST_CHAIR;
        if (!is_chair || !point_is_within(near, (point_t){solid.x, solid.y}, SQUEEZING_REACH)) {
            cast->solids_but_chairs[cast->but_chairs.solid_count++] = solid;
        }
    }
    flood_clear(&cast->flood);
    lay_floor(cast, &cast->but_chairs);
}
