// Walks the grid once for each column, closing the column from the top and the bottom.
#include "render/raycast.h"

#include <math.h>

typedef struct {
    float top, nearness, nearness_per_row;
    int32_t surface;
} run_t;

typedef struct {
    run_t upper[MOST_RUNS], lower[MOST_RUNS]; // Each in the order found: towards the horizon.
    int upper_count, lower_count;
    float top, bottom; // The rows between are still open.
    bool is_outdoors;
} column_t;

// A ray's progress along one axis of the grid.
typedef struct {
    float next_distance, cell_distance;
    int index_step, steps_left;
    cell_side_t side;
} crossing_t;

static crossing_t first_crossing(float position, float direction, int cells, int stride,
                                 cell_side_t lower_side)
{
    int cell = (int)position;
    float per_cell = 1 / (fabsf(direction) + 1e-12F);
    if (direction >= 0) {
        return (crossing_t){((float)cell + 1 - position) * per_cell, per_cell, stride,
                            cells - 1 - cell, lower_side + 1};
    }
    return (crossing_t){(position - (float)cell) * per_cell, per_cell, -stride, cell, lower_side};
}

static void close_from_top(column_t *column, float to, float nearness, float per_row, int surface)
{
    if (to > column->top && column->top < column->bottom) {
        column->upper[column->upper_count++] = (run_t){column->top, nearness, per_row, surface};
        column->top = to;
    }
}

static void close_from_bottom(column_t *column, float to, float nearness, float per_row,
                              int surface)
{
    if (to < column->bottom && column->top < column->bottom) {
        column->bottom = to > column->top ? to : column->top;
        column->lower[column->lower_count++] = (run_t){column->bottom, nearness, per_row, surface};
    }
}

static bool look_alike(const cell_t *cell, const cell_t *next)
{
    return cell->floor == next->floor && cell->ceiling == next->ceiling &&
           cell->floor_surface == next->floor_surface &&
           cell->ceiling_surface == next->ceiling_surface;
}

// Ends the cell's ceiling and floor at its edge, and adds the wall, lintel or step that is there.
static void leave_cell(column_t *column, const camera_t *camera, const cell_t *cell,
                       const cell_t *next, cell_side_t side, float distance)
{
    enum { RUNS_PER_EDGE = 4 };
    float nearness = 1 / (distance + 1e-6F);
    float scale = nearness * camera->focal_length;
    float ceiling_drop = camera->y - cell->ceiling;
    float floor_drop = camera->y - cell->floor;
    if (ceiling_drop < 0 && !column->is_outdoors) {
        close_from_top(column, ceiling_drop * scale, 0, 1 / (ceiling_drop * camera->focal_length),
                       cell->ceiling_surface);
    }
    if (floor_drop > 0) {
        close_from_bottom(column, floor_drop * scale, 0, 1 / (floor_drop * camera->focal_length),
                          cell->floor_surface);
    }
    bool has_room = column->upper_count + column->lower_count + 2 + RUNS_PER_EDGE <= MOST_RUNS;
    if (column->is_outdoors && (!next || !cell_is_open(next) || !has_room)) {
        bool is_wall = next && !cell_is_open(next);
        close_from_top(column, is_wall ? ceiling_drop * scale : column->bottom, 0, 0, SKY_SURFACE);
    }
    if (!next || !cell_is_open(next) || !has_room) {
        close_from_top(column, column->bottom, nearness, 0, cell->walls[side]);
        return;
    }
    if (next->ceiling < cell->ceiling) {
        close_from_top(column, (camera->y - next->ceiling) * scale, nearness, 0, cell->walls[side]);
    }
    if (next->floor > cell->floor) {
        close_from_bottom(column, (camera->y - next->floor) * scale, nearness, 0,
                          cell->risers[side]);
    }
}

// Returns how far the column sees.
static float cast(const frame_t *frame, const camera_t *camera, int x, column_t *column)
{
    const room_t *room = frame->view.room;
    float lean = column_centre(x) / camera->focal_length;
    crossing_t east = first_crossing(camera->x, frame->sin_yaw + lean * frame->cos_yaw, room->width,
                                     1, SIDE_WEST);
    crossing_t north = first_crossing(camera->z, frame->cos_yaw - lean * frame->sin_yaw,
                                      room->depth, room->width, SIDE_SOUTH);
    for (int index = (int)camera->z * room->width + (int)camera->x;;) {
        const cell_t *cell = &room->cells[index];
        crossing_t *crossing = east.next_distance < north.next_distance ? &east : &north;
        index += crossing->index_step;
        if (crossing->steps_left-- == 0) {
            leave_cell(column, camera, cell, NULL, crossing->side, crossing->next_distance);
            return column->is_outdoors ? FAR_OFF_SCREEN : crossing->next_distance;
        }
        const cell_t *next = &room->cells[index];
        if (!look_alike(cell, next)) {
            leave_cell(column, camera, cell, next, crossing->side, crossing->next_distance);
            if (column->top >= column->bottom) {
                return crossing->next_distance;
            }
        }
        crossing->next_distance += crossing->cell_distance;
    }
}

static void store_run(runs_t *runs, int lane, run_t run)
{
    runs->top[lane] = run.top;
    runs->nearness[lane] = run.nearness;
    runs->nearness_per_row[lane] = run.nearness_per_row;
    runs->surface[lane] = run.surface;
}

// Writes the column top to bottom and returns the number of runs.
static int store_column(frame_t *frame, int tile, int lane, const column_t *column)
{
    int count = 0;
    for (int index = 0; index < column->upper_count; index++) {
        store_run(&frame->runs[count++][tile], lane, column->upper[index]);
    }
    for (int index = column->lower_count - 1; index >= 0; index--) {
        store_run(&frame->runs[count++][tile], lane, column->lower[index]);
    }
    return count;
}

static bool stands_in_open_cell(const view_t *view)
{
    const camera_t *camera = &view->camera;
    const room_t *room = view->room;
    if (!(camera->x >= 0 && camera->x < (float)room->width) ||
        !(camera->z >= 0 && camera->z < (float)room->depth)) {
        return false;
    }
    const cell_t *cell = &room->cells[(int)camera->z * room->width + (int)camera->x];
    return camera->y > cell->floor && camera->y < cell->ceiling;
}

static void open_column(const frame_t *frame, column_t *column)
{
    column->upper_count = column->lower_count = 0;
    column->is_outdoors = frame->view.weather != NULL;
    column->top = -FAR_OFF_SCREEN;
    column->bottom = FAR_OFF_SCREEN;
}

// A pitched camera's columns are not upright, so a level one with a wide lens finds its walls.
static float survey_tile(const frame_t *frame, int tile)
{
    if (!stands_in_open_cell(&frame->view) || frame->view.weather) {
        return FAR_OFF_SCREEN;
    }
    camera_t level = frame->view.camera;
    level.focal_length = SURVEY_FOCAL_LENGTH;
    column_t column;
    open_column(frame, &column);
    return cast(frame, &level, tile * TILE_COLUMNS + TILE_COLUMNS / 2, &column);
}

static void cast_tile(frame_t *frame, int tile)
{
    int counts[TILE_COLUMNS];
    int most = 0;
    float farthest = frame->is_raycast ? 0 : survey_tile(frame, tile);
    for (int lane = 0; lane < TILE_COLUMNS; lane++) {
        column_t column;
        open_column(frame, &column);
        if (frame->is_raycast) {
            float distance = cast(frame, &frame->view.camera, tile * TILE_COLUMNS + lane, &column);
            farthest = distance > farthest ? distance : farthest;
        } else {
            close_from_top(&column, column.bottom, 0, 0, 0);
        }
        counts[lane] = store_column(frame, tile, lane, &column);
        most = max_int(most, counts[lane]);
    }
    // Runs that start below the screen even up the columns and end the list.
    for (int lane = 0; lane < TILE_COLUMNS; lane++) {
        for (int index = counts[lane]; index <= most; index++) {
            store_run(&frame->runs[index][tile], lane, (run_t){FAR_OFF_SCREEN, 0, 0, 0});
        }
    }
    frame->wall_distances[tile] = farthest;
}

bool raycast_is_possible(const view_t *view)
{
    return view->camera.pitch == 0 && stands_in_open_cell(view);
}

void raycast_columns(frame_t *frame, int job)
{
    for (int tile = job * TILES / CAST_JOBS; tile < (job + 1) * TILES / CAST_JOBS; tile++) {
        cast_tile(frame, tile);
    }
}
