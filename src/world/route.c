// Follows a path, one tick at a time.
#include "world/route.h"

#include <stdlib.h>

#define CORNER_REACHED FIXED_FROM_THOUSANDTHS(50)
#define SPOT_REACHED FIXED_FROM_THOUSANDTHS(20)

enum {
    FASTEST_TURN = ANGLE_TURN / 256, // A tick; brisk, but it can be watched.
    AIMED_TO_WALK = ANGLE_TURN / 24,
    AIMED_EXACTLY = ANGLE_TURN / 720 // More than one mouse count at any sensitivity.
};

bool route_plan(route_t *route, const world_t *world, const char *place_id)
{
    const obstacles_t *obstacles = world_obstacles(world);
    const plan_place_t *place = plan_find_place(obstacles->plan, place_id);
    if (!place) {
        return false;
    }
    pose_t player = world_player(world);
    route->next_corner = 0;
    route->final_heading = place->spot.heading;
    return path_find(obstacles, (point_t){player.x, player.y},
                     (point_t){place->spot.x, place->spot.y}, &route->path);
}

static int limited(int turn)
{
    return clamp_int(turn, -FASTEST_TURN, FASTEST_TURN);
}

route_step_t route_next(route_t *route, const world_t *world)
{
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
    int turn = angle_between(player.heading, route->final_heading);
    return (route_step_t){.arrived = abs(turn) < AIMED_EXACTLY && coasting == 0,
                          .turn = limited(turn)};
}
