// Sounds by name, each with its variants.
#ifndef AUDIO_SOUND_BANK_H
#define AUDIO_SOUND_BANK_H
#include "assets/wav.h"
#include "base/random.h"

enum { SOUND_MOST_VARIANTS = 16 };

typedef struct sound {
    struct sound *next;
    const char *name;
    const wav_t *variants[SOUND_MOST_VARIANTS];
    int variant_count; // 0 if no file could be loaded.
    int last_variant;
    int play_count;
} sound_t;

typedef struct {
    asset_store_t *assets;
    arena_t *arena;
    sound_t *first;
} sound_bank_t;

sound_t *sound_bank_find(const sound_bank_t *bank, const char *name); // NULL if never loaded.
sound_t *sound_bank_load(sound_bank_t *bank, const char *name);
// Counts a play and picks any variant but the last one played. NULL if the sound has none.
const wav_t *sound_take_variant(sound_t *sound, random_t *random);
#endif
