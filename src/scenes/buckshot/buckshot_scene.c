// The duel's controls, advice and help.
#include "scenes/buckshot/buckshot_scene.h"

#include <stdio.h>

#include "bots/duel_bot.h"
#include "scenes/buckshot/buckshot.h"

enum { MOVE_USE, MOVE_SHOOT }; // Their targets are a slot and a side.

static void enter(void *state, stage_t *stage)
{
    (void)stage;
    buckshot_t *game = state;
    buckshot_clear(game);
    game->gunplay.seated_ms = 0;
}

static void tick(void *state, stage_t *stage)
{
    (void)stage;
    buckshot_t *game = state;
    gunplay_tick(&game->gunplay, &game->table);
    if (gunplay_is_beat(gunplay_welcome(&game->gunplay)) && !table_is_in_round(&game->table)) {
        table_say(&game->table, table_text(&game->table, "says.welcome"));
    }
}

static int rules_move(const buckshot_t *game, move_t move)
{
    if (move.kind == MOVE_SHOOT) {
        return move.target == DUEL_PLAYER ? DUEL_SHOOT_SELF : DUEL_SHOOT_OPPONENT;
    }
    return game->slots[DUEL_PLAYER][move.target];
}

static refusal_t check_move(const buckshot_t *game, move_t move)
{
    static const refusal_t REFUSALS[] = {
        [DUEL_NOT_NOW] = "buckshot.not_now",   [DUEL_NOT_HELD] = "buckshot.empty_slot",
        [DUEL_ALREADY_SEEN] = "buckshot.seen", [DUEL_ALREADY_HOT] = "buckshot.hot_already",
        [DUEL_UNHURT] = "buckshot.unhurt",     [DUEL_ALREADY_TARRED] = "buckshot.tarred"};
    if (!buckshot_is_at(game, STEP_TURN) || move.target < 0 || move.target >= DUEL_SLOTS) {
        return REFUSALS[DUEL_NOT_NOW];
    }
    if (move.kind == MOVE_USE && game->slots[DUEL_PLAYER][move.target] == DUEL_NO_ITEM) {
        return REFUSALS[DUEL_NOT_HELD];
    }
    return REFUSALS[duel_check(&game->duel.view, rules_move(game, move))];
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const buckshot_t *game = state;
    const table_t *table = &game->table;
    if (!buckshot_is_at(game, STEP_TURN)) {
        return;
    }
    table_add_button(table, list, "self", KEY_S, MOVE_SHOOT, DUEL_PLAYER);
    table_add_button(table, list, "shoot", KEY_SPACE, MOVE_SHOOT, DUEL_DEALER);
    table_add_area(table, list, "hare", KEY_NONE, MOVE_SHOOT, DUEL_DEALER)->is_cell = true;
    for (int slot = 0; slot < DUEL_SLOTS; slot++) {
        if (game->slots[DUEL_PLAYER][slot] != DUEL_NO_ITEM) {
            table_add_area(table, list, game->models.slots[slot]->name, (scan_code_t)(KEY_1 + slot),
                           MOVE_USE, slot)
                ->refusal = check_move(game, (move_t){MOVE_USE, slot, 0});
        }
    }
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    (void)stage;
    buckshot_t *game = state;
    refusal_t refusal = check_move(game, move);
    if (!refusal) {
        buckshot_move(game, rules_move(game, move), move.target);
    }
    return refusal;
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const buckshot_t *game = state;
    if (buckshot_is_at(game, STEP_TURN)) {
        int best = duel_bot_move(&game->duel.view, DUEL_BOT_POSITIONS);
        *move = best < DUEL_ITEM_KINDS
                    ? (move_t){MOVE_USE, buckshot_slot_of(game, DUEL_PLAYER, best), 0}
                    : (move_t){MOVE_SHOOT, best == DUEL_SHOOT_SELF ? DUEL_PLAYER : DUEL_DEALER, 0};
    }
    return ADVICE_READY;
}

static phrase_t explain(const void *state, const stage_t *stage, move_t move)
{
    (void)stage;
    phrase_t words = {""};
    if (buckshot_is_at(state, STEP_TURN)) {
        snprintf(words.text, sizeof words.text, "%s",
                 buckshot_text(state, "advice", BUCKSHOT_STEP_NAMES[rules_move(state, move)]));
    }
    return words;
}

static const char *leaving_warning(const void *state)
{
    const buckshot_t *game = state;
    return duel_is_over(&game->shown) ? NULL : "buckshot.leaving";
}

static double true_return(const void *state, int spot)
{
    (void)state, (void)spot;
    return duel_return();
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    const table_t *table = state;
    phrase_t times = strings_decimal(stage->strings, DUEL_PAYOUT_TENTHS, 1);
    phrase_t chance = table_percent(table, 1.0 / DUEL_SIDES);
    help_add_row(
        page, table_text(table, "won"), chance.text,
        STRINGS_FORMAT(stage->strings, "buckshot.times", TEXT_ARGUMENT("times", times.text)).text);
    help_add_row(page, table_text(table, "lost"), chance.text, "0");
    table_help_return(table, page, duel_return());
    help_add_key(page, KEY_SPACE, table_text(table, "shoot"));
    help_add_key(page, KEY_S, table_text(table, "self"));
    help_key_t *items = help_add_key(page, KEY_1, table_text(table, "key.item"));
    items->keys[1] = (scan_code_t)(KEY_1 + DUEL_SLOTS - 1);
    items->is_range = true;
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const buckshot_t *game = state;
    const duel_view_t *shown = &game->shown;
    const duel_view_t *view = &game->duel.view;
    inspect_number(inspector, "buckshot.lives", shown->sides[DUEL_PLAYER].lives);
    inspect_number(inspector, "buckshot.hare_lives", shown->sides[DUEL_DEALER].lives);
    inspect_number(inspector, "buckshot.items", duel_items_held(&shown->sides[DUEL_PLAYER]));
    inspect_number(inspector, "buckshot.live", shown->left[DUEL_LIVE]);
    inspect_number(inspector, "buckshot.blank", shown->left[DUEL_BLANK]);
    inspect_word(inspector, "buckshot.turn", shown->turn == DUEL_PLAYER ? "player" : "hare");
    for (const duel_side_t *side = view->sides; side < view->sides + DUEL_SIDES; side++) {
        inspect_state(inspector, "lives", side->lives);
        inspect_state(inspector, "tar", side->tar);
        inspect_state_bytes(inspector, "items", side->items, sizeof side->items);
    }
    inspect_state(inspector, "turn", view->turn);
    inspect_state(inspector, "seen", view->seen);
    inspect_state(inspector, "inverted", view->is_inverted);
    inspect_state(inspector, "hot", view->is_hot);
    inspect_state_bytes(inspector, "shells", game->duel.shells, (size_t)duel_shells_left(view));
}

static const table_game_t BUCKSHOT = {
    .id = "buckshot",
    .step_names = BUCKSHOT_STEP_NAMES,
    .load = buckshot_load,
    .enter = enter,
    .shows_stake = true,
    .begin = buckshot_begin,
    .play = buckshot_play,
    .tick = tick,
    .list_controls = list_controls,
    .submit = submit,
    .advise = advise,
    .explain = explain,
    .leaving_warning = leaving_warning,
    .true_return = true_return,
    .dress = buckshot_dress,
    .draw = buckshot_draw,
    .help = help,
    .inspect = inspect,
};

const scene_t buckshot_scene =
    TABLE_SCENE_WITH(buckshot_t, &BUCKSHOT, .notice_lane = GUNS_NOTICE_LANE);
