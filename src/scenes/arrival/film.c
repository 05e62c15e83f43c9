// Reads the film and interpolates its tracks.
#include "scenes/arrival/film.h"

#include <string.h>

#include "assets/fields.h"
#include "audio/mixer.h"
#include "base/utf8.h"

enum { SIZE_LIMIT = 64 * 1024, LONGEST_MS = 120 * 1000 };

static const struct {
    const char *name;
    int value_count;
    int lowest, highest;
} TRACKS[TRACK_COUNT] = {
    [TRACK_PLACE] = {"place", 3, 0, 6400},    [TRACK_GAZE] = {"gaze", 3, -720, 720},
    [TRACK_STRIDE] = {"stride", 2, 0, 200},   [TRACK_EYES] = {"eyes", 2, 0, 100},
    [TRACK_CAPTION] = {"caption", 1, 0, 100}, [TRACK_LIGHTER] = {"lighter", 3, 0, 2000},
    [TRACK_FLAME] = {"flame", 1, 0, 200},     [TRACK_LIPS] = {"lips", 1, 0, 2000},
    [TRACK_HAND] = {"hand", 3, 0, 2000},      [TRACK_EMBER] = {"ember", 2, 0, 100},
    [TRACK_BREATH] = {"breath", 1, 0, 100},
};

static bool read_key(void *target, fields_t *fields, problem_t *problem)
{
    film_t *film = target;
    const char *name = fields_word(fields);
    int id = 0;
    while (id < TRACK_COUNT && !utf8_equal_ignoring_case(name, TRACKS[id].name)) {
        id++;
    }
    if (id == TRACK_COUNT) {
        return problem_set(problem, "there is no track `%s`", name);
    }
    track_t *track = &film->tracks[id];
    keyframe_t key = {.time_ms = fields_integer(fields, 0, LONGEST_MS)};
    for (int index = 0; index < TRACKS[id].value_count; index++) {
        key.values[index] = fields_integer(fields, TRACKS[id].lowest, TRACKS[id].highest);
    }
    if (track->count == TRACK_MOST_KEYS) {
        return problem_set(problem, "a track has at most %d keys", TRACK_MOST_KEYS);
    }
    if (track->count > 0 && key.time_ms <= track->keys[track->count - 1].time_ms) {
        return problem_set(problem, "the keys of `%s` are out of order", name);
    }
    track->keys[track->count++] = key;
    return true;
}

static bool read_cue(film_t *film, fields_t *fields, bool is_area, problem_t *problem)
{
    cue_t cue = {.time_ms = fields_integer(fields, 0, LONGEST_MS), .is_area = is_area};
    cue.name = fields_word(fields);
    cue.pan_percent = is_area ? 0 : fields_integer(fields, -100, 100);
    if (strlen(cue.name) >= MIXER_NAME_CAPACITY) {
        return problem_set(problem, "a name has at most %d bytes", MIXER_NAME_CAPACITY - 1);
    }
    if (film->cue_count == FILM_MOST_CUES) {
        return problem_set(problem, "a film has at most %d cues", FILM_MOST_CUES);
    }
    film->cues[film->cue_count++] = cue;
    return true;
}

static bool read_sound(void *target, fields_t *fields, problem_t *problem)
{
    return read_cue(target, fields, false, problem);
}

static bool read_area(void *target, fields_t *fields, problem_t *problem)
{
    return read_cue(target, fields, true, problem);
}

static bool read_times(void *target, fields_t *fields, problem_t *problem)
{
    film_t *film = target;
    film->take_ms = fields_integer(fields, 0, LONGEST_MS);
    film->release_ms = fields_integer(fields, 0, LONGEST_MS);
    film->land_ms = fields_integer(fields, 0, LONGEST_MS);
    film->length_ms = fields_integer(fields, 0, LONGEST_MS);
    return (film->take_ms < film->release_ms && film->release_ms < film->land_ms &&
            film->land_ms < film->length_ms) ||
           problem_set(problem, "each time must be later than the one before it");
}

static void *parse_film(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    static const line_kind_t kinds[] = {
        {"times", "TAKE RELEASE LAND END", read_times},
        {"key", "TRACK MS VALUES", read_key},
        {"sound", "MS NAME PAN", read_sound},
        {"area", "MS NAME", read_area},
    };
    (void)context;
    film_t *film = ARENA_NEW(arena, film_t, 1);
    if (!fields_read_file(contents, kinds, COUNT_OF(kinds), film, arena, problem)) {
        return NULL;
    }
    if (film->length_ms == 0) {
        problem_set(problem, "there is no `times` line");
        return NULL;
    }
    for (int id = 0; id < TRACK_COUNT; id++) {
        if (film->tracks[id].count == 0) {
            problem_set(problem, "the track `%s` has no key", TRACKS[id].name);
            return NULL;
        }
    }
    return film;
}

const asset_format_t film_format = {.size_limit = SIZE_LIMIT, .parse = parse_film};

static float slope_after(const keyframe_t *key, int index)
{
    return (float)(key[1].values[index] - key[0].values[index]) /
           (float)(key[1].time_ms - key[0].time_ms);
}

// The harmonic mean of the slopes on either side, which is gentle enough never to overshoot.
static float slope_at(const track_t *track, int key, int index)
{
    if (key == 0 || key == track->count - 1) {
        return 0;
    }
    float before = slope_after(&track->keys[key - 1], index);
    float after = slope_after(&track->keys[key], index);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

float film_value(const film_t *film, track_id_t id, int index, float time_ms)
{
    const track_t *track = &film->tracks[id];
    int key = 0;
    while (key < track->count - 1 && (float)track->keys[key + 1].time_ms <= time_ms) {
        key++;
    }
    const keyframe_t *from = &track->keys[key];
    if (key == track->count - 1 || time_ms <= (float)from->time_ms) {
        return (float)from->values[index];
    }
    float span = (float)(from[1].time_ms - from->time_ms);
    float t = (time_ms - (float)from->time_ms) / span;
    float rise = (float)(from[1].values[index] - from->values[index]);
    float bend = slope_at(track, key, index) * (1 - t) - slope_at(track, key + 1, index) * t;
    return (float)from->values[index] + rise * t * t * (3 - 2 * t) + bend * span * t * (1 - t);
}
