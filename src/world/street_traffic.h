// Who is in the street and where at any moment. docs/street.md describes traffic.txt.
#ifndef WORLD_STREET_TRAFFIC_H
#define WORLD_STREET_TRAFFIC_H
#include "world/collision.h"

enum { MOST_MOVERS = 16, MOST_WAYPOINTS = 12, TRAFFIC_SIZE_LIMIT = 16 << 10 };

typedef enum {
    MOVER_PARKED,
    MOVER_DRIVING, // Starts its route again on reaching the end.
    MOVER_WALKING, // Turns back at each end.
} mover_kind_t;

typedef struct {
    mover_kind_t kind;
    const char *name;          // Of its pictures.
    angle_t heading;           // If parked.
    fixed_t speed, head_start; // Metres a second, and metres along the route at time 0.
    point_t waypoints[MOST_WAYPOINTS];
    int waypoint_count;
    fixed_t route_length;
} mover_t;

typedef struct {
    mover_t movers[MOST_MOVERS];
    int count;
} traffic_t;

traffic_t *traffic_parse(bytes_t contents, arena_t *arena, problem_t *problem);
// NULL, and reported, without a valid file.
const traffic_t *traffic_load(asset_store_t *store, const char *path);

// Ground covered since the route, or the way there and back, last began. Time is not negative.
fixed_t mover_distance(const mover_t *mover, int64_t time_ms);
pose_t mover_pose(const mover_t *mover, int64_t time_ms);
solid_t mover_footprint(const mover_t *mover, int64_t time_ms);
#endif
