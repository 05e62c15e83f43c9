// The sequencer.
#include "audio/band.h"
#include "audio/mixer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MUSIC_PATH_CAPACITY = 96 };
enum { LEEWAY_MS = 150 }; // The device mixes in blocks, and ahead of what is heard.

bool band_load(band_t *band, asset_store_t *assets, const char *name)
{
    char path[MUSIC_PATH_CAPACITY];
    snprintf(path, sizeof path, "music/%s.song", name);
    band->song = song_load(assets, path);
    for (int index = 0; band->song && index < band->song->sample_count; index++) {
        snprintf(path, sizeof path, "music/samples/%s.wav", band->song->samples[index].name);
        band->samples[index] = wav_load(assets, path);
    }
    return band->song != NULL;
}

static int frames_in(int ms)
{
    return (int)((int64_t)ms * MIXER_RATE / 1000);
}

void band_keep_time(band_t *band, int ms)
{
    if (abs(band->frame - frames_in(ms)) <= frames_in(LEEWAY_MS)) {
        return;
    }
    band->frame = frames_in(ms);
    band->next_note = 0;
    while (band->next_note < band->song->note_count &&
           band->song->notes[band->next_note].start_ms < ms) {
        band->next_note++;
    }
    memset(band->players, 0, sizeof band->players);
}

static void play_on(const band_t *band, band_player_t *player, stereo_t *bus, int frame_count)
{
    const song_note_t *note = player->note;
    bool is_held = band->frame < frames_in(note->start_ms + note->length_ms);
    stereo_t target = is_held ? player->voice.gain : (stereo_t){0, 0};
    float release_frames = (float)frames_in(band->song->samples[note->sample].release_ms);
    float glide = fmaxf(note->left, note->right) * (float)frame_count / release_frames;
    if (!voice_mix(&player->voice, target, glide, bus, frame_count) ||
        voice_is_silent(&player->voice)) {
        player->note = NULL;
    }
}

static band_player_t *start_note(band_t *band, const song_note_t *note)
{
    const wav_t *sample = band->samples[note->sample];
    for (int index = 0; sample && index < BAND_MOST_NOTES; index++) {
        band_player_t *player = &band->players[index];
        if (!player->note) {
            player->note = note;
            player->voice = voice_start(sample, false, 0, (stereo_t){note->left, note->right});
            voice_transpose(&player->voice, note->semitones);
            return player;
        }
    }
    return NULL;
}

bool band_mix(band_t *band, stereo_t *bus, int frame_count)
{
    const song_t *song = band->song;
    for (int index = 0; index < BAND_MOST_NOTES; index++) {
        if (band->players[index].note) {
            play_on(band, &band->players[index], bus, frame_count);
        }
    }
    for (; band->next_note < song->note_count; band->next_note++) {
        const song_note_t *note = &song->notes[band->next_note];
        int offset = frames_in(note->start_ms) - band->frame;
        if (offset >= frame_count) {
            break;
        }
        band_player_t *player = start_note(band, note);
        if (player) {
            play_on(band, player, bus + offset, frame_count - offset);
        }
    }
    band->frame += frame_count;
    if (band->frame < frames_in(song->length_ms)) {
        return true;
    }
    band->frame = band->next_note = 0;
    memset(band->players, 0, sizeof band->players);
    return false;
}
