// A round of Russian roulette: load, spin, and pull until the player collects or wakes outside.
#include "scenes/revolver/revolver_scene.h"

#include <stdio.h>

#include "base/utf8.h"
#include "scenes/journal/events.h"
#include "scenes/revolver/revolver_table.h"

enum { MOVE_PULL, MOVE_COLLECT, MOVE_SKIP };
enum { LOOK_MS = 900, NAME_CAPACITY = 24, TAUNTS = 3 };
static const rect_t SKIP_BUTTON = {716, 488, 232, 38};
#define WIDOW "revolver" // Her post in the cast.

static const char *const STEP_NAMES[] = {"load",     "ready", "raise",    "dread", "pull",  "click",
                                         "put_down", "shot",  "blackout", "alley", "return"};

bool revolver_is_at(const revolver_table_t *game, revolver_step_t step)
{
    return table_is_in_round(&game->table) && game->table.step == (int)step;
}

moment_t revolver_moment(const revolver_table_t *game)
{
    return motions_at(game->gunplay.motions,
                      table_is_in_round(&game->table) ? STEP_NAMES[game->table.step] : "idle",
                      game->table.step_ms);
}

// The string revolver.NAME.NUMBER.
static const char *numbered(const table_t *table, const char *name, int number)
{
    char key[NAME_CAPACITY];
    snprintf(key, sizeof key, "%s.%d", name, number);
    return table_text(table, key);
}

static void enter(void *state, stage_t *stage)
{
    revolver_table_t *game = state;
    game->survived = game->gunplay.seated_ms = 0;
    journal_meet(stage, WIDOW);
    table_say(&game->table, table_text(&game->table, "says.welcome"));
}

static void leave_alley(void *state, stage_t *stage)
{
    revolver_table_t *game = state;
    ambience_visit(world_ambience(stage->world), NULL);
    game->table.is_bare = false;
    game->street = NULL;
    world_drop_street(stage->world);
}

static int64_t begin(void *state, stage_t *stage)
{
    revolver_table_t *game = state;
    game->round = revolver_spin(table_bet(&game->table, 0), stage->outcomes);
    game->survived = 0;
    table_hush(&game->table);
    return revolver_payout(&game->round);
}

static void come_to(revolver_table_t *game, stage_t *stage)
{
    leave_alley(game, stage);
    game->survived = 0;
    closeup_go_to(game->table.closeup, "seat", 0);
    table_go(&game->table, STEP_RETURN);
}

static void settle(revolver_table_t *game, stage_t *stage)
{
    table_t *table = &game->table;
    int64_t payout = revolver_payout(&game->round);
    int taunt = random_between(stage->cosmetics, 1, TAUNTS);
    table_say(table, numbered(table, payout ? "says.paid" : "says.back", taunt));
    table_settle_bet(table, 0, payout);
    table_finish(table, numbered(table, "result", game->survived));
}

static void survive(revolver_table_t *game, stage_t *stage)
{
    game->survived = game->round.pulls;
    journal_count(stage, "revolver.click");
    journal_best(stage, "revolver.streak", game->survived);
    ambience_visit(world_ambience(stage->world), NULL);
    table_look(&game->table, "seat", LOOK_MS);
    table_dealer_does(&game->table, "talk");
    table_say(&game->table, numbered(&game->table, "says.click", game->survived));
}

static void go_on(revolver_table_t *game, stage_t *stage)
{
    table_t *table = &game->table;
    switch ((revolver_step_t)table->step) {
    case STEP_LOAD:
        table_await(table, STEP_READY);
        break;
    case STEP_READY:
        break;
    case STEP_DREAD:
        table_go(table, ++game->heartbeats < game->round.pulls ? STEP_DREAD : STEP_PULL);
        break;
    case STEP_PULL:
        table_go(table, revolver_has_fired(&game->round) ? STEP_SHOT : STEP_CLICK);
        break;
    case STEP_CLICK:
        if (game->survived == REVOLVER_MOST_PULLS) {
            table_go(table, STEP_PUT_DOWN);
        } else {
            table_await(table, STEP_READY);
        }
        break;
    case STEP_SHOT:
        world_expect_street(stage->world);
        table_go(table, STEP_BLACKOUT);
        break;
    case STEP_BLACKOUT:
        journal_count(stage, "revolver.alley");
        ambience_visit(world_ambience(stage->world), "alley");
        table_await(table, STEP_ALLEY);
        break;
    case STEP_ALLEY:
        come_to(game, stage);
        break;
    case STEP_PUT_DOWN:
    case STEP_RETURN:
        settle(game, stage);
        break;
    default:
        table_go(table, table->step + 1);
        break;
    }
}

static void play(void *state, stage_t *stage)
{
    revolver_table_t *game = state;
    moment_t moment = revolver_moment(game);
    moment_play_sounds(moment, stage->mixer);
    if (gunplay_is_beat(moment) && revolver_is_at(game, STEP_CLICK)) {
        survive(game, stage);
    } else if (gunplay_is_beat(moment) && revolver_is_at(game, STEP_ALLEY)) {
        game->street = world_street(stage->world); // The screen is still black.
    } else if (moment_is_over(moment)) {
        go_on(game, stage);
    }
}

static bool is_elsewhere(const void *state)
{
    return revolver_is_at(state, STEP_BLACKOUT) || revolver_is_at(state, STEP_ALLEY);
}

static void tick(void *state, stage_t *stage)
{
    (void)stage;
    revolver_table_t *game = state;
    gunplay_tick(&game->gunplay, &game->table);
    game->table.is_bare = is_elsewhere(game) || revolver_is_at(game, STEP_SHOT);
}

static refusal_t check_collecting(const revolver_table_t *game)
{
    return game->round.pulls == 0 ? "revolver.pull_first" : NULL;
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    const revolver_table_t *game = state;
    const table_t *table = &game->table;
    if (revolver_is_at(game, STEP_ALLEY)) {
        control_t *skip = table_add_button(table, list, "skip", KEY_ENTER, MOVE_SKIP, 0);
        skip->other_key = KEY_SPACE;
        skip->rect = SKIP_BUTTON;
    } else if (revolver_is_at(game, STEP_READY)) {
        control_t *collect = table_add_button(table, list, "collect", KEY_C, MOVE_COLLECT, 0);
        collect->refusal = check_collecting(game);
        if (!collect->refusal) {
            phrase_t label =
                STRINGS_FORMAT(stage->strings, "revolver.collect_chips",
                               NUMBER_ARGUMENT("chips", revolver_payout(&game->round)));
            utf8_copy(collect->label, sizeof collect->label, label.text);
        }
        table_add_button(table, list, "pull", KEY_SPACE, MOVE_PULL, 0);
    }
}

static void pull(revolver_table_t *game, stage_t *stage)
{
    table_t *table = &game->table;
    revolver_pull(&game->round);
    table_set_leaving(table, revolver_payout(&game->round));
    game->heartbeats = 0;
    ambience_visit(world_ambience(stage->world), "silence");
    table_hush(table);
    table_look(table, "tense", 2 * LOOK_MS);
    table_dealer_does(table, "watch");
    table_go(table, STEP_RAISE);
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    revolver_table_t *game = state;
    if (move.kind == MOVE_SKIP && revolver_is_at(game, STEP_ALLEY)) {
        come_to(game, stage);
        return NULL;
    }
    if (!revolver_is_at(game, STEP_READY) || move.kind == MOVE_SKIP) {
        return "revolver.not_now";
    }
    if (move.kind == MOVE_PULL) {
        pull(game, stage);
        return NULL;
    }
    if (!check_collecting(game)) {
        table_go(&game->table, STEP_PUT_DOWN);
    }
    return check_collecting(game);
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const revolver_table_t *game = state;
    if (revolver_is_at(game, STEP_ALLEY)) {
        move->kind = MOVE_SKIP;
    } else if (revolver_is_at(game, STEP_READY)) {
        move->kind = game->round.pulls < revolver_best_pulls() ? MOVE_PULL : MOVE_COLLECT;
    }
    return ADVICE_READY;
}

static phrase_t explain(const void *state, const stage_t *stage, move_t move)
{
    if (!revolver_is_at(state, STEP_READY)) {
        return (phrase_t){""};
    }
    return strings_format(
        stage->strings, move.kind == MOVE_PULL ? "revolver.advice.pull" : "revolver.advice.collect",
        NULL, 0);
}

static const char *leaving_warning(const void *state)
{
    const revolver_table_t *game = state;
    return table_is_in_round(&game->table) && game->round.pulls == 0 ? "revolver.leaving" : NULL;
}

// Where a player who was shot would have stopped is unknown, so all are taken to play their best.
static double true_return(const void *state, int spot)
{
    (void)state, (void)spot;
    return revolver_return(revolver_best_pulls());
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    const table_t *table = state;
    for (int pulls = REVOLVER_MOST_PULLS; pulls > 0; pulls--) {
        phrase_t times = strings_decimal(stage->strings, revolver_prize_tenths(pulls), 1);
        phrase_t share = table_percent(table, revolver_return(pulls));
        help_add_row(
            page,
            STRINGS_FORMAT(stage->strings, "revolver.row", NUMBER_ARGUMENT("pulls", pulls),
                           TEXT_ARGUMENT("return", share.text))
                .text,
            table_percent(table, 1 - (double)pulls / REVOLVER_CHAMBERS).text,
            STRINGS_FORMAT(stage->strings, "revolver.times", TEXT_ARGUMENT("times", times.text))
                .text);
    }
    table_help_return(table, page, true_return(state, 0));
    help_add_key(page, KEY_SPACE, table_text(table, "pull"));
    help_add_key(page, KEY_C, table_text(table, "collect"));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const revolver_table_t *game = state;
    inspect_number(inspector, "revolver.survived", game->survived);
    inspect_number(inspector, "revolver.street", game->street != NULL);
    inspect_state(inspector, "loaded", game->round.loaded);
    inspect_state(inspector, "pulls", game->round.pulls);
}

static const table_game_t REVOLVER = {
    .id = "revolver",
    .dealer = WIDOW,
    .step_names = STEP_NAMES,
    .load = revolver_load,
    .enter = enter,
    .exit = leave_alley,
    .shows_stake = true,
    .begin = begin,
    .play = play,
    .tick = tick,
    .list_controls = list_controls,
    .submit = submit,
    .advise = advise,
    .explain = explain,
    .leaving_warning = leaving_warning,
    .true_return = true_return,
    .dress = revolver_dress,
    .draw = revolver_draw,
    .is_elsewhere = is_elsewhere,
    .help = help,
    .inspect = inspect,
};

const scene_t revolver_scene =
    TABLE_SCENE_WITH(revolver_table_t, &REVOLVER, .notice_lane = GUNS_NOTICE_LANE);
