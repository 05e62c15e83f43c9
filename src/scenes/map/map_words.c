// The sheet's heading, the rooms' names, and what the regulars have added in ballpoint.
#include "scenes/map/map.h"

#include <stdio.h>
#include <string.h>

enum { HEADING_X = 494, HEADING_Y = 52, SUBHEADING_Y = 78, LABEL_HEIGHT = 13, LABEL_STEP = 3 };
enum { LABEL_PAPER = 0xf0e6c8, LABEL_OPACITY = 190, NOTE_WIDTH = 150 };

// Each is written in a margin, and has a line to its place wherever that is.
static const struct {
    const char *place;
    dot_t corner; // Of the writing.
    dot_t start;  // Of the line.
} NOTES[] = {
    {"bar", {306, 130}, {322, 174}},   {"pyramid", {378, 88}, {440, 109}},
    {"cups", {304, 238}, {309, 260}},  {"shop", {34, 474}, {92, 476}},
    {"durak", {398, 440}, {452, 440}}, {"clover", {596, 256}, {620, 300}},
};

const char *map_text(const stage_t *stage, const char *kind, const char *id)
{
    char key[MAP_KEY_CAPACITY];
    snprintf(key, sizeof key, "map.%s.%s", kind, id);
    return strings_get_or(stage->strings, key, NULL);
}

const char *map_place_name(const stage_t *stage, const char *place_id)
{
    const char *name = map_text(stage, "name", place_id);
    return name ? name : place_id;
}

static bool is_in_area(const map_layout_t *layout, const char *area, int x, int y)
{
    const storey_t *ground = &layout->ground;
    const plan_cell_t *cell =
        plan_open_cell(layout->plan, (x - ground->origin.x) / ground->cell_side,
                       (ground->origin.y - y) / ground->cell_side);
    return cell && strcmp(cell->area, area) == 0;
}

static bool has_room(const map_layout_t *layout, const char *area, rect_t label)
{
    for (int pin = 0; pin < layout->pin_count; pin++) {
        if (rects_overlap(label, map_pin_rect(&layout->pins[pin]))) {
            return false;
        }
    }
    for (int x = 0; x <= 2; x++) {
        if (!is_in_area(layout, area, label.x + x * label.width / 2, label.y) ||
            !is_in_area(layout, area, label.x + x * label.width / 2, label.y + label.height)) {
            return false;
        }
    }
    return true;
}

// The pixels of an area's cells on the ground floor.
static rect_t bounds_of(const map_layout_t *layout, const char *area)
{
    const storey_t *ground = &layout->ground;
    int side = ground->cell_side;
    dot_t least = {SCREEN_WIDTH, SCREEN_HEIGHT}, most = {0, 0};
    for (int y = 0; y < ground->cells.y + ground->cells.height; y++) {
        for (int x = 0; x < layout->plan->width; x++) {
            dot_t at = {ground->origin.x + x * side, ground->origin.y - (y + 1) * side};
            if (is_in_area(layout, area, at.x + 1, at.y + 1)) {
                least = (dot_t){min_int(least.x, at.x), min_int(least.y, at.y)};
                most = (dot_t){max_int(most.x, at.x + side), max_int(most.y, at.y + side)};
            }
        }
    }
    return (rect_t){least.x, least.y, most.x - least.x, most.y - least.y};
}

// As near the area's middle as the icons allow; where they leave no room, not at all.
static void print_label(const map_layout_t *layout, const stage_t *stage, canvas_t *canvas,
                        const char *area)
{
    const char *name = map_text(stage, "area", area);
    if (!name) {
        return;
    }
    rect_t bounds = bounds_of(layout, area);
    rect_t label = {0, 0, ui_text_width(stage->ui, FONT_CAPTION, name) + 4, LABEL_HEIGHT};
    rect_t best = {0};
    int least = INT32_MAX;
    for (label.y = bounds.y + 1; label.y < bounds.y + bounds.height; label.y += LABEL_STEP) {
        for (label.x = bounds.x + 1; label.x + label.width < bounds.x + bounds.width; label.x++) {
            int off = fixed_length(2 * (label.x - bounds.x) + label.width - bounds.width,
                                   2 * (label.y - bounds.y) + label.height - bounds.height);
            if (off < least && has_room(layout, area, label)) {
                best = label;
                least = off;
            }
        }
    }
    if (best.width > 0) {
        canvas_fill(canvas, best, LABEL_PAPER, LABEL_OPACITY);
        ui_text(stage->ui, canvas, best.x + best.width / 2, best.y + best.height / 2,
                PRINTED(FONT_CAPTION, INK_PRINT, ALIGN_CENTRE), name);
    }
}

static void print_labels(const map_layout_t *layout, const stage_t *stage, canvas_t *canvas)
{
    const plan_cell_t *cells = layout->plan->cells;
    for (int index = 0; index < COUNT_OF(layout->plan->cells); index++) {
        bool is_first = cells[index].room != NULL;
        for (int before = 0; is_first && before < index; before++) {
            is_first = !cells[before].room || strcmp(cells[before].area, cells[index].area) != 0;
        }
        if (is_first) {
            print_label(layout, stage, canvas, cells[index].area);
        }
    }
    const storey_t *roof = &layout->roof;
    int top = roof->origin.y - (roof->cells.y + roof->cells.height) * roof->cell_side;
    ui_text(stage->ui, canvas, roof->origin.x + roof->cells.x * roof->cell_side,
            top - LABEL_HEIGHT / 2 - 3, PRINTED(FONT_CAPTION, INK_PRINT, ALIGN_LEFT),
            strings_get(stage->strings, "map.roof"));
}

// A bow, as a hand draws it.
static void scribble_line(canvas_t *canvas, dot_t from, dot_t to)
{
    enum { STEPS = 6, BOW = 5 };
    dot_t last = from;
    for (int step = 1; step <= STEPS; step++) {
        int bulge = step * (STEPS - step);
        dot_t next = {from.x + (to.x - from.x) * step / STEPS +
                          (to.y - from.y) * bulge / (STEPS * STEPS * BOW / 2),
                      from.y + (to.y - from.y) * step / STEPS -
                          (to.x - from.x) * bulge / (STEPS * STEPS * BOW / 2)};
        map_line(canvas, last, next, INK_BALLPOINT);
        last = next;
    }
}

static void scribble(const map_layout_t *layout, const stage_t *stage, canvas_t *canvas, int note)
{
    for (const pin_t *pin = layout->pins; pin < layout->pins + layout->pin_count; pin++) {
        if (strcmp(pin->place->id, NOTES[note].place) == 0) {
            dot_t corner = NOTES[note].corner;
            ui_paragraph(stage->ui, canvas, (rect_t){corner.x, corner.y, NOTE_WIDTH, SCREEN_HEIGHT},
                         PRINTED(FONT_PEN, INK_BALLPOINT, ALIGN_LEFT),
                         map_text(stage, "note", pin->place->id));
            scribble_line(canvas, NOTES[note].start, pin->at);
            return;
        }
    }
}

void map_print_words(const map_layout_t *layout, const stage_t *stage, canvas_t *canvas)
{
    ui_text(stage->ui, canvas, HEADING_X, HEADING_Y, PRINTED(FONT_BANNER, INK_GREEN, ALIGN_CENTRE),
            strings_get(stage->strings, "map.heading"));
    ui_text(stage->ui, canvas, HEADING_X, SUBHEADING_Y,
            PRINTED(FONT_CAPTION, INK_PRINT, ALIGN_CENTRE),
            strings_get(stage->strings, "map.subheading"));
    for (int note = 0; note < COUNT_OF(NOTES); note++) {
        scribble(layout, stage, canvas, note);
    }
    print_labels(layout, stage, canvas);
}
