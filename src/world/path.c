// Floods outward from the goal until it comes within a short step of the start.
#include "world/path.h"

enum { NODE_SPACING = FIXED_ONE / 16, NODES_BETWEEN_LOOKS = 1024 };
// Legs keep this much further from things than they must, where there is room.
#define ELBOW_ROOM FIXED_FROM_THOUSANDTHS(100)

static bool is_clear_step(const obstacles_t *obstacles, point_t from, point_t to)
{
    int samples = point_distance(from, to) / NODE_SPACING + 1;
    for (int sample = 1; sample <= samples; sample++) {
        if (!collision_is_free(obstacles, point_along(from, to, sample, samples), BODY_RADIUS)) {
            return false;
        }
    }
    return true;
}

// The flooded node nearest to the goal among those a short step from the start.
static bool find_first_node(const flood_t *flood, point_t start, point_t *first)
{
    enum { REACH = 4 };
    int fewest = INT32_MAX;
    for (int y = -REACH; y <= REACH; y++) {
        for (int x = -REACH; x <= REACH; x++) {
            point_t node = flood_snap(
                flood, (point_t){start.x + x * NODE_SPACING, start.y + y * NODE_SPACING});
            int steps = flood_steps(flood, node);
            if (steps > 0 && steps < fewest && is_clear_step(flood->obstacles, start, node)) {
                fewest = steps;
                *first = node;
            }
        }
    }
    return fewest != INT32_MAX;
}

static bool find_with_radius(const obstacles_t *obstacles, point_t start, point_t goal,
                             fixed_t radius, path_t *path)
{
    arena_t arena = {NULL};
    flood_t flood = flood_create(obstacles, radius, NODE_SPACING, &arena);
    flood_start(&flood, goal);
    point_t first = start;
    bool is_found = false;
    for (bool is_spreading = true; is_spreading && !is_found;) {
        is_spreading = flood_spread(&flood, NODES_BETWEEN_LOOKS);
        is_found = find_first_node(&flood, start, &first);
    }
    path->count = 0;
    is_found = is_found && flood_trace(&flood, first, path);
    arena_release(&arena);
    if (is_found) {
        path->corners[path->count - 1] = goal;
    }
    return is_found;
}

bool path_find(const obstacles_t *obstacles, point_t start, point_t goal, path_t *path)
{
    // The last try is thinner than a body: it finds the way out of a gap that the player squeezed
    // into, where no node of the lattice happens to be free.
    return collision_is_free(obstacles, goal, BODY_RADIUS) &&
           (find_with_radius(obstacles, start, goal, BODY_RADIUS + ELBOW_ROOM, path) ||
            find_with_radius(obstacles, start, goal, BODY_RADIUS, path) ||
            find_with_radius(obstacles, start, goal, BODY_RADIUS - NODE_SPACING / 2, path));
}
