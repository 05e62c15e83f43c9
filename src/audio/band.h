// Plays one song: starts each note on its frame and lets it go when its time is up.
#ifndef AUDIO_BAND_H
#define AUDIO_BAND_H
#include "assets/song.h"
#include "audio/voice.h"

enum { BAND_MOST_NOTES = 48 }; // Sounding at once; one more is dropped.

typedef struct {
    const song_note_t *note; // NULL when the player is free.
    voice_t voice;
} band_player_t;

typedef struct {
    const song_t *song;
    const wav_t *samples[SONG_MOST_SAMPLES]; // NULL for one that is missing.
    int frame;
    int next_note;
    band_player_t players[BAND_MOST_NOTES];
} band_t;

// Loads the song and its samples into a zeroed band. False, and reported, without a valid song.
bool band_load(band_t *band, asset_store_t *assets, const char *name);
// Goes to a moment of the song, unless it is about there already.
void band_keep_time(band_t *band, int ms);
// Adds up to VOICE_MOST_FRAMES to the bus. At the song's end it rewinds and returns false.
bool band_mix(band_t *band, stereo_t *bus, int frame_count);
#endif
