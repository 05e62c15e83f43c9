// Draws the house as a draughtsman would: floors, furniture, stairs, doors and walls.
#include "scenes/map/map.h"

#include "base/hash.h"

#include <math.h>
#include <stdlib.h>

enum { WASH_OPACITY = 46, HATCH_OPACITY = 150, FURNITURE_OPACITY = 120, HATCH_PITCH = 4 };
enum { WALL_WIDTH = 2 };

static const uint32_t WASHES[] = {0x60a060, 0xe09038, 0x5890c0, 0xd86858, 0xa878b8, 0xd8b830};

static void dab(canvas_t *canvas, int x, int y, uint32_t ink, float share)
{
    canvas_fill(canvas, (rect_t){x, y, 1, 1}, ink, (int)(OPAQUE_ALPHA * fminf(fmaxf(share, 0), 1)));
}

void map_line(canvas_t *canvas, dot_t from, dot_t to, uint32_t ink)
{
    int across = to.x - from.x;
    int down = to.y - from.y;
    bool is_flat = abs(across) > abs(down);
    int steps = max_int(max_int(abs(across), abs(down)), 1);
    for (int step = 0; step <= steps; step++) {
        float x = (float)from.x + (float)(across * step) / (float)steps;
        float y = (float)from.y + (float)(down * step) / (float)steps;
        float rest = is_flat ? y - floorf(y) : x - floorf(x);
        dab(canvas, (int)x, (int)y, ink, 1 - rest);
        dab(canvas, (int)x + !is_flat, (int)y + is_flat, ink, rest);
    }
}

static rect_t cell_rect(const storey_t *storey, int x, int y)
{
    int side = storey->cell_side;
    return (rect_t){storey->origin.x + x * side, storey->origin.y - (y + 1) * side, side, side};
}

static bool is_beside_floor(const plan_t *plan, int x, int y)
{
    return (plan_open_cell(plan, x - 1, y) && plan_open_cell(plan, x + 1, y)) ||
           (plan_open_cell(plan, x, y - 1) && plan_open_cell(plan, x, y + 1));
}

static void hatch(canvas_t *canvas, rect_t area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x + HATCH_PITCH - 1 - (area.x + y) % HATCH_PITCH; x < area.x + area.width;
             x += HATCH_PITCH) {
            canvas_fill(canvas, (rect_t){x, y, 1, 1}, INK_PRINT, HATCH_OPACITY);
        }
    }
}

// Floors take a wash of their area's colour, and the masonry between two rooms is hatched.
static void print_floor(const plan_t *plan, const storey_t *storey, canvas_t *canvas, int x, int y)
{
    const plan_cell_t *cell = plan_open_cell(plan, x, y);
    rect_t area = cell_rect(storey, x, y);
    if (cell) {
        uint64_t hash = hash_text(HASH_START, cell->area);
        canvas_fill(canvas, area, WASHES[hash % COUNT_OF(WASHES)], WASH_OPACITY);
    } else if (is_beside_floor(plan, x, y)) {
        hatch(canvas, area);
    }
}

static void print_walls(const plan_t *plan, const storey_t *storey, canvas_t *canvas, int x, int y)
{
    static const dot_t SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    rect_t area = cell_rect(storey, x, y);
    for (int side = 0; plan_open_cell(plan, x, y) && side < COUNT_OF(SIDES); side++) {
        dot_t way = SIDES[side];
        bool is_cropped =
            y + way.y == storey->cells.y + storey->cells.height; // The lanes' far end.
        if (is_cropped || !plan_open_cell(plan, x + way.x, y + way.y)) {
            rect_t wall = {area.x - WALL_WIDTH / 2 + (way.x > 0) * area.width,
                           area.y - WALL_WIDTH / 2 + (way.y < 0) * area.height,
                           WALL_WIDTH + (way.y != 0) * area.width,
                           WALL_WIDTH + (way.x != 0) * area.height};
            canvas_fill(canvas, wall, INK_PRINT, OPAQUE_ALPHA);
        }
    }
}

static void print_cells(const plan_t *plan, const storey_t *storey, canvas_t *canvas,
                        void (*print)(const plan_t *, const storey_t *, canvas_t *, int, int))
{
    rect_t cells = storey->cells;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            print(plan, storey, canvas, x, y);
        }
    }
}

// The outline of a footprint, from the distance to a rounded rectangle.
static void print_solid(const map_layout_t *layout, const solid_t *solid, canvas_t *canvas)
{
    point_t middle = {solid->x, solid->y};
    const storey_t *storey = map_storey_of(layout, middle);
    if (solid->y >= (storey->cells.y + storey->cells.height) * FIXED_ONE) {
        return;
    }
    float side = (float)storey->cell_side;
    float half_width = fixed_to_float(solid->half_width) * side;
    float half_depth = fixed_to_float(solid->half_depth) * side;
    float radius = fixed_to_float(solid->radius) * side;
    float sine = fixed_to_float(fixed_sin((angle_t)solid->yaw));
    float cosine = fixed_to_float(fixed_cos((angle_t)solid->yaw));
    int across = (int)(half_width * fabsf(cosine) + half_depth * fabsf(sine) + radius) + 1;
    int down = (int)(half_width * fabsf(sine) + half_depth * fabsf(cosine) + radius) + 1;
    dot_t at = map_dot(layout, middle);
    for (int y = -down; y <= down; y++) {
        for (int x = -across; x <= across; x++) {
            float along = fabsf((float)x * cosine + (float)y * sine) - half_width;
            float deep = fabsf((float)x * sine - (float)y * cosine) - half_depth;
            float outside =
                hypotf(fmaxf(along, 0), fmaxf(deep, 0)) + fminf(fmaxf(along, deep), 0) - radius;
            float share = fmaxf(1 - fabsf(outside + 0.3F), outside < 0 ? 0.22F : 0);
            dab(canvas, at.x + x, at.y + y, INK_FAINT, share * FURNITURE_OPACITY / OPAQUE_ALPHA);
        }
    }
}

static void print_steps(const map_layout_t *layout, const plan_steps_t *steps, canvas_t *canvas)
{
    plan_carpet_t area = steps->area;
    for (int step = 0; step < steps->count; step++) {
        fixed_t x = area.west + (area.east - area.west) / steps->count * step;
        map_line(canvas, map_dot(layout, (point_t){x, area.south}),
                 map_dot(layout, (point_t){x, area.north}), INK_FAINT);
    }
}

// Each leaf stands open, with the arc that it swings through.
static void print_door(const map_layout_t *layout, const plan_door_t *door, canvas_t *canvas)
{
    enum { ARC_STEPS = 4 };
    for (int leaf = 0; leaf < door->leaves; leaf++) {
        int hand = leaf ? 1 : -1;
        angle_t ahead = door->sill.heading;
        point_t hinge = point_toward(point_of(door->sill), (angle_t)(ahead + hand * ANGLE_QUARTER),
                                     door->leaves * FIXED_ONE / 2);
        dot_t last = map_dot(layout, point_toward(hinge, ahead, FIXED_ONE));
        for (int step = 1; step <= ARC_STEPS; step++) {
            angle_t turn = (angle_t)(ahead - hand * step * ANGLE_QUARTER / ARC_STEPS);
            dot_t next = map_dot(layout, point_toward(hinge, turn, FIXED_ONE));
            map_line(canvas, last, next, INK_PRINT);
            last = next;
        }
    }
}

void map_print_house(const map_layout_t *layout, const stage_t *stage, canvas_t *canvas)
{
    const plan_t *plan = layout->plan;
    const obstacles_t *obstacles = world_obstacles(stage->world);
    print_cells(plan, &layout->ground, canvas, print_floor);
    print_cells(plan, &layout->roof, canvas, print_floor);
    for (int index = 0; index < obstacles->solid_count; index++) {
        print_solid(layout, &obstacles->solids[index], canvas);
    }
    for (int index = 0; index < plan->steps_count; index++) {
        print_steps(layout, &plan->steps[index], canvas);
    }
    for (int index = 0; index < plan->door_count; index++) {
        print_door(layout, &plan->doors[index], canvas);
    }
    print_cells(plan, &layout->ground, canvas, print_walls);
    print_cells(plan, &layout->roof, canvas, print_walls);
}
