// The Debt Machine's rules, and the return that its help shows.
#include "../referee/clover_trials.h"
#include "check.h"

#include <math.h>

enum { STAKE = 100 };
enum { JUICER = 1 << CHARM_JUICER, PLUMB = 1 << CHARM_PLUMB, RULER = 1 << CHARM_RULER };
enum { CUP = 1 << CHARM_CUP, MATTRESS = 1 << CHARM_MATTRESS, STAMP = 1 << CHARM_STAMP };

static int pays(const char *rows, int charms)
{
    static const char LETTERS[] = "LCVBD7";
    clover_board_t board;
    for (int cell = 0; cell < CLOVER_CELLS; cell++) {
        board.cells[cell] =
            (uint8_t)(strchr(LETTERS, rows[cell + cell / CLOVER_COLUMNS]) - LETTERS);
    }
    clover_score_t score;
    clover_score(&board, charms, &score);
    return score.tokens;
}

static void test_lines_pay_by_the_table(void)
{
    CHECK_EQ(pays("LCVBD CVBDL LCVBD", 0), 0);
    CHECK_EQ(pays("LCVBD CVBDL LCVBD", CUP), 3);
    CHECK_EQ(pays("LCBBB CVDDL LCVBD", CUP), 5);
    CHECK_EQ(pays("LDDDD CVBBL LCVBD", 0), 3 * 8);
    CHECK_EQ(pays("77777 CVBDL LCVBD", 0), 10 * 15);
    CHECK_EQ(pays("LLCLL CVBDC LCVBD", 0), 0);
    CHECK_EQ(pays("LCVBD LVBDL LCVBD", 0), 2);
    CHECK_EQ(pays("LCVBD LVBDL LCVBD", JUICER | PLUMB), 3 * (2 + 3));
    CHECK_EQ(pays("VLBLC LVCCB CLVBL", 0), 0);
    CHECK_EQ(pays("VLBLC LVCCB CLVBL", RULER), 2 * 3);
    CHECK_EQ(pays("VLBLD LCCDB CLDBL", RULER), 2 * 8);
    CHECK_EQ(pays("77777 77777 77777", PLUMB | RULER), (3 * 10 + 5 * 3 + 6 * 2) * 15);
}

static void test_paying_carries_change_and_a_bonus(void)
{
    CHECK_EQ(clover_change(0, 1, 50, 3), 10 + 3 * 4);
    CHECK_EQ(clover_change(MATTRESS, 1, 50, 3), 20 + 3 * 4);
    CHECK_EQ(clover_change(STAMP, 1, 50, 0), 50 - 28);
    CHECK_EQ(clover_spins(1 << CHARM_NIGHT), 11);
}

static void test_leaving_pays_only_for_a_paid_deadline(void)
{
    clover_t run = {.phase = CLOVER_OWING, .deadline = 1, .tokens = 40, .spins_left = 1};
    CHECK_EQ(clover_leaving_pays(&run, STAKE), 0);
    run.spins_left = 0; // Now paying is the only move.
    CHECK_EQ(clover_leaving_pays(&run, STAKE), 100);
    random_t random = random_stream(1, "leaving");
    CHECK(clover_play(&run, CLOVER_PAY, 0, &random));
    CHECK_EQ(clover_leaving_pays(&run, STAKE), 100);
    CHECK(clover_play(&run, CLOVER_CONTINUE, 0, &random));
    CHECK_EQ(clover_leaving_pays(&run, STAKE), 0);
    run = (clover_t){.phase = CLOVER_OWING, .deadline = 4, .tokens = 195, .spins_left = 5};
    CHECK_EQ(clover_leaving_pays(&run, STAKE), 1000);
}

static void check_move(const clover_t *before, const clover_t *after, clover_move_t move)
{
    if (move == CLOVER_KEEP) {
        CHECK(after->charms > before->charms);
    } else if (move == CLOVER_SPIN) {
        CHECK_EQ(after->spins_left, before->spins_left - 1);
        CHECK(after->is_bailiff ? after->tokens == before->tokens / 2
                                : after->tokens >= before->tokens);
    }
    CHECK(after->tokens >= 0 && after->deadline < CLOVER_DEADLINES);
}

static void test_random_moves_keep_the_rules(void)
{
    random_t random = random_stream(1, "random moves");
    int spins = 0;
    int bailiffs = 0;
    while (spins < 20000) {
        for (clover_t run = clover_start(&random); !clover_is_over(&run);) {
            clover_move_t move = (clover_move_t)random_below(&random, CLOVER_MOVES + 1);
            int choice = random_between(&random, -1, CLOVER_OFFERED);
            clover_t before = run;
            random_t stream = random;
            if (clover_play(&run, move, choice, &random)) {
                check_move(&before, &run, move);
                spins += move == CLOVER_SPIN;
                bailiffs += move == CLOVER_SPIN && run.is_bailiff;
            } else {
                CHECK(run.phase == before.phase && run.tokens == before.tokens &&
                      run.spins_left == before.spins_left && random.state == stream.state);
            }
        }
    }
    CHECK(bailiffs > 700 && bailiffs < 900);
}

// If this fails, the stored tally is of other rules or another adviser. docs/games/clover.md says
// how to renew it, and these counts with it.
static void test_the_stored_return_is_of_these_rules(void)
{
    static const clover_tally_t FIRST_RUNS = {
        20000, {16473, 11106, 3441, 1318, 729}, {327, 6212, 1830, 435, 729}};
    static clover_plan_t plan;
    clover_tally_t tally = tally_clover_runs(&plan, (int)FIRST_RUNS.runs);
    for (int deadline = 0; deadline < CLOVER_DEADLINES; deadline++) {
        CHECK_EQ(tally.paid[deadline], FIRST_RUNS.paid[deadline]);
        CHECK_EQ(tally.collected[deadline], FIRST_RUNS.collected[deadline]);
    }
    CHECK(fabs(clover_return(&tally) - clover_return(&clover_best_play)) < 0.04);
}

int main(void)
{
    RUN(test_lines_pay_by_the_table);
    RUN(test_paying_carries_change_and_a_bonus);
    RUN(test_leaving_pays_only_for_a_paid_deadline);
    RUN(test_random_moves_keep_the_rules);
    RUN(test_the_stored_return_is_of_these_rules);
    return check_finish();
}
