// The bead road: a board of the latest coups, a bead each, down the columns from the left.
#ifndef SCENES_BACCARAT_BEAD_ROAD_H
#define SCENES_BACCARAT_BEAD_ROAD_H
#include "rules/baccarat.h"
#include "world/closeup.h"

enum { BEAD_ROWS = 6, BEAD_COLUMNS = 10, BEAD_COUNT = BEAD_ROWS * BEAD_COLUMNS };

typedef struct {
    baccarat_coup_t coups[BEAD_COUNT];
    int count;
    int newest_ms; // The age of the last bead, which is pushed home.
    const set_spot_t *board;
    const mesh_t *bead, *pin;
    int first_bead_material, first_pin_material;
} bead_road_t;

void bead_road_load(bead_road_t *road, closeup_t *closeup);
// A full board loses its oldest column.
void bead_road_add(bead_road_t *road, const baccarat_coup_t *coup);
void bead_road_tick(bead_road_t *road);
void bead_road_dress(const bead_road_t *road, prop_list_t *props);
#endif
