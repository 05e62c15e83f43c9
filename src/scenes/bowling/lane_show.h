// How lanes look and sound. The set `bowling` holds only props, so it may stand anywhere in the
// house that faces north; nothing is kept from it between frames.
#ifndef SCENES_BOWLING_LANE_SHOW_H
#define SCENES_BOWLING_LANE_SHOW_H
#include "scenes/bowling/lane.h"
#include "scenes/stage.h"

// Pins, balls, shields, racks and monitors. The set must be open.
void lanes_dress(const lane_t lanes[ALLEY_LANES], const stage_t *stage, prop_list_t *props);

void lane_sounds_load(mixer_t *mixer);
// After every `lane_tick`. The player's own lane is heard from the camera, any other from afar.
void lane_sound(lane_t *lane, mixer_t *mixer);
void lane_applaud(const lane_t *lane, mixer_t *mixer);
// Stops the lane's seven channels. The next `lane_sound` goes on from where the lane then is.
void lane_hush(lane_t *lane, mixer_t *mixer);
#endif
