// The coin table's state, shared by its rounds and its picture.
#ifndef SCENES_COIN_COIN_H
#define SCENES_COIN_COIN_H
#include "scenes/coin/toss.h"
#include "scenes/hands/hand.h"
#include "scenes/table/table.h"

enum { COIN_TALLY_LENGTH = 9, COIN_FLOATS = 4 };

typedef struct {
    table_t table;
    coin_side_t call;
    coin_toss_t round;
    toss_t toss;
    uint8_t tally[COIN_TALLY_LENGTH]; // The latest sides, oldest first.
    int tally_count;

    const mesh_t *model, *marker;
    const set_spot_t *calls[COIN_SIDES], *tally_row;
    chip_pile_t floats[COIN_FLOATS]; // The croupier's, for show.
    const gesture_t *pinch, *flip;
} coin_t;

// "heads" or "tails": the name of the side's spot, control and string.
const char *coin_side_name(coin_side_t side);
scan_code_t coin_side_key(coin_side_t side);
// The coin as it is drawn.
coin_pose_t coin_shown(const coin_t *coin);

void coin_load(void *state, stage_t *stage, closeup_t *closeup);
void coin_dress(const void *state, const stage_t *stage, prop_list_t *props);
void coin_draw(const void *state, const stage_t *stage, canvas_t *canvas);
#endif
