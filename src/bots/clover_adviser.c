// Backward induction over charms, spins left and tokens, with sampled payouts.
#include "bots/clover_adviser.h"

enum { SAMPLES = 65536, SAMPLES_PER_TICK = 256, TOKENS = CLOVER_PLANNED_TOKENS };
enum { LINE_SETS = 1 << CHARM_LODESTONE }; // Those that score the same board differently.

const clover_tally_t clover_best_play = {
    4000000, {3280995, 2193428, 681473, 253716, 139730}, {66848, 1238660, 362666, 82919, 139730}};

double clover_return(const clover_tally_t *tally)
{
    int64_t chips = 0;
    for (int deadline = 0; deadline < CLOVER_DEADLINES; deadline++) {
        chips += tally->collected[deadline] * clover_prize(deadline, CLOVER_LOWEST_STAKE);
    }
    return (double)chips / CLOVER_LOWEST_STAKE / (double)tally->runs;
}

static int planned(int tokens)
{
    return min_int(tokens, TOKENS - 1);
}

static int count_charms(int charms)
{
    int count = 0;
    for (int charm = 0; charm < CLOVER_CHARMS; charm++) {
        count += clover_has(charms, (charm_t)charm);
    }
    return count;
}

static void sample(clover_plan_t *plan, int lodestone)
{
    clover_board_t board = clover_fill(lodestone, &plan->random);
    for (int charms = lodestone; charms < lodestone + LINE_SETS; charms++) {
        clover_score_t score;
        clover_score(&board, charms, &score);
        plan->pays[charms][planned(score.tokens)]++;
        plan->pays[charms | 1 << CHARM_CUP][score.count ? planned(score.tokens) : CUP_TOKENS]++;
    }
}

int clover_onward_worth(const clover_plan_t *plan, int charms, int tokens)
{
    int rising[CLOVER_CHARMS];
    int count = 0;
    for (int charm = 0; charm < CLOVER_CHARMS; charm++) {
        if (!clover_has(charms, (charm_t)charm)) {
            int worth = plan->worth[charms | 1 << charm][planned(tokens)];
            int place = count++;
            for (; place > 0 && rising[place - 1] > worth; place--) {
                rising[place] = rising[place - 1];
            }
            rising[place] = worth;
        }
    }
    // A charm is the best of an offer of three when both others come from below it.
    int total = 0;
    int offers = 0;
    for (int place = 0; place < count; place++) {
        int pairs_below = place * (place - 1) / 2;
        total += pairs_below * rising[place];
        offers += pairs_below;
    }
    return total / max_int(offers, 1);
}

// Turns the worth of each number of tokens after a spin into that before it.
static void step_back(const uint16_t *pays, uint16_t *worth)
{
    uint16_t after[2 * TOKENS];
    uint32_t sums[TOKENS] = {0};
    for (int tokens = 0; tokens < 2 * TOKENS; tokens++) {
        after[tokens] = worth[planned(tokens)];
    }
    for (int pay = 0; pay < TOKENS; pay++) {
        if (pays[pay] > 0) {
            for (int tokens = 0; tokens < TOKENS; tokens++) {
                sums[tokens] += (uint32_t)pays[pay] * after[tokens + pay];
            }
        }
    }
    for (int tokens = 0; tokens < TOKENS; tokens++) {
        uint32_t spun = (sums[tokens] + SAMPLES / 2) / SAMPLES;
        uint32_t parts = spun * (CLOVER_BAILIFF_ONE_IN - 1) + after[tokens / 2];
        worth[tokens] = (uint16_t)((parts + CLOVER_BAILIFF_ONE_IN / 2) / CLOVER_BAILIFF_ONE_IN);
    }
}

static void solve(clover_plan_t *plan, int charms)
{
    int deadline = count_charms(charms) - 1;
    if (deadline < 0 || deadline >= CLOVER_DEADLINES) {
        return;
    }
    uint16_t once_paid[TOKENS];
    for (int tokens = 0; tokens < TOKENS; tokens++) {
        int onward = clover_onward_worth(plan, charms, tokens); // Nothing after the last deadline.
        once_paid[tokens] =
            (uint16_t)max_int(onward, (int)clover_prize(deadline, CLOVER_STAKE_WORTH));
    }
    uint16_t *worth = plan->worth[charms];
    for (int spins = 0; spins <= clover_spins(charms); spins++) {
        if (spins > 0) {
            step_back(plan->pays[charms % CLOVER_PAYING_SETS], worth);
        }
        for (int tokens = clover_debt(charms, deadline); tokens < TOKENS; tokens++) {
            uint16_t paying = once_paid[planned(clover_change(charms, deadline, tokens, spins))];
            if (paying >= worth[tokens]) {
                worth[tokens] = paying;
                plan->pay_now[charms][tokens] |= (uint16_t)(1 << spins);
            }
        }
    }
}

void clover_plan_think(clover_plan_t *plan)
{
    if (plan->sampled == 0) {
        plan->random = random_stream(1, "clover adviser");
    }
    if (plan->sampled < SAMPLES) {
        for (int index = 0; index < SAMPLES_PER_TICK; index++) {
            sample(plan, 0);
            sample(plan, 1 << CHARM_LODESTONE);
        }
        plan->sampled += SAMPLES_PER_TICK;
    } else if (!clover_plan_is_ready(plan)) {
        // A set's number is above those of its subsets, so what it needs is already solved.
        solve(plan, CLOVER_SETS - ++plan->solved);
    }
}

bool clover_plan_is_ready(const clover_plan_t *plan)
{
    return plan->solved == CLOVER_SETS;
}

static int best_choice(const clover_plan_t *plan, const clover_t *run)
{
    int best = 0;
    int best_worth = -1;
    for (int choice = 0; choice < CLOVER_OFFERED; choice++) {
        int worth = plan->worth[run->charms | 1 << run->offer[choice]][planned(run->tokens)];
        if (worth > best_worth) {
            best = choice;
            best_worth = worth;
        }
    }
    return best;
}

clover_advice_t clover_advise(const clover_plan_t *plan, const clover_t *run)
{
    if (run->phase == CLOVER_CHOOSING) {
        return (clover_advice_t){CLOVER_KEEP, best_choice(plan, run)};
    }
    if (run->phase == CLOVER_PAID) {
        bool goes_on = clover_onward_worth(plan, run->charms, run->tokens) >
                       clover_prize(run->deadline, CLOVER_STAKE_WORTH);
        return (clover_advice_t){goes_on ? CLOVER_CONTINUE : CLOVER_COLLECT, 0};
    }
    bool pays = !clover_allows(run, CLOVER_SPIN, 0) ||
                (plan->pay_now[run->charms][planned(run->tokens)] >> run->spins_left & 1);
    return (clover_advice_t){pays ? CLOVER_PAY : CLOVER_SPIN, 0};
}
