// The Debt Machine in words: its figures in sentences, the charms' tickets, advice and help.
#include "base/utf8.h"
#include "scenes/clover/debt.h"

#include <stdio.h>

enum { KEY_CAPACITY = 48, TICKET_GAP = 34, CHARM_HEIGHT = 112, SHELF_HEIGHT = 70, SHELF_HALF = 44 };

enum { FADED_INK = 0x705030 };

// In the order of charm_t: its name in the strings, and the figure in its effect.
static const struct {
    const char *id;
    int figure;
} CHARMS[CLOVER_CHARMS] = {
    {"juicer", JUICER_EXTRA_VALUE},  {"plumb", PLUMB_TIMES},      {"ruler", RULER_TIMES},
    {"lodestone", LODESTONE_WEIGHT}, {"cup", CUP_TOKENS},         {"night", NIGHT_SPINS},
    {"mattress", MATTRESS_TIMES},    {"stamp", STAMP_CUT_PERCENT}};

phrase_t debt_say(const debt_t *debt, const clover_t *run, const char *name)
{
    char key[KEY_CAPACITY];
    snprintf(key, sizeof key, "clover.%s", name);
    int64_t stake = table_is_in_round(&debt->table) ? debt->stake : debt->table.stake;
    int owed = clover_debt(run->charms, run->deadline);
    int next = min_int(run->deadline + 1, CLOVER_DEADLINES - 1);
    int change = clover_change(run->charms, run->deadline, run->tokens, run->spins_left);
    int won = debt->line < debt->score.count ? debt->score.lines[debt->line].tokens : 0;
    return STRINGS_FORMAT(
        debt->table.stage->strings, key, NUMBER_ARGUMENT("stake", stake),
        NUMBER_ARGUMENT("number", run->deadline + 1), NUMBER_ARGUMENT("debt", owed),
        NUMBER_ARGUMENT("tokens", run->tokens), NUMBER_ARGUMENT("short", owed - run->tokens),
        NUMBER_ARGUMENT("spins", run->spins_left), NUMBER_ARGUMENT("change", change),
        NUMBER_ARGUMENT("bonus", clover_deadlines[run->deadline].spin_bonus),
        NUMBER_ARGUMENT("prize", clover_prize(run->deadline, stake)),
        NUMBER_ARGUMENT("payout", clover_prize(run->deadline, debt->stake)),
        NUMBER_ARGUMENT("next_debt", clover_debt(run->charms, next)),
        NUMBER_ARGUMENT("next_prize", clover_prize(next, stake)),
        NUMBER_ARGUMENT("top_prize", clover_prize(CLOVER_DEADLINES - 1, stake)),
        NUMBER_ARGUMENT("won", won));
}

phrase_t debt_charm_text(const debt_t *debt, int charm, const char *part)
{
    char key[KEY_CAPACITY];
    snprintf(key, sizeof key, "clover.%s.%s", CHARMS[charm].id, part);
    return STRINGS_FORMAT(debt->table.stage->strings, key,
                          NUMBER_ARGUMENT("figure", CHARMS[charm].figure));
}

rect_t debt_offer_rect(const debt_t *debt, int choice)
{
    const animation_t *ticket = debt->art.ticket;
    screen_point_t foot = closeup_project(debt->table.closeup, debt_place(debt, "offer", choice));
    return (rect_t){foot.x - ticket->width / 2, foot.y - CHARM_HEIGHT, ticket->width,
                    CHARM_HEIGHT + TICKET_GAP + ticket->height};
}

bool debt_is_pointed_at(const debt_t *debt, int choice)
{
    char name[TABLE_NAME_CAPACITY];
    snprintf(name, sizeof name, "charm_%d", choice + 1);
    control_look_t look = table_look_of(&debt->table, name, debt_offer_rect(debt, choice));
    return debt_is_at(debt, STEP_CHOOSE) && (look.hovered || look.focused);
}

static void draw_ticket(const debt_t *debt, canvas_t *canvas, int charm, int left, int top)
{
    enum { NAME_ROW = 21, TEXT_TOP = 44, MARGIN = 10, ORIGIN_ROW = 111 };
    const ui_t *ui = debt->table.stage->ui;
    image_t ticket = animation_frame(debt->art.ticket, 0);
    text_style_t ink = PRINTED(FONT_HEADING, INK_DARK, ALIGN_CENTRE);
    canvas_blit(canvas, ticket, left, top);
    ui_text(ui, canvas, left + ticket.width / 2, top + NAME_ROW, ink,
            debt_charm_text(debt, charm, "name").text);
    ink.font = FONT_BODY;
    rect_t box = {left + MARGIN, top + TEXT_TOP, ticket.width - 2 * MARGIN, ORIGIN_ROW - TEXT_TOP};
    ui_paragraph(ui, canvas, box, ink, debt_charm_text(debt, charm, "effect").text);
    ink.font = FONT_CAPTION;
    ink.ink = FADED_INK;
    ui_text(ui, canvas, left + ticket.width / 2, top + ORIGIN_ROW, ink,
            debt_charm_text(debt, charm, "origin").text);
}

static void draw_offers(const debt_t *debt, canvas_t *canvas)
{
    enum { LIFT = 6, KEY_RAISE = 6 };
    for (int choice = 0; choice < CLOVER_OFFERED; choice++) {
        rect_t rect = debt_offer_rect(debt, choice);
        int top = rect.y + CHARM_HEIGHT + TICKET_GAP - LIFT * debt_is_pointed_at(debt, choice);
        draw_ticket(debt, canvas, debt->shown.offer[choice], rect.x, top);
        ui_slim_keycap(debt->table.stage->ui, canvas, rect.x + rect.width / 2, top - KEY_RAISE,
                       (scan_code_t)(KEY_1 + choice));
    }
}

// The shelf is out of sight while the drawer is open.
static void draw_owned(const debt_t *debt, canvas_t *canvas)
{
    enum { ROW = 28 };
    phrase_t list = debt_say(debt, &debt->shown, "on_shelf");
    for (int place = 0; place < debt->shown.deadline; place++) {
        utf8_append(list.text, sizeof list.text, place > 0 ? ", " : " ");
        utf8_append(list.text, sizeof list.text,
                    debt_charm_text(debt, debt->shown.shelf[place], "fires").text);
    }
    if (debt->shown.deadline > 0) {
        table_label_at(&debt->table, canvas, SCREEN_WIDTH / 2, ROW, INK_TEXT, list.text);
    }
}

// A charm says what it does as it fires, and shows its ticket to the pointer.
static void draw_shelf(const debt_t *debt, const stage_t *stage, canvas_t *canvas)
{
    const clover_t *run = &debt->shown;
    for (int place = 0; run->phase != CLOVER_CHOOSING && place <= run->deadline; place++) {
        screen_point_t foot =
            closeup_project(debt->table.closeup, debt_place(debt, "shelf", place));
        rect_t rect = {foot.x - SHELF_HALF, foot.y - SHELF_HEIGHT, 2 * SHELF_HALF, SHELF_HEIGHT};
        if (rect_contains(rect, stage->tracker->pointer_x, stage->tracker->pointer_y)) {
            draw_ticket(debt, canvas, run->shelf[place], foot.x - debt->art.ticket->width / 2,
                        foot.y + 2);
        } else if (debt->firing_ms[run->shelf[place]] > 0) {
            table_label_at(&debt->table, canvas, foot.x, foot.y + 2, INK_WIN,
                           debt_charm_text(debt, run->shelf[place], "fires").text);
        }
    }
}

void debt_draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const debt_t *debt = state;
    if (debt_is_at(debt, STEP_CHOOSE)) {
        draw_offers(debt, canvas);
        draw_owned(debt, canvas);
    }
    draw_shelf(debt, stage, canvas);
    debt_draw_hand(debt, canvas);
}

phrase_t debt_explain(const void *state, const stage_t *stage, move_t move)
{
    enum { TENTHS = 10 };
    const debt_t *debt = state;
    const clover_t *run = &debt->run;
    switch (move.kind) {
    case CLOVER_KEEP:
        return STRINGS_FORMAT(
            stage->strings, "clover.advice.keep",
            TEXT_ARGUMENT("charm", debt_charm_text(debt, run->offer[move.target], "name").text));
    case CLOVER_SPIN:
        return debt_say(debt, run, clover_is_covered(run) ? "advice.spin_on" : "advice.spin");
    case CLOVER_PAY:
        return debt_say(debt, run,
                        clover_allows(run, CLOVER_SPIN, 0) ? "advice.pay_early" : "advice.pay");
    case CLOVER_COLLECT:
    case CLOVER_CONTINUE: {
        int64_t worth = clover_onward_worth(&debt->plan, run->charms, run->tokens) * debt->stake;
        phrase_t average = strings_decimal(stage->strings, worth * TENTHS / CLOVER_STAKE_WORTH, 1);
        return STRINGS_FORMAT(stage->strings,
                              move.kind == CLOVER_COLLECT ? "clover.advice.collect"
                                                          : "clover.advice.continue",
                              TEXT_ARGUMENT("average", average.text),
                              NUMBER_ARGUMENT("prize", clover_prize(run->deadline, debt->stake)));
    }
    default:
        return (phrase_t){""};
    }
}

void debt_help(const void *state, const stage_t *stage, help_page_t *page)
{
    enum { TENTHS = 10 };
    const debt_t *debt = state;
    const table_t *table = &debt->table;
    for (int deadline = CLOVER_DEADLINES - 1; deadline >= 0; deadline--) {
        int tenths = clover_deadlines[deadline].prize_tenths;
        phrase_t times = tenths % TENTHS ? strings_decimal(stage->strings, tenths, 1)
                                         : strings_number(stage->strings, tenths / TENTHS);
        help_add_row(
            page, debt_say(debt, &(clover_t){.deadline = deadline}, "help.deadline").text, "",
            STRINGS_FORMAT(stage->strings, "clover.help.times", TEXT_ARGUMENT("times", times.text))
                .text);
    }
    for (int charm = 0; charm < CLOVER_CHARMS; charm++) {
        help_add_row(page, debt_charm_text(debt, charm, "name").text,
                     debt_charm_text(debt, charm, "fires").text, "");
    }
    table_help_return(table, page, clover_return(&clover_best_play));
    help_add_key(page, KEY_P, table_text(table, "key.pay"));
    help_add_key(page, KEY_C, table_text(table, "key.collect"));
    help_add_key(page, KEY_N, table_text(table, "key.continue"));
}
