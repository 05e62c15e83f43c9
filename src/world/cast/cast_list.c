// Reads the cast list and checks it against the figures, the plan and the furniture.
#include "world/cast/cast_list.h"

#include "base/utf8.h"

// Leaves the player room to stand at a place or the entrance.
#define PLAYER_ROOM FIXED_FROM_THOUSANDTHS(600)
#define BODY_ROOM FIXED_FROM_THOUSANDTHS(500)
#define FOOT_ROOM FIXED_FROM_THOUSANDTHS(120)
#define SEAT_REACH FIXED_FROM_THOUSANDTHS(380)
#define HIGHEST_SEAT FIXED_ONE
#define SLOWEST_WALK FIXED_FROM_THOUSANDTHS(300)
#define FASTEST_WALK FIXED_FROM_THOUSANDTHS(2000)

enum { LIST_SIZE_LIMIT = 64 << 10, HEAVIEST_WEIGHT = 9, LONGEST_STAY_SECONDS = 600 };
enum { ENTRY_REACH_NODES = 4 };

static const char *const STANDING_ACTIONS[GESTURE_COUNT] = {"stand", "talk", "drink", "cheer"};
static const char *const SEATED_ACTIONS[GESTURE_COUNT] = {"seated", "seated_talk", "seated_drink",
                                                          "seated_cheer"};

typedef struct {
    cast_list_t *list;
    const cast_setting_t *setting;
} reading_t;

static bool is_under(int count, int limit, const char *things, problem_t *problem)
{
    return count < limit || problem_set(problem, "more than %d %s", limit, things);
}

int cast_list_find_haunt(const cast_list_t *list, const char *name)
{
    int index = list->haunt_count - 1;
    while (index >= 0 && !utf8_equal_ignoring_case(list->haunts[index].name, name)) {
        index--;
    }
    return index;
}

static bool next_haunt(const cast_list_t *list, fields_t *fields, int *haunt, problem_t *problem)
{
    const char *name = fields_word(fields);
    *haunt = cast_list_find_haunt(list, name);
    return *haunt >= 0 || problem_set(problem, "no `haunt %s` comes before this line", name);
}

static bool read_haunt(void *target, fields_t *fields, problem_t *problem)
{
    cast_list_t *list = ((reading_t *)target)->list;
    const char *name = fields_word(fields);
    const char *kind = fields_word(fields);
    bool is_game = utf8_equal_ignoring_case(kind, "game");
    fields->is_malformed |= !is_game && !utf8_equal_ignoring_case(kind, "rest");
    if (cast_list_find_haunt(list, name) >= 0) {
        return problem_set(problem, "the haunt `%s` is given twice", name);
    }
    if (!is_under(list->haunt_count, CAST_MOST_HAUNTS, "haunts", problem)) {
        return false;
    }
    list->haunts[list->haunt_count++] = (haunt_t){name, is_game};
    return true;
}

static bool has_room_for_body(const reading_t *reading, point_t point, problem_t *problem)
{
    const cast_list_t *list = reading->list;
    const plan_t *plan = reading->setting->obstacles->plan;
    if (!plan_open_cell_at(plan, point.x, point.y)) {
        return problem_set(problem, "this is not inside an open room");
    }
    if (point_is_within(point, point_of(plan->entrance), PLAYER_ROOM)) {
        return problem_set(problem, "this is in the way of the entrance");
    }
    for (const plan_place_t *place = plan->places; place < plan->places + plan->place_count;
         place++) {
        if (point_is_within(point, point_of(place->spot), PLAYER_ROOM)) {
            return problem_set(problem, "this is in the way of the place `%s`", place->id);
        }
    }
    for (const role_t *role = list->roles; role < list->roles + list->role_count; role++) {
        if (!role->is_guest && point_is_within(point, point_of(role->post), BODY_ROOM)) {
            return problem_set(problem, "this is too close to `%s`", role->id);
        }
    }
    for (int index = 0; index < list->spot_count; index++) {
        if (point_is_within(point, point_of(list->spots[index].pose), BODY_ROOM)) {
            return problem_set(problem, "this is too close to an earlier spot");
        }
    }
    return true;
}

static bool find_entry(const obstacles_t *obstacles, spot_t *spot)
{
    point_t feet = spot->footing;
    point_t middle = {feet.x / AISLE_SPACING, feet.y / AISLE_SPACING};
    fixed_t nearest = ENTRY_REACH_NODES * AISLE_SPACING;
    bool is_found = false;
    // Squares of growing size: once a near node is found, the others need no test.
    for (int reach = 1; (reach - 1) * AISLE_SPACING < nearest; reach++) {
        for (int y = middle.y - reach + 1; y <= middle.y + reach; y++) {
            for (int x = middle.x - reach + 1; x <= middle.x + reach; x++) {
                point_t node = {x * AISLE_SPACING, y * AISLE_SPACING};
                if (point_is_within(node, feet, nearest) &&
                    collision_is_free(obstacles, node, AISLE_CLEARANCE)) {
                    nearest = point_distance(node, feet);
                    spot->entry = node;
                    is_found = true;
                }
            }
        }
    }
    return is_found;
}

static bool is_clear_of_posts(const cast_list_t *list, point_t point)
{
    for (const role_t *role = list->roles; role < list->roles + list->role_count; role++) {
        if (!role->is_guest && point_is_within(point, point_of(role->post), PERSON_BERTH)) {
            return false;
        }
    }
    return true;
}

// A seat is taken from the front if there is room, and failing that from further and further round.
bool cast_list_find_way_in(const cast_list_t *list, const obstacles_t *obstacles, spot_t *spot)
{
    static const int SIDES_DEGREES[] = {0, 45, -45, 90, -90, 120, -120, 150, -150, 180};
    spot_t trial = *spot;
    for (int side = 0; side < COUNT_OF(SIDES_DEGREES); side++) {
        angle_t bearing = (angle_t)(spot->pose.heading + ANGLE_FROM_DEGREES(SIDES_DEGREES[side]));
        trial.footing =
            point_toward(point_of(spot->pose), bearing, spot->seat_height > 0 ? SEAT_REACH : 0);
        if (collision_is_free(obstacles, trial.footing, FOOT_ROOM) &&
            is_clear_of_posts(list, trial.footing) && find_entry(obstacles, &trial)) {
            *spot = trial;
            return true;
        }
    }
    return false;
}

// Absent for someone who stands.
static fixed_t next_seat_height(fields_t *fields)
{
    fixed_t height = fields_are_left(fields) ? fields_number(fields) : 0;
    fields->is_malformed |= height < 0 || height > HIGHEST_SEAT;
    return height;
}

static bool read_spot(void *target, fields_t *fields, problem_t *problem)
{
    const reading_t *reading = target;
    const obstacles_t *obstacles = reading->setting->obstacles;
    cast_list_t *list = reading->list;
    spot_t spot = {0};
    if (!next_haunt(list, fields, &spot.haunt, problem)) {
        return false;
    }
    spot.pose = plan_read_pose(fields);
    spot.seat_height = next_seat_height(fields);
    if (!is_under(list->spot_count, CAST_MOST_SPOTS, "spots", problem) ||
        !has_room_for_body(reading, point_of(spot.pose), problem)) {
        return false;
    }
    if (collision_is_free(obstacles, point_of(spot.pose), FOOT_ROOM) != (spot.seat_height == 0)) {
        return problem_set(problem, "%s",
                           spot.seat_height ? "there is nothing here to sit on"
                                            : "a wall or furniture is in the way");
    }
    if (!cast_list_find_way_in(list, obstacles, &spot)) {
        return problem_set(problem, "there is no room to walk up to this spot");
    }
    list->spots[list->spot_count++] = spot;
    return true;
}

static bool read_keep_off(void *target, fields_t *fields, problem_t *problem)
{
    cast_list_t *list = ((reading_t *)target)->list;
    if (!is_under(list->zone_count, CAST_MOST_ZONES, "`keep_off` lines", problem)) {
        return false;
    }
    zone_t *zone = &list->zones[list->zone_count++];
    zone->south_west.x = fields_number(fields);
    zone->south_west.y = fields_number(fields);
    zone->north_east.x = fields_number(fields);
    zone->north_east.y = fields_number(fields);
    return true;
}

// The role is counted only once its line has passed every check.
static role_t *begin_role(const reading_t *reading, const char *id, const char *figure_id,
                          problem_t *problem)
{
    cast_list_t *list = reading->list;
    if (!figure_name_is_valid(id) || !figure_name_is_valid(figure_id)) {
        problem_set(problem, "a name is at most 32 small letters, digits and `_`");
        return NULL;
    }
    for (int index = 0; index < list->role_count; index++) {
        if (utf8_equal_ignoring_case(list->roles[index].id, id)) {
            problem_set(problem, "`%s` is given twice", id);
            return NULL;
        }
    }
    if (!is_under(list->role_count, CAST_MOST_PEOPLE, "people", problem)) {
        return NULL;
    }
    role_t *role = &list->roles[list->role_count];
    *role = (role_t){.id = id, .voice = id};
    role->figure = figure_sheet_load(reading->setting->assets, figure_id);
    if (!role->figure) {
        problem_set(problem, "there is no figure called `%s`", figure_id);
        return NULL;
    }
    role->heed = figure_find_action(role->figure, "heed");
    role->answer = figure_find_action(role->figure, "answer");
    return role;
}

static bool need_action(const role_t *role, const char *name, const figure_action_t **action,
                        problem_t *problem)
{
    *action = figure_find_action(role->figure, name);
    return *action ||
           problem_set(problem, "the figure `%s` has no action `%s`", role->figure->id, name);
}

static bool find_guest_actions(role_t *role, problem_t *problem)
{
    habits_t *habits = &role->habits;
    for (int gesture = 0; gesture < GESTURE_COUNT; gesture++) {
        int shown = role->is_visitor ? GESTURE_NONE : gesture;
        if (!need_action(role, STANDING_ACTIONS[shown], &habits->standing[gesture], problem) ||
            !need_action(role, SEATED_ACTIONS[shown], &habits->seated[gesture], problem)) {
            return false;
        }
    }
    role->all_round = habits->standing[GESTURE_NONE];
    return need_action(role, "walk", &habits->walk, problem) &&
           need_action(role, "sit", &habits->sit, problem);
}

static bool read_guest(void *target, fields_t *fields, problem_t *problem)
{
    cast_list_t *list = ((reading_t *)target)->list;
    const char *id = fields_word(fields);
    role_t *role = begin_role(target, id, id, problem);
    if (!role) {
        return false;
    }
    role->is_guest = true;
    habits_t *habits = &role->habits;
    habits->speed = fields_number(fields);
    fields->is_malformed |= habits->speed < SLOWEST_WALK || habits->speed > FASTEST_WALK;
    habits->stay_seconds = fields_integer(fields, 1, LONGEST_STAY_SECONDS);
    for (int gesture = GESTURE_TALK; gesture < GESTURE_COUNT; gesture++) {
        habits->urges[gesture] = fields_integer(fields, 0, HEAVIEST_WEIGHT);
    }
    do {
        int haunt = 0;
        if (!next_haunt(list, fields, &haunt, problem)) {
            return false;
        }
        habits->tastes[haunt] = fields_integer(fields, 1, HEAVIEST_WEIGHT);
    } while (fields_are_left(fields));
    list->role_count++;
    return find_guest_actions(role, problem);
}

static bool read_visitor(void *target, fields_t *fields, problem_t *problem)
{
    cast_list_t *list = ((reading_t *)target)->list;
    const char *id = fields_word(fields);
    for (int index = 0; index < list->role_count; index++) {
        if (list->roles[index].is_visitor) {
            return problem_set(problem, "`%s` is the visitor already", list->roles[index].id);
        }
    }
    role_t *role = begin_role(target, id, id, problem);
    if (!role) {
        return false;
    }
    role->is_guest = role->is_visitor = true;
    role->habits.speed = FIXED_ONE;
    role->habits.stay_seconds = LONGEST_STAY_SECONDS;
    for (int haunt = 0; haunt < list->haunt_count; haunt++) {
        role->habits.tastes[haunt] = 1; // Any way out will do.
    }
    list->role_count++;
    return find_guest_actions(role, problem);
}

static bool read_post(void *target, fields_t *fields, problem_t *problem)
{
    const char *id = fields_word(fields);
    role_t *role = begin_role(target, id, fields_word(fields), problem);
    if (!role) {
        return false;
    }
    role->voice = fields_word(fields);
    fields->is_malformed |= !figure_name_is_valid(role->voice);
    role->post = plan_read_pose(fields);
    const char *action = fields_word(fields);
    role->seat_height = next_seat_height(fields);
    if (!has_room_for_body(target, point_of(role->post), problem) ||
        !need_action(role, action, &role->idle, problem)) {
        return false;
    }
    ((reading_t *)target)->list->role_count++;
    role->all_round = role->idle;
    return role->idle->views->direction_count == FIGURE_DIRECTIONS ||
           need_action(role, STANDING_ACTIONS[GESTURE_NONE], &role->all_round, problem);
}

static bool read_murmur(void *target, fields_t *fields, problem_t *problem)
{
    cast_list_t *list = ((reading_t *)target)->list;
    const char *sound = fields_word(fields);
    fields->is_malformed |= !figure_name_is_valid(sound);
    do {
        const char *voice = fields_word(fields);
        bool is_known = false;
        for (role_t *role = list->roles; role < list->roles + list->role_count; role++) {
            if (utf8_equal_ignoring_case(role->voice, voice)) {
                role->murmur = sound;
                is_known = true;
            }
        }
        if (!is_known) {
            return problem_set(problem, "nobody before this line has the voice `%s`", voice);
        }
    } while (fields_are_left(fields));
    return true;
}

static const line_kind_t LINE_KINDS[] = {
    {"haunt", "NAME game|rest", read_haunt},
    {"spot", "HAUNT X Y HEADING [SEAT_HEIGHT]", read_spot},
    {"keep_off", "WEST SOUTH EAST NORTH", read_keep_off},
    {"guest", "ID SPEED(0.3-2) STAY(1-600) TALK DRINK CHEER(0-9) HAUNT WEIGHT(1-9)...", read_guest},
    {"visitor", "ID", read_visitor},
    {"post", "ID FIGURE VOICE X Y HEADING ACTION [SEAT_HEIGHT]", read_post},
    {"murmur", "SOUND VOICE...", read_murmur},
};

// With more spots to a guest's taste than there are guests, one of them is always free.
static bool has_enough_spots(const cast_list_t *list, problem_t *problem)
{
    int guest_count = 0;
    for (int index = 0; index < list->role_count; index++) {
        guest_count += list->roles[index].is_guest && !list->roles[index].is_visitor;
    }
    for (const role_t *role = list->roles; role < list->roles + list->role_count; role++) {
        int liked = 0;
        for (int index = 0; index < list->spot_count; index++) {
            liked += role->habits.tastes[list->spots[index].haunt] > 0;
        }
        if (role->is_guest && liked <= guest_count) {
            return problem_set(problem, "the haunts of `%s` have %d spots and need %d", role->id,
                               liked, guest_count + 1);
        }
    }
    return true;
}

cast_list_t *cast_list_parse(bytes_t contents, const cast_setting_t *setting, arena_t *arena,
                             problem_t *problem)
{
    reading_t reading = {ARENA_NEW(arena, cast_list_t, 1), setting};
    bool is_valid =
        fields_read_file(contents, LINE_KINDS, COUNT_OF(LINE_KINDS), &reading, arena, problem) &&
        (reading.list->role_count > 0 || problem_set(problem, "it names nobody")) &&
        has_enough_spots(reading.list, problem);
    return is_valid ? reading.list : NULL;
}

static void *parse_asset(bytes_t contents, arena_t *arena, const void *setting, problem_t *problem)
{
    return cast_list_parse(contents, setting, arena, problem);
}

const cast_list_t *cast_list_load(const cast_setting_t *setting, arena_t *arena)
{
    static const asset_format_t FORMAT = {LIST_SIZE_LIMIT, parse_asset, NULL};
    const cast_list_t *list =
        asset_load_into(setting->assets, "house/cast.txt", &FORMAT, setting, arena);
    return list ? list : ARENA_NEW(arena, cast_list_t, 1);
}
