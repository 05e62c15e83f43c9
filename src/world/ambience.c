// Starts the house's loops and plays footsteps.
#include "world/ambience.h"

#include <stdio.h>

enum { FOOT_PAN_PERCENT = 12, WALKING_STEP_PERCENT = 80, RUNNING_STEP_PERCENT = 115 };

static const char HARD_STEP[] = "step_wood";
static const char SOFT_STEP[] = "step_carpet";

void ambience_start(mixer_t *mixer, const plan_t *plan)
{
    mixer_load(mixer, HARD_STEP);
    mixer_load(mixer, SOFT_STEP);
    mixer_play_as(mixer, "hall_tone", (playback_t){.channel = "room_tone", .loops = true});
    mixer_play_as(mixer, "hall_music",
                  (playback_t){.channel = "music", .loops = true, .is_music = true});
    for (int index = 0; index < plan->sound_count; index++) {
        const plan_sound_t *sound = &plan->sounds[index];
        char channel[MIXER_NAME_CAPACITY];
        snprintf(channel, sizeof channel, "fixture_%d", index);
        mixer_play_as(mixer, sound->name,
                      (playback_t){.channel = channel,
                                   .loops = true,
                                   .x = sound->x,
                                   .y = sound->y,
                                   .range = sound->range});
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
