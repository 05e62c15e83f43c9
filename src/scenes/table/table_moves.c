// The one way in for a move, whether it comes from a control, a key or the adviser.
#include "scenes/table/kit.h"

#include <string.h>

#include "scenes/journal/events.h"

static bool is_on_a_spot(move_t move)
{
    return move.kind == TABLE_MOVE_BET || move.kind == TABLE_MOVE_TAKE ||
           move.kind == TABLE_MOVE_LEAST_BET;
}

static refusal_t submit_to_layout(table_t *table, move_t move)
{
    switch (move.kind) {
    case TABLE_MOVE_BET:
        return table_place(table, move.target, move.amount);
    case TABLE_MOVE_TAKE:
        return table_take(table, move.target);
    case TABLE_MOVE_UNDO:
        return table_undo(table);
    case TABLE_MOVE_REPEAT:
        return table_repeat(table);
    case TABLE_MOVE_TAKING:
        table->layout.is_taking = !table->layout.is_taking;
        return NULL;
    default:
        table_clear_bets(table);
        return NULL;
    }
}

static refusal_t submit_between_rounds(table_t *table, move_t move)
{
    if (is_on_a_spot(move) && (move.target < 0 || move.target >= table_spot_count(table))) {
        return "table.no_such_bet";
    }
    table_fit_stake(table);
    switch (move.kind) {
    case TABLE_MOVE_CHIP:
        table->layout.is_taking = false;
        return table_choose(table, move.target);
    case TABLE_MOVE_STAKE_STEP:
        return table_step_stake(table, move.target);
    default:
        break;
    }
    if (table->phase == TABLE_PAYING) {
        table_cut_payout(table);
    }
    switch (move.kind) {
    case TABLE_MOVE_PLAY:
        return table_start(table);
    case TABLE_MOVE_LEAST_BET:
        return table_start_least(table, move.target);
    case TABLE_MOVE_PRACTISE:
        return table_practise(table);
    default:
        return table_has_layout(table) ? submit_to_layout(table, move) : "table.no_such_bet";
    }
}

// False if the move is not one of those that every phase allows.
static bool submit_at_any_time(table_t *table, move_t move)
{
    switch (move.kind) {
    case TABLE_MOVE_AUTO:
        table->is_auto = table->game->has_auto && !table->is_auto;
        break;
    case TABLE_MOVE_PACE:
        table->is_fast = !table->game->is_dexterity && !table->is_fast;
        profile_set_number(table->stage->profile, table_key(table, "fast").text, table->is_fast);
        break;
    case TABLE_MOVE_ADVICE:
        table->talk.is_advising = !table->talk.is_advising;
        break;
    case TABLE_MOVE_HELP:
        stage_show_overlay(table->stage, OVERLAY_HELP);
        break;
    case TABLE_MOVE_LEAVE:
        table_ask_to_leave(table);
        break;
    case TABLE_MOVE_STAY:
        table->exit = (table_exit_t){.warning = NULL};
        break;
    case TABLE_MOVE_CONFIRM:
        table_confirm_leaving(table);
        break;
    default:
        return false;
    }
    return true;
}

refusal_t table_scene_submit(void *state, stage_t *stage, move_t move)
{
    table_t *table = state;
    if (submit_at_any_time(table, move)) {
        return NULL;
    }
    table->talk.has_advice = false;
    if (move.kind < 0) {
        bool is_open = table_takes_bets(table) && !table->exit.warning;
        return is_open ? submit_between_rounds(table, move) : REFUSAL_BUSY;
    }
    if (table->phase == TABLE_PAYING) {
        table_cut_payout(table);
    }
    bool is_open = table_is_at_rest(table) && table->game->submit;
    return is_open ? table->game->submit(table, stage, move) : REFUSAL_BUSY;
}

void table_submit(table_t *table, move_t move)
{
    stage_t *stage = table->stage;
    refusal_t refusal = table_scene_submit(table, stage, move);
    if (refusal && strcmp(refusal, REFUSAL_LOCKED) == 0) {
        table_stake_t locked = table_choices(table).locked;
        stage_notify(stage,
                     STRINGS_FORMAT(stage->strings, refusal, NUMBER_ARGUMENT("chips", locked.chips),
                                    TEXT_ARGUMENT("rank", journal_rank_name(stage, locked.rank))));
        ui_sound(stage->ui, UI_SOUND_REFUSE);
    } else if (refusal && move.kind == TABLE_MOVE_BET &&
               strstr(strings_get(stage->strings, refusal), "{limit")) {
        int64_t limit = table_describe(table, move.target).highest;
        stage_notify(stage,
                     STRINGS_FORMAT(stage->strings, refusal, NUMBER_ARGUMENT("limit", limit)));
        ui_sound(stage->ui, UI_SOUND_REFUSE);
    } else {
        stage_refuse(stage, refusal);
    }
}

advice_t table_scene_advise(const void *state, const stage_t *stage, move_t *move)
{
    const table_t *table = state;
    if (!table_is_at_rest(table) || table->exit.is_queued) {
        return ADVICE_WAIT;
    }
    *move = (move_t){TABLE_MOVE_LEAST_BET, 0, 0};
    advice_t advice = table->game->advise ? table->game->advise(table, stage, move) : ADVICE_READY;
    if (advice != ADVICE_READY || move->kind != TABLE_MOVE_LEAST_BET) {
        return advice;
    }
    if (table->phase == TABLE_DECIDING) {
        return ADVICE_WAIT;
    }
    return table_least_cost(table, move->target) > stage->ledger->bank ? ADVICE_BROKE : advice;
}

void table_scene_activate(void *state, stage_t *stage, const control_t *control)
{
    table_t *table = state;
    if (control->action != TABLE_MOVE_BET || !control->is_cell) {
        table_submit(table, (move_t){control->action, control->argument, 0});
        return;
    }
    // In perspective a spot is no rectangle, so its control only says that one is near.
    int spot = table_spot_at(table, stage->tracker->pointer_x, stage->tracker->pointer_y);
    if (spot >= 0) {
        table->layout.cursor = -1;
        table_use_spot(table, spot);
    }
}

void table_scene_input(void *state, stage_t *stage, const input_event_t *event)
{
    table_t *table = state;
    if (event->kind == INPUT_POINTER_MOVE) {
        table->layout.cursor = -1;
        table->layout.is_idle &= !table_takes_bets(table);
        table_update_hover(table);
    }
    if (table->exit.warning ||
        (event->kind == INPUT_KEY_DOWN && table_take_cursor_key(table, event->key))) {
        return;
    }
    if (event->kind == INPUT_WHEEL && table_takes_bets(table)) {
        table_scene_submit(table, stage,
                           (move_t){TABLE_MOVE_STAKE_STEP, event->notches > 0 ? 1 : -1, 0});
    } else if (table->game->input) {
        table->game->input(table, stage, event);
    }
}
