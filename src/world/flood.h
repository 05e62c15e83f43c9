// Floods a lattice over the floor from one point, a few nodes at a time if need be, and traces the
// way back from wherever it has reached.
#ifndef WORLD_FLOOD_H
#define WORLD_FLOOD_H
#include "world/collision.h"

enum { PATH_MOST_CORNERS = 64 };

// Straight legs from one corner to the next.
typedef struct {
    point_t corners[PATH_MOST_CORNERS];
    int count;
} path_t;

typedef struct {
    const obstacles_t *obstacles; // They must not move: each node is tested only once.
    fixed_t radius, spacing;
    int width, depth;
    uint8_t *floors;
    int32_t *steps;
    int32_t *queue; // Every node whose steps are set, so that clearing costs no more than flooding.
    int spread_count, queued_count;
} flood_t;

// Nodes lie at whole multiples of `spacing`, and are open where a body of `radius` fits.
flood_t flood_create(const obstacles_t *obstacles, fixed_t radius, fixed_t spacing, arena_t *arena);
// Forgets which nodes are open or closed, to test them against other obstacles.
void flood_refurnish(flood_t *flood, const obstacles_t *obstacles);
// Closes the nodes in a rectangle until then.
void flood_close(flood_t *flood, point_t south_west, point_t north_east);

// A flood is cleared, then barred wherever it must not go this time, then started and spread.
void flood_clear(flood_t *flood);
// Bars the nodes nearer than `radius` to a line.
void flood_bar(flood_t *flood, point_t from, point_t to, fixed_t radius);
void flood_start(flood_t *flood, point_t source);
// Spreads from at most this many nodes. False once there is nowhere left to go.
bool flood_spread(flood_t *flood, int node_count);

// These take the node nearest to a point.
point_t flood_snap(const flood_t *flood, point_t point);
bool flood_is_barred(const flood_t *flood, point_t point);
int flood_steps(const flood_t *flood, point_t point); // 1 at the source; 0 or less if not reached.
// Adds the corners from a node that was reached to the source, both included. False without room.
bool flood_trace(const flood_t *flood, point_t point, path_t *path);
#endif
