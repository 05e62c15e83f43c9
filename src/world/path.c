// Floods a fine lattice outward from the goal, then pulls the way back taut into straight legs.
#include "world/path.h"

enum { NODES_PER_CELL = 16, NODE_SPACING = FIXED_ONE / NODES_PER_CELL };
enum { UNSEEN = 0, BLOCKED = -1 };
// Legs keep this much further from things than they must, where there is room.
#define ELBOW_ROOM FIXED_FROM_THOUSANDTHS(100)

typedef struct {
    const obstacles_t *obstacles;
    int width, depth;
    int32_t *steps; // For each node, one more than its steps from the goal; or UNSEEN or BLOCKED.
} lattice_t;

static point_t node_point(const lattice_t *lattice, int node)
{
    return (point_t){node % lattice->width * NODE_SPACING, node / lattice->width * NODE_SPACING};
}

static int nearest_node(const lattice_t *lattice, point_t point)
{
    int x = clamp_int((point.x + NODE_SPACING / 2) / NODE_SPACING, 1, lattice->width - 2);
    int y = clamp_int((point.y + NODE_SPACING / 2) / NODE_SPACING, 1, lattice->depth - 2);
    return y * lattice->width + x;
}

static int neighbour(const lattice_t *lattice, int node, int direction)
{
    const int offsets[4] = {1, -1, lattice->width, -lattice->width};
    return clamp_int(node + offsets[direction], 0, lattice->width * lattice->depth - 1);
}

static void flood(lattice_t *lattice, int goal, fixed_t radius, int32_t *queue)
{
    int count = 0;
    queue[count++] = goal;
    lattice->steps[goal] = 1;
    for (int next = 0; next < count; next++) {
        for (int direction = 0; direction < 4; direction++) {
            int node = neighbour(lattice, queue[next], direction);
            if (lattice->steps[node] != UNSEEN) {
                continue;
            }
            lattice->steps[node] = BLOCKED;
            if (collision_is_free(lattice->obstacles, node_point(lattice, node), radius)) {
                lattice->steps[node] = lattice->steps[queue[next]] + 1;
                queue[count++] = node;
            }
        }
    }
}

static bool is_clear_leg(const obstacles_t *obstacles, point_t from, point_t to, fixed_t radius)
{
    int samples = fixed_length(to.x - from.x, to.y - from.y) / NODE_SPACING + 1;
    for (int sample = 1; sample <= samples; sample++) {
        point_t point = {from.x + (fixed_t)((int64_t)(to.x - from.x) * sample / samples),
                         from.y + (fixed_t)((int64_t)(to.y - from.y) * sample / samples)};
        // A leg may start against a wall, so near its start it needs no elbow room.
        if (!collision_is_free(obstacles, point,
                               sample < NODES_PER_CELL / 2 ? BODY_RADIUS : radius)) {
            return false;
        }
    }
    return true;
}

// The flooded node nearest to the goal among those a short step away; -1 if there is none.
static int first_node(const lattice_t *lattice, point_t start, fixed_t radius)
{
    enum { REACH = 4 };
    int best = -1;
    for (int y = -REACH; y <= REACH; y++) {
        for (int x = -REACH; x <= REACH; x++) {
            int node = nearest_node(
                lattice, (point_t){start.x + x * NODE_SPACING, start.y + y * NODE_SPACING});
            if (lattice->steps[node] > 0 &&
                (best < 0 || lattice->steps[node] < lattice->steps[best]) &&
                is_clear_leg(lattice->obstacles, start, node_point(lattice, node), radius)) {
                best = node;
            }
        }
    }
    return best;
}

// Alternating the preferred direction gives diagonals instead of one big corner.
static int step_toward_goal(const lattice_t *lattice, int node)
{
    int steps = lattice->steps[node];
    for (int turn = 0;; turn++) {
        int next = neighbour(lattice, node, (turn + 2 * steps) % 4);
        if (lattice->steps[next] == steps - 1) {
            return next;
        }
    }
}

static bool pull_taut(const lattice_t *lattice, point_t from, int node, fixed_t radius,
                      path_t *path)
{
    for (path->count = 0; path->count < PATH_MOST_CORNERS;) {
        while (lattice->steps[node] > 1 &&
               is_clear_leg(lattice->obstacles, from,
                            node_point(lattice, step_toward_goal(lattice, node)), radius)) {
            node = step_toward_goal(lattice, node);
        }
        from = path->corners[path->count++] = node_point(lattice, node);
        if (lattice->steps[node] == 1) {
            return true;
        }
        node = step_toward_goal(lattice, node);
    }
    return false;
}

static bool find_with_radius(const obstacles_t *obstacles, point_t start, point_t goal,
                             fixed_t radius, path_t *path)
{
    arena_t arena = {NULL};
    lattice_t lattice = {obstacles, obstacles->plan->width * NODES_PER_CELL + 1,
                         obstacles->plan->depth * NODES_PER_CELL + 1, NULL};
    int node_count = lattice.width * lattice.depth;
    lattice.steps = ARENA_NEW(&arena, int32_t, node_count);
    flood(&lattice, nearest_node(&lattice, goal), radius, ARENA_NEW(&arena, int32_t, node_count));
    int first = first_node(&lattice, start, radius);
    bool is_found = first >= 0 && pull_taut(&lattice, start, first, radius, path);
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
