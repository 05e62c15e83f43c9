// The sounds of billiard balls, as loud and as bright as the blow was hard. The scene itself plays
// pool_chalk, pool_place, pool_shelf and pool_rack.
#ifndef SCENES_BILLIARDS_POOL_SOUNDS_H
#define SCENES_BILLIARDS_POOL_SOUNDS_H
#include "physics/pool_looks.h"
#include "scenes/stage.h"

void pool_sounds_load(const stage_t *stage);
void pool_sound_strike(const stage_t *stage, const pool_balls_t *balls, pool_shot_t shot);
// After each tick of the match and of its looks.
void pool_sounds_tick(const stage_t *stage, const pool_balls_t *balls, const pool_looks_t *looks);
// Ends the rumble of rolling balls, on leaving the table.
void pool_sounds_stop(const stage_t *stage);
#endif
