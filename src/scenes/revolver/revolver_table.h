// The revolver table's state, shared by its rounds and its picture.
#ifndef SCENES_REVOLVER_REVOLVER_TABLE_H
#define SCENES_REVOLVER_REVOLVER_TABLE_H
#include "rules/revolver.h"
#include "scenes/guns/gunplay.h"
#include "world/street.h"

// Each is a motion of assets/guns/revolver.txt.
typedef enum {
    STEP_LOAD,
    STEP_READY,
    STEP_RAISE,
    STEP_DREAD, // Repeats, one heartbeat at a time, more often with each pull.
    STEP_PULL,
    STEP_CLICK,
    STEP_PUT_DOWN,
    STEP_SHOT,
    STEP_BLACKOUT,
    STEP_ALLEY,
    STEP_RETURN,
} revolver_step_t;

typedef struct {
    table_t table;
    gunplay_t gunplay;
    revolver_t round;
    int survived; // As far as the player has seen.
    int heartbeats;
    const street_t *street; // Only while the player lies in the alley.

    const mesh_t *crane, *cylinder, *hammer, *cartridge, *glass, *marker;
    const set_spot_t *glasses[REVOLVER_MOST_PULLS], *ladder;
} revolver_table_t;

// The step's motion, or `idle` between rounds.
moment_t revolver_moment(const revolver_table_t *game);
bool revolver_is_at(const revolver_table_t *game, revolver_step_t step);

void revolver_load(void *state, stage_t *stage, closeup_t *closeup);
void revolver_dress(const void *state, const stage_t *stage, prop_list_t *props);
void revolver_draw(const void *state, const stage_t *stage, canvas_t *canvas);
#endif
