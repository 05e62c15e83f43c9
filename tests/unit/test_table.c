// The table kit under a game that does as each test says: for what no script can stage, such as a
// slow disk or a closing window, and for the money of every kind of game.
#include "app/machine.h"
#include "check.h"
#include "scenes/table/table.h"

enum { RED, BLACK, ODD, SPOTS };

typedef struct {
    table_t table;
    int64_t leaving_pays;
    const char *warning;
    int play_count;
    bool is_locked;
} puppet_t;

static app_t *app;
static stage_t *stage;
static puppet_t puppet;
static table_t *const table = &puppet.table;

static void describe_spot(const void *state, int index, table_spot_t *spot)
{
    static const char *const NAMES[SPOTS] = {"red", "black", "odd"};
    utf8_copy(spot->name, sizeof spot->name, NAMES[index]);
    spot->is_locked = ((const puppet_t *)state)->is_locked;
    if (index == ODD) {
        spot->lowest = spot->step = 30;
        spot->highest = 90;
    }
}

static int64_t begin(void *state, stage_t *unused)
{
    (void)unused;
    return ((puppet_t *)state)->leaving_pays;
}

static void play(void *state, stage_t *unused)
{
    (void)unused;
    ((puppet_t *)state)->play_count++;
}

static refusal_t take_down(void *state, stage_t *unused, move_t move)
{
    (void)unused;
    table_return_bet(state, move.target, 0);
    return NULL;
}

static const char *leaving_warning(const void *state)
{
    return ((const puppet_t *)state)->warning;
}

static const table_game_t LAYOUT = {.id = "roulette",
                                    .spot_count = SPOTS,
                                    .describe_spot = describe_spot,
                                    .begin = begin,
                                    .play = play,
                                    .submit = take_down,
                                    .leaving_warning = leaving_warning};
static const table_game_t ONE_STAKE = {.id = "roulette",
                                       .highest = 500,
                                       .has_auto = true,
                                       .has_practice = true,
                                       .begin = begin,
                                       .play = play,
                                       .leaving_warning = leaving_warning};

static void return_to(const table_game_t *game)
{
    memset(&puppet, 0, sizeof puppet);
    stage->saves_in_background = stage->wants_quit = false;
    stage->wanted_scene_id = NULL;
    table_scene_start(table, stage, game);
    table_scene_enter(table, stage);
}

static void sit_at(const table_game_t *game)
{
    profile_start(stage->profile, "Test");
    return_to(game);
}

static void wait_ms(int duration_ms)
{
    for (int elapsed_ms = 0; elapsed_ms < duration_ms; elapsed_ms += TICK_MS) {
        table_scene_tick(table, stage);
    }
}

static refusal_t submit(int kind, int target, int64_t amount)
{
    return table_scene_submit(table, stage, (move_t){kind, target, amount});
}

static void start_with(int spot, int64_t amount, int64_t leaving_pays)
{
    puppet.leaving_pays = leaving_pays;
    CHECK(!submit(TABLE_MOVE_BET, spot, amount));
    CHECK(!submit(TABLE_MOVE_PLAY, 0, 0));
    wait_ms(1000);
}

static void check_books(int64_t bank, int64_t pending, int64_t rounds)
{
    CHECK_EQ(stage->ledger->bank, bank);
    CHECK_EQ(ledger_pending(stage->ledger), pending);
    CHECK_EQ(stage->ledger->rounds, rounds);
}

static void test_nothing_is_played_until_the_stake_is_saved(void)
{
    sit_at(&LAYOUT);
    stage->saves_in_background = true;
    stage->saved_revision = profile_revision(stage->profile);
    start_with(RED, 100, 200);
    CHECK_EQ(puppet.play_count, 0);
    stage->saved_revision = profile_revision(stage->profile);
    wait_ms(100);
    CHECK(puppet.play_count > 0);
}

static void test_the_plate_shows_a_win_only_once_the_chips_have_come(void)
{
    sit_at(&LAYOUT);
    start_with(RED, 100, 200);
    table_settle_bet(table, RED, 200);
    table_settle_bet(table, RED, 200);
    table_finish(table, "");
    check_books(2100, 0, 1);
    while (table->phase == TABLE_PAYING) {
        CHECK_EQ(table->show.bank, 1900);
        wait_ms(TICK_MS);
    }
    wait_ms(1000);
    CHECK_EQ(table->show.bank, 2100);
    CHECK_EQ(table->layout.bets[RED].pile.amount + table->layout.bets[RED].winnings.amount, 0);
}

static void test_a_chip_is_rounded_up_to_the_step_and_stops_at_the_limit(void)
{
    sit_at(&LAYOUT);
    CHECK(!submit(TABLE_MOVE_BET, ODD, 0));
    CHECK_EQ(table_bet(table, ODD), 30);
    CHECK_TEXT(submit(TABLE_MOVE_BET, ODD, 20), "table.uneven_bet");
    CHECK_TEXT(submit(TABLE_MOVE_BET, ODD, 90), "table.above_limit");
    CHECK_TEXT(submit(TABLE_MOVE_BET, RED, 1980), "table.no_chips");
    CHECK_TEXT(submit(TABLE_MOVE_BET, SPOTS, 10), "table.no_such_bet");
    CHECK_EQ(table_total_bet(table), 30);
    check_books(2000, 0, 0);
}

static void test_standing_bets_are_paid_moved_and_taken_down(void)
{
    sit_at(&LAYOUT);
    CHECK(!submit(TABLE_MOVE_BET, ODD, 60));
    start_with(RED, 100, 230);
    table_pay_bet(table, ODD, 70);
    table_move_bet(table, RED, BLACK);
    table_carry_on(table, "");
    wait_ms(5000);
    check_books(1910, 160, 0);
    CHECK_EQ(table->layout.bets[BLACK].pile.amount, 100);
    CHECK_EQ(table->layout.bets[ODD].pile.amount, 60);
    puppet.is_locked = true;
    CHECK_TEXT(submit(TABLE_MOVE_TAKE, BLACK, 0), "table.locked_bet");
    puppet.is_locked = false;
    CHECK(!submit(TABLE_MOVE_TAKE, BLACK, 0));
    CHECK(!submit(TABLE_MOVE_TAKE, ODD, 0));
    check_books(2070, 0, 0);
    CHECK_EQ(stage->ledger->open_count, 0);
}

static void test_a_raise_joins_the_result_and_a_net_loss_is_not_celebrated(void)
{
    sit_at(&LAYOUT);
    start_with(RED, 100, 0);
    table_raise(table, BLACK, 100, 150);
    check_books(1800, 150, 0);
    table_settle_bet(table, RED, 0);
    table_settle_bet(table, BLACK, 150);
    table_finish(table, "");
    check_books(1950, 0, 1);
    CHECK(table->result.staked == 200 && table->result.gross == 150);
    CHECK_EQ(table->result.win, WIN_NONE);
}

static void test_wins_come_in_three_sizes(void)
{
    static const int GROSS[] = {
        [WIN_NONE] = 10, [WIN_SMALL] = 39, [WIN_MEDIUM] = 40, [WIN_LARGE] = 200};
    sit_at(&LAYOUT);
    for (int win = WIN_NONE; win <= WIN_LARGE; win++) {
        start_with(RED, 10, GROSS[win]);
        table_settle_bet(table, RED, GROSS[win]);
        table_finish(table, "");
        CHECK_EQ(table->result.win, win);
    }
}

static void test_a_buy_in_counts_its_hands_and_is_cashed_on_leaving(void)
{
    sit_at(&ONE_STAKE);
    puppet.leaving_pays = 10;
    CHECK(!submit(TABLE_MOVE_PLAY, 0, 0));
    table_raise(table, 0, 200, 210);
    table_set_leaving(table, 333);
    table_count_hand(table, 50, 173, "");
    check_books(1790, 333, 1);
    table_scene_exit(table, stage);
    check_books(2123, 0, 1);
}

static void test_leaving_waits_for_the_result(void)
{
    sit_at(&LAYOUT);
    start_with(RED, 100, 0);
    CHECK(table_scene_may_close(table, stage));
    table_scene_step_out(table, stage);
    wait_ms(3000);
    CHECK(!stage->wanted_scene_id);
    table_settle_bet(table, RED, 0);
    table_finish(table, "");
    CHECK_TEXT(submit(TABLE_MOVE_PLAY, 0, 0), "table.on_the_way_out");
    wait_ms(3000);
    CHECK(stage->wanted_scene_id != NULL);
}

static void test_a_costly_exit_is_asked_about_with_the_game_frozen(void)
{
    sit_at(&LAYOUT);
    puppet.warning = "table.busy";
    CHECK(table_scene_may_close(table, stage));
    start_with(RED, 100, 0);
    CHECK(!table_scene_may_close(table, stage));
    int played = puppet.play_count;
    wait_ms(500);
    CHECK_EQ(puppet.play_count, played);
    submit(TABLE_MOVE_STAY, 0, 0);
    wait_ms(TICK_MS);
    CHECK_EQ(puppet.play_count, played + 1);
    CHECK(!table_scene_may_close(table, stage));
    submit(TABLE_MOVE_CONFIRM, 0, 0);
    CHECK(stage->wants_quit && table_scene_may_close(table, stage));
}

static void test_practice_is_free_and_auto_stops_with_the_chips(void)
{
    sit_at(&ONE_STAKE);
    CHECK(!submit(TABLE_MOVE_PRACTISE, 0, 0));
    table_settle_bet(table, 0, 500);
    table_finish(table, "");
    check_books(2000, 0, 1);
    CHECK(!submit(TABLE_MOVE_CHIP, 5, 0));
    CHECK(!submit(TABLE_MOVE_AUTO, 0, 0));
    for (int round = 0; round < 6; round++) {
        wait_ms(1000);
        if (table->phase == TABLE_PLAYING) {
            table_settle_bet(table, 0, 0);
            table_finish(table, "");
        }
    }
    check_books(0, 0, 5);
    CHECK(!table->is_auto);
}

static void test_stepping_up_and_down_visits_the_same_stakes(void)
{
    int64_t visited[64] = {0};
    int count = 0;
    sit_at(&ONE_STAKE);
    do {
        visited[count++] = table->stake;
    } while (count < COUNT_OF(visited) && !submit(TABLE_MOVE_STAKE_STEP, 1, 0));
    CHECK(visited[2] == 30 && visited[count - 1] == 500);
    while (--count > 0) {
        CHECK(!submit(TABLE_MOVE_STAKE_STEP, -1, 0));
        CHECK_EQ(table->stake, visited[count - 1]);
    }
}

static void test_odd_numbers_in_a_profile_become_legal_stakes(void)
{
    static const int64_t STORED[][2] = {{-5, 10}, {35, 20}, {130, 130}, {INT64_MAX, 500}};
    for (int index = 0; index < COUNT_OF(STORED); index++) {
        profile_set_number(stage->profile, "roulette.stake", STORED[index][0]);
        profile_set_number(stage->profile, "roulette.bet1", STORED[index][0]);
        return_to(&ONE_STAKE);
        CHECK_EQ(table->stake, STORED[index][1]);
        return_to(&LAYOUT);
        CHECK_TEXT(submit(TABLE_MOVE_REPEAT, 0, 0), "table.nothing_to_repeat");
    }
}

static image_t paint_blank(const void *context, int number, arena_t *scratch)
{
    (void)context;
    (void)number;
    return (image_t){2, 2, ARENA_NEW(scratch, uint32_t, 4)};
}

static void test_pictures_are_kept_only_for_the_same_sets_and_name(void)
{
    sit_at(&LAYOUT);
    int number =
        closeup_add_picture(table->closeup, (promised_picture_t){2, 2, 0, paint_blank, NULL});
    closeup_keep_pictures(table->closeup, "deck");
    return_to(&LAYOUT);
    CHECK_EQ(closeup_reopen_pictures(table->closeup, "another deck"), -1);
    CHECK_EQ(closeup_reopen_pictures(table->closeup, "deck"), number);
    world_open_closeup(stage->world, "chips", LANGUAGE_ENGLISH);
    return_to(&LAYOUT);
    CHECK_EQ(closeup_reopen_pictures(table->closeup, "deck"), -1);
}

int main(void)
{
    app = app_create(&(app_options_t){.is_scripted = true, .seed = 1, .world = {.threads = 1}});
    stage = machine_stage_for(app, app->current);
    RUN(test_nothing_is_played_until_the_stake_is_saved);
    RUN(test_the_plate_shows_a_win_only_once_the_chips_have_come);
    RUN(test_a_chip_is_rounded_up_to_the_step_and_stops_at_the_limit);
    RUN(test_standing_bets_are_paid_moved_and_taken_down);
    RUN(test_a_raise_joins_the_result_and_a_net_loss_is_not_celebrated);
    RUN(test_wins_come_in_three_sizes);
    RUN(test_a_buy_in_counts_its_hands_and_is_cashed_on_leaving);
    RUN(test_leaving_waits_for_the_result);
    RUN(test_a_costly_exit_is_asked_about_with_the_game_frozen);
    RUN(test_practice_is_free_and_auto_stops_with_the_chips);
    RUN(test_stepping_up_and_down_visits_the_same_stakes);
    RUN(test_odd_numbers_in_a_profile_become_legal_stakes);
    RUN(test_pictures_are_kept_only_for_the_same_sets_and_name);
    app_destroy(app);
    return check_finish();
}
