// WAV files: mono or stereo, as integer PCM or IMA ADPCM. Samples stay packed and are decoded as
// they are played, so a long loop costs no time to load.
#ifndef ASSETS_WAV_H
#define ASSETS_WAV_H
#include "assets/store.h"

enum { WAV_SIZE_LIMIT = 64 * 1024 * 1024, WAV_LOWEST_RATE = 8000, WAV_HIGHEST_RATE = 96000 };

typedef struct {
    int rate, channel_count, frame_count;
    bool is_adpcm;
    int block_size, frames_per_block; // A PCM block is one frame.
    const uint8_t *blocks;
} wav_t;

typedef struct {
    int16_t left, right;
} wav_frame_t;

// The result points into the contents.
bool wav_parse(bytes_t contents, wav_t *wav, problem_t *problem);
// NULL, and reported, if there is no valid file.
const wav_t *wav_load(asset_store_t *store, const char *path);
// The frames must exist. A mono file gives the same sample on both sides.
void wav_decode(const wav_t *wav, int first, int count, wav_frame_t *frames);
#endif
