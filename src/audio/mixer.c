// Decides how loud each playing sound is in each ear, and sums them. One lock guards the tracks,
// the listener and the volumes; the bank belongs to the game's thread and is loaded outside it.
#include "audio/mixer.h"
#include "audio/jukebox.h"
#include "audio/sound_bank.h"
#include "audio/voice.h"
#include "platform/platform.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { TRACK_COUNT = 96, LOUDEST_PERCENT = 200 };
enum { EFFECT_GLIDE_MS = 20, LOOP_GLIDE_MS = 300 }; // From silence to the recorded level.

static const float WIDEST_POSITION_PAN = 0.85f; // In a room the far ear always hears something.
static const float LIMITER_CEILING = 32000;
static const float LIMITER_RECOVERY = 1.0f / (0.15f * MIXER_RATE); // Of the gap, each frame.

typedef enum { TRACK_FREE, TRACK_FADING, TRACK_PLAYING } track_state_t;

typedef struct {
    track_state_t state;
    int64_t serial; // The order in which tracks were started.
    const sound_t *sound;
    char channel[MIXER_NAME_CAPACITY];
    playback_t playback;
    voice_t voice;
} track_t;

struct mixer {
    arena_t arena;
    sound_bank_t bank;
    jukebox_t *jukebox;
    random_t random;
    int play_count;

    semaphore_t *lock;
    track_t tracks[TRACK_COUNT];
    fixed_t listener_x, listener_y;
    angle_t heading;
    mixer_volumes_t volumes;
    bool is_paused;

    float limiter_gain; // Belongs to the device's thread.
};

mixer_t *mixer_create(asset_store_t *assets, uint64_t seed)
{
    arena_t arena = {NULL};
    mixer_t *mixer = ARENA_NEW(&arena, mixer_t, 1);
    mixer->arena = arena;
    mixer->bank = (sound_bank_t){.assets = assets, .arena = &mixer->arena};
    mixer->jukebox = jukebox_create(assets, seed, &mixer->arena);
    mixer->random = random_stream(seed, "sound");
    mixer->lock = platform_semaphore_create(1);
    mixer->volumes = (mixer_volumes_t){100, 100, 100};
    mixer->limiter_gain = 1;
    return mixer;
}

void mixer_destroy(mixer_t *mixer)
{
    jukebox_destroy(mixer->jukebox);
    platform_semaphore_destroy(mixer->lock);
    arena_t arena = mixer->arena;
    arena_release(&arena);
}

// ---- Loudness

// Squared, so that the middle of a slider sounds about half as loud.
static float slider_gain(int percent)
{
    float share = (float)clamp_int(percent, 0, 100) / 100;
    return share * share;
}

// Returns the gain that distance leaves, and adds the direction to the pan.
static float locate(const mixer_t *mixer, const playback_t *playback, float *pan)
{
    float east = fixed_to_float(playback->x) - fixed_to_float(mixer->listener_x);
    float north = fixed_to_float(playback->y) - fixed_to_float(mixer->listener_y);
    float distance = sqrtf(east * east + north * north);
    float rightward = east * fixed_to_float(fixed_cos(mixer->heading)) -
                      north * fixed_to_float(fixed_sin(mixer->heading));
    // Within a cell the pan narrows, so walking past a source does not flick it from ear to ear.
    *pan += WIDEST_POSITION_PAN * rightward / fmaxf(distance, 1);
    float nearness = fmaxf(1 - distance / fixed_to_float(playback->range), 0);
    return nearness * nearness;
}

static stereo_t gain_of(const mixer_t *mixer, const playback_t *playback)
{
    const mixer_volumes_t *volumes = &mixer->volumes;
    int percent = playback->volume_percent == 0 ? 100 : playback->volume_percent;
    percent = playback->is_motion && mixer->is_paused ? 0 : percent;
    float gain = (float)clamp_int(percent, 0, LOUDEST_PERCENT) / 100 *
                 slider_gain(volumes->master) *
                 slider_gain(playback->is_music ? volumes->music : volumes->effects);
    float pan = (float)playback->pan_percent / 100;
    if (playback->range > 0) {
        gain *= locate(mixer, playback, &pan);
    }
    pan = fminf(fmaxf(pan, -1), 1);
    return (stereo_t){gain * fminf(1 - pan, 1), gain * fminf(1 + pan, 1)};
}

// ---- The game's thread

static track_t *find_channel(mixer_t *mixer, const char *channel)
{
    for (int i = 0; channel && i < TRACK_COUNT; i++) {
        track_t *track = &mixer->tracks[i];
        if (track->state == TRACK_PLAYING && track->channel[0] &&
            strncmp(track->channel, channel, MIXER_NAME_CAPACITY - 1) == 0) {
            return track;
        }
    }
    return NULL;
}

// How much it would be missed: free tracks least, then fading ones, effects and loops.
static int worth_of(const track_t *track)
{
    return (int)track->state + (track->state == TRACK_PLAYING && track->playback.loops);
}

static track_t *find_cheapest_track(mixer_t *mixer)
{
    track_t *cheapest = mixer->tracks;
    for (track_t *track = cheapest; track < mixer->tracks + TRACK_COUNT; track++) {
        int difference = worth_of(track) - worth_of(cheapest);
        if (difference < 0 || (difference == 0 && track->serial < cheapest->serial)) {
            cheapest = track;
        }
    }
    return cheapest;
}

static void start_track(mixer_t *mixer, sound_t *sound, const playback_t *playback)
{
    const wav_t *wav = sound_take_variant(sound, &mixer->random);
    track_t *track = find_cheapest_track(mixer);
    *track = (track_t){.state = TRACK_PLAYING, .serial = ++mixer->play_count, .sound = sound};
    snprintf(track->channel, sizeof track->channel, "%s",
             playback->channel ? playback->channel : "");
    track->playback = *playback;
    if (wav) {
        // Two machines with the same loop must not play in unison.
        bool is_scattered = playback->loops && playback->range > 0;
        int first_frame = is_scattered ? random_below(&mixer->random, wav->frame_count)
                                       : (int)((int64_t)playback->start_ms * wav->rate / 1000);
        stereo_t gain = playback->loops ? (stereo_t){0, 0} : gain_of(mixer, playback);
        track->voice = voice_start(wav, playback->loops, first_frame, gain);
    }
}

void mixer_load(mixer_t *mixer, const char *name)
{
    sound_bank_load(&mixer->bank, name);
}

void mixer_play(mixer_t *mixer, const char *name)
{
    mixer_play_as(mixer, name, (playback_t){.channel = NULL});
}

void mixer_play_as(mixer_t *mixer, const char *name, playback_t playback)
{
    sound_t *sound = sound_bank_load(&mixer->bank, name);
    playback.loops = playback.loops && playback.channel;
    platform_semaphore_wait(mixer->lock);
    track_t *current = find_channel(mixer, playback.channel);
    if (current && current->sound == sound && current->playback.loops && playback.loops) {
        current->playback = playback;
    } else {
        if (current) {
            current->state = TRACK_FADING;
        }
        start_track(mixer, sound, &playback);
    }
    platform_semaphore_post(mixer->lock);
}

void mixer_stop(mixer_t *mixer, const char *channel)
{
    platform_semaphore_wait(mixer->lock);
    track_t *track = find_channel(mixer, channel);
    if (track) {
        track->state = TRACK_FADING;
    }
    platform_semaphore_post(mixer->lock);
}

void mixer_set_music(mixer_t *mixer, const music_t *music)
{
    jukebox_set(mixer->jukebox, music);
}

const char *mixer_song(const mixer_t *mixer)
{
    return jukebox_song(mixer->jukebox);
}

void mixer_set_listener(mixer_t *mixer, fixed_t x, fixed_t y, angle_t heading)
{
    platform_semaphore_wait(mixer->lock);
    mixer->listener_x = x;
    mixer->listener_y = y;
    mixer->heading = heading;
    platform_semaphore_post(mixer->lock);
}

void mixer_set_paused(mixer_t *mixer, bool is_paused)
{
    platform_semaphore_wait(mixer->lock);
    mixer->is_paused = is_paused;
    platform_semaphore_post(mixer->lock);
}

void mixer_set_volumes(mixer_t *mixer, mixer_volumes_t volumes)
{
    platform_semaphore_wait(mixer->lock);
    mixer->volumes = volumes;
    platform_semaphore_post(mixer->lock);
}

int mixer_play_count(const mixer_t *mixer, const char *name)
{
    if (!name) {
        return mixer->play_count;
    }
    const sound_t *sound = sound_bank_find(&mixer->bank, name);
    return sound ? sound->play_count : 0;
}

// ---- The device's thread

static void mix_track(const mixer_t *mixer, track_t *track, stereo_t *bus, int frame_count)
{
    bool is_fading = track->state == TRACK_FADING;
    stereo_t target = is_fading ? (stereo_t){0, 0} : gain_of(mixer, &track->playback);
    int glide_ms =
        max_int(track->playback.loops ? LOOP_GLIDE_MS : EFFECT_GLIDE_MS, track->playback.fade_ms);
    float glide = (float)(frame_count * 1000) / ((float)glide_ms * MIXER_RATE);
    if (!voice_mix(&track->voice, target, glide, bus, frame_count) ||
        (is_fading && voice_is_silent(&track->voice))) {
        track->state = TRACK_FREE;
    }
}

// Too many sounds at once duck together instead of crackling.
static void limit(mixer_t *mixer, const stereo_t *bus, int16_t *samples, int frame_count)
{
    float gain = mixer->limiter_gain;
    for (int i = 0; i < frame_count; i++) {
        stereo_t frame = {bus[i].left * MIXER_OUTPUT_GAIN, bus[i].right * MIXER_OUTPUT_GAIN};
        float peak = fmaxf(fabsf(frame.left), fabsf(frame.right));
        gain += (1 - gain) * LIMITER_RECOVERY;
        if (peak * gain > LIMITER_CEILING) {
            gain = LIMITER_CEILING / peak;
        }
        samples[2 * i] = (int16_t)(frame.left * gain);
        samples[2 * i + 1] = (int16_t)(frame.right * gain);
    }
    mixer->limiter_gain = gain;
}

void mixer_render(mixer_t *mixer, int16_t *samples, int frame_count)
{
    for (int done = 0; done < frame_count; done += VOICE_MOST_FRAMES) {
        int count = min_int(frame_count - done, VOICE_MOST_FRAMES);
        stereo_t bus[VOICE_MOST_FRAMES] = {{0, 0}};
        platform_semaphore_wait(mixer->lock);
        for (track_t *track = mixer->tracks; track < mixer->tracks + TRACK_COUNT; track++) {
            if (track->state != TRACK_FREE && track->voice.wav) {
                mix_track(mixer, track, bus, count);
            }
        }
        float music_gain = gain_of(mixer, &(playback_t){.is_music = true}).left;
        platform_semaphore_post(mixer->lock);
        jukebox_mix(mixer->jukebox, music_gain, bus, count);
        limit(mixer, bus, samples + 2 * done, count);
    }
}
