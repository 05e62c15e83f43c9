// The built-in files decide how many variants a sound has; loose files can only replace them.
#include "audio/sound_bank.h"

#include <stdio.h>
#include <string.h>

enum { SOUND_PATH_CAPACITY = 128 };

sound_t *sound_bank_find(const sound_bank_t *bank, const char *name)
{
    sound_t *sound = bank->first;
    while (sound && strcmp(sound->name, name) != 0) {
        sound = sound->next;
    }
    return sound;
}

static void add_variant(sound_t *sound, const wav_t *wav)
{
    if (wav) {
        sound->variants[sound->variant_count++] = wav;
    }
}

static void load_variants(sound_t *sound, asset_store_t *assets)
{
    char path[SOUND_PATH_CAPACITY];
    for (int number = 1; number <= SOUND_MOST_VARIANTS; number++) {
        snprintf(path, sizeof path, "sounds/%s_%d.wav", sound->name, number);
        if (!asset_is_built_in(path)) {
            break;
        }
        add_variant(sound, wav_load(assets, path));
    }
    if (sound->variant_count == 0) {
        snprintf(path, sizeof path, "sounds/%s.wav", sound->name);
        add_variant(sound, wav_load(assets, path));
    }
}

sound_t *sound_bank_load(sound_bank_t *bank, const char *name)
{
    sound_t *sound = sound_bank_find(bank, name);
    if (!sound) {
        size_t name_size = strlen(name) + 1;
        sound = ARENA_NEW(bank->arena, sound_t, 1);
        sound->name = memcpy(ARENA_NEW(bank->arena, char, name_size), name, name_size);
        sound->next = bank->first;
        bank->first = sound;
        load_variants(sound, bank->assets);
    }
    return sound;
}

const wav_t *sound_take_variant(sound_t *sound, random_t *random)
{
    sound->play_count++;
    if (sound->variant_count > 1) {
        sound->last_variant += random_between(random, 1, sound->variant_count - 1);
        sound->last_variant %= sound->variant_count;
    }
    return sound->variants[sound->last_variant];
}
