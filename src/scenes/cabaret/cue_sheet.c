// Reads and checks a cue sheet, and looks cues up in it.
#include "scenes/cabaret/cue_sheet.h"

#include "assets/fields.h"
#include "assets/figure_sheet.h"

#include <stdio.h>

enum { SHEET_SIZE_LIMIT = 1 << 20, SHEET_MOST_CUES = 12000, LONGEST_MS = 30 * 60 * 1000 };
enum { FURTHEST_MM = 20000, FINEST_PIXELS_PER_METRE = 1000 };

typedef struct {
    cue_sheet_t *sheet;
    cue_t *cues; // Every track's, one track after another.
    int cue_count;
    track_t *track; // The one being read.
    int value_count;
} reading_t;

static bool begin_track(reading_t *reading, track_t *track, int value_count)
{
    *track = (track_t){reading->cues + reading->cue_count, 0};
    reading->track = track;
    reading->value_count = value_count;
    return true;
}

static uint32_t next_colour(fields_t *fields)
{
    uint32_t colour = 0;
    for (int channel = 0; channel < WASH_VALUES; channel++) {
        colour = colour << 8 | (uint32_t)fields_integer(fields, 0, UINT8_MAX);
    }
    return colour;
}

static bool read_times(void *target, fields_t *fields, problem_t *problem)
{
    (void)problem;
    cue_sheet_t *sheet = ((reading_t *)target)->sheet;
    sheet->speaks_ms = fields_integer(fields, 0, LONGEST_MS);
    sheet->spoken_ms = fields_integer(fields, sheet->speaks_ms, LONGEST_MS);
    sheet->strikes_up_ms = fields_integer(fields, sheet->spoken_ms, LONGEST_MS);
    sheet->last_chord_ms = fields_integer(fields, sheet->strikes_up_ms, LONGEST_MS);
    sheet->length_ms = fields_integer(fields, sheet->last_chord_ms + TICK_MS, LONGEST_MS);
    return true;
}

static bool read_performer(void *target, fields_t *fields, problem_t *problem)
{
    cue_sheet_t *sheet = ((reading_t *)target)->sheet;
    if (sheet->performer_count == MOST_PERFORMERS) {
        return problem_set(problem, "more than %d performers", MOST_PERFORMERS);
    }
    performer_t *performer = &sheet->performers[sheet->performer_count++];
    performer->role = fields_word(fields);
    performer->anchor_x = fields_integer(fields, 0, FIGURE_LARGEST_SIDE);
    performer->anchor_y = fields_integer(fields, 0, FIGURE_LARGEST_SIDE);
    performer->pixels_per_metre = fields_integer(fields, 1, FINEST_PIXELS_PER_METRE);
    performer->dye = next_colour(fields);
    performer->hair = next_colour(fields);
    if (!figure_name_is_valid(performer->role)) {
        return problem_set(problem, "a role's name is at most 32 small letters, digits and `_`");
    }
    return begin_track(target, &performer->steps, STEP_VALUES);
}

static bool read_beam(void *target, fields_t *fields, problem_t *problem)
{
    cue_sheet_t *sheet = ((reading_t *)target)->sheet;
    if (sheet->spotlight_count == MOST_BEAMS) {
        return problem_set(problem, "more than %d beams", MOST_BEAMS);
    }
    spotlight_t *spotlight = &sheet->spotlights[sheet->spotlight_count++];
    spotlight->lamp.x = MILLIMETRES(fields_integer(fields, -FURTHEST_MM, FURTHEST_MM));
    spotlight->lamp.y = MILLIMETRES(fields_integer(fields, 0, FURTHEST_MM));
    spotlight->lamp.z = MILLIMETRES(fields_integer(fields, -FURTHEST_MM, FURTHEST_MM));
    return begin_track(target, &spotlight->aims, BEAM_VALUES);
}

static bool read_curtain(void *target, fields_t *fields, problem_t *problem)
{
    (void)fields;
    (void)problem;
    return begin_track(target, &((reading_t *)target)->sheet->curtain, CURTAIN_VALUES);
}

static bool read_wash(void *target, fields_t *fields, problem_t *problem)
{
    (void)fields;
    (void)problem;
    return begin_track(target, &((reading_t *)target)->sheet->wash, WASH_VALUES);
}

static bool read_cue(void *target, fields_t *fields, problem_t *problem)
{
    reading_t *reading = target;
    if (!reading->track) {
        return problem_set(problem, "a cue must follow `performer`, `beam`, `curtain` or `wash`");
    }
    if (reading->cue_count == SHEET_MOST_CUES) {
        return problem_set(problem, "more than %d cues", SHEET_MOST_CUES);
    }
    cue_t *cue = &reading->cues[reading->cue_count++];
    cue->ms = fields_integer(fields, reading->track->count > 0 ? cue[-1].ms : 0, LONGEST_MS);
    for (int index = 0; index < reading->value_count; index++) {
        cue->values[index] = (int16_t)fields_integer(fields, -FURTHEST_MM, FURTHEST_MM);
    }
    reading->track->count++;
    return true;
}

static bool read_sound(void *target, fields_t *fields, problem_t *problem)
{
    cue_sheet_t *sheet = ((reading_t *)target)->sheet;
    if (sheet->sound_count == SHEET_MOST_SOUNDS) {
        return problem_set(problem, "more than %d sounds", SHEET_MOST_SOUNDS);
    }
    sound_cue_t *sound = &sheet->sounds[sheet->sound_count++];
    sound->ms = fields_integer(fields, 0, LONGEST_MS);
    sound->name = fields_word(fields);
    return figure_name_is_valid(sound->name) ||
           problem_set(problem, "a sound's name is at most 32 small letters, digits and `_`");
}

cue_sheet_t *cue_sheet_parse(bytes_t contents, arena_t *arena, problem_t *problem)
{
    static const line_kind_t KINDS[] = {
        {"at", "MS VALUE..., in order of time", read_cue},
        {"times", "SPEAKS SPOKEN STRIKES_UP LAST_CHORD END, in order of time", read_times},
        {"performer", "ROLE X Y PIXELS R G B R G B", read_performer},
        {"beam", "X Y Z", read_beam},
        {"curtain", "", read_curtain},
        {"wash", "", read_wash},
        {"sound", "MS NAME", read_sound},
    };
    reading_t reading = {.sheet = ARENA_NEW(arena, cue_sheet_t, 1),
                         .cues = ARENA_NEW(arena, cue_t, SHEET_MOST_CUES)};
    if (!fields_read_file(contents, KINDS, COUNT_OF(KINDS), &reading, arena, problem)) {
        return NULL;
    }
    if (reading.sheet->length_ms == 0) {
        problem_set(problem, "it has no `times` line");
        return NULL;
    }
    return reading.sheet;
}

static void *parse_asset(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    (void)context;
    return cue_sheet_parse(contents, arena, problem);
}

const cue_sheet_t *cue_sheet_load(asset_store_t *store, const char *name)
{
    static const asset_format_t FORMAT = {.size_limit = SHEET_SIZE_LIMIT, .parse = parse_asset};
    static const cue_sheet_t INTERVAL = {.length_ms = LONGEST_MS};
    char path[FIGURE_PATH_CAPACITY];
    snprintf(path, sizeof path, "cabaret/%s.txt", name);
    const cue_sheet_t *sheet = asset_load(store, path, &FORMAT, NULL);
    return sheet ? sheet : &INTERVAL;
}

const cue_t *track_cue_at(const track_t *track, int ms)
{
    int passed = 0;
    for (int end = track->count; passed < end;) {
        int middle = (passed + end) / 2;
        if (track->cues[middle].ms <= ms) {
            passed = middle + 1;
        } else {
            end = middle;
        }
    }
    return passed > 0 ? &track->cues[passed - 1] : NULL;
}

cue_t track_eased_at(const track_t *track, int ms)
{
    const cue_t *last = track_cue_at(track, ms);
    cue_t eased = last ? *last : (cue_t){0};
    if (last && last + 1 < track->cues + track->count) {
        fixed_t share = fixed_smoothstep(ms - last->ms, last[1].ms - last->ms);
        for (int index = 0; index < CUE_MOST_VALUES; index++) {
            int change = last[1].values[index] - last->values[index];
            eased.values[index] = (int16_t)(last->values[index] + fixed_mul(change, share));
        }
    }
    return eased;
}
