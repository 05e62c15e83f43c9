// Follows a path, one tick at a time.
#include "world/route.h"

#include "world/storeys.h"

#include <stdlib.h>

#define CORNER_REACHED FIXED_FROM_THOUSANDTHS(50)
#define SPOT_REACHED FIXED_FROM_THOUSANDTHS(20)
#define PROGRESS FIXED_FROM_THOUSANDTHS(400)

enum { STALL_TICKS = 1200 / TICK_MS };
enum {
    FASTEST_TURN = ANGLE_TURN / 256, // A tick; brisk, but it can be watched.
    AIMED_TO_WALK = ANGLE_TURN / 24,
    AIMED_EXACTLY = ANGLE_TURN / 720 // More than one mouse count at any sensitivity.
};

// Guests move, and give way when leaned on, so a way through one will do if there is no other.
static bool find_way(route_t *route, const world_t *world)
{
    point_t player = point_of(world_player(world));
    solid_t footprints[CAST_MOST_PEOPLE];
    obstacles_t obstacles = *world_obstacles(world);
    obstacles.people = footprints;
    route->checkpoint = player;
    route->stalled_ticks = 0;
    route->is_upstairs = storeys_is_upstairs(obstacles.plan, player);
    point_t end = storeys_make_for(obstacles.plan, player, point_of(route->goal));
    for (int with_guests = 1; with_guests >= 0; with_guests--) {
        obstacles.people_count =
            cast_footprints(world_cast(world), player, with_guests, footprints);
        path_t path;
        if (path_find(&obstacles, player, end, &path)) {
            route->path = path;
            route->next_corner = 0;
            return true;
        }
    }
    return false;
}

bool route_plan(route_t *route, const world_t *world, const char *place_id)
{
    const plan_place_t *place = plan_find_place(world_obstacles(world)->plan, place_id);
    return place && route_plan_to(route, world, place->spot);
}

bool route_plan_to(route_t *route, const world_t *world, pose_t goal)
{
    route->goal = goal;
    return find_way(route, world);
}

static void watch_progress(route_t *route, const world_t *world)
{
    point_t player = point_of(world_player(world));
    if (route->is_upstairs != storeys_is_upstairs(world_obstacles(world)->plan, player)) {
        find_way(route, world);
        return;
    }
    if (!point_is_within(player, route->checkpoint, PROGRESS)) {
        route->checkpoint = player;
        route->stalled_ticks = 0;
    } else if (route->next_corner < route->path.count && ++route->stalled_ticks > STALL_TICKS) {
        find_way(route, world);
    }
}

static int limited(int turn)
{
    return clamp_int(turn, -FASTEST_TURN, FASTEST_TURN);
}

route_step_t route_next(route_t *route, const world_t *world)
{
    watch_progress(route, world);
    pose_t player = world_player(world);
    fixed_t coasting = walker_stopping_distance(world_walker(world));
    for (; route->next_corner < route->path.count; route->next_corner++) {
        point_t corner = route->path.corners[route->next_corner];
        bool is_last = route->next_corner == route->path.count - 1;
        fixed_t distance = fixed_length(corner.x - player.x, corner.y - player.y);
        if (distance > (is_last ? SPOT_REACHED : CORNER_REACHED + coasting)) {
            int turn = angle_between(player.heading,
                                     fixed_atan2(corner.x - player.x, corner.y - player.y));
            return (route_step_t){.forward = abs(turn) < AIMED_TO_WALK &&
                                             distance > coasting + SPOT_REACHED / 2,
                                  .turn = limited(turn)};
        }
    }
    int turn = angle_between(player.heading, route->goal.heading);
    return (route_step_t){.arrived = abs(turn) < AIMED_EXACTLY && coasting == 0,
                          .turn = limited(turn)};
}
