// Leaving: at once, after the round that is being shown, or after a question.
#include "scenes/table/kit.h"

enum { LAST_LOOK_MS = 600 }; // At a result that came while the exit was queued.

bool table_is_at_rest(const table_t *table)
{
    return (table->phase == TABLE_BETTING || table->phase == TABLE_DECIDING) &&
           table->payout.stage == PAYOUT_IDLE && !table->exit.warning;
}

static const char *warning_now(const table_t *table)
{
    bool has_stake = ledger_round(table->stage->ledger, table->game->id) != NULL;
    return has_stake && table->game->leaving_warning ? table->game->leaving_warning(table) : NULL;
}

static void ask(table_t *table, const char *warning, bool closes_window)
{
    table->exit = (table_exit_t){.warning = warning, .closes_window = closes_window};
    ui_sound(table->stage->ui, UI_SOUND_OPEN);
}

void table_ask_to_leave(table_t *table)
{
    const char *warning = warning_now(table);
    bool is_free = table->phase == TABLE_BETTING || table->phase == TABLE_DECIDING;
    table->is_auto = false;
    if (warning) {
        ask(table, warning, false);
    } else if (table->is_practice || (is_free && !table->exit.is_queued)) {
        stage_go(table->stage, HALL_SCENE_ID);
    } else if (!table->exit.is_queued) {
        table->exit.is_queued = true;
        stage_notify(table->stage,
                     strings_format(table->stage->strings, "table.leaving_soon", NULL, 0));
    }
}

void table_confirm_leaving(table_t *table)
{
    if (table->exit.closes_window) {
        stage_quit(table->stage);
    } else {
        stage_go(table->stage, HALL_SCENE_ID);
    }
}

void table_tick_exit(table_t *table)
{
    if (table->exit.is_queued && table_is_at_rest(table) &&
        (!table->result.is_shown || table->result.age_ms >= LAST_LOOK_MS)) {
        table->exit.is_queued = false;
        table_ask_to_leave(table);
    }
}

// Settles what is open as leaving pays it, and clears the table.
void table_abandon(table_t *table)
{
    stage_t *stage = table->stage;
    const open_round_t *round = ledger_round(stage->ledger, table->game->id);
    if (round) {
        int64_t staked = round->stake;
        int64_t paid = ledger_close(stage->ledger, table->game->id, round->leaving_pays);
        journal_round_left(stage, table->game->id, staked, paid);
        if (!table->payout.has_counted) {
            ledger_count_round(stage->ledger);
        }
        stage_notify(stage, STRINGS_FORMAT(stage->strings,
                                           paid > 0 ? "table.left_with" : "table.left_with_nothing",
                                           NUMBER_ARGUMENT("chips", paid)));
    }
    for (int spot = 0; spot < table_spot_count(table); spot++) {
        table->layout.bets[spot].fresh = table->layout.bets[spot].standing = 0;
    }
    table->layout.fresh_total = table->layout.placing_count = 0;
    table_cut_payout(table);
    table->phase = TABLE_BETTING;
    table->step = table->step_ms = 0;
    table->is_auto = table->is_practice = table->layout.is_taking = false;
    table->exit = (table_exit_t){.warning = NULL};
}

// Escape itself belongs to a control, so under the question it means "stay".
void table_scene_step_out(void *state, stage_t *stage)
{
    table_t *table = state;
    if (table->exit.warning) {
        stage_go(stage, HALL_SCENE_ID);
    } else {
        table_ask_to_leave(table);
    }
}

bool table_scene_may_close(void *state, stage_t *stage)
{
    (void)stage;
    table_t *table = state;
    const char *warning = warning_now(table);
    if (!warning || table->exit.closes_window) {
        return true;
    }
    ask(table, warning, true);
    return false;
}
