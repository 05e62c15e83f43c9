// Scraping: prints of an elliptical rim, laid along a stroke, remove cells from the masks.
#include "physics/foil.h"

#include "base/fixed.h"

enum {
    WHOLE = 1 << 16,            // The squared distance of the rim's outline from its centre.
    MOST_TOUGHNESS = WHOLE / 2, // Even the toughest cell yields to the inner 70% of the rim.
};

void foil_reset(foil_t *foil)
{
    foil->panel_count = 0;
    foil->cell_count = 0;
}

bool foil_add_panel(foil_t *foil, rect_t box, const uint32_t *shape, int stride)
{
    if (foil->panel_count == FOIL_MOST_PANELS ||
        (int64_t)box.width * box.height > FOIL_MOST_CELLS - foil->cell_count) {
        return false;
    }
    foil_panel_t panel = {.box = box, .first_cell = foil->cell_count};
    uint8_t *cell = foil->cells + panel.first_cell;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            bool is_coated = shape[y * stride + x] >> 24 != 0;
            *cell++ = is_coated ? FOIL_COATED : FOIL_PAPER;
            panel.area += is_coated;
        }
    }
    foil->panels[foil->panel_count++] = panel;
    foil->cell_count += box.width * box.height;
    return true;
}

// Foil tears in small slanting flakes, which makes a scratch's edge ragged. Toughness belongs to
// the place, so repeating a stroke removes nothing more.
static int toughness(int x, int y)
{
    uint32_t flake = (uint32_t)((x + y) / 2) * 0x9e3779b1U ^ (uint32_t)(y / 3) * 0x85ebca6bU;
    flake = (flake ^ flake >> 15) * 0xc2b2ae35U;
    return (int)(flake >> 16) % MOST_TOUGHNESS;
}

// The square of how far a cell's centre lies along one axis of the rim; WHOLE at its outline.
static int reach(int cell, int centre, int half_axis)
{
    int part = (cell * FOIL_UNIT + FOIL_UNIT / 2 - centre) * 256 / half_axis;
    return part * part;
}

static void sweep(foil_t *foil, foil_panel_t *panel)
{
    uint8_t *cells = foil->cells + panel->first_cell;
    for (int cell = 0; cell < panel->box.width * panel->box.height; cell++) {
        if (cells[cell] == FOIL_COATED) {
            cells[cell] = FOIL_SWEPT;
        }
    }
    panel->removed = panel->area;
}

static void press(foil_t *foil, foil_panel_t *panel, foil_rim_t rim, foil_point_t centre)
{
    rect_t box = panel->box;
    int left = max_int(box.x, (centre.x - rim.half_width) / FOIL_UNIT);
    int right = min_int(box.x + box.width - 1, (centre.x + rim.half_width) / FOIL_UNIT);
    int top = max_int(box.y, (centre.y - rim.half_height) / FOIL_UNIT);
    int bottom = min_int(box.y + box.height - 1, (centre.y + rim.half_height) / FOIL_UNIT);
    for (int y = top; y <= bottom && left <= right; y++) {
        uint8_t *row = &foil->cells[panel->first_cell + (y - box.y) * box.width];
        int room = WHOLE - reach(y, centre.y, rim.half_height);
        for (int x = left; x <= right; x++) {
            if (row[x - box.x] == FOIL_COATED &&
                reach(x, centre.x, rim.half_width) + toughness(x, y) <= room) {
                row[x - box.x] = FOIL_SCRAPED;
                panel->removed++;
            }
        }
    }
    if (panel->removed * 100 >= panel->area * FOIL_CLEAN_UP_PERCENT) {
        sweep(foil, panel);
    }
}

int foil_stroke(foil_t *foil, foil_rim_t rim, foil_point_t from, foil_point_t to)
{
    int before = foil_coverage(foil);
    int64_t across = to.x - from.x;
    int64_t down = to.y - from.y;
    int length = (int)integer_sqrt((uint64_t)(across * across + down * down));
    int steps = max_int(1, (length + rim.step - 1) / rim.step);
    for (int step = 0; step <= steps; step++) {
        foil_point_t centre = {from.x + (int)(across * step / steps),
                               from.y + (int)(down * step / steps)};
        for (int index = 0; index < foil->panel_count; index++) {
            foil_panel_t *panel = &foil->panels[index];
            if (panel->removed < panel->area) {
                press(foil, panel, rim, centre);
            }
        }
    }
    return foil_coverage(foil) - before;
}

const uint8_t *foil_cells(const foil_t *foil, int panel)
{
    return foil->cells + foil->panels[panel].first_cell;
}

int foil_panel_at(const foil_t *foil, foil_point_t point)
{
    int x = point.x / FOIL_UNIT;
    int y = point.y / FOIL_UNIT;
    for (int panel = 0; panel < foil->panel_count; panel++) {
        rect_t box = foil->panels[panel].box;
        if (rect_contains(box, x, y) &&
            foil_cells(foil, panel)[(y - box.y) * box.width + x - box.x] != FOIL_PAPER) {
            return panel;
        }
    }
    return -1;
}

uint32_t foil_clean_panels(const foil_t *foil)
{
    uint32_t clean = 0;
    for (int panel = 0; panel < foil->panel_count; panel++) {
        clean |= (uint32_t)(foil->panels[panel].removed == foil->panels[panel].area) << panel;
    }
    return clean;
}

int foil_coverage(const foil_t *foil)
{
    int removed = 0;
    for (int panel = 0; panel < foil->panel_count; panel++) {
        removed += foil->panels[panel].removed;
    }
    return removed;
}

int foil_zigzag_corners(rect_t box, foil_rim_t rim)
{
    // Corners on one side are two gaps apart: within the 70% of the rim that always bites.
    int gap = rim.half_width * 7 / 10;
    return box.width * FOIL_UNIT / gap + 2;
}

foil_point_t foil_zigzag_corner(rect_t box, foil_rim_t rim, int corner)
{
    // Stays a little inside the box, to spare the neighbours.
    int margin = rim.half_width / 2;
    int span = box.width * FOIL_UNIT - 2 * margin;
    int depth = corner % 2 ? box.height * FOIL_UNIT - rim.half_height / 2 : rim.half_height / 2;
    return (foil_point_t){
        box.x * FOIL_UNIT + margin + span * corner / (foil_zigzag_corners(box, rim) - 1),
        box.y * FOIL_UNIT + depth,
    };
}
