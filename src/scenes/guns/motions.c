#include "scenes/guns/motions.h"

#include <string.h>

#include "assets/fields.h"

enum { SIZE_LIMIT = 64 << 10, LONGEST_MS = 60 * 1000, LARGEST_VALUE = 100 * 1000 };
enum { MOST_POSES = 128, MOST_MOTIONS = 48, MOST_TRACKS = 320, MOST_KEYS = 1400, MOST_CUES = 160 };

typedef struct {
    int ms;
    motion_pose_t pose;
} motion_key_t;

typedef struct {
    const char *name;
    const motion_key_t *keys;
    int key_count;
} motion_track_t;

typedef struct {
    const char *sound;
    int ms;
} motion_cue_t;

struct motion {
    const char *name;
    int length_ms, beat_ms;
    int first_track, end_track, first_cue, end_cue;
};

struct motions {
    const char *pose_names[MOST_POSES];
    motion_pose_t poses[MOST_POSES];
    motion_t motions[MOST_MOTIONS];
    motion_track_t tracks[MOST_TRACKS];
    motion_key_t keys[MOST_KEYS];
    motion_cue_t cues[MOST_CUES];
    int pose_count, motion_count, track_count, key_count, cue_count;
};

static int find_pose(const motions_t *all, const char *name)
{
    int index = 0;
    while (index < all->pose_count && strcmp(all->pose_names[index], name) != 0) {
        index++;
    }
    return index;
}

static bool read_pose(void *target, fields_t *fields, problem_t *problem)
{
    motions_t *all = target;
    if (all->pose_count == MOST_POSES) {
        return problem_set(problem, "there are more than %d poses", MOST_POSES);
    }
    all->pose_names[all->pose_count] = fields_word(fields);
    motion_pose_t *pose = &all->poses[all->pose_count++];
    for (int value = 0; value < POSE_VALUES; value++) {
        pose->values[value] = (float)fields_integer(fields, -LARGEST_VALUE, LARGEST_VALUE);
    }
    return true;
}

static bool read_motion(void *target, fields_t *fields, problem_t *problem)
{
    motions_t *all = target;
    if (all->motion_count == MOST_MOTIONS) {
        return problem_set(problem, "there are more than %d motions", MOST_MOTIONS);
    }
    motion_t *motion = &all->motions[all->motion_count++];
    motion->name = fields_word(fields);
    motion->length_ms = fields_integer(fields, 0, LONGEST_MS);
    motion->beat_ms = fields_integer(fields, 0, motion->length_ms);
    motion->first_track = motion->end_track = all->track_count;
    motion->first_cue = motion->end_cue = all->cue_count;
    return true;
}

static bool read_key(motions_t *all, fields_t *fields, bool is_pose, problem_t *problem)
{
    motion_track_t *track = &all->tracks[all->track_count - 1];
    if (all->key_count == MOST_KEYS) {
        return problem_set(problem, "there are more than %d keys", MOST_KEYS);
    }
    motion_key_t *key = &all->keys[all->key_count++];
    key->ms = fields_integer(fields, track->key_count++ > 0 ? key[-1].ms + 1 : 0, LONGEST_MS);
    if (!is_pose) {
        key->pose.values[0] = (float)fields_integer(fields, -LARGEST_VALUE, LARGEST_VALUE);
        return true;
    }
    const char *name = fields_word(fields);
    key->pose = motions_pose(all, name);
    return find_pose(all, name) < all->pose_count ||
           problem_set(problem, "there is no pose `%s` above this line", name);
}

static bool read_track(motions_t *all, fields_t *fields, bool is_pose, problem_t *problem)
{
    if (all->motion_count == 0 || all->track_count == MOST_TRACKS) {
        return problem_set(problem, "a track needs a motion above it, and %d is the most",
                           MOST_TRACKS);
    }
    all->tracks[all->track_count++] =
        (motion_track_t){.name = fields_word(fields), .keys = &all->keys[all->key_count]};
    all->motions[all->motion_count - 1].end_track = all->track_count;
    do {
        if (!read_key(all, fields, is_pose, problem)) {
            return false;
        }
    } while (fields_are_left(fields) && !fields->is_malformed);
    return true;
}

static bool read_move(void *target, fields_t *fields, problem_t *problem)
{
    return read_track(target, fields, true, problem);
}

static bool read_vary(void *target, fields_t *fields, problem_t *problem)
{
    return read_track(target, fields, false, problem);
}

static bool read_sound(void *target, fields_t *fields, problem_t *problem)
{
    motions_t *all = target;
    if (all->motion_count == 0 || all->cue_count == MOST_CUES) {
        return problem_set(problem, "a sound needs a motion above it, and %d is the most",
                           MOST_CUES);
    }
    motion_cue_t *cue = &all->cues[all->cue_count++];
    cue->ms = fields_integer(fields, 0, LONGEST_MS);
    cue->sound = fields_word(fields);
    all->motions[all->motion_count - 1].end_cue = all->cue_count;
    return true;
}

static void *parse(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    static const line_kind_t KINDS[] = {
        {"pose", "NAME X Y Z YAW PITCH ROLL", read_pose},
        {"motion", "NAME MS BEAT_MS", read_motion},
        {"move", "TRACK MS POSE [LATER_MS POSE]...", read_move},
        {"vary", "TRACK MS NUMBER [LATER_MS NUMBER]...", read_vary},
        {"sound", "MS NAME", read_sound},
    };
    (void)context;
    motions_t *all = ARENA_NEW(arena, motions_t, 1);
    return fields_read_file(contents, KINDS, COUNT_OF(KINDS), all, arena, problem) ? all : NULL;
}

const asset_format_t motions_format = {.size_limit = SIZE_LIMIT, .parse = parse};

const motions_t *motions_load(asset_store_t *assets, mixer_t *mixer, const char *path)
{
    const motions_t *all = asset_load(assets, path, &motions_format, NULL);
    for (int cue = 0; all && cue < all->cue_count; cue++) {
        mixer_load(mixer, all->cues[cue].sound);
    }
    return all;
}

motion_pose_t motions_pose(const motions_t *motions, const char *name)
{
    int index = motions ? find_pose(motions, name) : 0;
    return motions && index < motions->pose_count ? motions->poses[index] : (motion_pose_t){{0}};
}

moment_t motions_at(const motions_t *motions, const char *name, int ms)
{
    static const motion_t NONE = {.name = ""};
    for (int index = 0; motions && index < motions->motion_count; index++) {
        if (strcmp(motions->motions[index].name, name) == 0) {
            return (moment_t){motions, &motions->motions[index], ms};
        }
    }
    return (moment_t){motions, &NONE, ms};
}

bool moment_is_over(moment_t moment)
{
    return moment.ms >= moment.motion->length_ms;
}

int moment_since_beat_ms(moment_t moment)
{
    return moment.ms - moment.motion->beat_ms;
}

void moment_play_sounds(moment_t moment, mixer_t *mixer)
{
    for (int index = moment.motion->first_cue; index < moment.motion->end_cue; index++) {
        const motion_cue_t *cue = &moment.all->cues[index];
        if (cue->ms >= moment.ms - TICK_MS && cue->ms < moment.ms) {
            mixer_play(mixer, cue->sound);
        }
    }
}

static const motion_track_t *find_track(moment_t moment, const char *name)
{
    for (int index = moment.motion->first_track; index < moment.motion->end_track; index++) {
        if (strcmp(moment.all->tracks[index].name, name) == 0) {
            return &moment.all->tracks[index];
        }
    }
    return NULL;
}

motion_pose_t moment_pose(moment_t moment, const char *track)
{
    const motion_track_t *found = find_track(moment, track);
    found = found ? found : find_track(motions_at(moment.all, "idle", 0), track);
    if (!found) {
        return (motion_pose_t){{0}};
    }
    const motion_key_t *key = found->keys;
    const motion_key_t *last = key + found->key_count - 1;
    while (key < last && key[1].ms <= moment.ms) {
        key++;
    }
    motion_pose_t pose = key->pose;
    if (key < last && moment.ms > key->ms) {
        float share = fixed_to_float(fixed_smoothstep(moment.ms - key->ms, key[1].ms - key->ms));
        for (int value = 0; value < POSE_VALUES; value++) {
            pose.values[value] += (key[1].pose.values[value] - pose.values[value]) * share;
        }
    }
    return pose;
}

float moment_value(moment_t moment, const char *track)
{
    return moment_pose(moment, track).values[0];
}

float moment_share(moment_t moment, const char *track)
{
    return moment_value(moment, track) / 100;
}
