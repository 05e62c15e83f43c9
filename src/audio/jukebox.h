// Chooses songs and crossfades between them; mixer_set_music states its rules.
#ifndef AUDIO_JUKEBOX_H
#define AUDIO_JUKEBOX_H
#include "audio/mixer.h"
#include "audio/voice.h"

typedef struct jukebox jukebox_t;

// The arena also takes the songs as they are loaded.
jukebox_t *jukebox_create(asset_store_t *assets, uint64_t seed, arena_t *arena);
void jukebox_destroy(jukebox_t *jukebox);
void jukebox_set(jukebox_t *jukebox, const music_t *music);
const char *jukebox_song(const jukebox_t *jukebox);
// Adds up to VOICE_MOST_FRAMES to the bus. For the device's thread.
void jukebox_mix(jukebox_t *jukebox, float gain, stereo_t *bus, int frame_count);
#endif
