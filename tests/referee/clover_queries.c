// Queries about the Debt Machine. docs/games/clover.md lists them.
#include "clover_trials.h"
#include "referee.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PERCENT = 100, MOST_RUNS = 100000000 };

static bool reply_with_tally(query_t *query, const clover_tally_t *tally)
{
    reply(query, "%.2f %" PRId64, clover_return(tally) * PERCENT, tally->runs);
    for (int index = 0; index < 2 * CLOVER_DEADLINES; index++) {
        const int64_t *counts = index < CLOVER_DEADLINES ? tally->paid : tally->collected;
        size_t length = strlen(query->answer);
        snprintf(query->answer + length, sizeof query->answer - length, " %" PRId64,
                 counts[index % CLOVER_DEADLINES]);
    }
    return true;
}

static bool stored_return(query_t *query)
{
    return reply_with_tally(query, &clover_best_play);
}

static bool simulate(query_t *query)
{
    int runs = 0;
    if (!take_number(query, 1, MOST_RUNS, &runs)) {
        return false;
    }
    clover_plan_t *plan = calloc(1, sizeof *plan);
    if (!plan) {
        return refuse(query, "out of memory");
    }
    clover_tally_t tally = tally_clover_runs(plan, runs);
    free(plan);
    return reply_with_tally(query, &tally);
}

const query_kind_t clover_queries[] = {
    {"clover-return", stored_return},
    {"clover-simulate", simulate},
    {NULL, NULL},
};
