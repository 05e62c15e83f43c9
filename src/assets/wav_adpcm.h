// IMA ADPCM as WAV files lay it out. A block starts with one word for each channel, holding its
// first sample and step index; words of eight 4-bit codes follow, the channels taking turns.
#ifndef ASSETS_WAV_ADPCM_H
#define ASSETS_WAV_ADPCM_H
#include "assets/wav.h"

enum { ADPCM_WORD_SIZE = 4, ADPCM_FRAMES_PER_WORD = 8 };

void adpcm_decode(const wav_t *wav, int first, int count, wav_frame_t *frames);
#endif
