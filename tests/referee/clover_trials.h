// Seeded runs of the Debt Machine by its adviser, for the referee and the unit tests.
#ifndef REFEREE_CLOVER_TRIALS_H
#define REFEREE_CLOVER_TRIALS_H
#include "bots/clover_adviser.h"

// A longer trial begins with the runs of a shorter one.
static inline clover_tally_t tally_clover_runs(clover_plan_t *plan, int runs)
{
    while (!clover_plan_is_ready(plan)) {
        clover_plan_think(plan);
    }
    random_t random = random_stream(1, "clover trials");
    clover_tally_t tally = {.runs = runs};
    for (int trial = 0; trial < runs; trial++) {
        clover_t run = clover_start(&random);
        while (!clover_is_over(&run)) {
            clover_advice_t advice = clover_advise(plan, &run);
            clover_play(&run, advice.move, advice.choice, &random);
            tally.paid[run.deadline] += advice.move == CLOVER_PAY;
        }
        tally.collected[run.deadline] += run.phase == CLOVER_COLLECTED;
    }
    return tally;
}
#endif
