// Keeps the loops and the music in step with where the listener is, and plays footsteps.
#include "world/ambience.h"

#include "world/ambience_areas.h"

#include <stdio.h>
#include <string.h>

enum { AREA_FADE_MS = 1800 };
enum { FOOT_PAN_PERCENT = 12, WALKING_STEP_PERCENT = 80, RUNNING_STEP_PERCENT = 115 };

static const char HARD_STEP[] = "step_wood";
static const char SOFT_STEP[] = "step_carpet";

struct ambience {
    mixer_t *mixer;
    const plan_t *plan;
    const area_sounds_t *sounds;
    const area_sound_t *heard;  // NULL at first.
    const char *player_area_id; // NULL unless the house is being heard.
    bool is_visiting, is_live;
};

ambience_t *ambience_create(asset_store_t *assets, mixer_t *mixer, const plan_t *plan,
                            arena_t *arena)
{
    ambience_t *ambience = ARENA_NEW(arena, ambience_t, 1);
    *ambience = (ambience_t){.mixer = mixer, .plan = plan, .sounds = area_sounds_load(assets)};
    mixer_load(mixer, HARD_STEP);
    mixer_load(mixer, SOFT_STEP);
    return ambience->sounds ? ambience : NULL;
}

static bool has_loop(const area_sound_t *area, const char *name)
{
    for (int index = 0; index < area->loop_count; index++) {
        if (strcmp(area->loops[index].name, name) == 0) {
            return true;
        }
    }
    return false;
}

// A loop's channel has the loop's name, so one that both areas have only changes its volume.
static void enter_area(ambience_t *ambience, const char *area_id)
{
    const area_sound_t *left = ambience->heard;
    const area_sound_t *area = area_sounds_find(ambience->sounds, area_id);
    for (int index = 0; left && index < left->loop_count; index++) {
        if (!has_loop(area, left->loops[index].name)) {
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
}

static void switch_fixtures(mixer_t *mixer, const plan_t *plan, bool are_on)
{
    for (int index = 0; index < plan->sound_count; index++) {
        const plan_sound_t *sound = &plan->sounds[index];
        char channel[MIXER_NAME_CAPACITY];
        snprintf(channel, sizeof channel, "fixture_%d", index);
        playback_t playback = {
            .channel = channel, .loops = true, .x = sound->x, .y = sound->y, .range = sound->range};
        if (are_on) {
            mixer_play_as(mixer, sound->name, playback);
        } else {
            mixer_stop(mixer, channel);
        }
    }
}

void ambience_tick(ambience_t *ambience, const char *area_id)
{
    const char *last_id = ambience->player_area_id;
    if (ambience->is_visiting || (last_id && strcmp(last_id, area_id) == 0)) {
        return;
    }
    ambience->player_area_id = area_id;
    enter_area(ambience, area_id);
    switch_fixtures(ambience->mixer, ambience->plan, true);
}

void ambience_visit(ambience_t *ambience, const char *area_id)
{
    ambience->is_visiting = area_id != NULL;
    ambience->player_area_id = NULL;
    if (area_id) {
        enter_area(ambience, area_id);
        switch_fixtures(ambience->mixer, ambience->plan, false);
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

void ambience_footstep(mixer_t *mixer, const plan_t *plan, pose_t pose, bool is_left,
                       bool is_running)
{
    playback_t playback = {
        .volume_percent = is_running ? RUNNING_STEP_PERCENT : WALKING_STEP_PERCENT,
        .pan_percent = is_left ? -FOOT_PAN_PERCENT : FOOT_PAN_PERCENT,
    };
    mixer_play_as(mixer, is_on_carpet(plan, pose) ? SOFT_STEP : HARD_STEP, playback);
}
