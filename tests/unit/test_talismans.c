// Talismans: owning and wearing, a rebate's arithmetic, and that no rebate makes a bet profitable.
#include "check.h"

#include "rules/andarbahar.h"
#include "rules/baccarat.h"
#include "rules/bingo.h"
#include "rules/coin.h"
#include "rules/keno.h"
#include "rules/poker.h"
#include "rules/reddog.h"
#include "rules/roulette.h"
#include "rules/scratch.h"
#include "rules/sicbo.h"
#include "rules/slots.h"
#include "rules/war.h"
#include "scenes/talismans/rebates.h"

static profile_t *rich_profile(void)
{
    static profile_t profile;
    profile_start(&profile, "A");
    ledger_set_bank(&profile.ledger, 100000);
    return &profile;
}

static void test_a_talisman_is_bought_once_and_only_its_owner_wears_it(void)
{
    profile_t *profile = rich_profile();
    CHECK(!talisman_wear(profile, TALISMAN_TOAD));
    CHECK(talisman_buy(profile, TALISMAN_TOAD));
    CHECK(!talisman_buy(profile, TALISMAN_TOAD));
    CHECK(!talisman_buy(profile, TALISMAN_NONE));
    CHECK_EQ(profile->ledger.bank, 93500);
    CHECK_EQ(talisman_lessen(profile, TALISMAN_TOAD, 500), 500);
    CHECK(talisman_wear(profile, TALISMAN_TOAD));
    CHECK_EQ(talisman_lessen(profile, TALISMAN_TOAD, 500), 400);
    CHECK_EQ(talisman_lessen(profile, TALISMAN_CORK, 500), 500);

    ledger_set_bank(&profile->ledger, 999);
    CHECK(!talisman_buy(profile, TALISMAN_PYATAK));
    CHECK_EQ(talismans_owned(profile), 1);
    profile_set_number(profile, "talismans.worn", 1000);
    CHECK_EQ(talisman_worn(profile), TALISMAN_NONE);
}

static void test_many_small_losses_get_back_what_one_large_one_does(void)
{
    random_t random = {7};
    for (int rate = 1; rate < 100; rate += 6) {
        rebate_t rebate = {0, 0};
        int64_t lost = 0;
        int64_t repaid = 0;
        for (int round = 0; round < 500; round++) {
            int staked = 10 + 10 * random_below(&random, 5);
            int gross = random_below(&random, 2 * staked);
            rebate = talisman_rebate(rate, rebate.carry, staked, gross);
            lost += max_int(staked - gross, 0);
            repaid += rebate.chips;
        }
        CHECK_EQ(repaid, lost * rate / 1000);
    }
}

static void test_a_round_keeps_its_terms_and_is_booked_once_however_often_it_is_asked(void)
{
    profile_t *profile = rich_profile();
    CHECK(talisman_buy(profile, TALISMAN_ELEPHANT));
    rebate_terms_t bare = rebate_terms(profile, "war");
    CHECK(talisman_wear(profile, TALISMAN_ELEPHANT));
    CHECK_EQ(rebate_book(profile, bare, 5000, 0).chips, 0);

    rebate_terms_t worn = rebate_terms(profile, "war");
    CHECK(talisman_wear(profile, TALISMAN_NONE));
    CHECK_EQ(rebate_book(profile, worn, 70, 35).chips, 0);
    CHECK_EQ(rebate_book(profile, worn, 140, 0).chips, 2);
    CHECK_EQ(rebate_book(profile, worn, 140, 0).chips, 2);
    CHECK_EQ(rebate_terms(profile, "war").carry, 800);
}

static int best_rate(const char *game)
{
    int rate = 0;
    for (int talisman = 0; talisman < TALISMAN_COUNT; talisman++) {
        rate = max_int(rate, talisman_rebate_rate((talisman_t)talisman, game));
    }
    return rate;
}

// A round's net loss is at most the sum of its bets' losses, so single bets are the worst case.
static bool keeps_edge(const char *game, double plain_return, double most_mean_loss)
{
    return best_rate(game) > 0 &&
           talisman_return(best_rate(game), plain_return, most_mean_loss) < 1;
}

static void test_no_bet_on_the_floor_returns_its_stake(void)
{
    CHECK(keeps_edge("roulette", 36.0 / 37, 36.0 / 37));
    CHECK(keeps_edge("coin", coin_return(), 1));
    CHECK(keeps_edge("slots", (double)slots_odds().stakes_paid / SLOTS_COMBINATIONS, 1));
    CHECK(keeps_edge("bingo", bingo_return() / 10000.0,
                     1 - (double)bingo_rung_chance(BINGO_RUNGS - 1) / BINGO_CERTAIN));
    for (int spot = 0; spot < SICBO_SPOTS; spot++) {
        CHECK(keeps_edge("sicbo", 1 - (double)sicbo_edge(sicbo_bet_at(spot)) / DICE_EDGE_UNIT, 1));
    }
    for (int picks = 1; picks <= KENO_MOST_PICKS; picks++) {
        CHECK(keeps_edge("keno", keno_return(picks) / 10000.0, keno_loss_chance(picks)));
    }
    for (int kind = 0; kind < SCRATCH_KIND_COUNT; kind++) {
        CHECK(keeps_edge("scratch", (double)scratch_return((scratch_kind_t)kind) / SCRATCH_CERTAIN,
                         1));
    }
}

// Each best return is paired with more than the mean loss of any way of playing. In red dog the
// greatest is 1.042 stakes, from raising on every spread.
static void test_no_bet_or_strategy_in_the_card_room_returns_its_stake(void)
{
    double returns[BACCARAT_BET_COUNT];
    baccarat_returns(returns);
    for (int bet = 0; bet < BACCARAT_BET_COUNT; bet++) {
        CHECK(keeps_edge("baccarat", returns[bet], bet < BACCARAT_TIE ? 0.5 : 1));
    }
    CHECK(keeps_edge("war", war_return(true), 1));
    CHECK(keeps_edge("war", war_return(false), 1));
    CHECK(keeps_edge("war", war_tie_return(), 1));
    CHECK(keeps_edge("reddog", reddog_return(), 1.05));
    CHECK(keeps_edge("andarbahar", andarbahar_return(SIDE_ANDAR), 1));
    CHECK(keeps_edge("andarbahar", andarbahar_return(SIDE_BAHAR), 1));
}

static void test_games_with_too_thin_an_edge_have_no_rebate(void)
{
    static const char *const GAMES[] = {"craps", "blackjack", "videopoker", "skillcheck",
                                        "cups",  "clover",    "holdem",     "durak"};
    for (int index = 0; index < COUNT_OF(GAMES); index++) {
        CHECK_EQ(best_rate(GAMES[index]), 0);
    }
}

static void test_pot_odds_count_only_what_the_caller_can_win(void)
{
    poker_table_t table = {.seat_count = 3, .turn = 2, .bet = 100};
    table.seats[0] = (poker_seat_t){.stack = 500, .bet = 100, .committed = 150};
    table.seats[1] = (poker_seat_t){.stack = 500, .committed = 50, .has_folded = true};
    table.seats[2] = (poker_seat_t){.stack = 500, .committed = 50};
    CHECK_EQ(poker_pot_odds(&table), 286); // 100 into 350.
    table.seats[2].stack = 25;
    CHECK_EQ(poker_pot_odds(&table), 125); // 25 into 75 + 50 + 75.
    table.turn = 0;
    CHECK_EQ(poker_pot_odds(&table), 0);
}

int main(void)
{
    RUN(test_a_talisman_is_bought_once_and_only_its_owner_wears_it);
    RUN(test_many_small_losses_get_back_what_one_large_one_does);
    RUN(test_a_round_keeps_its_terms_and_is_booked_once_however_often_it_is_asked);
    RUN(test_no_bet_on_the_floor_returns_its_stake);
    RUN(test_no_bet_or_strategy_in_the_card_room_returns_its_stake);
    RUN(test_games_with_too_thin_an_edge_have_no_rebate);
    RUN(test_pot_odds_count_only_what_the_caller_can_win);
    return check_finish();
}
