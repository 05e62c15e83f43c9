// The coating of a ticket: a byte mask for each field, in the ticket's own pixels, so that it does
// not depend on how large the ticket is shown.
#ifndef PHYSICS_FOIL_H
#define PHYSICS_FOIL_H
#include "base/common.h"

enum {
    FOIL_UNIT = 256, // Positions and lengths are 8.8 fixed point.
    FOIL_MOST_PANELS = 24,
    FOIL_MOST_CELLS = 192 * 1024, // In all the panels' boxes together.
    FOIL_CLEAN_UP_PERCENT = 72,
};

typedef enum {
    FOIL_PAPER, // Never coated: the corner of a round panel's box.
    FOIL_COATED,
    FOIL_SCRAPED,
    FOIL_SWEPT, // Went with the clean-up rather than under the coin.
} foil_cell_t;

typedef struct {
    int x, y;
} foil_point_t;

// The coin's edge where it touches the paper: an upright ellipse.
typedef struct {
    int half_width, half_height;
    int step; // The furthest it moves between two prints along a stroke.
} foil_rim_t;

typedef struct {
    rect_t box;
    int first_cell;
    int area;    // Cells that were ever coated.
    int removed; // Of those, the ones that no longer are.
} foil_panel_t;

typedef struct {
    foil_panel_t panels[FOIL_MOST_PANELS];
    int panel_count;
    int cell_count;
    uint8_t cells[FOIL_MOST_CELLS]; // foil_cell_t, panel after panel and row after row.
} foil_t;

void foil_reset(foil_t *foil);
// Adds a panel, coated wherever `shape` is not transparent. `shape` holds 32-bit pixels with alpha
// in the top byte, `stride` of them to a row. Refuses a panel that does not fit.
bool foil_add_panel(foil_t *foil, rect_t box, const uint32_t *shape, int stride);
// Drags the rim along a line, both ends included. Returns how many cells it newly removed.
int foil_stroke(foil_t *foil, foil_rim_t rim, foil_point_t from, foil_point_t to);

const uint8_t *foil_cells(const foil_t *foil, int panel);
// The panel whose exact shape holds this point, scraped or not; -1 on paper.
int foil_panel_at(const foil_t *foil, foil_point_t point);
// A bit for each panel with no coating left.
uint32_t foil_clean_panels(const foil_t *foil);
int foil_coverage(const foil_t *foil);

// A hand's zigzag over a box, close enough for the rim to miss nothing: corners 0..count-1.
int foil_zigzag_corners(rect_t box, foil_rim_t rim);
foil_point_t foil_zigzag_corner(rect_t box, foil_rim_t rim, int corner);
#endif
