// Reads a set's description.
#include "assets/set.h"

#include "assets/fields.h"
#include "base/text_file.h"

#include <stdio.h>
#include <string.h>

enum { SHORTEST_FOCAL_LENGTH = 100, LONGEST_FOCAL_LENGTH = 8000, FARTHEST_HORIZON = 4000 };
enum { STRONGEST_LAMP = 100000 };

static bool has_room(int count, int most, problem_t *problem)
{
    return count < most || problem_set(problem, "more than %d lines of this kind", most);
}

static void read_floats(fields_t *fields, float *values, int count)
{
    for (int index = 0; index < count; index++) {
        values[index] = fixed_to_float(fields_number(fields));
    }
}

static vector_t read_vector(fields_t *fields)
{
    vector_t vector;
    vector.x = fields_number(fields);
    vector.y = fields_number(fields);
    vector.z = fields_number(fields);
    return vector;
}

static bool read_replace(void *target, fields_t *fields, problem_t *problem)
{
    set_t *set = target;
    if (!has_room(set->replaced_count, SET_MOST_REPLACED, problem)) {
        return false;
    }
    set->replaced[set->replaced_count++] = fields_word(fields);
    return true;
}

static bool read_model(void *target, fields_t *fields, problem_t *problem)
{
    set_t *set = target;
    asset_name_t name = {{0}};
    const char *word = fields_word(fields);
    if (snprintf(name.text, sizeof name.text, "%s", word) >= ASSET_NAME_SIZE ||
        !asset_name_is_valid(&name)) {
        return problem_set(problem, "`%s` is not a model's name", word);
    }
    if (!has_room(set->model_count, SET_MOST_MODELS, problem)) {
        return false;
    }
    set->models[set->model_count++] = word;
    return true;
}

static bool read_reach(void *target, fields_t *fields, problem_t *problem)
{
    (void)problem;
    ((set_t *)target)->reach = fields_number(fields);
    return true;
}

static bool read_elbow_room(void *target, fields_t *fields, problem_t *problem)
{
    (void)problem;
    ((set_t *)target)->elbow_room = fields_number(fields);
    return true;
}

// A far lamp that lights a whole room alike needs more than a length's range.
static float read_power(fields_t *fields)
{
    int64_t thousandths = 0;
    fields->is_malformed |= !text_to_thousandths(fields_word(fields), &thousandths) ||
                            thousandths > (int64_t)STRONGEST_LAMP * 1000;
    return (float)thousandths / 1000;
}

static bool read_lamp(void *target, fields_t *fields, problem_t *problem)
{
    set_t *set = target;
    if (!has_room(set->lamp_count, SET_MOST_LAMPS, problem)) {
        return false;
    }
    set_lamp_t *lamp = &set->lamps[set->lamp_count++];
    read_floats(fields, lamp->position, 3);
    read_floats(fields, lamp->aim, 3);
    read_floats(fields, &lamp->outer_cosine, 1);
    read_floats(fields, &lamp->inner_cosine, 1);
    lamp->power = read_power(fields);
    read_floats(fields, &lamp->reach, 1);
    fields->is_malformed |=
        lamp->inner_cosine <= lamp->outer_cosine || lamp->power < 0 || lamp->reach <= 0;
    return true;
}

// The file has red first.
static void read_colour(fields_t *fields, float colour[3])
{
    for (int channel = 2; channel >= 0; channel--) {
        read_floats(fields, &colour[channel], 1);
        fields->is_malformed |= colour[channel] < 0;
    }
}

static bool read_lamp_colour(void *target, fields_t *fields, problem_t *problem)
{
    (void)problem;
    read_colour(fields, ((set_t *)target)->lamp_colour);
    return true;
}

static bool read_ambient(void *target, fields_t *fields, problem_t *problem)
{
    (void)problem;
    read_colour(fields, ((set_t *)target)->ambient);
    return true;
}

static bool read_spot(void *target, fields_t *fields, problem_t *problem)
{
    set_t *set = target;
    if (!has_room(set->spot_count, SET_MOST_SPOTS, problem)) {
        return false;
    }
    set_spot_t *spot = &set->spots[set->spot_count++];
    spot->name = fields_word(fields);
    spot->centre = read_vector(fields);
    spot->half_size = read_vector(fields);
    spot->yaw = fields_angle(fields);
    return true;
}

static bool read_shot(void *target, fields_t *fields, problem_t *problem)
{
    set_t *set = target;
    if (!has_room(set->shot_count, SET_MOST_SHOTS, problem)) {
        return false;
    }
    set_shot_t *shot = &set->shots[set->shot_count++];
    shot->name = fields_word(fields);
    shot->eye = read_vector(fields);
    shot->yaw = fields_angle(fields);
    shot->pitch = fields_angle(fields);
    shot->focal_length = fields_integer(fields, SHORTEST_FOCAL_LENGTH, LONGEST_FOCAL_LENGTH);
    shot->horizon = fields_integer(fields, -FARTHEST_HORIZON, FARTHEST_HORIZON);
    return true;
}

static const line_kind_t LINE_KINDS[] = {
    {"replace", "NAME", read_replace},
    {"reach", "METRES", read_reach},
    {"elbow_room", "METRES", read_elbow_room},
    {"model", "NAME", read_model},
    {"lamp", "X Y Z AIM_X AIM_Y AIM_Z OUTER INNER POWER REACH", read_lamp},
    {"lamp_colour", "RED GREEN BLUE", read_lamp_colour},
    {"ambient", "RED GREEN BLUE", read_ambient},
    {"spot", "NAME X Y Z HALF_X HALF_Y HALF_Z YAW", read_spot},
    {"shot", "NAME X Y Z YAW PITCH FOCAL_LENGTH HORIZON", read_shot},
};

set_t *set_parse(bytes_t contents, arena_t *arena, problem_t *problem)
{
    set_t *set = ARENA_NEW(arena, set_t, 1);
    return fields_read_file(contents, LINE_KINDS, COUNT_OF(LINE_KINDS), set, arena, problem) ? set
                                                                                             : NULL;
}

static void *parse_asset(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    (void)context;
    return set_parse(contents, arena, problem);
}

const set_spot_t *set_find_spot(const set_t *set, const char *name)
{
    for (int index = 0; index < set->spot_count; index++) {
        if (strcmp(set->spots[index].name, name) == 0) {
            return &set->spots[index];
        }
    }
    return NULL;
}

// The scenes look the built-in spots up by name.
static bool keeps_every_spot(void *loose, const void *built_in, problem_t *problem)
{
    const set_t *original = built_in;
    for (int index = 0; index < original->spot_count; index++) {
        if (!set_find_spot(loose, original->spots[index].name)) {
            return problem_set(problem, "it lacks the spot `%s`", original->spots[index].name);
        }
    }
    return true;
}

set_t *set_load(asset_store_t *store, const char *name, arena_t *arena)
{
    static const asset_format_t FORMAT = {SET_SIZE_LIMIT, parse_asset, keeps_every_spot};
    return asset_load_into(store, set_path(name, "set", ".txt").text, &FORMAT, NULL, arena);
}

set_path_t set_path(const char *set_name, const char *file, const char *ending)
{
    set_path_t path;
    snprintf(path.text, sizeof path.text, "sets/%s/%s%s", set_name, file, ending);
    return path;
}

bool set_same_view(const set_shot_t *first, const set_shot_t *second)
{
    return first->eye.x == second->eye.x && first->eye.y == second->eye.y &&
           first->eye.z == second->eye.z && first->yaw == second->yaw &&
           first->pitch == second->pitch && first->focal_length == second->focal_length &&
           first->horizon == second->horizon;
}
