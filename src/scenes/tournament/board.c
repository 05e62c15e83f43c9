// The display on the wall: the level, the blinds, the players left and the prizes.
#include "scenes/tournament/contest.h"

enum { GLASS = 0x0c0606, DIVIDER = 0x402410, CAPTION = 0xc89050, LAMP = 0xffb030 };
enum { LIT_LAMP = 0xfff0c0, WARNING_LAMP = 0xff6040, PRIZE_LAMP = 0x98e870 };
enum { CAPTION_Y = 11, VALUE_TOP = 20, VALUE_HEIGHT = 26, PRIZE_TOP = 4, PRIZE_ROW = 20 };
enum { LEVEL_WIDTH = 53, BLINDS_WIDTH = 84, RISE_WIDTH = 56, PLAYERS_WIDTH = 47, PADDING = 4 };
enum { BLINK_MS = 500 };

typedef struct {
    const table_t *table;
    canvas_t canvas;
    int left;
} board_t;

static void add_column(board_t *board, int width, const char *caption, phrase_t value, uint32_t ink)
{
    const ui_t *ui = board->table->stage->ui;
    ui_text(ui, &board->canvas, board->left + width / 2, CAPTION_Y,
            PRINTED(FONT_CAPTION, CAPTION, ALIGN_CENTRE), table_text(board->table, caption));
    ui_text_in(ui, &board->canvas, (rect_t){board->left + 1, VALUE_TOP, width - 2, VALUE_HEIGHT},
               PRINTED(FONT_LARGE, ink, ALIGN_CENTRE), value.text);
    board->left += width;
    canvas_fill(&board->canvas, (rect_t){board->left, 0, 1, board->canvas.height}, DIVIDER,
                OPAQUE_ALPHA);
}

static void add_prizes(board_t *board, tournament_kind_t kind)
{
    static const char *const numerals[TOURNAMENT_PAID_PLACES] = {"I", "II"};
    const stage_t *stage = board->table->stage;
    int width = board->canvas.width - board->left;
    if (kind == TOURNAMENT_FINAL) {
        add_column(board, width, "board.prize",
                   strings_format(stage->strings, "tournament.board.title", NULL, 0), PRIZE_LAMP);
        return;
    }
    for (int index = 0; index < TOURNAMENT_PAID_PLACES; index++) {
        rect_t row = {board->left + PADDING + 1, PRIZE_TOP + index * PRIZE_ROW,
                      width - 2 * PADDING - 1, PRIZE_ROW};
        ui_text_in(stage->ui, &board->canvas, row, PRINTED(FONT_NAME, CAPTION, ALIGN_LEFT),
                   numerals[index]);
        ui_text_in(stage->ui, &board->canvas, row, PRINTED(FONT_BODY, PRIZE_LAMP, ALIGN_RIGHT),
                   strings_number(stage->strings, tournament_prize(kind, index + 1)).text);
    }
}

void contest_paint_board(const contest_t *contest)
{
    const table_t *table = &contest->sitting.table;
    const strings_t *strings = table->stage->strings;
    tournament_t standings = contest_is_on(contest)
                                 ? contest->field.standings
                                 : tournament_begin(rounds_chosen_kind(contest), 0);
    poker_stakes_t stakes = tournament_stakes(&standings);
    int to_rise = tournament_hands_to_rise(&standings);
    bool is_lit = contest->rise_ms > 0 && stage_blinks(table->stage, contest->rise_ms, BLINK_MS);
    uint32_t ink = is_lit ? LIT_LAMP : LAMP;
    board_t board = {table, closeup_screen(table->closeup, contest->display), 0};
    canvas_fill(&board.canvas, board.canvas.clip, GLASS, OPAQUE_ALPHA);
    add_column(&board, LEVEL_WIDTH, "board.level",
               strings_number(strings, tournament_level(&standings)), ink);
    add_column(&board, BLINDS_WIDTH, "board.blinds",
               STRINGS_FORMAT(strings, "tournament.board.stakes",
                              NUMBER_ARGUMENT("small", stakes.small),
                              NUMBER_ARGUMENT("big", stakes.big)),
               ink);
    add_column(&board, RISE_WIDTH, "board.rise",
               to_rise > 0 ? strings_number(strings, to_rise) : (phrase_t){"—"},
               to_rise == 1 ? WARNING_LAMP : LAMP);
    add_column(&board, PLAYERS_WIDTH, "board.players",
               strings_number(strings, max_int(tournament_players_left(&standings), 1)), LAMP);
    add_prizes(&board, standings.kind);
}
