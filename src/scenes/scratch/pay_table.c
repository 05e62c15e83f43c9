// Prizes, odds and rules in words, beside the ticket and on the help page. Every figure comes from
// the tables that pay.
#include "scenes/scratch/counter.h"

#include <stdio.h>

#include "ui/ui.h"

enum { MOST_LINES = 8, KEY_CAPACITY = 48, ICON_PITCH = 24, RULE_HEIGHT = 44, PADDING = 6 };
enum { STRIPE = 0xffe0c0, STRIPE_OPACITY = 10, TOP_PRIZE = 0xc8302c, WON = 0x58b848 };
enum { HIGHLIGHT_OPACITY = 64 };

typedef struct {
    scratch_prize_t lines[MOST_LINES];
    int count;
} pay_table_t;

// The winning lines, with those that a player could not tell apart added together.
static pay_table_t pay_table(scratch_kind_t kind)
{
    const scratch_design_t *design = scratch_design(kind);
    pay_table_t table = {.count = 1};
    table.lines[0] = design->prizes[0];
    for (int index = 1; index < design->prize_count - 1; index++) {
        scratch_prize_t prize = design->prizes[index];
        scratch_prize_t *last = &table.lines[table.count - 1];
        if (prize.win == last->win && prize.percent == last->percent &&
            !scratch_prints_symbols(kind)) {
            last->chance += prize.chance;
        } else {
            table.lines[table.count++] = prize;
        }
    }
    return table;
}

const char *counter_ticket_text(const stage_t *stage, scratch_kind_t kind, const char *part)
{
    char key[KEY_CAPACITY];
    snprintf(key, sizeof key, "scratch.%s.%s", scratch_design(kind)->id, part);
    const char *text = strings_get(stage->strings, key);
    return text == key ? "" : text; // A missing string comes back as the key, which is ours.
}

// Tenths, without a decimal where it would be zero.
static phrase_t tenths_text(const stage_t *stage, int tenths)
{
    return tenths % 10 ? strings_decimal(stage->strings, tenths, 1)
                       : strings_number(stage->strings, tenths / 10);
}

phrase_t counter_return_text(const stage_t *stage, scratch_kind_t kind)
{
    phrase_t figure = strings_decimal(stage->strings, scratch_return(kind) / 1000, 1);
    return STRINGS_FORMAT(stage->strings, "scratch.percent", TEXT_ARGUMENT("figure", figure.text));
}

static phrase_t multiplier_text(const stage_t *stage, int percent)
{
    phrase_t figure = tenths_text(stage, percent / 10);
    return STRINGS_FORMAT(stage->strings, "scratch.times", TEXT_ARGUMENT("figure", figure.text));
}

static phrase_t chance_text(const stage_t *stage, int chance)
{
    enum { WHOLE_FROM = 100 }; // "1 in 9.1", but "1 in 83".
    int tenths = (10 * SCRATCH_CERTAIN + chance / 2) / chance;
    int whole = (SCRATCH_CERTAIN + chance / 2) / chance;
    phrase_t figure = tenths_text(stage, tenths < WHOLE_FROM ? tenths : whole * 10);
    return STRINGS_FORMAT(stage->strings, "scratch.one_in", TEXT_ARGUMENT("figure", figure.text));
}

// Fills in the icons that stand for a line, and returns how many there are.
static int icons_of(const stage_t *stage, scratch_kind_t kind, const scratch_prize_t *line,
                    int frames[HELP_MOST_ICONS])
{
    if (scratch_prints_symbols(kind)) {
        frames[0] = frames[1] = frames[2] = (int)line->symbol;
        return SCRATCH_ROW_LENGTH;
    }
    switch (line->win) {
    case SCRATCH_WIN_DOUBLE:
        frames[0] = ICON_DOUBLE;
        return 1;
    case SCRATCH_WIN_TENFOLD:
        frames[0] = ICON_TENFOLD;
        return 1;
    case SCRATCH_WIN_ALL:
        frames[0] = ICON_ALL + (int)strings_language(stage->strings);
        return 1;
    default:
        frames[0] = ICON_WINNING;
        frames[1] = ICON_PLAYER;
        return scratch_design(kind)->play == SCRATCH_PLAY_NUMBERS ? 2 : 0;
    }
}

// ---- Beside the ticket

static void draw_icons(const counter_t *counter, const stage_t *stage, canvas_t *canvas,
                       const scratch_prize_t *line, rect_t row)
{
    int frames[HELP_MOST_ICONS];
    int count = icons_of(stage, counter->kind, line, frames);
    int x = row.x + (row.width - count * ICON_PITCH) / 2;
    for (int index = 0; index < count; index++) {
        image_t icon = animation_frame(counter->art.icons, frames[index]);
        canvas_blit(canvas, icon, x + index * ICON_PITCH, row.y + (row.height - icon.height) / 2);
    }
}

static bool has_just_paid(const counter_t *counter, const scratch_prize_t *line)
{
    const scratch_ticket_t *ticket = &counter->sheet.ticket;
    if (counter->phase != PHASE_RESULT || counter->sheet.is_specimen ||
        counter->result.payout != ticket->price * line->percent / 100) {
        return false;
    }
    int field = 0;
    while (scratch_award(ticket, field) == 0) {
        field++;
    }
    return !scratch_prints_symbols(ticket->kind) ||
           ticket->fields[field].value == (int)line->symbol;
}

static void draw_amount(const counter_t *counter, const stage_t *stage, canvas_t *canvas,
                        rect_t row, int percent, bool is_top)
{
    phrase_t amount = strings_number(stage->strings, counter->price * percent / 100);
    ui_text(stage->ui, canvas, row.x + row.width - PADDING, row.y + row.height / 2,
            STYLE(FONT_NAME, is_top ? INK_GOLD : INK_TEXT, ALIGN_RIGHT), amount.text);
}

static void draw_prizes(const counter_t *counter, const stage_t *stage, canvas_t *canvas,
                        const pay_table_t *table, rect_t area)
{
    enum { LEAD_WIDTH = 3 * ICON_PITCH + PADDING };
    int height = area.height / table->count;
    for (int index = 0; index < table->count; index++) {
        const scratch_prize_t *line = &table->lines[index];
        rect_t row = {area.x, area.y + index * height, area.width, height};
        int middle = row.y + height / 2;
        if (has_just_paid(counter, line)) {
            canvas_fill(canvas, row, WON, 2 * HIGHLIGHT_OPACITY);
        } else if (index % 2 == 0) {
            canvas_fill(canvas, row, index ? STRIPE : TOP_PRIZE,
                        index ? STRIPE_OPACITY : HIGHLIGHT_OPACITY);
        }
        if (scratch_prints_symbols(counter->kind)) {
            draw_icons(counter, stage, canvas, line, (rect_t){row.x, row.y, LEAD_WIDTH, height});
        } else {
            ui_text(stage->ui, canvas, row.x + PADDING, middle,
                    STYLE(FONT_SMALL, INK_TEXT, ALIGN_LEFT), chance_text(stage, line->chance).text);
        }
        ui_text(stage->ui, canvas, row.x + LEAD_WIDTH + 2 * PADDING, middle,
                STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT),
                multiplier_text(stage, line->percent).text);
        draw_amount(counter, stage, canvas, row, line->percent, index == 0);
    }
}

static const scratch_prize_t *find_line(const pay_table_t *table, scratch_win_t win)
{
    for (int index = 0; index < table->count; index++) {
        if (table->lines[index].win == win) {
            return &table->lines[index];
        }
    }
    return NULL;
}

// A ticket with bonus markers needs their meanings more than a list of amounts.
static void draw_markers(const counter_t *counter, const stage_t *stage, canvas_t *canvas,
                         const pay_table_t *table, rect_t area)
{
    enum { LEAD_WIDTH = 2 * ICON_PITCH + PADDING };
    static const struct {
        scratch_win_t win;
        const char *key;
    } meanings[] = {{SCRATCH_WIN_PLAIN, "scratch.means.match"},
                    {SCRATCH_WIN_DOUBLE, "scratch.means.double"},
                    {SCRATCH_WIN_TENFOLD, "scratch.means.tenfold"},
                    {SCRATCH_WIN_ALL, "scratch.means.all"}};
    rect_t row = {area.x, area.y, area.width, area.height - 3 * RULE_HEIGHT};
    canvas_fill(canvas, row, TOP_PRIZE, HIGHLIGHT_OPACITY);
    ui_text(stage->ui, canvas, row.x + PADDING, row.y + row.height / 2,
            STYLE(FONT_SMALL, INK_TEXT, ALIGN_LEFT), strings_get(stage->strings, "scratch.top"));
    draw_amount(counter, stage, canvas, row, table->lines[0].percent, true);
    for (int index = 0; index < COUNT_OF(meanings); index++) {
        const scratch_prize_t *line = find_line(table, meanings[index].win);
        if (!line) {
            continue;
        }
        row = (rect_t){area.x, row.y + row.height, area.width, RULE_HEIGHT};
        canvas_fill(canvas, row, STRIPE, line->win == SCRATCH_WIN_DOUBLE ? STRIPE_OPACITY : 0);
        draw_icons(counter, stage, canvas, line, (rect_t){row.x, row.y, LEAD_WIDTH, row.height});
        const char *text = strings_get(stage->strings, meanings[index].key);
        rect_t box = {row.x + LEAD_WIDTH + 2, row.y, row.width - LEAD_WIDTH - 2, row.height};
        box.y += (row.height - ui_paragraph_height(stage->ui, FONT_SMALL, box.width, text)) / 2;
        ui_paragraph(stage->ui, canvas, box, STYLE(FONT_SMALL, INK_TEXT, ALIGN_LEFT), text);
    }
}

void counter_draw_pay_table(const counter_t *counter, const stage_t *stage, canvas_t *canvas,
                            rect_t area)
{
    pay_table_t table = pay_table(counter->kind);
    if (find_line(&table, SCRATCH_WIN_DOUBLE)) {
        draw_markers(counter, stage, canvas, &table, area);
    } else {
        draw_prizes(counter, stage, canvas, &table, area);
    }
}

// ---- The help page

static void add_help_row(const counter_t *counter, const stage_t *stage, help_page_t *page,
                         const scratch_prize_t *line)
{
    static const char *const names[] = {
        [SCRATCH_WIN_PLAIN] = "scratch.line.match",
        [SCRATCH_WIN_TWO_MATCHES] = "scratch.line.two_matches",
        [SCRATCH_WIN_DOUBLE] = "scratch.line.double",
        [SCRATCH_WIN_TENFOLD] = "scratch.line.tenfold",
        [SCRATCH_WIN_ALL] = "scratch.line.all",
    };
    phrase_t times = multiplier_text(stage, line->percent);
    phrase_t chance = chance_text(stage, line->chance);
    phrase_t prize = strings_number(stage->strings, counter->price * line->percent / 100);
    bool has_numbers = scratch_design(counter->kind)->play == SCRATCH_PLAY_NUMBERS;
    const char *label = has_numbers ? strings_get(stage->strings, names[line->win]) : times.text;
    help_row_t *row = help_add_row(page, label, chance.text, prize.text);
    row->icons = counter->art.icons;
    row->icon_count = icons_of(stage, counter->kind, line, row->icon_frames);
}

static void add_help_keys(const counter_t *counter, const stage_t *stage, help_page_t *page)
{
    static const struct {
        const char *label;
        scan_code_t keys[3];
    } entries[] = {
        {"scratch.key.act", {KEY_SPACE}},
        {"scratch.all", {KEY_F}},
        {"scratch.key.next", {KEY_ENTER}},
        {"scratch.price", {KEY_1, KEY_1 + 1, KEY_1 + 2}},
        {"scratch.key.ticket", {KEY_T, KEY_LEFT, KEY_RIGHT}},
        {"scratch.key.zoom", {KEY_Z, KEY_MINUS, KEY_EQUALS}},
        {"scratch.key.pace", {KEY_P}},
        {"scratch.advice", {KEY_H}},
        {"scratch.leave", {KEY_ESCAPE}},
    };
    for (int index = 0; index < COUNT_OF(entries); index++) {
        const scan_code_t *keys = entries[index].keys;
        if (keys[0] != KEY_Z || counter_can_zoom(counter)) {
            help_key_t *entry =
                help_add_key(page, keys[0], strings_get(stage->strings, entries[index].label));
            entry->keys[1] = keys[1];
            entry->keys[2] = keys[2];
        }
    }
}

void counter_help(const counter_t *counter, const stage_t *stage, help_page_t *page)
{
    scratch_kind_t kind = counter->kind;
    help_set_title(page, counter_ticket_text(stage, kind, "name"));
    help_add_paragraph(page, counter_ticket_text(stage, kind, "rules"));
    help_add_paragraph(page, strings_get(stage->strings, "scratch.about.coin"));
    help_add_paragraph(page, strings_get(stage->strings, "scratch.about.leaving"));
    pay_table_t table = pay_table(kind);
    for (int index = 0; index < table.count; index++) {
        add_help_row(counter, stage, page, &table.lines[index]);
    }
    phrase_t share = counter_return_text(stage, kind);
    int winners = scratch_win_chance(kind) / (SCRATCH_CERTAIN / 100);
    phrase_t line = STRINGS_FORMAT(
        stage->strings, "scratch.about.return", TEXT_ARGUMENT("return", share.text),
        NUMBER_ARGUMENT("winners", winners), NUMBER_ARGUMENT("price", counter->price));
    help_set_return(page, line.text);
    rebate_help(stage, page, SCRATCH_ID, (double)scratch_return(kind) / SCRATCH_CERTAIN,
                1 - (double)scratch_win_chance(kind) / SCRATCH_CERTAIN);
    talisman_help(stage, page, SCRATCH_ID);
    add_help_keys(counter, stage, page);
}
