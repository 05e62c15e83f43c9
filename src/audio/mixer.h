// The software mixer. Ticks say what should be heard; the sound device's thread calls
// mixer_render. Without a device nothing is mixed and all else is the same.
//
// A sound called NAME is assets/sounds/NAME.wav, or the variants NAME_1.wav, NAME_2.wav and so on,
// of which the same one never plays twice running. A missing sound is reported once and is silent.
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H
#include "assets/store.h"
#include "base/fixed.h"

enum { MIXER_RATE = 44100, MIXER_NAME_CAPACITY = 32 };
// Files are recorded with room to spare; this makes the sum loud enough for a laptop's speakers.
enum { MIXER_OUTPUT_GAIN = 2 };

typedef struct mixer mixer_t;

// How to play a sound. All zeroes plays it once, as recorded, over whatever else is heard.
typedef struct {
    // A channel holds one sound: a new one fades the old one out. Names are copied.
    const char *channel;
    int volume_percent; // Of the recorded amplitude, up to 200; 0 means 100.
    int pan_percent;    // -100 is left, 100 is right.
    // Needs a channel. Asking again for the loop that a channel already plays only changes its
    // volume, pan and position, so a tick may do it freely.
    bool loops;
    int fade_ms;    // How slowly its volume follows a change; 0 is just enough to avoid a click.
    bool is_motion; // The sound of something that a pause stops, so silent during one.
    bool is_music;  // Follows the music volume instead of the effects volume.
    // With a range above 0 the sound stands at (x, y), cells east and north: it is panned toward
    // that point and fades to nothing at `range` cells from the listener.
    fixed_t x, y, range;
    int start_ms; // How far into the sound to begin, for one that was interrupted.
} playback_t;

typedef struct {
    int master, effects, music; // The settings' sliders, 0 to 100.
} mixer_volumes_t;

enum { MUSIC_MOST_SONGS = 8 };

// What the jukebox plays. A song called NAME is assets/music/NAME.song.
typedef struct {
    const char *songs[MUSIC_MOST_SONGS];
    int song_count; // 0 is silence.
    int volume_percent;
    int muffle_percent; // 100 is through a thick wall.
    bool has_theme;     // The first song is the first to be heard.
    // A band that is seen to play: its one song is kept `live_ms` from the beginning.
    bool is_live;
    int live_ms;
} music_t;

// The seed picks variants and the first song; no outcome depends on it.
mixer_t *mixer_create(asset_store_t *assets, uint64_t seed);
void mixer_destroy(mixer_t *mixer);

// Playing loads a sound too; this only moves the work, and any report, to a better moment.
void mixer_load(mixer_t *mixer, const char *name);
void mixer_play(mixer_t *mixer, const char *name);
void mixer_play_as(mixer_t *mixer, const char *name, playback_t playback);
void mixer_stop(mixer_t *mixer, const char *channel);

// A song that is on the new list plays on. Any other fades out, and will go on from where it was
// if it is wanted again. Songs take turns, so with two or more none is played twice running.
void mixer_set_music(mixer_t *mixer, const music_t *music);
const char *mixer_song(const mixer_t *mixer); // Its name, or "" during silence.

// The heading runs clockwise from north.
void mixer_set_listener(mixer_t *mixer, fixed_t x, fixed_t y, angle_t heading);
void mixer_set_paused(mixer_t *mixer, bool is_paused);
void mixer_set_volumes(mixer_t *mixer, mixer_volumes_t volumes);

// How often a sound has been started, heard or not; with NULL, all sounds together.
int mixer_play_count(const mixer_t *mixer, const char *name);

// Fills frames of left and right samples. The only function that another thread may call.
void mixer_render(mixer_t *mixer, int16_t *samples, int frame_count);
#endif
