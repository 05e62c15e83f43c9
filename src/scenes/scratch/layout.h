// Where things are on a ticket, read from assets/scratch/ID.txt. Boxes are in pixels of the
// paper's picture.
#ifndef SCENES_SCRATCH_LAYOUT_H
#define SCENES_SCRATCH_LAYOUT_H
#include "assets/store.h"
#include "rules/scratch.h"

// A blank in which the game prints a line. A ticket without it has a box of no width.
typedef struct {
    rect_t box;
    uint32_t ink;
} imprint_t;

typedef struct {
    rect_t paper; // The picture is larger, to hold the shadow.
    imprint_t price, serial, note;
    int digit_advance;
    uint32_t amount_ink;
    rect_t fields[SCRATCH_MOST_FIELDS];
    int field_count;
} ticket_layout_t;

// What a layout has to fit: the format's context.
typedef struct {
    int field_count;
    const animation_t *paper, *foil;
} ticket_bounds_t;

extern const asset_format_t ticket_layout_format;
#endif
