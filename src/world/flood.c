// A breadth-first search, whose way back is pulled taut into straight legs.
#include "world/flood.h"

#include <stdlib.h>
#include <string.h>

enum { FLOOR_UNTESTED, FLOOR_OPEN, FLOOR_CLOSED };
enum { UNSEEN = 0, BARRED = -1, DIRECTIONS = 4 };
enum { PATCH_SIDE = 8, MOST_NEAR_SOLIDS = 64 };

flood_t flood_create(const obstacles_t *obstacles, fixed_t radius, fixed_t spacing, arena_t *arena)
{
    flood_t flood = {.obstacles = obstacles, .radius = radius, .spacing = spacing};
    flood.width = obstacles->plan->width * FIXED_ONE / spacing + 1;
    flood.depth = obstacles->plan->depth * FIXED_ONE / spacing + 1;
    flood.floors = ARENA_NEW(arena, uint8_t, flood.width * flood.depth);
    flood.steps = ARENA_NEW(arena, int32_t, flood.width * flood.depth);
    flood.queue = ARENA_NEW(arena, int32_t, flood.width * flood.depth);
    return flood;
}

void flood_refurnish(flood_t *flood, const obstacles_t *obstacles)
{
    flood->obstacles = obstacles;
    memset(flood->floors, FLOOR_UNTESTED, (size_t)flood->width * (size_t)flood->depth);
}

static point_t node_point(const flood_t *flood, int node)
{
    return (point_t){node % flood->width * flood->spacing, node / flood->width * flood->spacing};
}

// Never on the rim, and the rim is never open, so a flooded node has all its neighbours.
static int nearest_node(const flood_t *flood, point_t point)
{
    int x = clamp_int((point.x + flood->spacing / 2) / flood->spacing, 1, flood->width - 2);
    int y = clamp_int((point.y + flood->spacing / 2) / flood->spacing, 1, flood->depth - 2);
    return y * flood->width + x;
}

static int neighbour(const flood_t *flood, int node, int direction)
{
    const int offsets[DIRECTIONS] = {1, -1, flood->width, -flood->width};
    return node + offsets[direction];
}

static void set_steps(flood_t *flood, int node, int steps)
{
    if (flood->steps[node] == UNSEEN) {
        flood->queue[flood->queued_count++] = node;
    }
    flood->steps[node] = steps;
}

void flood_close(flood_t *flood, point_t south_west, point_t north_east)
{
    for (fixed_t y = south_west.y; y <= north_east.y; y += flood->spacing) {
        for (fixed_t x = south_west.x; x <= north_east.x; x += flood->spacing) {
            flood->floors[nearest_node(flood, (point_t){x, y})] = FLOOR_CLOSED;
        }
    }
}

void flood_clear(flood_t *flood)
{
    while (flood->queued_count > 0) {
        flood->steps[flood->queue[--flood->queued_count]] = UNSEEN;
    }
    flood->spread_count = 0;
}

static void bar_circle(flood_t *flood, point_t centre, fixed_t radius)
{
    int first = nearest_node(flood, (point_t){centre.x - radius, centre.y - radius});
    int last = nearest_node(flood, (point_t){centre.x + radius, centre.y + radius});
    for (int y = first / flood->width; y <= last / flood->width; y++) {
        for (int x = first % flood->width; x <= last % flood->width; x++) {
            if (point_is_within((point_t){x * flood->spacing, y * flood->spacing}, centre,
                                radius)) {
                set_steps(flood, y * flood->width + x, BARRED);
            }
        }
    }
}

void flood_bar(flood_t *flood, point_t from, point_t to, fixed_t radius)
{
    int gaps = point_distance(from, to) / (2 * flood->spacing) + 1;
    for (int gap = 0; gap <= gaps; gap++) {
        bar_circle(flood, point_along(from, to, gap, gaps), radius);
    }
}

void flood_start(flood_t *flood, point_t source)
{
    int node = nearest_node(flood, source);
    set_steps(flood, node, 1);
    // A source that was barred is in the queue already, somewhere among the barred nodes.
    flood->spread_count = flood->queued_count - 1;
    while (flood->queue[flood->spread_count] != node) {
        flood->spread_count--;
    }
}

// The obstacles without the furniture that is further than `reach` from a point, along either axis.
static obstacles_t obstacles_near(const obstacles_t *all, point_t point, fixed_t reach,
                                  solid_t kept[MOST_NEAR_SOLIDS])
{
    obstacles_t few = {all->plan, kept, 0, all->people, all->people_count};
    for (const solid_t *solid = all->solids; solid < all->solids + all->solid_count; solid++) {
        if (max_int(abs(point.x - solid->x), abs(point.y - solid->y)) >
            solid->half_width + solid->half_depth + solid->radius + reach) {
            continue;
        }
        if (few.solid_count == MOST_NEAR_SOLIDS) {
            return *all;
        }
        kept[few.solid_count++] = *solid;
    }
    return few;
}

// Nodes are tested a patch at a time, so that the house's furniture is sifted once for them all.
static void test_patch(flood_t *flood, int node)
{
    int west = node % flood->width / PATCH_SIDE * PATCH_SIDE;
    int south = node / flood->width / PATCH_SIDE * PATCH_SIDE;
    fixed_t half = PATCH_SIDE / 2 * flood->spacing;
    point_t middle = {west * flood->spacing + half, south * flood->spacing + half};
    solid_t kept[MOST_NEAR_SOLIDS];
    obstacles_t few = obstacles_near(flood->obstacles, middle, half + flood->radius, kept);
    for (int y = south; y < min_int(south + PATCH_SIDE, flood->depth); y++) {
        for (int x = west; x < min_int(west + PATCH_SIDE, flood->width); x++) {
            uint8_t *floor = &flood->floors[y * flood->width + x];
            point_t point = {x * flood->spacing, y * flood->spacing};
            if (*floor == FLOOR_UNTESTED) {
                *floor = collision_is_free(&few, point, flood->radius) ? FLOOR_OPEN : FLOOR_CLOSED;
            }
        }
    }
}

static bool is_open(flood_t *flood, int node)
{
    if (flood->floors[node] == FLOOR_UNTESTED) {
        test_patch(flood, node);
    }
    return flood->floors[node] == FLOOR_OPEN;
}

bool flood_spread(flood_t *flood, int node_count)
{
    for (; node_count > 0 && flood->spread_count < flood->queued_count; node_count--) {
        int node = flood->queue[flood->spread_count++];
        for (int direction = 0; direction < DIRECTIONS && flood->steps[node] > 0; direction++) {
            int next = neighbour(flood, node, direction);
            if (flood->steps[next] == UNSEEN && is_open(flood, next)) {
                set_steps(flood, next, flood->steps[node] + 1);
            }
        }
    }
    return flood->spread_count < flood->queued_count;
}

point_t flood_snap(const flood_t *flood, point_t point)
{
    return node_point(flood, nearest_node(flood, point));
}

bool flood_is_barred(const flood_t *flood, point_t point)
{
    return flood->steps[nearest_node(flood, point)] == BARRED;
}

int flood_steps(const flood_t *flood, point_t point)
{
    return flood->steps[nearest_node(flood, point)];
}

// Alternating the preferred direction gives diagonals instead of one big corner.
static int step_back(const flood_t *flood, int node)
{
    int steps = flood->steps[node];
    for (int turn = 0;; turn++) {
        int next = neighbour(flood, node, (turn + 2 * steps) % DIRECTIONS);
        if (flood->steps[next] == steps - 1) {
            return next;
        }
    }
}

static bool is_flooded_leg(const flood_t *flood, int first, int last)
{
    point_t from = node_point(flood, first);
    point_t to = node_point(flood, last);
    int samples = 2 * max_int(abs(to.x - from.x), abs(to.y - from.y)) / flood->spacing;
    for (int sample = 1; sample < samples; sample++) {
        if (flood_steps(flood, point_along(from, to, sample, samples)) <= 0) {
            return false;
        }
    }
    return true;
}

bool flood_trace(const flood_t *flood, point_t point, path_t *path)
{
    for (int node = nearest_node(flood, point); path->count < PATH_MOST_CORNERS;) {
        int corner = node;
        path->corners[path->count++] = node_point(flood, corner);
        if (flood->steps[corner] == 1) {
            return true;
        }
        do {
            node = step_back(flood, node);
        } while (flood->steps[node] > 1 && is_flooded_leg(flood, corner, step_back(flood, node)));
    }
    return false;
}
