// Small plates that stand by things on the table, and the amounts that the kit shows on them.
#include "scenes/table/kit.h"

enum { LABEL_HEIGHT = 20, LABEL_PADDING = 7, LABEL_DROP = 12, SCREEN_MARGIN = 2 };
enum { MOST_AMOUNTS = 24 };

typedef struct {
    rect_t tags[MOST_AMOUNTS];
    int count;
} amounts_t;

static rect_t tag_at(const ui_t *ui, int x, int y, const char *text)
{
    int width = ui_text_width(ui, FONT_SMALL, text) + 2 * LABEL_PADDING;
    return (rect_t){clamp_int(x - width / 2, SCREEN_MARGIN, SCREEN_WIDTH - SCREEN_MARGIN - width),
                    clamp_int(y - LABEL_HEIGHT / 2, SCREEN_MARGIN,
                              SCREEN_HEIGHT - SCREEN_MARGIN - LABEL_HEIGHT),
                    width, LABEL_HEIGHT};
}

static void draw_tag(const ui_t *ui, canvas_t *canvas, rect_t tag, uint32_t ink, const char *text)
{
    ui_tag(canvas, tag);
    ui_text(ui, canvas, tag.x + tag.width / 2, tag.y + tag.height / 2,
            STYLE(FONT_SMALL, ink, ALIGN_CENTRE), text);
}

void table_label_at(const table_t *table, canvas_t *canvas, int x, int y, uint32_t ink,
                    const char *text)
{
    const ui_t *ui = table->stage->ui;
    draw_tag(ui, canvas, tag_at(ui, x, y, text), ink, text);
}

void table_label(const table_t *table, canvas_t *canvas, vector_t point, uint32_t ink,
                 const char *text)
{
    screen_point_t seen = closeup_project(table->closeup, point);
    if (seen.is_ahead) {
        table_label_at(table, canvas, seen.x, seen.y, ink, text);
    }
}

static bool overlaps_any(const amounts_t *amounts, rect_t tag)
{
    for (const rect_t *other = amounts->tags; other < amounts->tags + amounts->count; other++) {
        if (rects_overlap(tag, *other)) {
            return true;
        }
    }
    return false;
}

// Below the pile and any amount already there, or above it where the bar would be in the way.
static void label_pile(const table_t *table, canvas_t *canvas, amounts_t *amounts,
                       const chip_pile_t *pile, uint32_t ink, phrase_t text)
{
    const ui_t *ui = table->stage->ui;
    vector_t edge = pile->at;
    edge.z -= fixed_mul(CHIP_RADIUS, table->chips.scale);
    screen_point_t seen = closeup_project(table->closeup, edge);
    if (!seen.is_ahead || !rect_contains(canvas->clip, seen.x, seen.y) ||
        amounts->count == MOST_AMOUNTS) {
        return;
    }
    // It may touch the pile's foot: above the pile it would hide what the bet pays.
    bool is_low = seen.y + LABEL_DROP > TABLE_BAR_TOP;
    int middle = min_int(seen.y + LABEL_DROP, TABLE_BAR_TOP - LABEL_HEIGHT / 2);
    rect_t tag = tag_at(ui, seen.x, middle, text.text);
    if (is_low) {
        tag.y = closeup_project(table->closeup, chips_top(&table->chips, pile)).y - LABEL_HEIGHT -
                LABEL_DROP;
    }
    while (overlaps_any(amounts, tag)) {
        tag.y += is_low ? -1 : 1;
    }
    amounts->tags[amounts->count++] = tag;
    draw_tag(ui, canvas, tag, ink, text.text);
}

void table_draw_amounts(const table_t *table, canvas_t *canvas)
{
    const strings_t *strings = table->stage->strings;
    amounts_t amounts = {.count = 0};
    for (int spot = 0; spot < table_spot_count(table); spot++) {
        const table_bet_t *bet = &table->layout.bets[spot];
        if (bet->winnings.amount > 0) {
            label_pile(table, canvas, &amounts, &bet->winnings, INK_WIN,
                       strings_signed(strings, bet->winnings.amount));
        } else if (bet->pile.amount > 0 && table_has_boxes(table)) {
            label_pile(table, canvas, &amounts, &bet->pile, INK_TEXT,
                       strings_number(strings, bet->pile.amount));
        }
    }
}
