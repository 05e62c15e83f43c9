// Russian roulette, against the rule book's table.
#include "check.h"
#include "rules/revolver.h"

static const int64_t PRIZES[] = {110, 140, 190, 290, 580};   // For a stake of 100.
static const int RETURNS[] = {9167, 9333, 9500, 9667, 9667}; // Hundredths of a per cent.

static void test_each_stopping_point_returns_what_the_book_says(void)
{
    for (int stop = 1; stop <= REVOLVER_MOST_PULLS; stop++) {
        int64_t paid = 0;
        for (int loaded = 0; loaded < 6; loaded++) {
            revolver_t round = {.stake = 100, .loaded = loaded};
            while (round.pulls < stop && revolver_pull(&round)) {
            }
            CHECK_EQ(revolver_has_fired(&round), loaded < stop);
            CHECK_EQ(revolver_payout(&round), loaded < stop ? 0 : PRIZES[stop - 1]);
            paid += revolver_payout(&round);
        }
        CHECK_EQ((paid * 100 + 3) / 6, RETURNS[stop - 1]);
        CHECK_EQ(revolver_return(stop) * 10000 + 0.5, RETURNS[stop - 1]);
    }
    CHECK_EQ(revolver_best_pulls(), 4);
}

static void test_there_is_no_pull_after_the_shot_or_the_fifth(void)
{
    revolver_t shot = {.stake = 100, .loaded = 0, .pulls = 1};
    revolver_t fifth = {.stake = 100, .loaded = 5, .pulls = 5};
    CHECK(!revolver_pull(&shot) && shot.pulls == 1);
    CHECK(!revolver_pull(&fifth) && fifth.pulls == 5);
}

static void test_leaving_before_the_first_pull_makes_it(void)
{
    CHECK_EQ(revolver_payout(&(revolver_t){.stake = 100, .loaded = 0}), 0);
    CHECK_EQ(revolver_payout(&(revolver_t){.stake = 100, .loaded = 1}), 110);
}

static void test_the_spin_is_fair(void)
{
    random_t random = random_stream(1, "spins");
    int counts[REVOLVER_CHAMBERS] = {0};
    for (int spin = 0; spin < 60000; spin++) {
        counts[revolver_spin(10, &random).loaded]++;
    }
    for (int chamber = 0; chamber < REVOLVER_CHAMBERS; chamber++) {
        CHECK(counts[chamber] > 9600 && counts[chamber] < 10400); // Over four deviations.
    }
}

int main(void)
{
    RUN(test_each_stopping_point_returns_what_the_book_says);
    RUN(test_there_is_no_pull_after_the_shot_or_the_fifth);
    RUN(test_leaving_before_the_first_pull_makes_it);
    RUN(test_the_spin_is_fair);
    return check_finish();
}
