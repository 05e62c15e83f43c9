// Keeps the bead road, and pegs its beads on the set's board.
#include "scenes/baccarat/bead_road.h"

#include <string.h>

enum { PUSH_MS = 400 };
#define PUSH_DEPTH 0.12F
#define PIN_OFFSET 0.33F // Of a cell, towards a corner.

void bead_road_load(bead_road_t *road, closeup_t *closeup)
{
    road->board = closeup_spot(closeup, "road");
    road->bead = closeup_model(closeup, "bead");
    road->pin = closeup_model(closeup, "pin");
    road->first_bead_material = closeup_material(closeup, "beads");
    road->first_pin_material = closeup_material(closeup, "pins");
}

void bead_road_add(bead_road_t *road, const baccarat_coup_t *coup)
{
    if (road->count == BEAD_COUNT) {
        road->count -= BEAD_ROWS;
        memmove(road->coups, road->coups + BEAD_ROWS, sizeof *coup * (size_t)road->count);
    }
    road->coups[road->count++] = *coup;
    road->newest_ms = 0;
}

void bead_road_tick(bead_road_t *road)
{
    road->newest_ms = min_int(road->newest_ms + TICK_MS, PUSH_MS);
}

// `corner` is 0 for the middle of the cell, -1 for its top left and 1 for its bottom right.
static prop_t *peg(const bead_road_t *road, prop_list_t *props, const mesh_t *model, int index,
                   int corner)
{
    float cell = 2 * fixed_to_float(road->board->half_size.y) / BEAD_ROWS;
    int column = index / BEAD_ROWS;
    float across = (float)column - (BEAD_COLUMNS - 1) / 2.0F + (float)corner * PIN_OFFSET;
    float down = (float)(index % BEAD_ROWS) - (BEAD_ROWS - 1) / 2.0F + (float)corner * PIN_OFFSET;
    int age_ms = index == road->count - 1 ? road->newest_ms : PUSH_MS;
    float out = 1 - fixed_to_float(fixed_smoothstep(age_ms, PUSH_MS));
    prop_t *prop = props_add(props, model, road->board->centre);
    prop_turn(prop, AXIS_Y, road->board->yaw);
    prop_shift(prop, across * cell, -down * cell, -PUSH_DEPTH * out);
    prop->glow = out;
    return prop;
}

void bead_road_dress(const bead_road_t *road, prop_list_t *props)
{
    for (int index = 0; index < road->count; index++) {
        const baccarat_coup_t *coup = &road->coups[index];
        prop_t *bead = peg(road, props, road->bead, index, 0);
        bead->swap_from = road->first_bead_material;
        bead->swap_to = bead->swap_from + (int)baccarat_winner(coup);
        for (int hand = 0; hand < BACCARAT_HANDS; hand++) {
            if (baccarat_wins(coup, (baccarat_bet_t)(BACCARAT_PLAYER_PAIR + hand))) {
                prop_t *pin = peg(road, props, road->pin, index, hand == BACCARAT_PLAYER ? 1 : -1);
                pin->swap_from = road->first_pin_material;
                pin->swap_to = pin->swap_from + hand;
            }
        }
    }
}
