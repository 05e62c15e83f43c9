// The picture on the video poker's tube. It is painted in dots, and then each line is doubled.
#include "scenes/cabinet/dots.h"
#include "scenes/videopoker/terminal.h"

#include <stdlib.h>
#include <string.h>

// tools/art/cabinets/poker_case.py puts the cards' spots at the same places.
enum { LEFT = 10, RIGHT = 246, MIDDLE = 128, CARD_PITCH = 48, CARDS_TOP = 86 };
enum { TABLE_TOP = 8, TABLE_ROWS = 5, ROW_HEIGHT = 10, TABLE_INSET = 4 };
enum { MESSAGE_TOP = 64, TAGS_TOP = 76, NAMES_TOP = 152, METERS_TOP = 162, METER_INSET = 6 };
enum { BLUE = 0x1020a8, NAVY = 0x080c48, YELLOW = 0xf8e040, RED = 0xd01828, WHITE = 0xffffff };
enum { CYAN = 0x60e8f8, GREEN = 0x50f070, DIMMING = 120, BLINK_MS = 700, FLASH_MS = 260 };
enum { HUM_HEIGHT = 44, HUM_TICKS_PER_ROW = 5, HUM_OPACITY = 7 };

typedef struct {
    const terminal_t *terminal;
    const table_t *table;
    canvas_t canvas;
} picture_t;

static void letter(picture_t *picture, int x, int y, uint32_t colour, align_t align,
                   const char *text)
{
    dots_draw(&picture->canvas, (dots_t){picture->terminal->font, colour, align, 1}, x, y, text);
}

static void fill(picture_t *picture, rect_t area, uint32_t colour)
{
    canvas_fill(&picture->canvas, area, colour, OPAQUE_ALPHA);
}

static phrase_t number(const picture_t *picture, int64_t value)
{
    return strings_number(picture->table->stage->strings, value);
}

// In chips, at the stake that is chosen.
static void paint_pay_table(picture_t *picture)
{
    const terminal_t *terminal = picture->terminal;
    rect_t frame = {LEFT, TABLE_TOP, RIGHT - LEFT, TABLE_ROWS * ROW_HEIGHT + 1};
    fill(picture, rect_grown(frame, 1), YELLOW);
    fill(picture, frame, NAVY);
    fill(picture, (rect_t){MIDDLE, frame.y, 1, frame.height}, YELLOW);
    for (int made = 0; made < VIDEOPOKER_NOTHING; made++) {
        int column = made / TABLE_ROWS;
        rect_t cell = {column ? MIDDLE + 1 : LEFT, TABLE_TOP + made % TABLE_ROWS * ROW_HEIGHT,
                       MIDDLE - LEFT - column, ROW_HEIGHT + 1};
        bool is_lit = made == (int)terminal->made && (terminal->counted == terminal->won ||
                                                      panel_blinks(picture->table, FLASH_MS));
        if (is_lit) {
            fill(picture, cell, RED);
        }
        uint32_t ink = is_lit ? WHITE : YELLOW;
        letter(picture, cell.x + TABLE_INSET, cell.y + 2, ink, ALIGN_LEFT,
               terminal_class_name(picture->table, (videopoker_class_t)made));
        letter(picture, cell.x + cell.width - TABLE_INSET, cell.y + 2, ink, ALIGN_RIGHT,
               number(picture, picture->table->stake * videopoker_prizes[made].multiplier).text);
    }
}

static void paint_message(picture_t *picture)
{
    const terminal_t *terminal = picture->terminal;
    const table_t *table = picture->table;
    if (terminal->has_result) {
        letter(picture, MIDDLE, MESSAGE_TOP, terminal->won > 0 ? WHITE : CYAN, ALIGN_CENTRE,
               terminal_class_name(table, terminal->made));
    } else if (table->phase == TABLE_DECIDING) {
        letter(picture, MIDDLE, MESSAGE_TOP, CYAN, ALIGN_CENTRE, table_text(table, "choose"));
    } else if (table->phase == TABLE_BETTING) {
        letter(picture, MIDDLE, MESSAGE_TOP, panel_blinks(table, 2 * BLINK_MS) ? WHITE : CYAN,
               ALIGN_CENTRE, table_text(table, "invite"));
    }
}

static bool is_advised(const table_t *table, int place)
{
    return table->talk.has_advice && table->phase == TABLE_DECIDING &&
           table->talk.advice.kind == TERMINAL_MOVE_DRAW &&
           videopoker_is_held(table->talk.advice.target, place);
}

static bool is_hovered(const table_t *table, int place)
{
    const char *name = terminal_card_name(place);
    rect_t rect = closeup_rect(table->closeup, closeup_spot(table->closeup, name));
    return table->phase == TABLE_DECIDING && table_look_of(table, name, rect).hovered;
}

// The tag over a card and the border round it.
static void paint_marks(picture_t *picture, int place, rect_t card)
{
    const table_t *table = picture->table;
    int middle = card.x + card.width / 2;
    bool is_held = videopoker_is_held(picture->terminal->hold, place);
    if (is_held && !picture->terminal->has_result) {
        rect_t tag = {card.x, TAGS_TOP - 2, card.width, card.height + card.y - TAGS_TOP + 2};
        fill(picture, rect_grown(tag, 1), YELLOW);
        letter(picture, middle, TAGS_TOP, NAVY, ALIGN_CENTRE, table_text(table, "held"));
    } else if (is_advised(table, place)) {
        fill(picture, rect_grown(card, 1), GREEN);
        letter(picture, middle, TAGS_TOP, panel_blinks(table, BLINK_MS) ? GREEN : WHITE,
               ALIGN_CENTRE, table_text(table, "advised"));
    } else if (is_hovered(table, place)) {
        fill(picture, rect_grown(card, 1), CYAN);
    }
}

static void paint_card(picture_t *picture, int place)
{
    const terminal_t *terminal = picture->terminal;
    rect_t area = {LEFT + place * CARD_PITCH, CARDS_TOP, terminal->cards->width,
                   terminal->cards->height};
    paint_marks(picture, place, area);
    int past_edge_ms = FLIP_MS / 2 - min_int(terminal->hidden_ms[place], FLIP_MS);
    int width = max_int(area.width * abs(past_edge_ms) / (FLIP_MS / 2), 1);
    const stage_t *stage = picture->table->stage;
    int deck = 2 * (int)strings_language(stage->strings) + stage->settings->four_colour_deck;
    int frame = past_edge_ms > 0 ? deck * DECK_SIZE + terminal->deal.cards[place]
                                 : terminal->cards->frame_count - 1;
    canvas_blit_scaled(&picture->canvas, animation_frame(terminal->cards, frame),
                       (rect_t){area.x + (area.width - width) / 2, area.y, width, area.height},
                       OPAQUE_ALPHA);
    if (terminal->won > 0 &&
        !videopoker_is_held(videopoker_winning_cards(terminal->deal.cards), place)) {
        canvas_fill(&picture->canvas, area, BLUE, DIMMING);
    }
}

static void paint_meter(picture_t *picture, int x, align_t align, const char *name, int64_t value)
{
    letter(picture, x, NAMES_TOP, CYAN, align, table_text(picture->table, name));
    letter(picture, x, METERS_TOP, WHITE, align, number(picture, value).text);
}

void terminal_paint(const terminal_t *terminal)
{
    const table_t *table = &terminal->table;
    canvas_t tube = closeup_screen(table->closeup, terminal->tube);
    int lines = tube.height / 2;
    picture_t picture = {terminal, table, canvas_window(&tube, (rect_t){0, 0, tube.width, lines})};
    fill(&picture, picture.canvas.clip, BLUE);
    paint_pay_table(&picture);
    paint_message(&picture);
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        paint_card(&picture, place);
    }
    paint_meter(&picture, LEFT + METER_INSET, ALIGN_LEFT, "bet", table->stake);
    paint_meter(&picture, MIDDLE, ALIGN_CENTRE, "win", terminal->counted);
    paint_meter(&picture, RIGHT - METER_INSET, ALIGN_RIGHT, "credit", table->show.bank);

    // The mains hum of an old tube: a pale band that creeps down it.
    int hum_top = (int)(table->stage->tick / HUM_TICKS_PER_ROW % (lines + HUM_HEIGHT)) - HUM_HEIGHT;
    canvas_fill(&picture.canvas, (rect_t){0, hum_top, tube.width, HUM_HEIGHT}, CYAN, HUM_OPACITY);
    size_t width = (size_t)tube.width;
    for (size_t row = (size_t)tube.height - 1; row > 0; row--) {
        memcpy(tube.pixels + row * width, tube.pixels + row / 2 * width, width * sizeof(uint32_t));
    }
    canvas_blit(&tube, animation_frame(terminal->glass, 0), 0, 0);
}
