// The last hand as a table of who did what on which street, with the cards that were seen.
#include "scenes/poker/sitting.h"

#include <stdio.h>

enum {
    PANEL_LEFT = 246,
    PANEL_WIDTH = 708,
    PANEL_MIDDLE = 258,
    TITLE_HEIGHT = 40,
    HEAD_HEIGHT = 44
};
enum { NAME_WIDTH = 140, RESULT_WIDTH = 106, ROW_PADDING = 4, LINE_HEIGHT = 17, MOST_LINES = 3 };
enum {
    CARD_GAP = 5,
    CARDS_IN_LINE = 4,
    STRIPE = 0xffe0b0,
    STRIPE_OPACITY = 14,
    INK_RED_SUIT = 0xf87868
};

void hand_log_add(hand_log_t *log, deed_t deed)
{
    if (log->count < LOG_CAPACITY) { // Only a long war of least raises could fill it.
        log->deeds[log->count++] = deed;
    }
}

typedef struct {
    const sitting_t *sitting;
    const hand_log_t *log;
    const ui_t *ui;
    canvas_t *canvas;
    int left, street_width;
} sheet_t;

static void write_at(const sheet_t *sheet, rect_t cell, int line, uint32_t ink, const char *text)
{
    rect_t box = {cell.x, cell.y + line * LINE_HEIGHT, cell.width - CARD_GAP, LINE_HEIGHT};
    ui_text_in(sheet->ui, sheet->canvas, box, STYLE(FONT_SMALL, ink, ALIGN_LEFT), text);
}

static void write_cards(const sheet_t *sheet, int x, int y, const card_t *cards, int count)
{
    static const char *const suits[SUIT_COUNT] = {"♣", "♦", "♥", "♠"};
    for (int index = 0; index < count; index++) {
        if (cards[index] == NO_CARD) {
            continue;
        }
        suit_t suit = card_suit(cards[index]);
        char name[POKER_KEY_CAPACITY];
        snprintf(name, sizeof name, "index.%d", card_rank(cards[index]));
        char text[POKER_KEY_CAPACITY];
        snprintf(text, sizeof text, "%s%s", words_text(sheet->sitting, name), suits[suit]);
        uint32_t ink = suit == SUIT_HEARTS || suit == SUIT_DIAMONDS ? INK_RED_SUIT : INK_TEXT;
        x += ui_text(sheet->ui, sheet->canvas, x, y + LINE_HEIGHT / 2,
                     STYLE(FONT_SMALL, ink, ALIGN_LEFT), text) +
             CARD_GAP;
    }
}

static void write_head(const sheet_t *sheet, int y)
{
    const poker_table_t *table = &sheet->log->ring.hand.table;
    for (int street = 0; street <= table->street; street++) {
        char name[POKER_KEY_CAPACITY];
        snprintf(name, sizeof name, "%s.street.%d", poker_design(table->variant)->id, street + 1);
        rect_t cell = {sheet->left + NAME_WIDTH + street * sheet->street_width, y,
                       sheet->street_width, 0};
        write_at(sheet, cell, 0, INK_BRASS,
                 strings_get(sheet->sitting->table.stage->strings, name));
        if (street > 0 && table->board_count > 0) {
            int end = POKER_BOARD_SIZE - (poker_design(table->variant)->street_count - 1 - street);
            int first = street == 1 ? 0 : end - 1;
            write_cards(sheet, cell.x, y + LINE_HEIGHT, table->board + first, end - first);
        }
    }
}

// A cell holds a seat's last few deeds of the street.
static void write_street(const sheet_t *sheet, rect_t cell, int chair, int street)
{
    deed_t deeds[LOG_CAPACITY];
    int count = 0;
    for (const deed_t *deed = sheet->log->deeds; deed < sheet->log->deeds + sheet->log->count;
         deed++) {
        if (deed->chair == chair && deed->street == street) {
            deeds[count++] = *deed;
        }
    }
    int first = max_int(count - MOST_LINES, 0);
    for (int index = first; index < count; index++) {
        write_at(sheet, cell, index - first, deed_ink(deeds[index].kind),
                 words_deed(sheet->sitting, deeds[index]).text);
    }
}

static void write_row(const sheet_t *sheet, int y, int seat)
{
    const poker_ring_t *ring = &sheet->log->ring;
    const strings_t *strings = sheet->sitting->table.stage->strings;
    int chair = poker_chair_of(ring, seat);
    poker_view_t view = poker_view(&ring->hand, poker_seat_of(ring, PLAYER_CHAIR));
    const poker_seat_t *seen = &view.table.seats[seat];
    write_at(sheet, (rect_t){sheet->left, y, NAME_WIDTH, 0}, 0, INK_BRASS,
             chair == PLAYER_CHAIR ? words_text(sheet->sitting, "you")
                                   : regular_name(strings, sheet->log->guests[chair]));
    write_cards(sheet, sheet->left, y + LINE_HEIGHT, seen->cards,
                min_int(seen->card_count, CARDS_IN_LINE));
    write_cards(sheet, sheet->left, y + 2 * LINE_HEIGHT, seen->cards + CARDS_IN_LINE,
                seen->card_count - CARDS_IN_LINE);
    rect_t cell = {sheet->left + NAME_WIDTH, y, sheet->street_width, 0};
    for (int street = 0; street < poker_design(ring->variant)->street_count; street++) {
        write_street(sheet, cell, chair, street);
        cell.x += cell.width;
    }
    int64_t net = -seen->committed;
    for (int index = 0; index < ring->hand.pot_count; index++) {
        net += poker_share(&ring->hand.pots[index], seat);
    }
    cell.width = RESULT_WIDTH;
    write_at(sheet, cell, 0,
             net > 0   ? INK_WIN
             : net < 0 ? INK_LOSS
                       : INK_SECONDARY,
             strings_signed(strings, net).text);
    if (seen->is_shown) {
        poker_category_t category = poker_category(poker_seat_rank(&view.table, seat));
        write_at(sheet, cell, 1, INK_TEXT, words_category(sheet->sitting, category));
    }
}

void hand_log_draw(const sitting_t *sitting, canvas_t *canvas)
{
    enum { ROW_HEIGHT = MOST_LINES * LINE_HEIGHT + ROW_PADDING };
    const hand_log_t *log = &sitting->last_log;
    int height = TITLE_HEIGHT + HEAD_HEIGHT + log->ring.chair_count * ROW_HEIGHT + UI_MARGIN;
    rect_t panel = {PANEL_LEFT, PANEL_MIDDLE - height / 2, PANEL_WIDTH, height};
    int width = PANEL_WIDTH - 2 * UI_MARGIN;
    sheet_t sheet = {sitting,
                     log,
                     sitting->table.stage->ui,
                     canvas,
                     panel.x + UI_MARGIN,
                     (width - NAME_WIDTH - RESULT_WIDTH) /
                         poker_design(log->ring.variant)->street_count};
    ui_panel(sheet.ui, canvas, panel);
    phrase_t title = words_with_chips(sitting, "log.title", poker_pot_total(&log->ring.hand.table));
    ui_text(sheet.ui, canvas, panel.x + panel.width / 2, panel.y + TITLE_HEIGHT / 2 + ROW_PADDING,
            STYLE(FONT_HEADING, INK_GOLD, ALIGN_CENTRE), title.text);
    write_head(&sheet, panel.y + TITLE_HEIGHT + ROW_PADDING);
    for (int seat = 0; seat < log->ring.chair_count; seat++) {
        int y = panel.y + TITLE_HEIGHT + HEAD_HEIGHT + seat * ROW_HEIGHT;
        if (seat % 2 == 0) {
            canvas_fill(canvas,
                        (rect_t){sheet.left - ROW_PADDING, y, width + 2 * ROW_PADDING, ROW_HEIGHT},
                        STRIPE, STRIPE_OPACITY);
        }
        write_row(&sheet, y + ROW_PADDING / 2, seat);
    }
}
