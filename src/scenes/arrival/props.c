// Loads the film's packs, and checks their anchors against them.
#include "scenes/arrival/props.h"

#include <stdio.h>

#include "assets/fields.h"
#include "base/utf8.h"

enum { SIZE_LIMIT = 64 * 1024, PATH_CAPACITY = 64 };

static const char *const NAMES[PROP_COUNT] = {"lighter",   "flame", "hand",  "fingers",
                                              "cigarette", "wisp",  "breath"};

typedef struct {
    anchors_t *anchors;
    const props_t *props;
} reading_t;

static bool read_anchor(void *target, fields_t *fields, problem_t *problem)
{
    const reading_t *reading = target;
    const char *name = fields_word(fields);
    for (int prop = 0; prop < PROP_COUNT; prop++) {
        if (!utf8_equal_ignoring_case(name, NAMES[prop])) {
            continue;
        }
        const animation_t *pack = reading->props->packs[prop];
        int *count = &reading->anchors->counts[prop];
        if (*count == min_int(pack->frame_count, PROP_MOST_FRAMES)) {
            return problem_set(problem, "`%s` has only %d frames", name, *count);
        }
        anchor_t *anchor = &reading->anchors->frames[prop][(*count)++];
        anchor->x = fields_integer(fields, 0, pack->width - 1);
        anchor->y = fields_integer(fields, 0, pack->height - 1);
        anchor->degrees = fields_integer(fields, -360, 360);
        return true;
    }
    return problem_set(problem, "there is no pack `%s`", name);
}

static void *parse_anchors(bytes_t contents, arena_t *arena, const void *context,
                           problem_t *problem)
{
    static const line_kind_t kind = {"anchor", "PACK X Y DEGREES", read_anchor};
    reading_t reading = {ARENA_NEW(arena, anchors_t, 1), context};
    if (!fields_read_file(contents, &kind, 1, &reading, arena, problem)) {
        return NULL;
    }
    for (int prop = 0; prop < PROP_COUNT; prop++) {
        if (reading.anchors->counts[prop] != reading.props->packs[prop]->frame_count) {
            problem_set(problem, "a frame of `%s` has no anchor", NAMES[prop]);
            return NULL;
        }
    }
    return reading.anchors;
}

bool props_load_next(props_t *props, asset_store_t *assets, arena_t *arena)
{
    for (int prop = 0; prop < PROP_COUNT; prop++) {
        if (!props->packs[prop]) {
            char path[PATH_CAPACITY];
            snprintf(path, sizeof path, "arrival/%s.anm", NAMES[prop]);
            props->packs[prop] = asset_animation_into(assets, path, arena);
            return true;
        }
    }
    return false;
}

bool props_load(props_t *props, asset_store_t *assets, arena_t *arena)
{
    static const asset_format_t format = {.size_limit = SIZE_LIMIT, .parse = parse_anchors};
    while (props_load_next(props, assets, arena)) {
    }
    props->anchors = asset_load_into(assets, "arrival/anchors.txt", &format, props, arena);
    return props->anchors != NULL;
}
