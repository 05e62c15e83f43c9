// A spin of the 777, from the lever to the tray.
#include "scenes/slots/slots_scene.h"

#include "scenes/journal/events.h"
#include "scenes/slots/bandit.h"

#include <stdio.h>

enum { FIRST_STOP_MS = 900, STOP_GAP_MS = 400, BRAKING_MS = 420 };
enum { TEASE_MS = 1200, TEASING_MULTIPLIER = 12, BELL_MULTIPLIER = 20 };
enum { STOP_PAN_PERCENT = 25 };

typedef enum { STEP_PULL, STEP_SPIN } step_t;

static const char *const STEP_NAMES[] = {"pull", "spin"};
static const char *const SYMBOL_NAMES[SLOTS_SYMBOLS] = {"seven",  "chest",  "diamond", "bell",
                                                        "clover", "cherry", "lemon"};

panel_t bandit_panel(const bandit_t *bandit)
{
    const table_t *table = &bandit->table;
    panel_t panel = {.count = 0};
    panel_add_stake_steps(&panel, table);
    panel_add_most(&panel, table);
    panel_add(&panel, (panel_button_t){"auto", KEY_A, TABLE_MOVE_AUTO, 0,
                                       table->is_auto ? LAMP_BRIGHT : LAMP_ON});
    panel_add(&panel,
              (panel_button_t){"play", KEY_SPACE, TABLE_MOVE_PLAY, 0, panel_play_lamp(table)});
    return panel;
}

static void enter(void *state, stage_t *stage)
{
    bandit_t *bandit = state;
    do {
        bandit->spin = slots_spin(stage->cosmetics);
    } while (slots_winning_line(bandit->spin) != SLOTS_NO_LINE);
    for (int reel = 0; reel < SLOTS_REELS; reel++) {
        bandit->paths[reel] = (reel_path_t){.from = bandit->spin.stops[reel]};
    }
    bandit->spin_ms = FIRST_STOP_MS;
    bandit->won_line = SLOTS_NO_LINE;
    hopper_empty(&bandit->hopper);
}

static void report(stage_t *stage, int line)
{
    if (line != SLOTS_NO_LINE && slots_lines[line].count == SLOTS_REELS) {
        journal_foresee(stage, "slots.triple");
        if (slots_lines[line].symbol == SLOTS_SEVEN) {
            journal_foresee(stage, "slots.sevens");
        }
    }
}

static int64_t begin(void *state, stage_t *stage)
{
    bandit_t *bandit = state;
    slots_spin_t before = bandit->spin;
    bandit->spin = slots_spin(stage->outcomes);
    bandit->is_teasing = slots_best_hope(bandit->spin) >= TEASING_MULTIPLIER;
    for (int reel = 0; reel < SLOTS_REELS; reel++) {
        int tease_ms = bandit->is_teasing && reel == SLOTS_REELS - 1 ? TEASE_MS : 0;
        bandit->paths[reel] =
            reel_plan(before.stops[reel], bandit->spin.stops[reel], SLOTS_STOPS,
                      FIRST_STOP_MS + reel * STOP_GAP_MS + tease_ms, BRAKING_MS + tease_ms);
    }
    bandit->spin_ms = -TRIP_MS;
    bandit->won_line = SLOTS_NO_LINE;
    hopper_take_one(&bandit->hopper);
    report(stage, slots_winning_line(bandit->spin));
    return slots_payout(bandit->spin, table_bet(&bandit->table, 0));
}

static const char *line_name(const table_t *table, int line)
{
    char key[TABLE_NAME_CAPACITY];
    snprintf(key, sizeof key, "%s_%d", SYMBOL_NAMES[slots_lines[line].symbol],
             slots_lines[line].count);
    return table_text(table, key);
}

static void pay(bandit_t *bandit, mixer_t *mixer)
{
    table_t *table = &bandit->table;
    int line = slots_winning_line(bandit->spin);
    bandit->won_line = line;
    bandit->won_stake = table_bet(table, 0);
    table_settle_bet(table, 0, slots_payout(bandit->spin, bandit->won_stake));
    if (line == SLOTS_NO_LINE) {
        table_finish(table, table_text(table, "nothing"));
        return;
    }
    hopper_pay(&bandit->hopper, slots_lines[line].multiplier);
    if (slots_lines[line].multiplier >= BELL_MULTIPLIER) {
        mixer_play(mixer, "slots_bell");
    }
    table_finish(table, line_name(table, line));
}

// Only the next reel to stop is heard ticking, so that its slowing can be followed by ear.
static void sound_reels(const bandit_t *bandit, mixer_t *mixer)
{
    int before_ms = bandit->spin_ms - TICK_MS;
    int reel = 0;
    while (before_ms >= bandit->paths[reel].duration_ms) {
        reel++;
    }
    playback_t from_reel = {.pan_percent = (reel - 1) * STOP_PAN_PERCENT};
    if (bandit_has_stopped(bandit, reel)) {
        mixer_play_as(mixer, "slots_stop", from_reel);
        if (bandit_is_in_suspense(bandit)) {
            mixer_play_as(mixer, "slots_suspense", (playback_t){.channel = "slots suspense"});
        } else {
            mixer_stop(mixer, "slots suspense");
        }
    } else if (bandit_reel(bandit, reel) / FIXED_ONE !=
               reel_position(&bandit->paths[reel], before_ms) / FIXED_ONE) {
        mixer_play_as(mixer, "slots_tick", from_reel);
    }
}

static void play(void *state, stage_t *stage)
{
    bandit_t *bandit = state;
    bandit->spin_ms += TICK_MS;
    if (bandit->spin_ms == GRIP_MS - TRIP_MS) {
        mixer_play(stage->mixer, "slots_lever");
    } else if (bandit->spin_ms == 0) {
        table_go(&bandit->table, STEP_SPIN);
    } else if (bandit->spin_ms > 0) {
        sound_reels(bandit, stage->mixer);
    }
    if (bandit_has_stopped(bandit, SLOTS_REELS - 1)) {
        pay(bandit, stage->mixer);
    }
}

static void tick(void *state, stage_t *stage)
{
    bandit_t *bandit = state;
    hopper_tick(&bandit->hopper, stage->cosmetics, stage->mixer);
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const bandit_t *bandit = state;
    panel_t panel = bandit_panel(bandit);
    panel_list_controls(&panel, &bandit->table, list);
    table_add_area(&bandit->table, list, "lever", KEY_DOWN, TABLE_MOVE_PLAY, 0);
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    const bandit_t *bandit = state;
    const table_t *table = &bandit->table;
    slots_odds_t odds = slots_odds();
    for (int line = 0; line < SLOTS_LINES; line++) {
        char prize[HELP_CELL_CAPACITY];
        snprintf(prize, sizeof prize, "×%d", slots_lines[line].multiplier);
        phrase_t chance = panel_chance(table, (double)odds.ways[line] / SLOTS_COMBINATIONS);
        help_row_t *row = help_add_row(page, "", chance.text, prize);
        row->icons = bandit->art.icons;
        while (row->icon_count < slots_lines[line].count) {
            row->icon_frames[row->icon_count++] = (int)slots_lines[line].symbol;
        }
    }
    table_help_return(table, page, (double)odds.stakes_paid / SLOTS_COMBINATIONS);
    rebate_help(stage, page, "slots", (double)odds.stakes_paid / SLOTS_COMBINATIONS,
                1 - (double)odds.winning_ways / SLOTS_COMBINATIONS);
    page->keys[0].keys[1] = KEY_DOWN; // Beside Space.
    help_add_key(page, KEY_M, strings_get(stage->strings, "cabinet.most"));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const bandit_t *bandit = state;
    for (int reel = 0; reel < SLOTS_REELS; reel++) {
        char name[TABLE_NAME_CAPACITY];
        fixed_t position = bandit_reel(bandit, reel);
        snprintf(name, sizeof name, "slots.reel_%d", reel + 1);
        inspect_fixed(inspector, name, position);
        inspect_state(inspector, name, bandit->spin.stops[reel]);
        snprintf(name, sizeof name, "slots.symbol_%d", reel + 1);
        inspect_word(inspector, name, SYMBOL_NAMES[slots_symbol_at(position / FIXED_ONE)]);
    }
    inspect_number(inspector, "slots.theme", bandit->theme);
    inspect_number(inspector, "slots.tokens", bandit->hopper.token_count);
}

static double true_return(const void *state, int spot)
{
    (void)state;
    (void)spot;
    return (double)slots_odds().stakes_paid / SLOTS_COMBINATIONS;
}

static const table_game_t SLOTS = {
    .id = "slots",
    .lowest = SLOTS_LOWEST_STAKE,
    .highest = SLOTS_HIGHEST_STAKE,
    .has_auto = true,
    .is_cabinet = true,
    .step_names = STEP_NAMES,
    .load = bandit_load_art,
    .enter = enter,
    .begin = begin,
    .play = play,
    .tick = tick,
    .list_controls = list_controls,
    .dress = bandit_dress,
    .draw = bandit_draw,
    .true_return = true_return,
    .help = help,
    .inspect = inspect,
};

const scene_t slots_scene = TABLE_SCENE(bandit_t, &SLOTS);
