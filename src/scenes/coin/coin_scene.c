// A round at the coin table: call a side, toss, and see it paid.
#include "scenes/coin/coin_scene.h"

#include <stdio.h>
#include <string.h>

#include "scenes/coin/coin.h"

enum { MOVE_CALL };
enum { PULL_BACK_MS = 760, PUSH_IN_AT_MS = 480, PUSH_IN_MS = 1100, STILL_MS = 400 };
enum { BOUNCE_VOLUME_PERCENT = 50, NAME_CAPACITY = 24 };
#define CALL_KEY "coin.call"

static const char *const STEP_NAMES[] = {"fetch", "hold", "flight", "rest"};

static void enter(void *state, stage_t *stage)
{
    coin_t *coin = state;
    bool calls_tails = profile_number(stage->profile, CALL_KEY, COIN_HEADS) == COIN_TAILS;
    coin->call = calls_tails ? COIN_TAILS : COIN_HEADS;
    coin->toss.to = coin_lying(COIN_HEADS, 0, 0, 0);
    table_say(&coin->table, table_text(&coin->table, "says.welcome"));
}

// The string coin.PREFIX.SIDE.
static const char *text_for(const table_t *table, const char *prefix, coin_side_t side)
{
    char name[NAME_CAPACITY];
    snprintf(name, sizeof name, "%s.%s", prefix, coin_side_name(side));
    return table_text(table, name);
}

static int64_t begin(void *state, stage_t *stage)
{
    coin_t *coin = state;
    coin->round = coin_toss(table_bet(&coin->table, 0), coin->call, stage->outcomes);
    coin->toss = toss_plan(coin->toss.to, coin->round.side, stage->cosmetics);
    table_look(&coin->table, "seat", PULL_BACK_MS);
    table_dealer_does(&coin->table, "call");
    table_say(&coin->table, text_for(&coin->table, "says", coin->call));
    return coin_payout(&coin->round);
}

static void settle(coin_t *coin)
{
    if (coin->tally_count == COIN_TALLY_LENGTH) {
        memmove(coin->tally, coin->tally + 1, (size_t)--coin->tally_count);
    }
    coin->tally[coin->tally_count++] = (uint8_t)coin->round.side;
    int64_t payout = coin_payout(&coin->round);
    table_look(&coin->table, "cloth", PULL_BACK_MS);
    table_settle_bet(&coin->table, 0, payout);
    table_finish(&coin->table, text_for(&coin->table, payout ? "won" : "lost", coin->round.side));
}

static void play_flight(table_t *table, mixer_t *mixer)
{
    switch (table->step_ms) {
    case PUSH_IN_AT_MS:
        table_look(table, "coin", PUSH_IN_MS);
        break;
    case TOSS_LAND_MS:
        mixer_play(mixer, "coin_strike");
        break;
    case TOSS_BOUNCE_MS:
        mixer_play_as(mixer, "coin_strike", (playback_t){.volume_percent = BOUNCE_VOLUME_PERCENT});
        break;
    case TOSS_WOBBLE_MS:
        mixer_play(mixer, "coin_wobble");
        break;
    case TOSS_FLIGHT_MS:
        table_go(table, TOSS_REST);
        break;
    default:
        break;
    }
}

static void play(void *state, stage_t *stage)
{
    coin_t *coin = state;
    table_t *table = &coin->table;
    if (table->step == TOSS_FETCH && table->step_ms == TOSS_REACH_MS) {
        mixer_play(stage->mixer, "coin_pick_up");
    } else if (table->step == TOSS_FETCH && table->step_ms >= TOSS_FETCH_MS) {
        table_go(table, TOSS_HOLD);
    } else if (table->step == TOSS_HOLD && table->step_ms >= TOSS_HOLD_MS) {
        mixer_play(stage->mixer, "coin_flick");
        table_hush(table);
        table_go(table, TOSS_FLIGHT);
    } else if (table->step == TOSS_FLIGHT) {
        play_flight(table, stage->mixer);
    } else if (table->step == TOSS_REST && table->step_ms >= STILL_MS) {
        settle(coin);
    }
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const coin_t *coin = state;
    for (int side = 0; side < COIN_SIDES && coin->table.phase == TABLE_BETTING; side++) {
        table_add_area(&coin->table, list, coin_side_name((coin_side_t)side),
                       coin_side_key((coin_side_t)side), MOVE_CALL, side);
    }
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    coin_t *coin = state;
    if (move.kind != MOVE_CALL || move.target < 0 || move.target >= COIN_SIDES) {
        return "coin.no_such_side";
    }
    coin->call = (coin_side_t)move.target;
    profile_set_number(stage->profile, CALL_KEY, coin->call);
    return NULL;
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    const table_t *table = state;
    phrase_t times = strings_decimal(stage->strings, COIN_PAYOUT_TENTHS, 1);
    phrase_t prize =
        STRINGS_FORMAT(stage->strings, "coin.times", TEXT_ARGUMENT("times", times.text));
    phrase_t chance = table_percent(table, 1.0 / COIN_SIDES);
    help_add_row(page, table_text(table, "row.won"), chance.text, prize.text);
    help_add_row(page, table_text(table, "row.lost"), chance.text, "0");
    table_help_return(table, page, coin_return());
    rebate_help(stage, page, "coin", coin_return(), 1.0 / COIN_SIDES);
    help_add_key(page, KEY_LEFT, table_text(table, "key.call"))->keys[1] = KEY_RIGHT;
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const coin_t *coin = state;
    coin_pose_t pose = coin_shown(coin);
    inspect_word(inspector, "coin.call", coin_side_name(coin->call));
    inspect_word(inspector, "coin.side", coin_side_name(coin_side_up(&pose)));
    inspect_fixed(inspector, "coin.height", pose.centre.y);
    inspect_state(inspector, "call", coin->call);
    inspect_state(inspector, "side", coin->round.side);
}

static double true_return(const void *state, int spot)
{
    (void)state;
    (void)spot;
    return coin_return();
}

static const table_game_t COIN = {
    .id = "coin",
    .dealer = "coin",
    .has_high_stakes = true,
    .has_auto = true,
    .step_names = STEP_NAMES,
    .load = coin_load,
    .enter = enter,
    .shows_stake = true,
    .begin = begin,
    .play = play,
    .list_controls = list_controls,
    .submit = submit,
    .dress = coin_dress,
    .draw = coin_draw,
    .true_return = true_return,
    .help = help,
    .inspect = inspect,
};

const scene_t coin_scene = TABLE_SCENE_WITH(coin_t, &COIN, .notice_lane = TABLE_LOW_NOTICE_LANE);
