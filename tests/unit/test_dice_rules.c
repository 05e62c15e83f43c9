// Craps and sic bo against their published edges and the rule book's harder cases.
#include "bots/craps_adviser.h"
#include "check.h"
#include "rules/sicbo.h"

// In hundredths of a percent.
static int64_t rounded(int64_t edge)
{
    const int64_t unit = DICE_EDGE_UNIT / 10000;
    return (edge + unit / 2) / unit;
}

static craps_roll_t roll(craps_t *table, int first, int second)
{
    craps_roll_t result;
    craps_roll(table, (const int[]){first, second}, &result);
    return result;
}

static void test_craps_edges_are_the_published_ones(void)
{
    static const struct {
        craps_kind_t kind;
        int number, edge;
    } known[] = {
        {CRAPS_PLACE, 4, 667},      {CRAPS_PLACE, 10, 667},  {CRAPS_PLACE, 5, 400},
        {CRAPS_PLACE, 9, 400},      {CRAPS_PLACE, 6, 152},   {CRAPS_PLACE, 8, 152},
        {CRAPS_HARD, 4, 1111},      {CRAPS_HARD, 10, 1111},  {CRAPS_HARD, 6, 909},
        {CRAPS_HARD, 8, 909},       {CRAPS_FIELD, 0, 278},   {CRAPS_ANY_SEVEN, 0, 1667},
        {CRAPS_ANY_CRAPS, 0, 1111}, {CRAPS_THREE, 0, 1111},  {CRAPS_ELEVEN, 0, 1111},
        {CRAPS_TWO, 0, 1389},       {CRAPS_TWELVE, 0, 1389},
    };
    for (int row = 0; row < COUNT_OF(known); row++) {
        int spot = craps_spot_of(known[row].kind, known[row].number);
        CHECK_EQ(rounded(craps_edge(spot, 6)), known[row].edge);
    }
    // 7/495 and 3/220, in millionths.
    CHECK_EQ(craps_edge(CRAPS_PASS, 0) / 1000, 14141);
    CHECK_EQ(craps_edge(CRAPS_COME, 9) / 1000, 14141);
    CHECK_EQ(craps_edge(CRAPS_DONT_PASS, 0) / 1000, 13636);
    CHECK_EQ(craps_edge(CRAPS_DONT_COME, 4) / 1000, 13636);
    for (int point = 4; point <= 10; point++) {
        for (int spot = 0; craps_is_point(point) && spot < CRAPS_SPOTS; spot++) {
            CHECK(craps_base_of(spot) < 0 || rounded(craps_edge(spot, point)) == 0);
        }
    }
}

static void test_a_come_out_seven_returns_come_odds_and_spares_place_bets(void)
{
    craps_t table = {.point = 4};
    CHECK_EQ(craps_add(&table, CRAPS_COME, 10), CRAPS_ALLOWED);
    roll(&table, 4, 5);
    CHECK_EQ(craps_add(&table, craps_spot_of(CRAPS_COME_ODDS, 9), 50), CRAPS_OVER_LIMIT);
    CHECK_EQ(craps_add(&table, craps_spot_of(CRAPS_COME_ODDS, 9), 40), CRAPS_ALLOWED);
    CHECK_EQ(craps_add(&table, craps_spot_of(CRAPS_PLACE, 6), 40), CRAPS_WRONG_STEP);
    CHECK_EQ(craps_add(&table, craps_spot_of(CRAPS_PLACE, 6), 30), CRAPS_ALLOWED);
    roll(&table, 1, 3);
    craps_roll_t seven = roll(&table, 3, 4);
    CHECK_EQ(seven.payout, 40);
    CHECK_EQ(seven.net, -10);
    CHECK_EQ(craps_on_table(&table), 30);
}

static void test_only_contract_bets_stay_up(void)
{
    craps_t table = {0};
    craps_add(&table, CRAPS_PASS, 5000);
    craps_add(&table, CRAPS_DONT_PASS, 10);
    roll(&table, 3, 3);
    CHECK_EQ(craps_add(&table, CRAPS_PASS_ODDS, 25000), CRAPS_ALLOWED);
    CHECK_EQ(craps_add(&table, CRAPS_DONT_PASS_ODDS, 60), CRAPS_ALLOWED);
    CHECK_EQ(craps_take_down(&table, CRAPS_PASS), CRAPS_CONTRACT);
    CHECK_EQ(craps_take_down(&table, CRAPS_DONT_PASS), CRAPS_ALLOWED);
    CHECK_EQ(craps_on_table(&table), 30000);
    CHECK_EQ(craps_committed(&table), 5000);
}

// A pass bet on the 4 wins one time in three, and the odds come back every time.
static void test_leaving_is_worth_the_bets_true_value(void)
{
    craps_t table = {.point = 4, .stakes = {[CRAPS_PASS] = 100, [CRAPS_PASS_ODDS] = 300}};
    int wins = 0;
    for (int seed = 0; seed < 3000; seed++) {
        int64_t pays = craps_leaving_pays(&table, random_stream((uint64_t)seed, "leaving"));
        CHECK(pays == 300 || pays == 500);
        wins += pays == 500;
    }
    CHECK(wins > 900 && wins < 1100);
}

static void test_random_play_conserves_chips_and_gets_legal_advice(void)
{
    random_t random = random_stream(1, "craps");
    craps_t table = {0};
    for (int turn = 0; turn < 3000; turn++) {
        int spot = random_below(&random, CRAPS_SPOTS);
        int chips = 10 * random_between(&random, 1, 9);
        int64_t before = craps_on_table(&table);
        bool is_taken = craps_add(&table, spot, chips) == CRAPS_ALLOWED;
        CHECK_EQ(craps_on_table(&table), before + (is_taken ? chips : 0));
        int advised = craps_advise(&table, 1000);
        CHECK(advised == CRAPS_JUST_ROLL ||
              craps_add(&table, advised, craps_step(advised)) == CRAPS_ALLOWED);

        int faces[CRAPS_DICE];
        dice_draw(&random, faces, CRAPS_DICE);
        before = craps_on_table(&table);
        craps_roll_t result = roll(&table, faces[0], faces[1]);
        CHECK_EQ(before + result.net, craps_on_table(&table) + result.payout);
    }
}

static void test_sic_bo_edges_are_the_published_ones(void)
{
    static const int by_kind[SICBO_KINDS] = {278, 278, 1389, 0, 787, 1852, 1620, 1667};
    static const int by_total[] = {1528, 1389, 1667, 972, 1250, 1898, 1250}; // From 4 or 17.
    for (int spot = 0; spot < SICBO_SPOTS; spot++) {
        sicbo_bet_t bet = sicbo_bet_at(spot);
        int edge = bet.kind == SICBO_TOTAL ? by_total[min_int(bet.number - 4, 17 - bet.number)]
                                           : by_kind[bet.kind];
        CHECK_EQ(rounded(sicbo_edge(bet)), edge);
        CHECK_EQ(sicbo_spot_of(bet), spot);
    }
    CHECK_EQ(sicbo_spot_of((sicbo_bet_t){SICBO_COMBO, 6, 5}), SICBO_SPOTS - 1);
}

static void test_every_roll_is_as_likely(void)
{
    enum { EACH = 1000, ROLLS = DIE_FACES * DIE_FACES };
    random_t random = random_stream(2, "dice");
    int counts[DIE_FACES][DIE_FACES] = {{0}};
    for (int turn = 0; turn < EACH * ROLLS; turn++) {
        int faces[2];
        dice_draw(&random, faces, 2);
        counts[faces[0] - 1][faces[1] - 1]++;
    }
    int squares = 0;
    for (int cell = 0; cell < ROLLS; cell++) {
        int error = counts[cell / DIE_FACES][cell % DIE_FACES] - EACH;
        squares += error * error;
    }
    CHECK(squares / EACH < 67); // Chi-squared with 35 degrees of freedom, at one in a thousand.
}

int main(void)
{
    RUN(test_craps_edges_are_the_published_ones);
    RUN(test_a_come_out_seven_returns_come_odds_and_spares_place_bets);
    RUN(test_only_contract_bets_stay_up);
    RUN(test_leaving_is_worth_the_bets_true_value);
    RUN(test_random_play_conserves_chips_and_gets_legal_advice);
    RUN(test_sic_bo_edges_are_the_published_ones);
    RUN(test_every_roll_is_as_likely);
    return check_finish();
}
