// Each song has a deck of its own, which simply stands still while it is not heard. The next song
// is chosen on the device's thread, so music goes on under the pause menu, where nothing ticks.
#include "audio/jukebox.h"
#include "audio/acoustics.h"
#include "audio/band.h"
#include "base/random.h"
#include "base/utf8.h"
#include "platform/platform.h"

#include <math.h>
#include <string.h>

enum { CROSSFADE_MS = 1800, SLIDER_GLIDE_MS = 100 };
enum { FIRST_TURNS = 1 << 20 }; // Songs not yet played are dealt a random turn below this.

typedef struct deck {
    struct deck *next;
    char name[MIXER_NAME_CAPACITY];
    band_t band;
    bool is_listed;
    int turn;   // When it was last chosen.
    float fade; // 0 to 1.
} deck_t;

struct jukebox {
    asset_store_t *assets;
    arena_t *arena;
    random_t random;

    semaphore_t *lock; // Apart from the mixer's, so that mixing music never holds up a tick.
    deck_t *decks;
    deck_t *current; // NULL during silence.
    int turn;
    float wanted_volume, wanted_muffle;

    // The device's thread alone uses these.
    float volume, muffle, gain;
    acoustics_t acoustics;
};

jukebox_t *jukebox_create(asset_store_t *assets, uint64_t seed, arena_t *arena)
{
    jukebox_t *jukebox = ARENA_NEW(arena, jukebox_t, 1);
    jukebox->assets = assets;
    jukebox->arena = arena;
    jukebox->random = random_stream(seed, "music");
    jukebox->lock = platform_semaphore_create(1);
    jukebox->turn = FIRST_TURNS;
    return jukebox;
}

void jukebox_destroy(jukebox_t *jukebox)
{
    platform_semaphore_destroy(jukebox->lock);
}

static deck_t *load_deck(jukebox_t *jukebox, const char *name)
{
    for (deck_t *deck = jukebox->decks; deck; deck = deck->next) {
        if (strncmp(deck->name, name, sizeof deck->name - 1) == 0) {
            return deck;
        }
    }
    deck_t *deck = ARENA_NEW(jukebox->arena, deck_t, 1);
    utf8_copy(deck->name, sizeof deck->name, name);
    band_load(&deck->band, jukebox->assets, name);
    deck->turn = random_below(&jukebox->random, FIRST_TURNS);
    deck->next = jukebox->decks;
    platform_semaphore_wait(jukebox->lock);
    jukebox->decks = deck;
    platform_semaphore_post(jukebox->lock);
    return deck;
}

// A song that was interrupted comes first, then the one that has waited longest.
static bool comes_before(const deck_t *deck, const deck_t *other)
{
    bool is_begun = deck->band.frame > 0;
    return is_begun != (other->band.frame > 0) ? is_begun : deck->turn < other->turn;
}

static void choose_song(jukebox_t *jukebox)
{
    deck_t *chosen = NULL;
    for (deck_t *deck = jukebox->decks; deck; deck = deck->next) {
        if (deck->is_listed && (!chosen || comes_before(deck, chosen))) {
            chosen = deck;
        }
    }
    jukebox->current = chosen;
    if (chosen) {
        chosen->turn = ++jukebox->turn;
    }
}

void jukebox_set(jukebox_t *jukebox, const music_t *music)
{
    deck_t *listed[MUSIC_MOST_SONGS];
    for (int index = 0; index < music->song_count; index++) {
        listed[index] = load_deck(jukebox, music->songs[index]);
    }
    platform_semaphore_wait(jukebox->lock);
    for (deck_t *deck = jukebox->decks; deck; deck = deck->next) {
        deck->is_listed = false;
    }
    for (int index = 0; index < music->song_count; index++) {
        listed[index]->is_listed = listed[index]->band.song != NULL;
    }
    if (music->has_theme && music->song_count > 0 && listed[0]->turn < FIRST_TURNS) {
        listed[0]->turn = -1;
    }
    if (!jukebox->current || !jukebox->current->is_listed) {
        choose_song(jukebox);
    }
    if (jukebox->current && music->is_live) {
        band_keep_time(&jukebox->current->band, music->live_ms);
        if (music->live_ms == 0) { // A band strikes up; it does not fade in.
            jukebox->current->fade = 1;
        }
    }
    if (jukebox->current) { // What is fading into silence keeps its tone.
        jukebox->wanted_volume = (float)music->volume_percent / 100;
        jukebox->wanted_muffle = (float)music->muffle_percent / 100;
    }
    platform_semaphore_post(jukebox->lock);
}

const char *jukebox_song(const jukebox_t *jukebox)
{
    platform_semaphore_wait(jukebox->lock);
    const char *name = jukebox->current ? jukebox->current->name : "";
    platform_semaphore_post(jukebox->lock);
    return name;
}

static void add_ramped(const stereo_t *frames, float from, float to, stereo_t *bus, int frame_count)
{
    for (int i = 0; i < frame_count; i++) {
        float gain = from + (to - from) * (float)i / (float)frame_count;
        bus[i].left += frames[i].left * gain;
        bus[i].right += frames[i].right * gain;
    }
}

static void mix_deck(jukebox_t *jukebox, deck_t *deck, float glide, stereo_t *bus, int frame_count)
{
    stereo_t frames[VOICE_MOST_FRAMES] = {{0, 0}};
    bool goes_on = band_mix(&deck->band, frames, frame_count);
    float fade = glide_toward(deck->fade, deck == jukebox->current ? 1.0f : 0.0f, glide);
    // The roots keep the power of two crossing songs constant.
    add_ramped(frames, sqrtf(deck->fade), sqrtf(fade), bus, frame_count);
    deck->fade = goes_on ? fade : 0;
    if (!goes_on && deck == jukebox->current) {
        choose_song(jukebox);
        // After an ending there is nothing to cross with, and an opening is heard whole.
        deck_t *next = jukebox->current;
        if (next && next->band.frame == 0) {
            next->fade = 1;
        }
    }
}

void jukebox_mix(jukebox_t *jukebox, float gain, stereo_t *bus, int frame_count)
{
    stereo_t frames[VOICE_MOST_FRAMES] = {{0, 0}};
    float elapsed_ms = (float)frame_count * 1000 / MIXER_RATE;
    float glide = elapsed_ms / CROSSFADE_MS;
    float old_gain = jukebox->gain * jukebox->volume;

    platform_semaphore_wait(jukebox->lock);
    for (deck_t *deck = jukebox->decks; deck; deck = deck->next) {
        if (deck == jukebox->current || deck->fade > 0) {
            mix_deck(jukebox, deck, glide, frames, frame_count);
        }
    }
    // The first music must not be heard in the clear while its wall glides in.
    jukebox->muffle =
        glide_toward(jukebox->muffle, jukebox->wanted_muffle, old_gain > 0 ? glide : 1);
    jukebox->volume = glide_toward(jukebox->volume, jukebox->wanted_volume, glide);
    platform_semaphore_post(jukebox->lock);

    jukebox->gain = glide_toward(jukebox->gain, gain, elapsed_ms / SLIDER_GLIDE_MS);
    acoustics_reverberate(&jukebox->acoustics, frames, frame_count);
    acoustics_muffle(&jukebox->acoustics, jukebox->muffle, frames, frame_count);
    add_ramped(frames, old_gain, jukebox->gain * jukebox->volume, bus, frame_count);
}
