// A song: notes in order of time, each played on a short sample. docs/sound.md gives the format.
#ifndef ASSETS_SONG_H
#define ASSETS_SONG_H
#include "assets/store.h"

enum { SONG_SIZE_LIMIT = 1 << 20, SONG_MOST_SAMPLES = 64, SONG_LONGEST_MS = 30 * 60 * 1000 };
enum { SONG_NAME_SIZE = 28 };

typedef struct {
    char name[SONG_NAME_SIZE]; // Of assets/music/samples/NAME.wav.
    int release_ms;            // How long a note takes to die once it is let go.
} song_sample_t;

typedef struct {
    int start_ms, length_ms;
    int sample;
    int semitones; // Above the sample's own pitch.
    float left, right;
} song_note_t;

typedef struct {
    int length_ms;
    int sample_count, note_count;
    song_sample_t samples[SONG_MOST_SAMPLES];
    song_note_t *notes;
} song_t;

song_t *song_parse(bytes_t contents, arena_t *arena, problem_t *problem);
// NULL, and reported, without a valid file.
const song_t *song_load(asset_store_t *store, const char *path);
#endif
