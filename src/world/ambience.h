// What the house sounds like: its room tone, music, humming fixtures and footsteps.
#ifndef WORLD_AMBIENCE_H
#define WORLD_AMBIENCE_H
#include "assets/plan.h"
#include "audio/mixer.h"

void ambience_start(mixer_t *mixer, const plan_t *plan);
void ambience_footstep(mixer_t *mixer, const plan_t *plan, pose_t pose, bool is_left,
                       bool is_running);
#endif
