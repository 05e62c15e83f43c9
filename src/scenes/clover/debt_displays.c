// Paints the ladder of deadlines, the meters, the values, the read-out and the printer's slip.
#include "scenes/cabinet/dots.h"
#include "scenes/clover/debt.h"

#include <stdio.h>

enum { DARK_GLASS = 0x100c0c, AMBER = 0xffb040, DIM_AMBER = 0xc89860, PAID_GREEN = 0x88e078 };
enum { ALARM_RED = 0xff5838, PRINT = 0x100c18, RED_PRINT = 0x80100c };
enum { BLANK_TUBE = 10, DECIMAL = 10, METER_DIGITS = 3, METER_MOST = 999 };

static canvas_t blank_screen(const debt_t *debt, int material)
{
    canvas_t screen = closeup_screen(debt->table.closeup, material);
    canvas_fill(&screen, screen.clip, DARK_GLASS, OPAQUE_ALPHA);
    return screen;
}

typedef struct {
    uint32_t glass, ink;
} rung_look_t;

static rung_look_t rung_look(const debt_t *debt, int deadline)
{
    static const rung_look_t AHEAD = {0x2c1c10, DIM_AMBER};
    static const rung_look_t DUE = {0x985410, 0xfff4d8};
    static const rung_look_t PAID = {0x143818, PAID_GREEN};
    static const rung_look_t MISSED = {0x901810, INK_TEXT};
    const clover_t *run = &debt->shown;
    if (!debt->has_run || deadline > run->deadline) {
        return AHEAD;
    }
    if (deadline < run->deadline || run->phase == CLOVER_PAID || run->phase == CLOVER_COLLECTED) {
        return PAID;
    }
    return run->phase == CLOVER_DEFAULTED ? MISSED : DUE;
}

static void paint_ladder(const debt_t *debt)
{
    enum { DEBT_ROW = 11, PRIZE_ROW = 30 };
    const ui_t *ui = debt->table.stage->ui;
    canvas_t screen = blank_screen(debt, debt->art.ladder);
    int width = screen.width / CLOVER_DEADLINES;
    for (int deadline = 0; deadline < CLOVER_DEADLINES; deadline++) {
        clover_t rung = {.deadline = deadline, .charms = debt->shown.charms};
        for (int later = deadline + 1; later <= debt->shown.deadline; later++) {
            // A debt that has been paid is not cut by a later charm.
            bool is_kept = later < debt->shown.deadline || debt->shown.phase != CLOVER_CHOOSING;
            rung.charms &= ~(is_kept << debt->shown.shelf[later]);
        }
        rung_look_t look = rung_look(debt, deadline);
        int middle = deadline * width + width / 2;
        canvas_fill(&screen, (rect_t){deadline * width + 1, 0, width - 2, screen.height},
                    look.glass, OPAQUE_ALPHA);
        ui_text(ui, &screen, middle, DEBT_ROW, PRINTED(FONT_SMALL, look.ink, ALIGN_CENTRE),
                debt_say(debt, &rung, "rung.debt").text);
        ui_text(ui, &screen, middle, PRIZE_ROW, PRINTED(FONT_BODY, look.ink, ALIGN_CENTRE),
                debt_say(debt, &rung, "rung.prize").text);
    }
}

static void paint_meter(const debt_t *debt, int material, int value)
{
    canvas_t screen = closeup_screen(debt->table.closeup, material);
    value = min_int(value, METER_MOST);
    for (int place = 0; place < METER_DIGITS; place++, value /= DECIMAL) {
        int frame = value == 0 && place > 0 ? BLANK_TUBE : value % DECIMAL;
        canvas_blit(&screen, animation_frame(debt->art.tubes, frame),
                    screen.width - (place + 1) * debt->art.tubes->width, 0);
    }
}

// Dearest first. What a charm has changed is green.
static void paint_values(const debt_t *debt)
{
    enum { ICON_LEFT = 5, FIGURE_MIDDLE = 50 };
    canvas_t screen = blank_screen(debt, debt->art.values);
    int charms = debt->shown.charms;
    int pitch = screen.height / CLOVER_SYMBOLS;
    for (int row = 0; row < CLOVER_SYMBOLS; row++) {
        clover_symbol_t symbol = (clover_symbol_t)(CLOVER_SYMBOLS - 1 - row);
        int middle = row * pitch + pitch / 2 + 1;
        bool is_charmed = clover_value(charms, symbol) != clover_value(0, symbol) ||
                          clover_weight(charms, symbol) != clover_weight(0, symbol);
        canvas_blit(&screen, animation_frame(debt->art.icons, (int)symbol), ICON_LEFT,
                    middle - debt->art.icons->height / 2);
        ui_text(debt->table.stage->ui, &screen, FIGURE_MIDDLE, middle,
                PRINTED(FONT_LARGE, is_charmed ? PAID_GREEN : AMBER, ALIGN_CENTRE),
                strings_number(debt->table.stage->strings, clover_value(charms, symbol)).text);
    }
}

static const char *news_when_ready(const clover_t *run)
{
    if (!clover_is_covered(run)) {
        return run->spins_left == 1 ? "news.last_spin" : "news.short";
    }
    return run->deadline == CLOVER_DEADLINES - 1 ? "news.covered_last" : "news.covered";
}

static const char *news(const debt_t *debt)
{
    static const char *const LINES[] = {"news.row", "news.column", "news.diagonal", "news.cup"};
    if (!table_is_in_round(&debt->table)) {
        return "news.invite";
    }
    switch ((debt_step_t)debt->table.step) {
    case STEP_DEMAND:
    case STEP_READY:
        return news_when_ready(&debt->shown);
    case STEP_FLIP:
        return "news.flip";
    case STEP_TRACE:
        return LINES[debt->score.lines[debt->line].kind];
    case STEP_BAILIFF:
        return "news.bailiff";
    case STEP_DEPOSIT:
        return "news.deposit";
    case STEP_PAID:
        return "news.paid";
    case STEP_CLOSE:
        return debt->shown.phase == CLOVER_DEFAULTED ? "news.overdue" : "news.settled";
    default:
        return "news.choose";
    }
}

static void paint_readout(const debt_t *debt)
{
    enum { DOT = 2 };
    const clover_t *run = &debt->shown;
    canvas_t screen = blank_screen(debt, debt->art.readout);
    dots_t style = {debt->art.dots, AMBER, ALIGN_CENTRE, DOT};
    if (debt_is_at(debt, STEP_BAILIFF) ||
        (table_is_in_round(&debt->table) && run->phase == CLOVER_DEFAULTED)) {
        style.colour = ALARM_RED;
    } else if (debt_is_at(debt, STEP_READY) && clover_is_covered(run)) {
        style.colour = PAID_GREEN;
    }
    dots_draw(&screen, style, screen.width / 2, (screen.height - DOT * DOTS_HEIGHT) / 2,
              debt_say(debt, run, news(debt)).text);
}

static phrase_t receipt_text(const debt_t *debt, const char *part)
{
    static const char *const KINDS[] = {"terms", "demand", "paid", "settled"};
    const receipt_t *receipt = &debt->receipt;
    bool is_final =
        receipt->kind == RECEIPT_DEMAND && receipt->run.deadline == CLOVER_DEADLINES - 1;
    char name[TABLE_NAME_CAPACITY];
    snprintf(name, sizeof name, "%s.%s", is_final ? "final" : KINDS[receipt->kind], part);
    return debt_say(debt, &receipt->run, name);
}

static void paint_receipt(const debt_t *debt)
{
    enum { HEADING_ROW = 14, RULE_ROW = 27, SUM_ROW = 46, TEXT_TOP = 62, MARGIN = 7, DASH = 6 };
    const ui_t *ui = debt->table.stage->ui;
    canvas_t slip = closeup_screen(debt->table.closeup, debt->art.paper_screen);
    int width = slip.width - 2 * MARGIN;
    canvas_blit(&slip, animation_frame(debt->art.paper, 0), 0, 0);
    ui_text(ui, &slip, slip.width / 2, HEADING_ROW, PRINTED(FONT_SMALL, PRINT, ALIGN_CENTRE),
            receipt_text(debt, "heading").text);
    for (int x = MARGIN; x < MARGIN + width; x += DASH) {
        canvas_fill(&slip, (rect_t){x, RULE_ROW, DASH / 2, 1}, PRINT, OPAQUE_ALPHA);
    }
    ui_text(ui, &slip, slip.width / 2, SUM_ROW, PRINTED(FONT_TITLE, RED_PRINT, ALIGN_CENTRE),
            receipt_text(debt, "sum").text);
    ui_paragraph(ui, &slip, (rect_t){MARGIN, TEXT_TOP, width, slip.height},
                 PRINTED(FONT_SMALL, PRINT, ALIGN_CENTRE), receipt_text(debt, "text").text);
    bool is_overdue = debt->shown.phase == CLOVER_DEFAULTED;
    if (is_overdue || debt->receipt.kind >= RECEIPT_PAID) {
        image_t verdict = animation_frame(debt->art.verdicts,
                                          is_overdue * LANGUAGE_COUNT + (int)debt->table.language);
        canvas_blit(&slip, verdict, (slip.width - verdict.width) / 2,
                    slip.height - verdict.height - MARGIN);
    }
}

void debt_paint_displays(const debt_t *debt)
{
    const clover_t *run = &debt->shown;
    bool owes = debt->has_run && run->phase != CLOVER_PAID && run->phase != CLOVER_COLLECTED;
    paint_meter(debt, debt->art.meters[0], debt->counted_tokens);
    paint_meter(debt, debt->art.meters[1], owes ? clover_debt(run->charms, run->deadline) : 0);
    paint_meter(debt, debt->art.meters[2], run->spins_left);
    paint_ladder(debt);
    paint_values(debt);
    paint_readout(debt);
    paint_receipt(debt);
}
