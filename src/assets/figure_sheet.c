// Reads and checks figure.txt, and looks frames up in it.
#include "assets/figure_sheet.h"

#include "assets/fields.h"
#include "base/text_builder.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { SHEET_SIZE_LIMIT = 32 << 10, LONGEST_NAME = 32 };
enum { LONGEST_MM = 3000, LONGEST_STEP_MS = 60000, FURTHEST_PIXEL = 4096, LARGEST_SUFFIX = 8 };

typedef struct {
    figure_sheet_t *sheet;
    // Those whose blocks are being read.
    figure_views_t *views;
    figure_action_t *action;
} reading_t;

static fixed_t next_millimetres(fields_t *fields)
{
    return FIXED_FROM_THOUSANDTHS(fields_integer(fields, 1, LONGEST_MM));
}

static bool read_seat_height(void *target, fields_t *fields, problem_t *problem)
{
    (void)problem;
    ((reading_t *)target)->sheet->seat_height = next_millimetres(fields);
    return true;
}

static bool read_seat_reach(void *target, fields_t *fields, problem_t *problem)
{
    (void)problem;
    ((reading_t *)target)->sheet->seat_reach = next_millimetres(fields);
    return true;
}

static bool read_pack(void *target, fields_t *fields, problem_t *problem)
{
    reading_t *reading = target;
    figure_sheet_t *sheet = reading->sheet;
    const char *name = fields_word(fields);
    if (!figure_name_is_valid(name)) {
        return problem_set(problem, "a pack's name is at most 32 small letters, digits and `_`");
    }
    if (sheet->pack_count == FIGURE_MOST_PACKS) {
        return problem_set(problem, "more than %d packs", FIGURE_MOST_PACKS);
    }
    reading->views = &sheet->packs[sheet->pack_count++];
    reading->views->layer_count = 1;
    reading->action = NULL;
    text_builder_t path = text_builder_over(reading->views->path, FIGURE_PATH_CAPACITY);
    text_builder_add(&path, "people/%s/%s.anm", sheet->id, name);
    return true;
}

// The pack that a line describes; NULL, with the problem set, unless it follows a `pack` line.
static figure_views_t *open_pack(void *target, problem_t *problem)
{
    const reading_t *reading = target;
    if (!reading->views || reading->action) {
        problem_set(problem, "this line belongs between a `pack` and its first `action`");
        return NULL;
    }
    return reading->views;
}

static bool read_action(void *target, fields_t *fields, problem_t *problem)
{
    reading_t *reading = target;
    figure_sheet_t *sheet = reading->sheet;
    const figure_views_t *views = reading->views;
    const char *name = fields_word(fields);
    if (!figure_name_is_valid(name) || figure_find_action(sheet, name)) {
        return problem_set(problem, "an action needs a name of its own, of small letters and `_`");
    }
    if (!views || !views->direction_count || !views->frame_count || !views->pixels_per_metre) {
        return problem_set(problem,
                           "`%s` needs a `pack` with `directions`, `frames` and `pixels_per_metre`",
                           name);
    }
    if (sheet->action_count == FIGURE_MOST_ACTIONS) {
        return problem_set(problem, "more than %d actions", FIGURE_MOST_ACTIONS);
    }
    reading->action = &sheet->actions[sheet->action_count++];
    reading->action->name = name;
    reading->action->sheet = sheet;
    reading->action->views = views;
    return true;
}

// The action that a line belongs to; NULL, with the problem set, before the first.
static figure_action_t *open_action(void *target, problem_t *problem)
{
    figure_action_t *action = ((reading_t *)target)->action;
    if (!action) {
        problem_set(problem, "no `action` comes before this line");
    }
    return action;
}

static bool read_directions(void *target, fields_t *fields, problem_t *problem)
{
    figure_views_t *views = open_pack(target, problem);
    if (views) {
        int count = views->direction_count = fields_integer(fields, 1, FIGURE_DIRECTIONS);
        int degrees = views->degrees_apart = fields_integer(fields, 1, 360 / FIGURE_DIRECTIONS);
        fields->is_malformed |= count % 2 == 0 && count * degrees != 360;
    }
    return views != NULL;
}

static bool read_layers(void *target, fields_t *fields, problem_t *problem)
{
    figure_views_t *views = open_pack(target, problem);
    if (views) {
        views->layer_count = fields_integer(fields, 1, 2);
    }
    return views != NULL;
}

static bool read_frames(void *target, fields_t *fields, problem_t *problem)
{
    figure_views_t *views = open_pack(target, problem);
    if (views) {
        views->frame_count = fields_integer(fields, 1, FIGURE_MOST_FRAMES);
    }
    return views != NULL;
}

static bool read_scale(void *target, fields_t *fields, problem_t *problem)
{
    figure_views_t *views = open_pack(target, problem);
    if (views) {
        views->pixels_per_metre = fields_integer(fields, 1, FURTHEST_PIXEL);
    }
    return views != NULL;
}

static bool read_anchor(void *target, fields_t *fields, problem_t *problem)
{
    figure_views_t *views = open_pack(target, problem);
    if (views) {
        views->anchor_x = fields_integer(fields, -FURTHEST_PIXEL, FURTHEST_PIXEL);
        views->anchor_y = fields_integer(fields, -FURTHEST_PIXEL, FURTHEST_PIXEL);
    }
    return views != NULL;
}

static bool read_stride(void *target, fields_t *fields, problem_t *problem)
{
    figure_action_t *action = open_action(target, problem);
    if (action) {
        action->stride = next_millimetres(fields);
    }
    return action != NULL;
}

static fixed_t next_offset(fields_t *fields)
{
    return MILLIMETRES(fields_integer(fields, -LONGEST_MM, LONGEST_MM));
}

static bool read_step(void *target, fields_t *fields, problem_t *problem)
{
    figure_action_t *action = open_action(target, problem);
    if (!action) {
        return false;
    }
    if (action->step_count == FIGURE_MOST_STEPS) {
        return problem_set(problem, "more than %d steps in one action", FIGURE_MOST_STEPS);
    }
    figure_step_t *step = &action->steps[action->step_count++];
    step->frame = fields_integer(fields, 0, FIGURE_MOST_FRAMES - 1);
    step->duration_ms = fields_integer(fields, 1, LONGEST_STEP_MS);
    action->duration_ms += step->duration_ms;
    if (fields_are_left(fields)) {
        step->grip.x = next_offset(fields);
        step->grip.y = next_offset(fields);
        step->grip.z = next_offset(fields);
    }
    return step->frame < action->views->frame_count ||
           problem_set(problem, "`%s` has no frame %d", action->name, step->frame);
}

static bool read_settle(void *target, fields_t *fields, problem_t *problem)
{
    figure_action_t *action = open_action(target, problem);
    for (int frame = 0; action && frame < action->views->frame_count; frame++) {
        action->settle_percent[frame] = (uint8_t)fields_integer(fields, 0, 100);
    }
    return action != NULL;
}

static const line_kind_t LINE_KINDS[] = {
    {"seat_height", "MILLIMETRES", read_seat_height},
    {"seat_reach", "MILLIMETRES", read_seat_reach},
    {"pack", "NAME", read_pack},
    {"directions", "1|3|5|7|8 DEGREES_APART", read_directions},
    {"layers", "1|2", read_layers},
    {"frames", "COUNT", read_frames},
    {"pixels_per_metre", "COUNT", read_scale},
    {"anchor", "X Y", read_anchor},
    {"action", "NAME", read_action},
    {"stride", "MILLIMETRES", read_stride},
    {"step", "FRAME MILLISECONDS [RIGHT UP AHEAD]", read_step},
    {"settle", "and a percentage for each frame", read_settle},
    {NULL, NULL, NULL},
};

static bool find_variant(const figure_sheet_t *sheet, const figure_action_t *action,
                         const char *suffix, const figure_action_t **variant, problem_t *problem)
{
    char name[LONGEST_NAME + LARGEST_SUFFIX];
    text_builder_t builder = text_builder_over(name, sizeof name);
    text_builder_add(&builder, "%s%s", action->name, suffix);
    *variant = figure_find_action(sheet, name);
    return !*variant || (*variant)->duration_ms == action->duration_ms ||
           problem_set(problem, "`%s` and `%s` differ in length", action->name, name);
}

figure_sheet_t *figure_sheet_parse(bytes_t contents, const char *id, arena_t *arena,
                                   problem_t *problem)
{
    figure_sheet_t *sheet = ARENA_NEW(arena, figure_sheet_t, 1);
    sheet->id = memcpy(arena_allocate(arena, strlen(id) + 1), id, strlen(id) + 1);
    reading_t reading = {sheet, NULL, NULL};
    if (!fields_read_file(contents, LINE_KINDS, COUNT_OF(LINE_KINDS), &reading, arena, problem)) {
        return NULL;
    }
    for (int index = 0; index < sheet->action_count; index++) {
        figure_action_t *action = &sheet->actions[index];
        if (!find_variant(sheet, action, "_near", &action->near, problem) ||
            !find_variant(sheet, action, "_table", &action->table, problem)) {
            return NULL;
        }
    }
    return sheet;
}

static void *parse_asset(bytes_t contents, arena_t *arena, const void *id, problem_t *problem)
{
    return figure_sheet_parse(contents, id, arena, problem);
}

// The game plays actions by name, so a loose sheet may change them but not drop any.
static bool has_every_action(void *loose, const void *built_in, problem_t *problem)
{
    const figure_sheet_t *needed = built_in;
    for (int index = 0; index < needed->action_count; index++) {
        if (!figure_find_action(loose, needed->actions[index].name)) {
            return problem_set(problem, "it lacks the action `%s`", needed->actions[index].name);
        }
    }
    return true;
}

const figure_sheet_t *figure_sheet_load(asset_store_t *store, const char *id)
{
    static const asset_format_t FORMAT = {SHEET_SIZE_LIMIT, parse_asset, has_every_action};
    char path[FIGURE_PATH_CAPACITY];
    text_builder_t builder = text_builder_over(path, sizeof path);
    text_builder_add(&builder, "people/%s/figure.txt", id);
    return asset_load(store, path, &FORMAT, id);
}

bool figure_name_is_valid(const char *name)
{
    size_t size = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return size > 0 && size <= LONGEST_NAME && name[size] == '\0';
}

const figure_action_t *figure_find_action(const figure_sheet_t *sheet, const char *name)
{
    for (int index = 0; index < sheet->action_count; index++) {
        if (utf8_equal_ignoring_case(sheet->actions[index].name, name)) {
            return &sheet->actions[index];
        }
    }
    return NULL;
}

const figure_step_t *figure_step_at(const figure_action_t *action, int elapsed_ms)
{
    int step = 0;
    for (; step < action->step_count - 1 && elapsed_ms >= action->steps[step].duration_ms; step++) {
        elapsed_ms -= action->steps[step].duration_ms;
    }
    return &action->steps[step];
}

int figure_frame_after(const figure_action_t *action, fixed_t distance)
{
    int frame_count = action->views->frame_count;
    return action->stride ? distance % action->stride * frame_count / action->stride : 0;
}

// Steps clockwise from the front; negative for the other way round.
static int nearest_view(const figure_views_t *views, int viewer)
{
    int apart = ANGLE_TURN * views->degrees_apart / 360;
    int steps = min_int((abs(viewer) + apart / 2) / apart, views->direction_count / 2);
    return viewer < 0 ? -steps : steps;
}

int figure_picture(const figure_views_t *views, int viewer, int layer, int frame)
{
    int direction = (nearest_view(views, viewer) + views->direction_count) % views->direction_count;
    return (direction * views->layer_count + layer) * views->frame_count + frame;
}

bool figure_is_shown_to(const figure_views_t *views, int viewer, int tolerance)
{
    int taken_from = nearest_view(views, viewer) * ANGLE_TURN * views->degrees_apart / 360;
    return abs(viewer - taken_from) <= tolerance;
}
