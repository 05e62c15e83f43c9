// Where each tile of a chain lies. The chain runs through the middle of the table, and each arm
// turns back along a row of its own. Lengths are quarters of a tile's, from the table's middle.
#ifndef SCENES_DOMINOES_CHAIN_LAYOUT_H
#define SCENES_DOMINOES_CHAIN_LAYOUT_H
#include "base/fixed.h"
#include "rules/dominoes.h"

enum { CHAIN_TILE_LENGTH = 4, CHAIN_TILE_WIDTH = 2, CHAIN_HALF_WIDTH = 20, CHAIN_HALF_DEPTH = 8 };

typedef struct {
    int x, z;        // Of its middle.
    angle_t heading; // From its low number to its high one, clockwise from +z.
} chain_place_t;

typedef struct {                        // All zeroes comes before the lead.
    chain_place_t places[DOMINO_TILES]; // By link.
    chain_place_t ends[DOMINO_ENDS];    // Just beyond the open ends.
    int middle;                         // The link that lies in the middle.
} chain_layout_t;

// Tiles stay where they were, unless an arm has run out of room: then all are pushed along by one.
void chain_lay_out(chain_layout_t *layout, const domino_table_t *table);
#endif
