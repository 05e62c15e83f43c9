// One sound as it plays: its place in the file, its resampling and its gliding volume.
#ifndef AUDIO_VOICE_H
#define AUDIO_VOICE_H
#include "assets/wav.h"

enum { VOICE_MOST_FRAMES = 512 }; // In one call of voice_mix.

typedef struct {
    float left, right;
} stereo_t;

typedef struct {
    const wav_t *wav;
    bool loops;
    int64_t position, step; // Frames of the file, with 32 bits of fraction.
    stereo_t gain;
} voice_t;

voice_t voice_start(const wav_t *wav, bool loops, int first_frame, stereo_t gain);
// Plays higher or lower, and so faster or slower.
void voice_transpose(voice_t *voice, int semitones);
// Adds to the bus, in units of 16-bit samples, while the gain glides toward the target by at most
// `glide`. False once the sound has ended.
bool voice_mix(voice_t *voice, stereo_t target, float glide, stereo_t *bus, int frame_count);
bool voice_is_silent(const voice_t *voice);

// Moves a value toward a target by at most `most`.
float glide_toward(float value, float target, float most);
#endif
