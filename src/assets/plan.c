// Reads and checks the floor plan.
#include "assets/plan.h"

#include "base/utf8.h"

#include <string.h>

enum { SOLID_CHARACTER = '.' };

pose_t plan_read_pose(fields_t *fields)
{
    pose_t pose;
    pose.x = fields_number(fields);
    pose.y = fields_number(fields);
    pose.heading = fields_angle(fields);
    return pose;
}

static bool has_room_for_more(int count, problem_t *problem)
{
    return count < PLAN_MOST_ENTRIES ||
           problem_set(problem, "more than %d lines of one kind", PLAN_MOST_ENTRIES);
}

static bool read_room(void *target, fields_t *fields, problem_t *problem)
{
    plan_t *plan = target;
    if (!has_room_for_more(plan->room_count, problem)) {
        return false;
    }
    plan_room_t *room = &plan->rooms[plan->room_count++];
    room->id = fields_word(fields);
    const char *state = fields_word(fields);
    room->is_apart = utf8_equal_ignoring_case(state, "apart");
    room->is_open = room->is_apart || utf8_equal_ignoring_case(state, "open");
    fields->is_malformed |= !room->is_open && !utf8_equal_ignoring_case(state, "closed");
    return true;
}

static bool read_cell(void *target, fields_t *fields, problem_t *problem)
{
    plan_t *plan = target;
    enum { WORDS_FOR_THE_BAKER = 4 };
    const char *character = fields_word(fields);
    const char *room_id = fields_word(fields);
    plan_cell_t cell = {.area = fields_word(fields)};
    cell.floor = fields_number(fields);
    for (int word = 0; word < WORDS_FOR_THE_BAKER; word++) {
        fields_word(fields);
    }
    if (strlen(character) != 1 || (uint8_t)character[0] >= COUNT_OF(plan->cells) ||
        character[0] == SOLID_CHARACTER) {
        return problem_set(problem, "a cell is one ASCII character other than `.`");
    }
    for (int index = 0; index < plan->room_count; index++) {
        if (utf8_equal_ignoring_case(plan->rooms[index].id, room_id)) {
            cell.room = &plan->rooms[index];
        }
    }
    plan->cells[(uint8_t)character[0]] = cell;
    return cell.room || problem_set(problem, "no `room %s` comes before this line", room_id);
}

static bool read_row(void *target, fields_t *fields, problem_t *problem)
{
    plan_t *plan = target;
    const char *row = fields_word(fields);
    int width = (int)strlen(row);
    if (width > PLAN_LARGEST_SIDE || plan->depth == PLAN_LARGEST_SIDE) {
        return problem_set(problem, "the grid is more than %d cells a side", PLAN_LARGEST_SIDE);
    }
    if (plan->depth > 0 && width != plan->width) {
        return problem_set(problem, "this row has %d cells and the first has %d", width,
                           plan->width);
    }
    for (int x = 0; x < width; x++) {
        uint8_t character = (uint8_t)row[x];
        if (character != SOLID_CHARACTER &&
            (character >= COUNT_OF(plan->cells) || !plan->cells[character].room)) {
            return problem_set(problem, "column %d has no `cell` line before this one", x + 1);
        }
    }
    plan->width = width;
    plan->rows[plan->depth++] = row;
    return true;
}

static bool read_entrance(void *target, fields_t *fields, problem_t *problem)
{
    plan_t *plan = target;
    (void)problem;
    plan->entrance = plan_read_pose(fields);
    return true;
}

static bool read_place(void *target, fields_t *fields, problem_t *problem)
{
    plan_t *plan = target;
    const char *id = fields_word(fields);
    if (!has_room_for_more(plan->place_count, problem)) {
        return false;
    }
    plan_place_t *place = &plan->places[plan->place_count++];
    place->id = id;
    place->spot = plan_read_pose(fields);
    place->target_x = fields_number(fields);
    place->target_y = fields_number(fields);
    const plan_place_t *first = plan_find_place(plan, id);
    if (first != place && first->target_x == place->target_x &&
        first->target_y == place->target_y) {
        return problem_set(problem, "the place `%s` is given twice", id);
    }
    return true;
}

static bool read_seat(void *target, fields_t *fields, problem_t *problem)
{
    plan_t *plan = target;
    const char *id = fields_word(fields);
    const plan_place_t *found = plan_find_place(plan, id);
    if (!found) {
        return problem_set(problem, "no `place %s` comes before this line", id);
    }
    plan_place_t *place = &plan->places[found - plan->places];
    place->has_seat = true;
    place->seat.pose.x = fields_number(fields);
    place->seat.pose.y = fields_number(fields);
    place->seat.height = fields_number(fields);
    place->seat.pose.heading = fields_angle(fields);
    place->seat.pitch = fields_angle(fields);
    return true;
}

static void read_rectangle(fields_t *fields, plan_carpet_t *rectangle)
{
    rectangle->west = fields_number(fields);
    rectangle->south = fields_number(fields);
    rectangle->east = fields_number(fields);
    rectangle->north = fields_number(fields);
}

static bool read_carpet(void *target, fields_t *fields, problem_t *problem)
{
    plan_t *plan = target;
    if (!has_room_for_more(plan->carpet_count, problem)) {
        return false;
    }
    read_rectangle(fields, &plan->carpets[plan->carpet_count++]);
    return true;
}

static bool read_polish(void *target, fields_t *fields, problem_t *problem)
{
    (void)problem;
    plan_t *plan = target;
    read_rectangle(fields, &plan->polished);
    return true;
}

static bool read_sound(void *target, fields_t *fields, problem_t *problem)
{
    plan_t *plan = target;
    if (!has_room_for_more(plan->sound_count, problem)) {
        return false;
    }
    plan_sound_t *sound = &plan->sounds[plan->sound_count++];
    sound->name = fields_word(fields);
    sound->x = fields_number(fields);
    sound->y = fields_number(fields);
    sound->range = fields_number(fields);
    fields->is_malformed |= sound->range <= 0;
    return true;
}

static bool read_tile(void *target, fields_t *fields, problem_t *problem)
{
    plan_t *plan = target;
    (void)problem;
    fixed_t side = fields_number(fields);
    plan->tile_shift = side == 2 * FIXED_ONE;
    fields->is_malformed |= side != FIXED_ONE << plan->tile_shift;
    return true;
}

static bool read_mark(void *target, fields_t *fields, problem_t *problem)
{
    plan_t *plan = target;
    if (!has_room_for_more(plan->mark_count, problem)) {
        return false;
    }
    plan_mark_t *mark = &plan->marks[plan->mark_count++];
    mark->id = fields_word(fields);
    mark->pose.x = fields_number(fields);
    mark->pose.y = fields_number(fields);
    mark->height = fields_number(fields);
    mark->pose.heading = fields_angle(fields);
    return true;
}

static bool read_door(void *target, fields_t *fields, problem_t *problem)
{
    plan_t *plan = target;
    if (!has_room_for_more(plan->door_count, problem)) {
        return false;
    }
    plan_door_t *door = &plan->doors[plan->door_count++];
    door->kind = fields_word(fields);
    door->sill = plan_read_pose(fields);
    door->leaves = fields_integer(fields, 1, 2);
    return door->sill.heading % ANGLE_QUARTER == 0 ||
           problem_set(problem, "a door faces 0, 90, 180 or 270 degrees");
}

static bool read_steps(void *target, fields_t *fields, problem_t *problem)
{
    enum { MOST_STEPS = 64 };
    plan_t *plan = target;
    if (!has_room_for_more(plan->steps_count, problem)) {
        return false;
    }
    plan_steps_t *steps = &plan->steps[plan->steps_count++];
    read_rectangle(fields, &steps->area);
    steps->west_height = fields_number(fields);
    steps->east_height = fields_number(fields);
    steps->count = fields_integer(fields, 0, MOST_STEPS);
    return fields->is_malformed ||
           (steps->count == 0) == (steps->west_height == steps->east_height) ||
           problem_set(problem, "a landing is level and has 0 steps; a flight is neither");
}

static bool read_seam(void *target, fields_t *fields, problem_t *problem)
{
    (void)problem;
    plan_seam_t *seam = &((plan_t *)target)->seam;
    seam->x = fields_number(fields);
    seam->y = fields_number(fields);
    seam->east = fields_number(fields);
    seam->north = fields_number(fields);
    return true;
}

static const line_kind_t LINE_KINDS[] = {
    {"room", "ID open|apart|closed", read_room},
    {"cell", "CHARACTER ROOM AREA FLOOR CEILING and three materials", read_cell},
    {"row", "CHARACTERS", read_row},
    {"entrance", "X Y HEADING", read_entrance},
    {"place", "ID X Y HEADING TARGET_X TARGET_Y", read_place},
    {"seat", "ID X Y HEIGHT HEADING PITCH", read_seat},
    {"carpet", "WEST SOUTH EAST NORTH", read_carpet},
    {"polish", "WEST SOUTH EAST NORTH", read_polish},
    {"sound", "NAME X Y RANGE", read_sound},
    {"tile", "1|2", read_tile},
    {"mark", "ID X Y HEIGHT HEADING", read_mark},
    {"door", "KIND X Y HEADING 1|2", read_door},
    {"steps", "WEST SOUTH EAST NORTH WEST_HEIGHT EAST_HEIGHT COUNT", read_steps},
    {"seam", "X Y EAST NORTH", read_seam},
};

plan_t *plan_parse(bytes_t contents, arena_t *arena, problem_t *problem)
{
    plan_t *plan = ARENA_NEW(arena, plan_t, 1);
    if (!fields_read_file(contents, LINE_KINDS, COUNT_OF(LINE_KINDS), plan, arena, problem)) {
        return NULL;
    }
    if (!plan_open_cell_at(plan, plan->entrance.x, plan->entrance.y)) {
        problem_set(problem, "needs an `entrance` inside an open room");
        return NULL;
    }
    return plan;
}

static void *parse_asset(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    (void)context;
    return plan_parse(contents, arena, problem);
}

const plan_t *plan_load(asset_store_t *store, const char *path)
{
    static const asset_format_t FORMAT = {PLAN_SIZE_LIMIT, parse_asset, NULL};
    return asset_load(store, path, &FORMAT, NULL);
}

const plan_cell_t *plan_open_cell(const plan_t *plan, int x, int y)
{
    int shift = plan->tile_shift;
    if (x < 0 || x >> shift >= plan->width || y < 0 || y >> shift >= plan->depth) {
        return NULL;
    }
    const char *row = plan->rows[plan->depth - 1 - (y >> shift)];
    const plan_cell_t *cell = &plan->cells[(uint8_t)row[x >> shift]];
    return cell->room && cell->room->is_open ? cell : NULL;
}

const plan_cell_t *plan_open_cell_at(const plan_t *plan, fixed_t x, fixed_t y)
{
    return x < 0 || y < 0 ? NULL : plan_open_cell(plan, x / FIXED_ONE, y / FIXED_ONE);
}

const plan_place_t *plan_find_place(const plan_t *plan, const char *id)
{
    for (int index = 0; index < plan->place_count; index++) {
        if (utf8_equal_ignoring_case(plan->places[index].id, id)) {
            return &plan->places[index];
        }
    }
    return NULL;
}
