// What the house sounds like: its room tone, music, humming fixtures and footsteps.
#ifndef WORLD_AMBIENCE_H
#define WORLD_AMBIENCE_H
#include "world/doors.h"

typedef struct ambience ambience_t;

// Silent until the first tick or visit. NULL, and reported, if the built-in areas are invalid.
ambience_t *ambience_create(asset_store_t *assets, mixer_t *mixer, const plan_t *plan,
                            arena_t *arena);
// Loads one of an area's loops and songs, counted from 0, so that coming there takes no long frame.
void ambience_load_ahead(const ambience_t *ambience, const char *area_id, int number);
// Says where the player stands. A new area's loops and music are crossfaded in.
void ambience_tick(ambience_t *ambience, const char *area_id);
// Sounds like an area outside the house, such as "street", wherever the player stands. NULL goes
// back to following the player from the next tick.
void ambience_visit(ambience_t *ambience, const char *area_id);
// Plays this in place of any area's music in the house. NULL gives the area's own back.
void ambience_play_live(ambience_t *ambience, const music_t *music);

// Muffles what is behind shut doors, and lets the nearest one's far side be heard through it.
void ambience_hear_doors(ambience_t *ambience, const doors_t *doors, point_t listener);

void ambience_footstep(const ambience_t *ambience, pose_t pose, bool is_left, bool is_running);
#endif
