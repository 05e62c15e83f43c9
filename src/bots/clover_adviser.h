// The Debt Machine's adviser. It samples spins on a stream of its own, then works back from the
// last deadline through every set of charms, a little in each tick.
#ifndef BOTS_CLOVER_ADVISER_H
#define BOTS_CLOVER_ADVISER_H
#include "rules/clover.h"

enum { CLOVER_SETS = 1 << CLOVER_CHARMS, CLOVER_PAYING_SETS = 1 << (CHARM_CUP + 1) };
enum { CLOVER_PLANNED_TOKENS = 320 }; // Any more count as the most.
enum { CLOVER_STAKE_WORTH = 4096 };   // Worth is an expected payout, in such parts of the stake.

typedef struct { // All zeroes is a plan that has not been begun.
    random_t random;
    int sampled, solved;
    uint16_t pays[CLOVER_PAYING_SETS][CLOVER_PLANNED_TOKENS]; // How many samples paid so much.
    uint16_t worth[CLOVER_SETS][CLOVER_PLANNED_TOKENS];       // Before a deadline's first spin.
    uint16_t pay_now[CLOVER_SETS][CLOVER_PLANNED_TOKENS]; // A bit for each number of spins left.
} clover_plan_t;

typedef struct {
    clover_move_t move;
    int choice;
} clover_advice_t;

// Does a fixed amount of work, and none once the plan is ready.
void clover_plan_think(clover_plan_t *plan);
bool clover_plan_is_ready(const clover_plan_t *plan);
// These two need a ready plan. The second is the worth of going on after a paid deadline.
clover_advice_t clover_advise(const clover_plan_t *plan, const clover_t *run);
int clover_onward_worth(const clover_plan_t *plan, int charms, int tokens);

typedef struct {
    int64_t runs;
    int64_t paid[CLOVER_DEADLINES]; // Runs that got past each deadline.
    int64_t collected[CLOVER_DEADLINES];
} clover_tally_t;

// What the adviser made of the referee's `clover-simulate 4000000`. A unit test replays the first
// runs, so it fails as soon as the rules or the adviser change without this.
extern const clover_tally_t clover_best_play;
double clover_return(const clover_tally_t *tally);
#endif
