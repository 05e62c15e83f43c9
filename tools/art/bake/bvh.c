// Builds the hierarchy by surface area, and tests a ray against four boxes or triangles at once.
#include "bvh.h"

#include <stdlib.h>
#include <xmmintrin.h>

enum { WIDTH = 4, CANDIDATE_CUTS = 12, STACK_DEPTH = 256 };
#define FAR_AWAY 1e30F
#define EDGE_TOLERANCE 1e-5F
#define NEAREST_HIT 1e-4F

typedef struct {
    vector_t lowest, highest;
} box_t;

// Vectors here hold one coordinate of four children, or of four triangles.
typedef struct {
    vector_t lowest[3], highest[3];
    int children[WIDTH]; // A node's number, or the complement of a leaf's.
} node_t;

typedef struct {
    vector_t origin[3], first_side[3], second_side[3];
    int triangles[WIDTH];
} leaf_t;

struct bvh {
    node_t *nodes;
    leaf_t *leaves;
    int node_count, leaf_count, root;
};

typedef struct {
    box_t box;
    int triangle;
} item_t;

typedef struct {
    item_t *items;
    int count;
} group_t;

static const box_t EMPTY_BOX = {{FAR_AWAY, FAR_AWAY, FAR_AWAY}, {-FAR_AWAY, -FAR_AWAY, -FAR_AWAY}};

static box_t box_union(box_t a, box_t b)
{
    return (box_t){_mm_min_ps(a.lowest, b.lowest), _mm_max_ps(a.highest, b.highest)};
}

static float box_area(box_t box)
{
    vector_t size = box.highest - box.lowest;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
}

static box_t group_box(group_t group)
{
    box_t box = EMPTY_BOX;
    for (int index = 0; index < group.count; index++) {
        box = box_union(box, group.items[index].box);
    }
    return box;
}

static bool is_beyond(const item_t *item, int axis, float cut)
{
    return item->box.lowest[axis] + item->box.highest[axis] > 2 * cut;
}

static float cost_of_cut(group_t group, int axis, float cut)
{
    box_t boxes[2] = {EMPTY_BOX, EMPTY_BOX};
    int counts[2] = {0, 0};
    for (int index = 0; index < group.count; index++) {
        int side = is_beyond(&group.items[index], axis, cut);
        boxes[side] = box_union(boxes[side], group.items[index].box);
        counts[side]++;
    }
    if (counts[0] == 0 || counts[1] == 0) {
        return FAR_AWAY;
    }
    return box_area(boxes[0]) * (float)counts[0] + box_area(boxes[1]) * (float)counts[1];
}

// Reorders the group about its cheapest cut; returns how many lie before the cut.
static int split(group_t group)
{
    box_t box = group_box(group);
    float best_cost = FAR_AWAY;
    float best_cut = 0;
    int best_axis = -1;
    for (int axis = 0; axis < 3; axis++) {
        float step = (box.highest[axis] - box.lowest[axis]) / CANDIDATE_CUTS;
        for (int candidate = 1; candidate < CANDIDATE_CUTS; candidate++) {
            float cut = box.lowest[axis] + step * (float)candidate;
            float cost = cost_of_cut(group, axis, cut);
            if (cost < best_cost) {
                best_cost = cost;
                best_cut = cut;
                best_axis = axis;
            }
        }
    }
    if (best_axis < 0) {
        return group.count / 2;
    }
    int before = 0;
    for (int index = 0; index < group.count; index++) {
        if (!is_beyond(&group.items[index], best_axis, best_cut)) {
            item_t item = group.items[index];
            group.items[index] = group.items[before];
            group.items[before++] = item;
        }
    }
    return before;
}

static int add_leaf(bvh_t *bvh, const float *corners, group_t group)
{
    leaf_t leaf = {0};
    for (int lane = 0; lane < group.count; lane++) {
        leaf.triangles[lane] = group.items[lane].triangle;
        const float *own = corners + (size_t)leaf.triangles[lane] * 9;
        for (int axis = 0; axis < 3; axis++) {
            leaf.origin[axis][lane] = own[axis];
            leaf.first_side[axis][lane] = own[3 + axis] - own[axis];
            leaf.second_side[axis][lane] = own[6 + axis] - own[axis];
        }
    }
    bvh->leaves[bvh->leaf_count] = leaf;
    return ~bvh->leaf_count++;
}

// Splits the largest part again and again, up to WIDTH parts. Returns their number.
static int split_into_children(group_t group, group_t parts[WIDTH])
{
    parts[0] = group;
    int count = 1;
    for (; count < WIDTH; count++) {
        group_t *largest = &parts[0];
        for (int part = 1; part < count; part++) {
            largest = parts[part].count > largest->count ? &parts[part] : largest;
        }
        if (largest->count <= WIDTH) {
            break;
        }
        int before = split(*largest);
        parts[count] = (group_t){largest->items + before, largest->count - before};
        largest->count = before;
    }
    return count;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree, which is shallow.
static int add_subtree(bvh_t *bvh, const float *corners, group_t group)
{
    if (group.count <= WIDTH) {
        return add_leaf(bvh, corners, group);
    }
    group_t parts[WIDTH];
    int count = split_into_children(group, parts);
    int number = bvh->node_count++;
    node_t *node = &bvh->nodes[number];
    for (int child = 0; child < WIDTH; child++) {
        // A missing child is a point that no ray reaches.
        box_t box =
            child < count ? group_box(parts[child]) : (box_t){EMPTY_BOX.lowest, EMPTY_BOX.lowest};
        for (int axis = 0; axis < 3; axis++) {
            node->lowest[axis][child] = box.lowest[axis] - NEAREST_HIT;
            node->highest[axis][child] = box.highest[axis] + NEAREST_HIT;
        }
        node->children[child] = child < count ? add_subtree(bvh, corners, parts[child]) : 0;
    }
    return number;
}

bvh_t *bvh_build(const float *corners, int count)
{
    size_t capacity = (size_t)count + 1;
    bvh_t *bvh = calloc(1, sizeof *bvh);
    item_t *items = calloc(capacity, sizeof *items);
    if (!bvh || !items) {
        abort();
    }
    bvh->nodes = calloc(capacity, sizeof *bvh->nodes);
    bvh->leaves = calloc(capacity, sizeof *bvh->leaves);
    for (int triangle = 0; triangle < count; triangle++) {
        items[triangle] = (item_t){EMPTY_BOX, triangle};
        for (size_t corner = 0; corner < 3; corner++) {
            vector_t point = vector_load(corners + (size_t)triangle * 9 + corner * 3);
            items[triangle].box = box_union(items[triangle].box, (box_t){point, point});
        }
    }
    bvh->root = add_subtree(bvh, corners, (group_t){items, count});
    free(items);
    return bvh;
}

void bvh_free(bvh_t *bvh)
{
    free(bvh->nodes);
    free(bvh->leaves);
    free(bvh);
}

static inline void cross_four(const vector_t a[3], const vector_t b[3], vector_t product[3])
{
    product[0] = a[1] * b[2] - a[2] * b[1];
    product[1] = a[2] * b[0] - a[0] * b[2];
    product[2] = a[0] * b[1] - a[1] * b[0];
}

static inline vector_t dot_four(const vector_t a[3], const vector_t b[3])
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

// A ray with each coordinate in all four lanes.
typedef struct {
    vector_t origin[3], direction[3], inverse[3];
} wide_ray_t;

// The Möller-Trumbore test. Updates the hit if one of the four is nearer.
static inline bool hit_leaf(const leaf_t *leaf, const wide_ray_t *ray, hit_t *hit)
{
    vector_t offset[3] = {ray->origin[0] - leaf->origin[0], ray->origin[1] - leaf->origin[1],
                          ray->origin[2] - leaf->origin[2]};
    vector_t across[3];
    vector_t along[3];
    cross_four(ray->direction, leaf->second_side, across);
    cross_four(offset, leaf->first_side, along);
    vector_t scale = 1 / dot_four(leaf->first_side, across);
    vector_t u = dot_four(offset, across) * scale;
    vector_t v = dot_four(ray->direction, along) * scale;
    vector_t distance = dot_four(leaf->second_side, along) * scale;
    int lanes = _mm_movemask_ps((vector_t)((u > -EDGE_TOLERANCE) & (v > -EDGE_TOLERANCE) &
                                           (u + v < 1 + EDGE_TOLERANCE) & (distance > NEAREST_HIT) &
                                           (distance < hit->distance)));
    for (int rest = lanes; rest; rest &= rest - 1) {
        int lane = __builtin_ctz(rest);
        if (distance[lane] < hit->distance) {
            *hit =
                (hit_t){leaf->triangles[lane], distance[lane], {u[lane], v[lane]}, scale[lane] > 0};
        }
    }
    return lanes != 0;
}

// A bit for each child that the ray enters.
static inline int enter_children(const node_t *node, const wide_ray_t *ray, float length,
                                 vector_t *entries)
{
    vector_t leaving = _mm_set1_ps(length);
    *entries = _mm_setzero_ps();
    for (int axis = 0; axis < 3; axis++) {
        vector_t one = (node->lowest[axis] - ray->origin[axis]) * ray->inverse[axis];
        vector_t other = (node->highest[axis] - ray->origin[axis]) * ray->inverse[axis];
        *entries = _mm_max_ps(*entries, _mm_min_ps(one, other));
        leaving = _mm_min_ps(leaving, _mm_max_ps(one, other));
    }
    return _mm_movemask_ps(_mm_cmple_ps(*entries, leaving));
}

typedef struct {
    int child;
    float entry;
} visit_t;

static inline bool traverse(const bvh_t *bvh, ray_t ray, bool any_will_do, hit_t *hit)
{
    wide_ray_t wide;
    for (int axis = 0; axis < 3; axis++) {
        wide.origin[axis] = _mm_set1_ps(ray.origin[axis]);
        wide.direction[axis] = _mm_set1_ps(ray.direction[axis]);
        wide.inverse[axis] = 1 / (wide.direction[axis] + 1e-12F);
    }
    *hit = (hit_t){.triangle = -1, .distance = ray.length};
    visit_t stack[STACK_DEPTH];
    stack[0] = (visit_t){bvh->root, 0};
    for (int depth = 1; depth > 0;) {
        visit_t visit = stack[--depth];
        if (visit.entry > hit->distance) {
            continue;
        }
        if (visit.child < 0) {
            if (hit_leaf(&bvh->leaves[~visit.child], &wide, hit) && any_will_do) {
                return true;
            }
            continue;
        }
        const node_t *node = &bvh->nodes[visit.child];
        vector_t entries;
        int base = depth;
        for (int rest = enter_children(node, &wide, hit->distance, &entries); rest;
             rest &= rest - 1) {
            int lane = __builtin_ctz(rest);
            int place = depth++; // Sorted, so that the nearest is visited first.
            for (; !any_will_do && place > base && stack[place - 1].entry < entries[lane];
                 place--) {
                stack[place] = stack[place - 1];
            }
            stack[place] = (visit_t){node->children[lane], entries[lane]};
        }
    }
    return hit->triangle >= 0;
}

bool bvh_is_blocked(const bvh_t *bvh, ray_t ray)
{
    hit_t hit;
    return traverse(bvh, ray, true, &hit);
}

bool bvh_find_nearest(const bvh_t *bvh, ray_t ray, hit_t *hit)
{
    return traverse(bvh, ray, false, hit);
}
