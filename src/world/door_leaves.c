// Keeps a copy of a room's pieces and cells, and edits it for each picture.
#include "world/door_leaves.h"

#include <math.h>
#include <string.h>

#define FARTHEST_HINGE 1.1F // From the middle of the sill.

enum { MOST_LEAVES = 2 * PLAN_MOST_ENTRIES, WIDEST_SWING = ANGLE_TURN * 86 / 360 };

typedef struct {
    int door, piece;
    int hand;     // 1 if it hangs on the right, and so turns clockwise; otherwise -1.
    int cells[2]; // Before its sill and beyond its passage; -1 if walling them up would show.
} leaf_t;

struct door_leaves {
    const room_t *baked;
    room_t shown;
    piece_t *pieces;
    cell_t *cells;
    leaf_t leaves[MOST_LEAVES];
    int count;
};

static int cell_along(const room_t *room, const plan_door_t *door, int hand, fixed_t distance)
{
    point_t middle =
        point_toward(point_of(door->sill), (angle_t)(door->sill.heading + ANGLE_QUARTER),
                     hand * (door->leaves - 1) * FIXED_ONE / 2);
    point_t point = point_toward(middle, door->sill.heading, distance);
    int x = clamp_int(point.x / FIXED_ONE, 0, room->width - 1);
    return clamp_int(point.y / FIXED_ONE, 0, room->depth - 1) * room->width + x;
}

static void hang(door_leaves_t *leaves, const plan_t *plan, int number, int piece)
{
    const plan_door_t *door = &plan->doors[number];
    const room_t *room = leaves->baked;
    float east = room->pieces[piece].position[0] - fixed_to_float(door->sill.x);
    float north = room->pieces[piece].position[2] - fixed_to_float(door->sill.y);
    if (fmaxf(fabsf(east), fabsf(north)) > FARTHEST_HINGE || leaves->count == MOST_LEAVES) {
        return;
    }
    float right =
        east * (float)fixed_cos(door->sill.heading) - north * (float)fixed_sin(door->sill.heading);
    int hand = right > 0 ? 1 : -1;
    const plan_cell_t *inner = door_cell_beside(plan, door, true);
    const plan_cell_t *outer = door_cell_beside(plan, door, false);
    leaf_t leaf = {number, piece, hand, {-1, -1}};
    if (inner && outer && inner->room != outer->room) {
        leaf.cells[0] = cell_along(room, door, hand, -FIXED_ONE / 2);
        leaf.cells[1] = cell_along(room, door, hand, FIXED_ONE * 3 / 2);
    }
    leaves->leaves[leaves->count++] = leaf;
}

door_leaves_t *door_leaves_create(const plan_t *plan, const room_t *room, arena_t *arena)
{
    door_leaves_t *leaves = ARENA_NEW(arena, door_leaves_t, 1);
    int cell_count = room->width * room->depth;
    leaves->baked = room;
    leaves->shown = *room;
    leaves->shown.pieces = leaves->pieces = ARENA_NEW(arena, piece_t, room->piece_count);
    leaves->shown.cells = leaves->cells = ARENA_NEW(arena, cell_t, cell_count);
    memcpy(leaves->pieces, room->pieces, sizeof(piece_t) * (size_t)room->piece_count);
    memcpy(leaves->cells, room->cells, sizeof(cell_t) * (size_t)cell_count);
    for (int piece = 0; piece < room->piece_count; piece++) {
        const char *folder_end = strrchr(room->pieces[piece].name, '/');
        const char *name = folder_end ? folder_end + 1 : room->pieces[piece].name;
        for (int door = 0; door < plan->door_count && strstr(name, "leaf_") == name; door++) {
            hang(leaves, plan, door, piece);
        }
    }
    return leaves;
}

const room_t *door_leaves_pose(door_leaves_t *leaves, const doors_t *doors, const camera_t *camera,
                               float between_ticks)
{
    const plan_t *plan = doors->plan;
    const plan_cell_t *here = plan_open_cell(plan, (int)camera->x, (int)camera->z);
    for (const leaf_t *leaf = leaves->leaves; leaf < leaves->leaves + leaves->count; leaf++) {
        const swing_t *swing = &doors->swings[leaf->door];
        float before = fixed_to_float(door_openness(swing->progress_before));
        float now = fixed_to_float(door_openness(swing->progress));
        int turn = (int)((before + (now - before) * between_ticks) * WIDEST_SWING);
        leaves->pieces[leaf->piece].yaw =
            (angle_t)(leaves->baked->pieces[leaf->piece].yaw + leaf->hand * turn);
        for (int side = 0; side < 2 && leaf->cells[side] >= 0; side++) {
            cell_t *cell = &leaves->cells[leaf->cells[side]];
            *cell = leaves->baked->cells[leaf->cells[side]];
            const plan_cell_t *inner = door_cell_beside(plan, &plan->doors[leaf->door], true);
            if (turn == 0 && here && (here->room == inner->room) == (side == 0)) {
                cell->ceiling = cell->floor;
            }
        }
    }
    return &leaves->shown;
}
