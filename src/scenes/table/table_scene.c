// A table's life: sitting down, the tick, getting up, and its values for scripts.
#include "scenes/table/kit.h"

enum { AUTO_PAUSE_MS = 500, AUTO_PAUSE_PER_WIN_SIZE_MS = 700, HOVER_TICKS = 16 };
enum { BANK_CATCH_UP_TICKS = 24, GREETING_MS = 1500 };

table_key_t table_key(const table_t *table, const char *name)
{
    table_key_t key;
    utf8_copy(key.text, sizeof key.text, table->game->id);
    utf8_append(key.text, sizeof key.text, ".");
    utf8_append(key.text, sizeof key.text, name);
    return key;
}

const char *table_text(const table_t *table, const char *name)
{
    table_key_t key = table_key(table, name);
    return strings_get_or(table->stage->strings, key.text, "");
}

static int steps_per_tick(const table_t *table)
{
    return table->is_fast ? 2 : 1;
}

int table_paced(const table_t *table, int duration_ms)
{
    return duration_ms / steps_per_tick(table);
}

void table_look(table_t *table, const char *shot, int duration_ms)
{
    closeup_go_to(table->closeup, shot, table_paced(table, duration_ms));
}

bool table_is_past_greeting(const table_t *table)
{
    return table->phase == TABLE_BETTING &&
           (table->show.seated_ms == GREETING_MS || table_total_bet(table) > 0);
}

void table_dealer_does(table_t *table, const char *action)
{
    if (table->game->dealer) {
        cast_perform_at(world_cast(table->stage->world), table->game->dealer, action,
                        USUAL_TEMPO * steps_per_tick(table));
    }
}

void table_scene_start(void *state, stage_t *stage, const void *definition)
{
    table_t *table = state;
    table->game = definition;
    table->stage = stage;
    table->stake_count = 1;
    table->hovered_spot = table->layout.cursor = -1;
}

static const set_spot_t *optional_spot(const table_t *table, const char *name)
{
    return set_find_spot(closeup_set(table->closeup), name);
}

static void find_spots(table_t *table)
{
    table_layout_t *layout = &table->layout;
    bool has_chips = false;
    for (int spot = 0; spot < table_spot_count(table); spot++) {
        table_bet_t *bet = &layout->bets[spot];
        char name[TABLE_KEY_CAPACITY];
        utf8_copy(name, sizeof name, table_describe(table, spot).name);
        bet->area = name[0] ? closeup_spot(table->closeup, name) : NULL;
        if (bet->area) {
            utf8_append(name, sizeof name, ".chips");
            const set_spot_t *stand = optional_spot(table, name);
            bet->pile.at = bet->winnings.at = (stand ? stand : bet->area)->centre;
            bet->winnings.at.x += fixed_mul(2 * CHIP_RADIUS + MILLIMETRES(3), table->chips.scale);
            has_chips = true;
        }
    }
    if (has_chips) {
        layout->dealer.at = closeup_spot(table->closeup, "dealer")->centre;
        layout->player.at = closeup_spot(table->closeup, "player")->centre;
    }
    layout->dealer.is_unseen = layout->player.is_unseen = true;
    table->show.voice = optional_spot(table, "voice");
    table->show.rack = optional_spot(table, "rack");
}

static void open_set(table_t *table)
{
    const table_game_t *game = table->game;
    stage_t *stage = table->stage;
    table->language = strings_language(stage->strings);
    table->has_four_colours = stage->settings->four_colour_deck;
    table->closeup =
        world_open_closeup(stage->world, game->set ? game->set : game->id, table->language);
    chips_load(&table->chips, table->closeup, stage);
    if (game->load) {
        game->load(table, stage, table->closeup);
    }
    find_spots(table);
    table->talk.has_advice = false;
}

void table_scene_enter(void *state, stage_t *stage)
{
    table_t *table = state;
    if (!table->closeup) {
        table_recall(table);
    }
    table->show.chip_icons = asset_animation(stage->assets, "interface/chips.anm");
    table->show.sparks = asset_animation(stage->assets, "interface/sparks.anm");
    table->show.bank = stage->ledger->bank;
    table->show.idle_ms = table->show.seated_ms = 0;
    table_hush(table);
    table_clear_result(table);
    open_set(table);
    if (table->game->enter) {
        table->game->enter(table, stage);
    }
    table_greet(table);
    table_fit_stake(table);
    journal_meet(stage, table->game->dealer);
}

// When the program is closing the record stays open, so that the next launch tells what it paid.
void table_scene_exit(void *state, stage_t *stage)
{
    table_t *table = state;
    if (table->game->exit) {
        table->game->exit(table, stage);
    }
    if (!stage->is_stopping) {
        table_abandon(table);
    }
    table->hovered_spot = table->layout.cursor = -1;
}

static void advance(table_t *table)
{
    chips_tick(&table->chips);
    table_tick_payout(table);
    if (table->phase == TABLE_BETTING) {
        table->show.idle_ms = min_int(table->show.idle_ms + TICK_MS, TABLE_LONGEST_MS);
    } else if (table->phase != TABLE_PAYING && table->payout.stage == PAYOUT_IDLE &&
               stage_is_saved(table->stage)) {
        table->step_ms = min_int(table->step_ms + TICK_MS, TABLE_LONGEST_MS);
        table->game->play(table, table->stage);
    }
}

static void repeat_by_itself(table_t *table)
{
    int pause_ms = AUTO_PAUSE_MS + (int)table->result.win * AUTO_PAUSE_PER_WIN_SIZE_MS;
    if (table->is_auto && table->phase == TABLE_BETTING &&
        (!table->result.is_shown || table->show.idle_ms >= pause_ms)) {
        refusal_t refusal =
            table_scene_submit(table, table->stage, (move_t){TABLE_MOVE_PLAY, 0, 0});
        table->is_auto = !refusal;
        stage_refuse(table->stage, refusal);
    }
}

// Chips leave the plate at once, and are counted into it.
static void count_bank(table_t *table)
{
    int64_t owed = table_due_bank(table) - table->show.bank;
    table->show.bank += owed > 0 ? owed / BANK_CATCH_UP_TICKS + 1 : owed;
}

void table_scene_tick(void *state, stage_t *stage)
{
    table_t *table = state;
    if (table->language != strings_language(stage->strings) ||
        table->has_four_colours != stage->settings->four_colour_deck) {
        set_shot_t camera = closeup_camera(table->closeup);
        camera.name = "";
        open_set(table);
        closeup_aim(table->closeup, camera, 0);
    }
    count_bank(table);
    stage->has_room_for_goal =
        table_takes_bets(table) && !table->game->is_cabinet && !table->talk.is_advising;
    if (table->exit.warning) {
        table->hovered_spot = -1;
        return;
    }
    for (int step = 0; step < steps_per_tick(table); step++) {
        advance(table);
    }
    table->show.seated_ms = min_int(table->show.seated_ms + TICK_MS, GREETING_MS);
    table->result.age_ms = min_int(table->result.age_ms + TICK_MS, TABLE_LONGEST_MS);
    if (table->phase != TABLE_BETTING) {
        table->hovered_spot = -1;
    } else if (stage->tick % HOVER_TICKS == 0) {
        table_update_hover(table);
    }
    if (table->phase == TABLE_BETTING) {
        table_fit_stake(table);
    }
    repeat_by_itself(table);
    table_tick_talk(table);
    if (table->game->tick) {
        table->game->tick(table, stage);
    }
    table_tick_exit(table);
}

static void publish_number(const table_t *table, inspector_t *inspector, const char *name,
                           int64_t value)
{
    inspect_number(inspector, table_key(table, name).text, value);
}

static void publish_word(const table_t *table, inspector_t *inspector, const char *name,
                         const char *word)
{
    inspect_word(inspector, table_key(table, name).text, word);
}

static void publish(const table_t *table, inspector_t *inspector)
{
    static const char *const PHASES[] = {"betting", "playing", "deciding", "paying"};
    static const char *const WINS[] = {"none", "small", "medium", "large"};
    const table_game_t *game = table->game;
    const table_result_t *result = &table->result;
    publish_word(table, inspector, "phase", PHASES[table->phase]);
    publish_word(table, inspector, "step",
                 game->step_names && !table_takes_bets(table) ? game->step_names[table->step]
                                                              : "none");
    publish_word(table, inspector, "pace", table->is_fast ? "fast" : "normal");
    publish_word(table, inspector, "win", WINS[result->win]);
    publish_word(table, inspector, "exit",
                 table->exit.warning     ? "asking"
                 : table->exit.is_queued ? "queued"
                                         : "none");
    publish_word(table, inspector, "hover",
                 table->hovered_spot < 0 ? "none"
                                         : table_describe(table, table->hovered_spot).name);
    publish_number(table, inspector, "stake", table->stake);
    publish_number(table, inspector, "bet", table_total_bet(table));
    publish_number(table, inspector, "result", result->is_shown);
    publish_number(table, inspector, "gross", result->gross);
    publish_number(table, inspector, "net", result->gross + result->rebate.chips - result->staked);
    publish_number(table, inspector, "rebate", result->rebate.chips);
    publish_number(table, inspector, "shown_bank", table->show.bank);
    publish_number(table, inspector, "auto", table->is_auto);
    publish_number(table, inspector, "advice", table->talk.has_advice);
}

void table_scene_inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    const table_t *table = state;
    publish(table, inspector);
    inspect_state(inspector, "phase", table->phase);
    inspect_state(inspector, "step", table->step);
    inspect_state(inspector, "step_ms", table->step_ms);
    for (int spot = 0; spot < table_spot_count(table); spot++) {
        inspect_state(inspector, "bet", table_bet(table, spot));
    }
    if (table->game->inspect) {
        table->game->inspect(table, stage, inspector);
    }
}
