// The arrival as data: tracks of keyframes, sound cues and the cigarette's three moments, read from
// assets/arrival/film.txt. docs/opening.md describes the file.
#ifndef SCENES_ARRIVAL_FILM_H
#define SCENES_ARRIVAL_FILM_H
#include "assets/store.h"

typedef enum {
    TRACK_PLACE,   // East, north and eye height, in centimetres.
    TRACK_GAZE,    // Heading and pitch in degrees, and the horizon's row.
    TRACK_STRIDE,  // Steps taken, and the head's bob in millimetres.
    TRACK_EYES,    // Per cent: how far the lids are open, and how much light there is.
    TRACK_CAPTION, // Per cent opacity.
    TRACK_LIGHTER, // Screen x and y of the wick, and the frame.
    TRACK_FLAME,   // Per cent of its full size.
    TRACK_LIPS,    // How many pixels below its place the cigarette in the mouth is.
    TRACK_HAND,    // Screen x and y of the grip, and the frame.
    TRACK_EMBER,   // Per cent: heat, and the opacity of its smoke.
    TRACK_BREATH,  // Per cent of the way through the exhaled cloud.
    TRACK_COUNT
} track_id_t;

enum { TRACK_MOST_KEYS = 48, KEY_MOST_VALUES = 3, FILM_MOST_CUES = 48 };

typedef struct {
    int time_ms;
    int values[KEY_MOST_VALUES];
} keyframe_t;

typedef struct {
    keyframe_t keys[TRACK_MOST_KEYS]; // At least one, in order of time.
    int count;
} track_t;

typedef struct {
    int time_ms;
    const char *name;
    bool is_area; // Names the ambience to change to, rather than a sound.
    int pan_percent;
} cue_t;

typedef struct {
    int length_ms;
    int take_ms, release_ms, land_ms; // From the lips to the hand, into the air, into the dumpster.
    track_t tracks[TRACK_COUNT];
    cue_t cues[FILM_MOST_CUES];
    int cue_count;
} film_t;

extern const asset_format_t film_format;

// A smooth curve through one of a track's values. It never overshoots a key, so two equal keys hold
// it still, and it rests before the first key and after the last.
float film_value(const film_t *film, track_id_t id, int index, float time_ms);
#endif
