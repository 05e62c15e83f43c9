// One number of the show as tracks of timed cues. docs/games/cabaret.md has the format.
#ifndef SCENES_CABARET_CUE_SHEET_H
#define SCENES_CABARET_CUE_SHEET_H
#include "assets/store.h"
#include "render/props.h"

enum { CUE_MOST_VALUES = 6, SHEET_MOST_SOUNDS = 256 };
// What each kind of track keeps in a cue's values. Lengths are millimetres in the set.
enum { STEP_FRAME, STEP_IS_MIRRORED, STEP_X, STEP_Y, STEP_Z, STEP_VALUES };
enum { LIGHT_RED, LIGHT_GREEN, LIGHT_BLUE, WASH_VALUES };
enum { BEAM_STRENGTH = WASH_VALUES, BEAM_X, BEAM_Z, BEAM_VALUES };
enum { CURTAIN_DRAWN, CURTAIN_VALUES };

typedef struct {
    int ms;
    int16_t values[CUE_MOST_VALUES];
} cue_t;

typedef struct {
    const cue_t *cues; // In order of time.
    int count;
} track_t;

typedef struct {
    const char *role; // The name of its pack.
    int anchor_x, anchor_y, pixels_per_metre;
    uint32_t dye, hair; // 0 leaves the pack's colours alone.
    track_t steps;
} performer_t;

typedef struct {
    vector_t lamp;
    track_t aims;
} spotlight_t;

typedef struct {
    int ms;
    const char *name;
} sound_cue_t;

typedef struct {
    int speaks_ms, spoken_ms; // The compere.
    int strikes_up_ms, last_chord_ms, length_ms;
    performer_t performers[MOST_PERFORMERS]; // The dancers come first.
    spotlight_t spotlights[MOST_BEAMS];
    sound_cue_t sounds[SHEET_MOST_SOUNDS];
    track_t curtain, wash;
    int performer_count, spotlight_count, sound_count;
} cue_sheet_t;

cue_sheet_t *cue_sheet_parse(bytes_t contents, arena_t *arena, problem_t *problem);
// Never NULL: without a valid file, which is reported, the curtain stays shut for a while.
const cue_sheet_t *cue_sheet_load(asset_store_t *store, const char *name);

// The last cue that has come, or NULL before the first.
const cue_t *track_cue_at(const track_t *track, int ms);
// Eased from that cue toward the next. All zeroes before the first.
cue_t track_eased_at(const track_t *track, int ms);
#endif
