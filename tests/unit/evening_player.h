// A simulated player of modest means and ordinary habits; docs/journal.md describes them. They
// walk, bet, decide and claim through scripts and input. Talk, purchases and glasses take their
// time and are then entered directly.
#ifndef TESTS_EVENING_PLAYER_H
#define TESTS_EVENING_PLAYER_H
#include "app/catalogue.h"
#include "app/machine.h"
#include "app/remote.h"
#include "app/script.h"
#include "scenes/journal/events.h"
#include "scenes/journal/people.h"
#include "scenes/shop/wares.h"
#include "scenes/table/game.h"
#include "scenes/talismans/talismans.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { TICKS_A_MINUTE = 60 * TICKS_PER_SECOND, BROKE_BELOW = 200, RESERVE = 1500 };
enum { MISTAKE_PERCENT = 10, TASK_PERCENT = 35, BADGE_PERCENT = 60, STROLL_PERCENT = 15 };

typedef struct {
    app_t *app;
    stage_t *stage;
    random_t whims;
    int64_t home_time; // In ticks.
    int times_broke, failed_commands;
} player_t;

static void player_does(player_t *player, const char *pattern, ...) PRINTF_LIKE(2, 3);

static void player_does(player_t *player, const char *pattern, ...)
{
    char script[256];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(script, sizeof script, pattern, arguments);
    va_end(arguments);
    player->failed_commands += script_run_text(player->app, script, script) != EXIT_CODE_SUCCESS;
}

static int whim(player_t *player, int least, int most)
{
    return least + random_below(&player->whims, most - least + 1);
}

static bool fancies(player_t *player, int percent)
{
    return whim(player, 1, 100) <= percent;
}

static void pass_ms(player_t *player, int64_t duration_ms)
{
    for (int64_t tick = 0; tick < duration_ms / TICK_MS; tick++) {
        app_tick(player->app);
    }
}

// Time in which the game only waits for the player goes by on the clock alone, which halves the
// cost of an evening.
static void dawdle_ms(player_t *player, int64_t duration_ms)
{
    player->stage->tick += duration_ms / TICK_MS;
}

static bool is_in_phase(player_t *player, const char *phase)
{
    return strcmp(
               remote_inspect(player->app, tally_name(player->stage->scene_id, "phase").text).value,
               phase) == 0;
}

// Presses one of the first `most` enabled controls whose action is in the range, if there is any.
static void press_any(player_t *player, int first_action, int last_action, int most)
{
    control_list_t list;
    remote_list_controls(player->app, &list);
    const control_t *chosen = NULL;
    int seen = 0;
    for (const control_t *control = list.items; control < list.items + list.count && seen < most;
         control++) {
        bool is_fit = !control->refusal && control->rect.width > 0 &&
                      control->action >= first_action && control->action <= last_action;
        if (is_fit && whim(player, 0, seen++) == 0) {
            chosen = control;
        }
    }
    if (chosen) {
        player_does(player, "press %s", chosen->id);
    }
}

static bool follow_advice(player_t *player)
{
    bool has_moved = false;
    problem_t problem;
    remote_act(player->app, &has_moved, &problem);
    return has_moved;
}

// One of the lowest stakes, from 10 to 100 as the bank allows; on a layout, often on a long shot.
static void place_bet(player_t *player)
{
    enum { CHIPS_FOR_EACH_STEP = 700, MOST_STEPS = 4, LONG_SHOT_PERCENT = 35 };
    int steps = (int)(player->stage->ledger->bank / CHIPS_FOR_EACH_STEP) + 1;
    press_any(player, TABLE_MOVE_CHIP, TABLE_MOVE_CHIP, min_int(steps, MOST_STEPS));
    press_any(player, TABLE_MOVE_BET, TABLE_MOVE_BET,
              fancies(player, LONG_SHOT_PERCENT) ? TABLE_MOST_SPOTS : 1);
    press_any(player, TABLE_MOVE_PLAY, TABLE_MOVE_PLAY, 1);
    if (is_in_phase(player, "betting")) {
        follow_advice(player);
    }
}

// Games in which the adviser's hand is already a human one, and must not be kept waiting.
static bool is_by_hand(const char *game)
{
    return strstr("scratch skillcheck bowling eightball pyramid", game) != NULL;
}

// While balls are being drawn, say, the adviser has no move, and there is nothing to think about.
static void decide(player_t *player, const char *game)
{
    if (fancies(player, MISTAKE_PERCENT) && strcmp(game, "tournament") != 0) {
        press_any(player, 0, INT16_MAX, CONTROL_LIST_CAPACITY);
    } else if (follow_advice(player)) {
        dawdle_ms(player, whim(player, 1000, 3000));
    }
    pass_ms(player, 300);
}

static void take_turn(player_t *player, const char *game)
{
    if (is_by_hand(game)) {
        int64_t start = player->stage->tick;
        player_does(player, "autoplay 1");
        dawdle_ms(player, 2000 + (player->stage->tick - start) * TICK_MS / 3);
    } else if (is_in_phase(player, "betting")) {
        dawdle_ms(player, whim(player, 1500, 4500));
        place_bet(player);
    } else if (is_in_phase(player, "deciding")) {
        decide(player, game);
    } else {
        pass_ms(player, 500);
    }
}

// A walk that has got stuck ends where it was going, and is reported.
static void walk_to(player_t *player, const char *place)
{
    enum { LONGEST_WALK_TICKS = 2 * TICKS_A_MINUTE };
    char text[64];
    arena_t arena = {0};
    bytes_t line = {(const uint8_t *)text, (size_t)snprintf(text, sizeof text, "walk %s", place)};
    script_t *script = script_parse(text, line, &arena);
    int ticks = script_attach(script, player->app, NULL) ? 0 : LONGEST_WALK_TICKS;
    while (ticks < LONGEST_WALK_TICKS && script_step(script)) {
        ticks++;
    }
    if (ticks == LONGEST_WALK_TICKS) {
        pose_t pose = world_player(player->stage->world);
        printf("%s: stuck at %.2f %.2f\n", text, (double)fixed_to_float(pose.x),
               (double)fixed_to_float(pose.y));
    }
    arena_release(&arena);
    player_does(player, "up w\ngoto %s\nkey e\nwait 3000", place);
}

// Stays for some minutes, and then until the round is over.
static void play_at(player_t *player, const char *game)
{
    const stage_t *stage = player->stage;
    walk_to(player, game);
    int minutes = strcmp(game, "tournament") == 0 ? 20 : whim(player, 2, 5);
    int64_t until = stage->tick + (int64_t)minutes * TICKS_A_MINUTE;
    until = until < player->home_time ? until : player->home_time;
    bool is_between_rounds = true;
    while (strcmp(stage->scene_id, game) == 0 && stage->overlay == OVERLAY_NONE) {
        bool has_had_enough = stage->tick >= until ||
                              stage->ledger->bank + ledger_pending(stage->ledger) < BROKE_BELOW;
        if ((has_had_enough && is_between_rounds) ||
            stage->tick > until + INT64_C(20) * TICKS_A_MINUTE) {
            break;
        }
        int64_t rounds = stage->ledger->rounds;
        take_turn(player, game);
        is_between_rounds = stage->ledger->rounds > rounds || !ledger_round(stage->ledger, game);
    }
    player_does(player, "leave");
}

static void talk_to_somebody(player_t *player)
{
    const char *person =
        people_at(whim(player, 0, people_count() - 2))->id; // The owner, who is last, keeps away.
    dawdle_ms(player, 15000);
    for (int lines = whim(player, 2, 6); lines > 0; lines--) {
        journal_talk(player->stage, person);
        dawdle_ms(player, 6000);
    }
}

// The lounge's own games take a quarter of the time, and matter only to a bowler.
static void run_lounge(player_t *player, bool is_running)
{
    machine_find_slot(player->app, "bowling")->ambient =
        is_running ? catalogue_find("bowling")->ambient : NULL;
}

// `what` is a place, "talk" or "poker".
static void go_for(player_t *player, const char *what)
{
    what = strcmp(what, "poker") == 0 ? "holdem" : what;
    const catalogue_row_t *row = catalogue_find(what);
    run_lounge(player, strcmp(what, "bowling") == 0);
    if (!row) {
        talk_to_somebody(player);
    } else if (row->place.is_game || strcmp(what, "tournament") == 0) {
        play_at(player, what);
    } else {
        walk_to(player, what);
        player_does(player, "wait 1000\nkey space\nwait %d\nleave",
                    strcmp(what, "cabaret") == 0 ? 150000 : 30000);
    }
}

static void go_after(player_t *player, const aim_t *aim)
{
    char place[JOURNAL_NAME_CAPACITY];
    snprintf(place, sizeof place, "%.*s", (int)strcspn(aim->tally, "."), aim->tally);
    go_for(player, place);
}

static void choose_and_go(player_t *player)
{
    static const char *const STROLLS[] = {"talk",    "talk",    "bar",       "cabaret",
                                          "fortune", "rooftop", "tournament"};
    const task_book_t *tasks = &journal_today(player->stage)->tasks;
    int slot = whim(player, 0, TASKS_PER_DAY - 1);
    const catalogue_row_t *row = catalogue_row(whim(player, 0, catalogue_count() - 1));
    int badge = whim(player, 0, ACHIEVEMENT_COUNT - 1);
    bool wants_badge = strchr(achievements[badge].tally, '.') &&
                       achievement_state(&player->stage->profile->journal, badge) == AIM_OPEN;
    if (task_state(tasks, slot) == AIM_OPEN && fancies(player, TASK_PERCENT)) {
        go_after(player, task_of_day(tasks->day, slot));
    } else if (wants_badge && fancies(player, BADGE_PERCENT)) {
        go_after(player, &achievements[badge]);
    } else if (!row->place.is_game || fancies(player, STROLL_PERCENT)) {
        go_for(player, STROLLS[whim(player, 0, COUNT_OF(STROLLS) - 1)]);
    } else {
        go_for(player, row->place.id);
    }
}

// The cheapest card back or talisman that they lack, if it leaves them something to play with.
static void go_shopping(player_t *player)
{
    profile_t *profile = player->stage->profile;
    int back = 0;
    while (back < CARD_BACK_COUNT - 1 && card_back_is_owned(profile, back)) {
        back++;
    }
    talisman_t talisman = (talisman_t)min_int(talismans_owned(profile), TALISMAN_COUNT - 1);
    int64_t price = wares_look_up(profile, back).price;
    int64_t spare = profile->ledger.bank - RESERVE;
    if (talisman_designs[talisman].price < price) {
        if (spare >= talisman_designs[talisman].price && talisman_buy(profile, talisman)) {
            dawdle_ms(player, 60000);
        }
    } else if (spare >= price && card_back_buy(profile, back, price)) {
        journal_count(player->stage, "shop.back");
        dawdle_ms(player, 60000);
    }
}

static void collect_glasses(player_t *player)
{
    enum { GLASSES = 10, WAGE = 200, WORK_MS = 120000 };
    dawdle_ms(player, WORK_MS);
    for (int glass = 0; glass < GLASSES; glass++) {
        journal_count(player->stage, "bar.glass");
    }
    ledger_earn(player->stage->ledger, WAGE);
    player->times_broke++;
}

static player_t player_arrive(uint64_t seed)
{
    app_t *app = app_create(
        &(app_options_t){.is_scripted = true, .seed = seed, .language = LANGUAGE_CHOICE_ENGLISH});
    player_t player = {.app = app, .stage = app_stage(app), .whims = random_stream(seed, "player")};
    player_does(&player, "profile Typical");
    return player;
}

static void player_spend_evening(player_t *player, int minutes)
{
    stage_t *stage = player->stage;
    stage->today++;
    player->times_broke = 0;
    run_lounge(player, true);
    player->home_time = stage->tick + (int64_t)minutes * TICKS_A_MINUTE;
    player_does(player, "profile Typical");
    while (stage->tick < player->home_time) {
        if (stage->ledger->bank < BROKE_BELOW) {
            collect_glasses(player);
        }
        choose_and_go(player);
        if (rewards_waiting(journal_today(stage)) > 0) {
            player_does(player, "key j\nwait 5000\npress journal.claim\nwait 10000\nleave");
        }
        go_shopping(player);
    }
}
#endif
