// Keeps the loops and the music in step with where the listener is, and plays footsteps.
#include "world/ambience.h"

#include "audio/band.h"
#include "world/ambience_areas.h"

#include <stdio.h>
#include <string.h>

#define DOOR_EARSHOT FIXED_FROM_THOUSANDTHS(6000)

enum { AREA_FADE_MS = 1800 };
enum { THROUGH_SHUT_DOOR_PERCENT = 20 };
enum { FOOT_PAN_PERCENT = 12, WALKING_STEP_PERCENT = 80, RUNNING_STEP_PERCENT = 115 };

static const char HARD_STEP[] = "step_wood";
static const char SOFT_STEP[] = "step_carpet";

struct ambience {
    asset_store_t *assets;
    mixer_t *mixer;
    const plan_t *plan;
    const area_sounds_t *sounds;
    const area_sound_t *heard;  // NULL at first.
    const char *player_area_id; // NULL unless the house is being heard.
    bool is_visiting, is_live;
    int fixture_percents[PLAN_MOST_ENTRIES]; // 0 for one that is off.
    int leak_count;                          // Of loops heard through a door.
    int muffle_percent;
};

ambience_t *ambience_create(asset_store_t *assets, mixer_t *mixer, const plan_t *plan,
                            arena_t *arena)
{
    ambience_t *ambience = ARENA_NEW(arena, ambience_t, 1);
    *ambience = (ambience_t){
        .assets = assets, .mixer = mixer, .plan = plan, .sounds = area_sounds_load(assets)};
    mixer_load(mixer, HARD_STEP);
    mixer_load(mixer, SOFT_STEP);
    return ambience->sounds ? ambience : NULL;
}

void ambience_load_ahead(const ambience_t *ambience, const char *area_id, int number)
{
    const area_sound_t *area = area_sounds_find(ambience->sounds, area_id);
    if (number < area->loop_count) {
        mixer_load(ambience->mixer, area->loops[number].name);
    } else if (number - area->loop_count < area->music.song_count) {
        band_t band = {0}; // The store keeps its samples.
        band_load(&band, ambience->assets, area->music.songs[number - area->loop_count]);
    }
}

// 0 if the area does not have it.
static int loop_volume(const area_sound_t *area, const char *name)
{
    for (int index = 0; index < area->loop_count; index++) {
        if (strcmp(area->loops[index].name, name) == 0) {
            return area->loops[index].volume_percent;
        }
    }
    return 0;
}

// A loop's channel has the loop's name, so one that both areas have only changes its volume.
static void enter_area(ambience_t *ambience, const char *area_id)
{
    const area_sound_t *left = ambience->heard;
    const area_sound_t *area = area_sounds_find(ambience->sounds, area_id);
    for (int index = 0; left && index < left->loop_count; index++) {
        if (loop_volume(area, left->loops[index].name) == 0) {
            mixer_stop(ambience->mixer, left->loops[index].name);
        }
    }
    for (const area_loop_t *loop = area->loops; loop < area->loops + area->loop_count; loop++) {
        playback_t playback = {.channel = loop->name,
                               .volume_percent = loop->volume_percent,
                               .loops = true,
                               .fade_ms = AREA_FADE_MS};
        mixer_play_as(ambience->mixer, loop->name, playback);
    }
    if (!ambience->is_live || ambience->is_visiting) {
        mixer_set_music(ambience->mixer, &area->music);
    }
    ambience->heard = area;
    ambience->muffle_percent = area->music.muffle_percent;
}

static void set_fixture(ambience_t *ambience, int index, int percent)
{
    if (ambience->fixture_percents[index] == percent) {
        return;
    }
    ambience->fixture_percents[index] = percent;
    const plan_sound_t *sound = &ambience->plan->sounds[index];
    char channel[MIXER_NAME_CAPACITY];
    snprintf(channel, sizeof channel, "fixture_%d", index);
    playback_t playback = {.channel = channel,
                           .volume_percent = percent,
                           .loops = true,
                           .x = sound->x,
                           .y = sound->y,
                           .range = sound->range};
    if (percent > 0) {
        mixer_play_as(ambience->mixer, sound->name, playback);
    } else {
        mixer_stop(ambience->mixer, channel);
    }
}

static void switch_fixtures(ambience_t *ambience, bool are_on)
{
    for (int index = 0; index < ambience->plan->sound_count; index++) {
        if (!are_on || ambience->fixture_percents[index] == 0) {
            set_fixture(ambience, index, are_on ? 100 : 0);
        }
    }
}

static int percent_through(fixed_t openness)
{
    return THROUGH_SHUT_DOOR_PERCENT + fixed_mul(100 - THROUGH_SHUT_DOOR_PERCENT, openness);
}

// What is louder beyond the door than here comes from the doorway. NULL is no door.
static void leak_loops(ambience_t *ambience, const threshold_t *door)
{
    const area_sound_t *beyond = door ? area_sounds_find(ambience->sounds, door->beyond) : NULL;
    int count = beyond ? beyond->loop_count : 0;
    for (int index = 0; index < max_int(count, ambience->leak_count); index++) {
        char channel[MIXER_NAME_CAPACITY];
        snprintf(channel, sizeof channel, "beyond_%d", index);
        const area_loop_t *loop = index < count ? &beyond->loops[index] : NULL;
        int excess = loop ? loop->volume_percent - loop_volume(ambience->heard, loop->name) : 0;
        int percent = loop ? excess * percent_through(door->openness) / 100 : 0;
        if (percent > 0) {
            playback_t playback = {.channel = channel,
                                   .volume_percent = percent,
                                   .loops = true,
                                   .x = door->middle.x,
                                   .y = door->middle.y,
                                   .range = DOOR_EARSHOT};
            mixer_play_as(ambience->mixer, loop->name, playback);
        } else {
            mixer_stop(ambience->mixer, channel);
        }
    }
    ambience->leak_count = count;
}

// Music that is clearer beyond the door clears as the door opens.
static void leak_music(ambience_t *ambience, const threshold_t *door)
{
    music_t music = ambience->heard->music;
    const music_t *beyond = door ? &area_sounds_find(ambience->sounds, door->beyond)->music : NULL;
    if (beyond && beyond->song_count > 0 && beyond->muffle_percent < music.muffle_percent) {
        music.muffle_percent -=
            fixed_mul(music.muffle_percent - beyond->muffle_percent, door->openness);
    }
    if (music.muffle_percent != ambience->muffle_percent && !ambience->is_live) {
        ambience->muffle_percent = music.muffle_percent;
        mixer_set_music(ambience->mixer, &music);
    }
}

void ambience_hear_doors(ambience_t *ambience, const doors_t *doors, point_t listener)
{
    if (!ambience->player_area_id) {
        return;
    }
    for (int index = 0; index < ambience->plan->sound_count; index++) {
        point_t source = {ambience->plan->sounds[index].x, ambience->plan->sounds[index].y};
        set_fixture(ambience, index,
                    percent_through(doors_openness_between(doors, listener, source)));
    }
    threshold_t nearest;
    bool is_near = doors_find_nearest(doors, listener, DOOR_EARSHOT, &nearest);
    leak_loops(ambience, is_near ? &nearest : NULL);
    leak_music(ambience, is_near ? &nearest : NULL);
}

void ambience_tick(ambience_t *ambience, const char *area_id)
{
    const char *last_id = ambience->player_area_id;
    if (ambience->is_visiting || (last_id && strcmp(last_id, area_id) == 0)) {
        return;
    }
    ambience->player_area_id = area_id;
    enter_area(ambience, area_id);
    switch_fixtures(ambience, true);
}

void ambience_visit(ambience_t *ambience, const char *area_id)
{
    ambience->is_visiting = area_id != NULL;
    ambience->player_area_id = NULL;
    if (area_id) {
        enter_area(ambience, area_id);
        switch_fixtures(ambience, false);
        leak_loops(ambience, NULL);
    }
}

void ambience_play_live(ambience_t *ambience, const music_t *music)
{
    ambience->is_live = music != NULL;
    if (ambience->heard && !ambience->is_visiting) {
        mixer_set_music(ambience->mixer, music ? music : &ambience->heard->music);
    }
}

static bool is_on_carpet(const plan_t *plan, pose_t pose)
{
    for (int index = 0; index < plan->carpet_count; index++) {
        const plan_carpet_t *carpet = &plan->carpets[index];
        if (pose.x >= carpet->west && pose.x < carpet->east && pose.y >= carpet->south &&
            pose.y < carpet->north) {
            return true;
        }
    }
    return false;
}

void ambience_footstep(const ambience_t *ambience, pose_t pose, bool is_left, bool is_running)
{
    playback_t playback = {
        .volume_percent = is_running ? RUNNING_STEP_PERCENT : WALKING_STEP_PERCENT,
        .pan_percent = is_left ? -FOOT_PAN_PERCENT : FOOT_PAN_PERCENT,
    };
    const char *hard =
        ambience->heard && ambience->heard->steps ? ambience->heard->steps : HARD_STEP;
    mixer_play_as(ambience->mixer, is_on_carpet(ambience->plan, pose) ? SOFT_STEP : hard, playback);
}
