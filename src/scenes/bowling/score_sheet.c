// The paper score sheet: every roll, and each frame's total once its bonus is known.
#include "scenes/bowling/match.h"

#include "scenes/bowling/monitor.h"

enum { NAME_WIDTH = 122, FRAME_WIDTH = 64, BOX = 26, HEADER = 26, CARD = 62, TOTAL_WIDTH = 84 };
enum { LAST_FRAME_WIDTH = 3 * BOX, TOP = 190, BORDER = 14 };
enum { WIDTH = NAME_WIDTH + (BOWLING_FRAMES - 1) * FRAME_WIDTH + LAST_FRAME_WIDTH + TOTAL_WIDTH };
enum { LEFT = (SCREEN_WIDTH - WIDTH) / 2, HEIGHT = HEADER + BOWLING_PLAYERS * CARD };
enum { PAPER = 0xece0c0, PRINT = 0x14585c, PENCIL = 0x242c50, RED = 0xb01c20, MARKER = 0xf8d048 };

static void enter_in(const stage_t *stage, canvas_t *canvas, rect_t box, font_id_t font,
                     uint32_t ink, const char *text)
{
    text_style_t style = PRINTED(font, ink, ALIGN_CENTRE);
    ui_text_in(stage->ui, canvas, box, style, text);
}

// Its left and lower sides.
static void rule(canvas_t *canvas, rect_t box, int opacity)
{
    canvas_fill(canvas, (rect_t){box.x, box.y, 1, box.height}, PRINT, opacity);
    canvas_fill(canvas, (rect_t){box.x, box.y + box.height, box.width, 1}, PRINT, opacity);
}

static rect_t column(int frame, int y, int height)
{
    return (rect_t){LEFT + NAME_WIDTH + (frame - 1) * FRAME_WIDTH, y,
                    frame == BOWLING_FRAMES ? LAST_FRAME_WIDTH : FRAME_WIDTH, height};
}

static void draw_frame(const stage_t *stage, canvas_t *canvas, const bowling_t *card, int frame,
                       rect_t cell)
{
    bowling_marks_t marks = bowling_marks(card, frame);
    int boxes = frame == BOWLING_FRAMES ? 3 : 2;
    rule(canvas, cell, OPAQUE_ALPHA);
    if (boxes == 2 && marks.text[0] == 'X') { // A strike is written in the corner.
        marks = (bowling_marks_t){" X"};
    }
    for (int ball = 0; ball < boxes; ball++) {
        rect_t box = {cell.x + cell.width - (boxes - ball) * BOX, cell.y, BOX, BOX};
        const char mark[] = {marks.text[ball], '\0'};
        if (ball > 0) {
            rule(canvas, box, OPAQUE_ALPHA / 2);
        }
        enter_in(stage, canvas, box, FONT_LARGE, mark[0] == 'X' || mark[0] == '/' ? RED : PENCIL,
                 mark);
    }
    int total = bowling_total(card, frame);
    if (total != BOWLING_PENDING) {
        enter_in(stage, canvas, (rect_t){cell.x, cell.y + BOX, cell.width, CARD - BOX}, FONT_TITLE,
                 PENCIL, strings_number(stage->strings, total).text);
    }
}

static void draw_card(const lane_t *lane, const stage_t *stage, canvas_t *canvas, int bowler)
{
    const bowling_t *card = &lane->cards[bowler];
    int y = TOP + HEADER + bowler * CARD;
    if (bowling_turn(lane->cards) == bowler) {
        canvas_fill(canvas, column(bowling_frame(card), y, CARD), MARKER, OPAQUE_ALPHA / 2);
    }
    rect_t name = {LEFT, y, NAME_WIDTH, CARD};
    rule(canvas, name, OPAQUE_ALPHA);
    enter_in(stage, canvas, name, FONT_HEADING, PENCIL, bowler_name(stage, lane->bowlers[bowler]));
    for (int frame = 1; frame <= BOWLING_FRAMES; frame++) {
        draw_frame(stage, canvas, card, frame, column(frame, y, CARD));
    }
    rect_t total = {LEFT + WIDTH - TOTAL_WIDTH, y, TOTAL_WIDTH, CARD};
    rule(canvas, total, OPAQUE_ALPHA);
    enter_in(stage, canvas, total, FONT_BANNER, RED,
             strings_number(stage->strings, bowling_score(card)).text);
}

void score_sheet_draw(const lane_t *lane, const stage_t *stage, canvas_t *canvas)
{
    ui_panel(stage->ui, canvas,
             (rect_t){LEFT - BORDER, TOP - BORDER, WIDTH + 2 * BORDER, HEIGHT + 2 * BORDER});
    canvas_fill(canvas, (rect_t){LEFT, TOP, WIDTH, HEIGHT}, PAPER, OPAQUE_ALPHA);
    canvas_fill(canvas, (rect_t){LEFT, TOP, WIDTH, HEADER}, PRINT, OPAQUE_ALPHA);
    phrase_t title = STRINGS_FORMAT(stage->strings, "bowling.tube.lane",
                                    NUMBER_ARGUMENT("number", lane->index + 1));
    enter_in(stage, canvas, (rect_t){LEFT, TOP, NAME_WIDTH, HEADER}, FONT_BODY, PAPER, title.text);
    for (int frame = 1; frame <= BOWLING_FRAMES; frame++) {
        enter_in(stage, canvas, column(frame, TOP, HEADER), FONT_BODY, PAPER,
                 strings_number(stage->strings, frame).text);
    }
    enter_in(stage, canvas, (rect_t){LEFT + WIDTH - TOTAL_WIDTH, TOP, TOTAL_WIDTH, HEADER},
             FONT_BODY, PAPER, strings_get(stage->strings, "bowling.total"));
    for (int bowler = 0; bowler < BOWLING_PLAYERS; bowler++) {
        draw_card(lane, stage, canvas, bowler);
    }
}
