// The Debt Machine's controls, its moves and what it tells the table kit.
#include "scenes/clover/clover_scene.h"

#include "scenes/clover/debt.h"

#include <stdio.h>

static const char *const STEP_NAMES[] = {"offer", "choose",  "shelve",  "demand", "ready", "flip",
                                         "trace", "bailiff", "deposit", "paid",   "close"};

static void enter(void *state, stage_t *stage)
{
    debt_t *debt = state;
    debt->run = debt->shown = (clover_t){.deadline = 0};
    debt->has_run = debt->is_seized = false;
    debt->line = debt->counted_tokens = debt->due_tokens = 0;
    do {
        debt->flaps.to = clover_fill(0, stage->cosmetics);
        clover_score(&debt->flaps.to, 0, &debt->score);
    } while (debt->score.count > 0);
    debt->flaps.elapsed_ms = flaps_stop_ms(&debt->flaps, CLOVER_CELLS - 1);
    debt->receipt = (receipt_t){.kind = RECEIPT_TERMS};
}

static refusal_t why_not(const debt_t *debt, clover_move_t move)
{
    if (!table_is_in_round(&debt->table)) {
        return "clover.start_first";
    }
    if (debt->run.phase == CLOVER_CHOOSING) {
        return "clover.choose_first";
    }
    if (debt->run.phase == CLOVER_PAID) {
        return "clover.collect_or_go_on";
    }
    return move == CLOVER_PAY ? "clover.too_few" : "clover.pay_first";
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    debt_t *debt = state;
    clover_move_t kind = (clover_move_t)move.kind;
    if (!table_is_in_round(&debt->table) ||
        !clover_play(&debt->run, kind, move.target, stage->outcomes)) {
        return why_not(debt, kind);
    }
    table_set_leaving(&debt->table, clover_leaving_pays(&debt->run, debt->stake));
    debt_act_out(debt, kind, move.target);
    return NULL;
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const debt_t *debt = state;
    if (!debt_is_at(debt, STEP_CHOOSE)) {
        panel_t panel = debt_panel(debt);
        panel_list_controls(&panel, &debt->table, list);
        return;
    }
    for (int choice = 0; choice < CLOVER_OFFERED; choice++) {
        char name[TABLE_NAME_CAPACITY];
        snprintf(name, sizeof name, "charm_%d", choice + 1);
        table_add_rect(&debt->table, list, name, debt_offer_rect(debt, choice), CLOVER_KEEP, choice)
            ->key = (scan_code_t)(KEY_1 + choice);
    }
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const debt_t *debt = state;
    if (!table_is_in_round(&debt->table)) {
        return ADVICE_READY;
    }
    if (!clover_plan_is_ready(&debt->plan)) {
        return ADVICE_WAIT;
    }
    clover_advice_t advice = clover_advise(&debt->plan, &debt->run);
    *move = (move_t){(int)advice.move, advice.choice, 0};
    return ADVICE_READY;
}

static const char *leaving_warning(const void *state)
{
    const debt_t *debt = state;
    switch ((debt_step_t)debt->table.step) {
    case STEP_CLOSE:
        return NULL;
    case STEP_FLIP:
    case STEP_TRACE:
    case STEP_BAILIFF:
        // Only then can the hidden spin make paying the one move left.
        return debt->shown.spins_left == 0 || debt->shown.deadline == CLOVER_DEADLINES - 1
                   ? "clover.leaving_mid_spin"
                   : "clover.leaving";
    default:
        if (clover_leaving_pays(&debt->run, debt->stake) > 0) {
            return NULL;
        }
        return clover_allows(&debt->run, CLOVER_PAY, 0) ? "clover.leaving_covered"
                                                        : "clover.leaving";
    }
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const debt_t *debt = state;
    const clover_t *shown = &debt->shown;
    char board[CLOVER_CELLS + 1] = "";
    for (int cell = 0; cell < CLOVER_CELLS; cell++) {
        board[cell] = "LCVBD7#"[min_int(debt->flaps.to.cells[cell], CLOVER_SYMBOLS)];
    }
    inspect_word(inspector, "clover.board", board);
    inspect_number(inspector, "clover.deadline", shown->deadline + 1);
    inspect_number(inspector, "clover.debt", clover_debt(shown->charms, shown->deadline));
    inspect_number(inspector, "clover.tokens", debt->due_tokens);
    inspect_number(inspector, "clover.spins", shown->spins_left);
    inspect_number(inspector, "clover.charms", shown->charms);

    const clover_t *run = &debt->run;
    const int fields[] = {(int)run->phase, run->deadline, run->tokens, run->spins_left,
                          run->charms};
    for (int index = 0; index < COUNT_OF(fields); index++) {
        inspect_state(inspector, "clover.run", fields[index]);
    }
    inspect_state_bytes(inspector, "clover.offer", run->offer, sizeof run->offer);
    inspect_state_bytes(inspector, "clover.cells", run->board.cells, sizeof run->board.cells);
}

static double true_return(const void *state, int spot)
{
    (void)state;
    (void)spot;
    return clover_return(&clover_best_play);
}

static const table_game_t CLOVER = {
    .id = "clover",
    .lowest = CLOVER_LOWEST_STAKE,
    .highest = CLOVER_HIGHEST_STAKE,
    .is_cabinet = true,
    .step_names = STEP_NAMES,
    .load = debt_load_art,
    .enter = enter,
    .begin = debt_begin,
    .play = debt_play,
    .tick = debt_tick,
    .list_controls = list_controls,
    .submit = submit,
    .advise = advise,
    .explain = debt_explain,
    .leaving_warning = leaving_warning,
    .true_return = true_return,
    .dress = debt_dress,
    .draw = debt_draw,
    .help = debt_help,
    .inspect = inspect,
};

// Notices lie over the drawer, since the charms stand where they usually hang.
const scene_t clover_scene = TABLE_SCENE_WITH(debt_t, &CLOVER, .notice_lane = {284, 458, 392, 82});
