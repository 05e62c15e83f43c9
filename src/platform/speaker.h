// The sound device, fed by a thread of its own. It may be missing, and may come and go.
#ifndef PLATFORM_SPEAKER_H
#define PLATFORM_SPEAKER_H
#include "base/common.h"

typedef struct speaker speaker_t;

typedef struct {
    int rate;
    // Fills frames of left and right samples, on the speaker's thread.
    void (*render)(void *context, int16_t *samples, int frame_count);
    void *context;
} sound_source_t;

// Starts paused. NULL if there can be no sound; the other functions accept that.
speaker_t *speaker_create(sound_source_t source);
// `render` is not called after this.
void speaker_destroy(speaker_t *speaker);
// Fades out and lets go of the device, or the reverse.
void speaker_set_paused(speaker_t *speaker, bool is_paused);
#endif
