// Bingo's lit board, the monitor that shows each ball, the prize ladder and the help page.
#include <stdio.h>

#include "base/hash.h"
#include "scenes/bingo/bingo_table.h"

enum { LAMP_UNLIT, LAMP_LIT, LAMP_LETTERS };
enum { INK_UNLIT = 0x5c6874, INK_LIT = 0x300810, INK_LETTER = 0xfff4e0, INK_PASSED = 0x60485c };
enum {
    LADDER_GROUND = 0x0c0408,
    RUNG_GROUND = 0x28101f,
    RUNG_LIT = 0xf0b830,
    PIP_SPENT = 0x905810
};
enum { WARM_UP_MS = 120, BLINK_MS = 260, ROLL_IN_MS = 200 };
enum { LADDER_HEAD = 27, RUNG_HEIGHT = 33, MONITOR_FOOT = 26 };

void bingo_displays_load(bingo_table_t *bingo, stage_t *stage)
{
    closeup_t *closeup = bingo->table.closeup;
    bingo->board_screen = closeup_material(closeup, "board");
    bingo->monitor_screen = closeup_material(closeup, "monitor");
    bingo->ladder_screen = closeup_material(closeup, "ladder");
    bingo->lamps = asset_animation_for_visit(stage->assets, "draws/bingo_lamps.anm");
    bingo->monitor = asset_animation_for_visit(stage->assets, "draws/monitor.anm");
    bingo->shown_balls = asset_animation_for_visit(stage->assets, "draws/shown_balls.anm");
}

static const char *letter_of(const bingo_table_t *bingo, int column)
{
    static const char *const names[BINGO_SIDE] = {"b", "i", "n", "g", "o"};
    return table_text(&bingo->table, names[column]);
}

// The newest lamp warms up, and then blinks until the next is called.
static int newest_brightness(const bingo_table_t *bingo)
{
    bool is_dipped = bingo->table.phase == TABLE_DECIDING &&
                     !stage_blinks(bingo->table.stage, bingo->call_ms, BLINK_MS);
    return is_dipped ? OPAQUE_ALPHA / 2
                     : OPAQUE_ALPHA * min_int(bingo->call_ms, WARM_UP_MS) / WARM_UP_MS;
}

static rect_t lamp_at(const bingo_table_t *bingo, int row, int place)
{
    const animation_t *lamps = bingo->lamps;
    return (rect_t){place * lamps->width, row * lamps->height, lamps->width, lamps->height};
}

static void paint_lamp(const bingo_table_t *bingo, const ui_t *ui, canvas_t *canvas, int number,
                       int brightness)
{
    rect_t lamp = lamp_at(bingo, (number - 1) / BINGO_COLUMN_NUMBERS,
                          (number - 1) % BINGO_COLUMN_NUMBERS + 1);
    sheet_stamp(canvas, lamp, animation_frame(bingo->lamps, LAMP_UNLIT), OPAQUE_ALPHA);
    sheet_stamp(canvas, lamp, animation_frame(bingo->lamps, LAMP_LIT), brightness);
    sheet_number(ui, canvas, lamp, FONT_HEADING, brightness ? INK_LIT : INK_UNLIT, number);
}

static void paint_whole_board(const bingo_table_t *bingo, const ui_t *ui, canvas_t *canvas)
{
    for (int row = 0; row < BINGO_SIDE; row++) {
        rect_t lamp = lamp_at(bingo, row, 0);
        sheet_stamp(canvas, lamp, animation_frame(bingo->lamps, LAMP_LETTERS + row), OPAQUE_ALPHA);
        ui_text_in(ui, canvas, lamp, STYLE(FONT_TITLE, INK_LETTER, ALIGN_CENTRE),
                   letter_of(bingo, row));
    }
    int brightness[BINGO_NUMBERS + 1] = {0};
    for (int call = 0; call < bingo->called; call++) {
        brightness[bingo->game.balls[call]] = OPAQUE_ALPHA;
    }
    for (int number = 1; number <= BINGO_NUMBERS; number++) {
        paint_lamp(bingo, ui, canvas, number, brightness[number]);
    }
}

// Between calls only the newest lamp changes.
static void paint_board(const bingo_table_t *bingo, const ui_t *ui)
{
    closeup_t *closeup = bingo->table.closeup;
    canvas_t canvas = closeup_screen(closeup, bingo->board_screen);
    uint64_t contents = hash_integer(HASH_START, strings_language(bingo->table.stage->strings));
    contents =
        hash_bytes(contents, bingo->game.balls, sizeof *bingo->game.balls * (size_t)bingo->called);
    if (closeup_screen_changes(closeup, bingo->board_screen, contents)) {
        paint_whole_board(bingo, ui, &canvas);
    }
    if (bingo->called > 0) {
        paint_lamp(bingo, ui, &canvas, bingo->game.balls[bingo->called - 1],
                   newest_brightness(bingo));
    }
}

static void paint_shown_ball(const bingo_table_t *bingo, const ui_t *ui, canvas_t *canvas, int call,
                             int x)
{
    int number = bingo->game.balls[call];
    int column = (number - 1) / BINGO_COLUMN_NUMBERS;
    rect_t area = {x, 4, canvas->width, canvas->height - MONITOR_FOOT - 2};
    sheet_stamp(canvas, area, animation_frame(bingo->shown_balls, column), OPAQUE_ALPHA);
    ui_text(ui, canvas, x + area.width / 2, area.y + area.height / 2 - 20,
            PRINTED(FONT_NAME, INK_LIT, ALIGN_CENTRE), letter_of(bingo, column));
    area.y += 6;
    sheet_number(ui, canvas, area, FONT_BANNER, INK_DARK, number);
}

// Each ball rolls in from the right and pushes the last one out.
static void paint_monitor(const bingo_table_t *bingo, const stage_t *stage)
{
    canvas_t canvas = closeup_screen(bingo->table.closeup, bingo->monitor_screen);
    canvas_blit(&canvas, animation_frame(bingo->monitor, 0), 0, 0);
    if (bingo->called == 0) {
        ui_text(stage->ui, &canvas, canvas.width / 2, canvas.height / 2 - MONITOR_FOOT / 3,
                STYLE(FONT_BANNER, INK_GOLD, ALIGN_CENTRE), table_text(&bingo->table, "title"));
    }
    int x = fixed_mul(canvas.width, FIXED_ONE - fixed_smoothstep(bingo->call_ms, ROLL_IN_MS));
    for (int call = bingo->called - 1; call >= max_int(bingo->called - 2, 0); call--) {
        canvas_t rolling = canvas_window(&canvas, canvas.clip);
        paint_shown_ball(bingo, stage->ui, &rolling, call, x);
        x -= canvas.width;
    }
    phrase_t count = STRINGS_FORMAT(stage->strings, bingo->called ? "bingo.count" : "bingo.idle",
                                    NUMBER_ARGUMENT("call", bingo->called));
    ui_text(stage->ui, &canvas, canvas.width / 2, canvas.height - MONITOR_FOOT / 2 - 2,
            STYLE(FONT_LARGE, INK_LETTER, ALIGN_CENTRE), count.text);
    canvas_blit(&canvas, animation_frame(bingo->monitor, 1), 0, 0);
}

static bool is_rung_won(const bingo_table_t *bingo, int rung)
{
    for (int card = 0; card < bingo->game.card_count; card++) {
        int call = bingo->cards[card].winning_call;
        if (call && bingo_rung(call) == rung) {
            return true;
        }
    }
    return false;
}

static void paint_rung(const bingo_table_t *bingo, const stage_t *stage, canvas_t *canvas, int rung)
{
    const table_t *table = &bingo->table;
    rect_t area = {3, LADDER_HEAD + rung * RUNG_HEIGHT, canvas->width - 6, RUNG_HEIGHT - 3};
    int first_call = rung ? bingo_ladder[rung - 1].last_call + 1 : 1;
    int last_call = bingo_ladder[rung].last_call;
    bool is_running = table_is_in_round(&bingo->table);
    bool is_lit = is_running && rung == bingo_rung(bingo->called);
    bool is_won = is_rung_won(bingo, rung) && table->stake == bingo->played_stake;
    uint32_t ink = is_running && bingo->called > last_call ? INK_PASSED : INK_TEXT;
    canvas_fill(canvas, area, is_won ? INK_WIN : is_lit ? RUNG_LIT : RUNG_GROUND, OPAQUE_ALPHA);
    if (is_lit) {
        int spent = area.width * (bingo->called - first_call + 1) / (last_call - first_call + 1);
        canvas_fill(canvas, (rect_t){area.x, area.y + area.height - 3, spent, 3}, PIP_SPENT,
                    OPAQUE_ALPHA);
    }
    ink = is_lit || is_won ? INK_LIT : ink;
    phrase_t calls =
        STRINGS_FORMAT(stage->strings, "bingo.rung", NUMBER_ARGUMENT("first", first_call),
                       NUMBER_ARGUMENT("last", last_call));
    int middle = area.y + area.height / 2;
    ui_text(stage->ui, canvas, area.x + 6, middle, PRINTED(FONT_TITLE, ink, ALIGN_LEFT),
            calls.text);
    ui_text(stage->ui, canvas, area.x + area.width - 6, middle,
            PRINTED(FONT_TITLE, ink, ALIGN_RIGHT),
            strings_number(stage->strings, table->stake * bingo_ladder[rung].multiple).text);
}

static void paint_ladder(const bingo_table_t *bingo, const stage_t *stage)
{
    canvas_t canvas = closeup_screen(bingo->table.closeup, bingo->ladder_screen);
    canvas_fill(&canvas, canvas.clip, LADDER_GROUND, OPAQUE_ALPHA);
    ui_text(stage->ui, &canvas, 8, LADDER_HEAD / 2, PRINTED(FONT_LARGE, INK_BRASS, ALIGN_LEFT),
            table_text(&bingo->table, "ladder_calls"));
    ui_text(stage->ui, &canvas, canvas.width - 8, LADDER_HEAD / 2,
            PRINTED(FONT_LARGE, INK_BRASS, ALIGN_RIGHT), table_text(&bingo->table, "ladder_prize"));
    for (int rung = 0; rung < BINGO_RUNGS; rung++) {
        paint_rung(bingo, stage, &canvas, rung);
    }
}

void bingo_displays_paint(const bingo_table_t *bingo, const stage_t *stage)
{
    paint_board(bingo, stage->ui);
    paint_monitor(bingo, stage);
    paint_ladder(bingo, stage);
}

void bingo_help(const void *state, const stage_t *stage, help_page_t *page)
{
    const table_t *table = state;
    double loss_chance = 1;
    double exact_return = 0;
    for (int rung = 0; rung < BINGO_RUNGS; rung++) {
        double chance = (double)bingo_rung_chance(rung) / BINGO_CERTAIN;
        loss_chance -= chance;
        exact_return += chance * bingo_ladder[rung].multiple;
        phrase_t label = STRINGS_FORMAT(stage->strings, "bingo.row",
                                        NUMBER_ARGUMENT("call", bingo_ladder[rung].last_call));
        char prize[HELP_CELL_CAPACITY];
        snprintf(prize, sizeof prize, "×%d", bingo_ladder[rung].multiple);
        help_add_row(page, label.text, table_percent(table, chance).text, prize);
    }
    table_help_return(table, page, bingo_return() / 10000.0);
    rebate_help(stage, page, "bingo", exact_return, loss_chance);
    help_add_key(page, KEY_LEFT, table_text(table, "key_cards"))->keys[1] = KEY_RIGHT;
    help_add_key(page, KEY_N, table_text(table, "key_new"));
}
