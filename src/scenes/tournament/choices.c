// The player's choices outside a hand: entering, the final, resigning and going on.
#include "scenes/tournament/contest.h"

#include "base/utf8.h"
#include "scenes/credits/credits_scene.h"
#include "scenes/journal/events.h"

static const rect_t RESIGN_BUTTON = {640, TABLE_BAR_TOP + 8, 134, 38};
// Away from the button that asks, so that a double click resigns nothing.
static const rect_t CONFIRM_BUTTON = {374, TABLE_BAR_TOP + 8, 262, 38};
static const rect_t TAKE_BUTTON = {746, 478, 206, 48};

// Space has just ended one tournament, and a second press must not pay for another.
refusal_t choices_check(const void *state)
{
    enum { BREATHER_MS = 1200 };
    const table_result_t *result = &((const table_t *)state)->result;
    return result->is_shown && result->age_ms < BREATHER_MS ? "tournament.breather" : NULL;
}

static refusal_t judge_final(const stage_t *stage)
{
    return journal_is_final_open(stage) ? NULL : "tournament.final_is_shut";
}

static void list_lobby(const table_t *table, control_list_t *list)
{
    if (record_cups(table->stage->profile, TOURNAMENT_FINAL) > 0) {
        table_add_button(table, list, "credits", KEY_T, MOVE_CREDITS, 0);
    }
    control_t *final = table_add_button(table, list, "final", KEY_B, MOVE_FINAL, 0);
    final->refusal = judge_final(table->stage);
    final->selected = !final->refusal && journal_rank(table->stage) < RANK_LAST;
}

static void list_between_hands(const contest_t *contest, control_list_t *list)
{
    const table_t *table = &contest->sitting.table;
    control_t *resign =
        table_add_button(table, list, "resign", KEY_C, MOVE_RESIGN, !contest->is_resigning);
    resign->rect = RESIGN_BUTTON;
    resign->selected = contest->is_resigning;
    if (contest->is_resigning) {
        const char *place =
            rounds_place_name(contest, tournament_players_left(&contest->field.standings));
        control_t *confirm =
            table_add_button(table, list, "give_up", KEY_Q, MOVE_CONFIRM_RESIGNING, 0);
        confirm->rect = CONFIRM_BUTTON;
        utf8_copy(confirm->label, sizeof confirm->label,
                  STRINGS_FORMAT(table->stage->strings, "tournament.give_up",
                                 TEXT_ARGUMENT("place", place))
                      .text);
    }
    table_add_button(table, list, "next", KEY_SPACE, MOVE_NEXT_HAND, 0);
}

static void list_interlude(const contest_t *contest, control_list_t *list)
{
    const table_t *table = &contest->sitting.table;
    bool is_due = interlude_awaits_player(contest);
    if (contest->interlude == INTERLUDE_SPEECH) {
        control_t *anywhere = table_add_rect(
            table, list, "go_on", (rect_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, MOVE_GO_ON, 0);
        anywhere->key = KEY_SPACE;
        anywhere->other_key = table->stage->settings->keys[ACTION_USE];
    } else if (contest->interlude == INTERLUDE_CUP && is_due) {
        table_add_button(table, list, "take", KEY_SPACE, MOVE_GO_ON, 0)->rect = TAKE_BUTTON;
    } else if (!table->is_bare) {
        table_add_button(table, list, is_due ? "go_on" : "wait", KEY_SPACE, MOVE_GO_ON, 0)
            ->refusal = is_due ? NULL : "table.busy";
    }
}

void choices_list(const void *state, const stage_t *stage, control_list_t *list)
{
    const contest_t *contest = state;
    const sitting_t *sitting = &contest->sitting;
    if (!contest_is_on(contest)) {
        controls_list_log(sitting, list);
        list_lobby(&sitting->table, list);
    } else if (sitting_is_at(sitting, STEP_INTERLUDE)) {
        list_interlude(contest, list);
    } else if (sitting_is_at(sitting, STEP_RESULT)) {
        controls_list_log(sitting, list);
        list_between_hands(contest, list);
    } else {
        controls_list(state, stage, list);
    }
}

refusal_t choices_submit(void *state, stage_t *stage, move_t move)
{
    contest_t *contest = state;
    bool is_between_hands = sitting_is_at(&contest->sitting, STEP_RESULT);
    if (move.kind < POKER_MOVE_KIND_COUNT) {
        return moves_submit(state, stage, move);
    }
    if (move.kind == MOVE_FINAL && !contest_is_on(contest) && !judge_final(stage)) {
        rounds_begin(contest, TOURNAMENT_FINAL);
    } else if (move.kind == MOVE_CREDITS && !contest_is_on(contest)) {
        stage_go(stage, CREDITS_SCENE_ID);
    } else if (move.kind == MOVE_RESIGN && is_between_hands) {
        contest->is_resigning = move.target;
    } else if (move.kind == MOVE_CONFIRM_RESIGNING && is_between_hands && contest->is_resigning) {
        rounds_resign(contest);
    } else if (move.kind == MOVE_GO_ON && interlude_awaits_player(contest)) {
        interlude_go_on(contest, move.target == 0);
    } else {
        return "poker.not_now";
    }
    return NULL;
}

advice_t choices_advise(const void *state, const stage_t *stage, move_t *move)
{
    if (interlude_awaits_player(state)) {
        *move = (move_t){MOVE_GO_ON, 1, 0};
        return ADVICE_READY;
    }
    if (!contest_is_on(state) && choices_check(state)) {
        return ADVICE_WAIT;
    }
    return moves_advise(state, stage, move);
}
