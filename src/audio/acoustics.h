// What a room and a wall do to music on its way to the listener.
#ifndef AUDIO_ACOUSTICS_H
#define AUDIO_ACOUSTICS_H
#include "audio/voice.h"

enum { ECHO_COUNT = 8, ECHO_CAPACITY = 4096, WALL_POLES = 3 };

typedef struct { // All zeroes is silence.
    float echoes[ECHO_COUNT][ECHO_CAPACITY];
    float dulled[ECHO_COUNT];
    float bass;
    int position;
    stereo_t wall[WALL_POLES];
} acoustics_t;

// Adds about a second of reverberation, in place.
void acoustics_reverberate(acoustics_t *acoustics, stereo_t *frames, int frame_count);
// Takes away the treble, in place: 0 leaves all of it, and 1 little but the bass.
void acoustics_muffle(acoustics_t *acoustics, float amount, stereo_t *frames, int frame_count);
#endif
