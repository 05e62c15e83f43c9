// Fits the floor plan to the sheet, and pins an icon to each place.
#include "scenes/map/map.h"

#include "ui/steps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEFT_MARGIN = 18,
    PAST_LAST_PLACE = 1,
    SPREADING_ROUNDS = 40,
    PIN_PITCH = MAP_ICON_SIDE + 1
};

static const rect_t GROUND_BOX = {34, 34, 648, 474};
static const rect_t ROOF_BOX = {496, 116, 180, 112};

// The lanes run far past anywhere that can be walked, so the ground floor is cut off there.
static int northern_limit(const plan_t *plan)
{
    int limit = 0;
    for (const plan_place_t *place = plan->places; place < plan->places + plan->place_count;
         place++) {
        const plan_cell_t *cell = plan_open_cell_at(plan, place->spot.x, place->spot.y);
        if (cell && !cell->room->is_apart) {
            limit = max_int(limit, place->target_y / FIXED_ONE + PAST_LAST_PLACE);
        }
    }
    return limit;
}

static storey_t fit_storey(const plan_t *plan, bool is_upstairs, rect_t box)
{
    int west = plan->width, south = plan->depth, east = 0, north = 0;
    int limit = is_upstairs ? plan->depth : northern_limit(plan);
    for (int y = 0; y < limit; y++) {
        for (int x = 0; x < plan->width; x++) {
            const plan_cell_t *cell = plan_open_cell(plan, x, y);
            if (cell && cell->room->is_apart == is_upstairs) {
                west = min_int(west, x);
                east = max_int(east, x + 1);
                south = min_int(south, y);
                north = max_int(north, y + 1);
            }
        }
    }
    rect_t cells = {west, south, max_int(east - west, 1), max_int(north - south, 1)};
    int side = min_int((box.width - LEFT_MARGIN) / cells.width, box.height / cells.height);
    dot_t origin = {box.x + LEFT_MARGIN - west * side,
                    box.y + (box.height + cells.height * side) / 2 + south * side};
    return (storey_t){cells, origin, side};
}

// The roof's margin is its own too: a door's hinge lies in a wall, and the view beyond the parapet.
const storey_t *map_storey_of(const map_layout_t *layout, point_t point)
{
    enum { MARGIN = 3 };
    rect_t roof = layout->roof.cells;
    rect_t around = rect_grown(roof, MARGIN);
    return rect_contains(around, point.x / FIXED_ONE, point.y / FIXED_ONE) ? &layout->roof
                                                                           : &layout->ground;
}

dot_t map_dot(const map_layout_t *layout, point_t point)
{
    const storey_t *storey = map_storey_of(layout, point);
    return (dot_t){storey->origin.x + fixed_mul(point.x, storey->cell_side),
                   storey->origin.y - fixed_mul(point.y, storey->cell_side)};
}

rect_t map_pin_rect(const pin_t *pin)
{
    return (rect_t){pin->at.x - MAP_ICON_SIDE / 2, pin->at.y - MAP_ICON_SIDE / 2, MAP_ICON_SIDE,
                    MAP_ICON_SIDE};
}

static const plan_room_t *room_of(const map_layout_t *layout, const plan_place_t *place)
{
    const plan_cell_t *cell = plan_open_cell_at(layout->plan, place->spot.x, place->spot.y);
    return cell ? cell->room : NULL;
}

static const place_t *built_place(const stage_t *stage, const char *id)
{
    for (const place_t *place = stage->places; place < stage->places + stage->place_count;
         place++) {
        if (strcmp(place->id, id) == 0) {
            return place;
        }
    }
    return NULL;
}

// A place that is built has one pin in each room where it has a spot.
static bool needs_pin(const map_layout_t *layout, const stage_t *stage, const plan_place_t *place)
{
    for (const pin_t *pin = layout->pins; pin < layout->pins + layout->pin_count; pin++) {
        if (strcmp(pin->place->id, place->id) == 0 &&
            room_of(layout, pin->place) == room_of(layout, place)) {
            return false;
        }
    }
    return built_place(stage, place->id) && room_of(layout, place);
}

bool map_is_visited(const stage_t *stage, const char *place_id)
{
    char visit[MAP_KEY_CAPACITY];
    snprintf(visit, sizeof visit, "%s.visit", place_id);
    return tally_value(&stage->profile->journal, visit) > 0;
}

static pin_t pin_for(const map_layout_t *layout, const stage_t *stage, const plan_place_t *place)
{
    return (pin_t){.place = place,
                   .at = map_dot(layout, (point_t){place->target_x, place->target_y}),
                   .is_visited = map_is_visited(stage, place->id),
                   .refusal =
                       stage_is_closed(stage, built_place(stage, place->id)) ? "map.closed" : NULL};
}

// Two pins that overlap each give way by a pixel, along the line on which they are furthest apart.
static void part(dot_t *first, dot_t *second)
{
    int across = second->x - first->x;
    int down = second->y - first->y;
    if (abs(across) >= PIN_PITCH || abs(down) >= PIN_PITCH) {
        return;
    }
    bool is_sideways = abs(across) > abs(down);
    int way = (is_sideways ? across : down) < 0 ? -1 : 1;
    *(is_sideways ? &first->x : &first->y) -= way;
    *(is_sideways ? &second->x : &second->y) += way;
}

void map_lay_out(map_layout_t *layout, const stage_t *stage)
{
    const plan_t *plan = world_obstacles(stage->world)->plan;
    *layout = (map_layout_t){.plan = plan,
                             .ground = fit_storey(plan, false, GROUND_BOX),
                             .roof = fit_storey(plan, true, ROOF_BOX)};
    for (const plan_place_t *place = plan->places; place < plan->places + plan->place_count;
         place++) {
        if (needs_pin(layout, stage, place)) {
            layout->pins[layout->pin_count] = pin_for(layout, stage, place);
            layout->pin_count++;
        }
    }
    for (int round = 0; round < SPREADING_ROUNDS; round++) {
        for (int first = 0; first < layout->pin_count; first++) {
            for (int second = first + 1; second < layout->pin_count; second++) {
                part(&layout->pins[first].at, &layout->pins[second].at);
            }
        }
    }
}

int map_pin_toward(const map_layout_t *layout, int from, scan_code_t arrow)
{
    int best = from;
    int least = INT32_MAX;
    for (int index = 0; index < layout->pin_count; index++) {
        int cost = control_step_cost(map_pin_rect(&layout->pins[from]),
                                     map_pin_rect(&layout->pins[index]), arrow);
        if (cost < least) {
            best = index;
            least = cost;
        }
    }
    return best;
}

int map_pin_nearest(const map_layout_t *layout, dot_t dot)
{
    int best = 0;
    int least = INT32_MAX;
    for (int index = 0; index < layout->pin_count; index++) {
        int distance =
            fixed_length(layout->pins[index].at.x - dot.x, layout->pins[index].at.y - dot.y);
        if (distance < least) {
            best = index;
            least = distance;
        }
    }
    return best;
}
