// Russian roulette: one cartridge in six chambers, spun once. Each pull survived pays more.
#ifndef RULES_REVOLVER_H
#define RULES_REVOLVER_H
#include "base/random.h"

enum { REVOLVER_CHAMBERS = 6, REVOLVER_MOST_PULLS = REVOLVER_CHAMBERS - 1 };

typedef struct {
    int64_t stake;
    int loaded; // How many empty chambers come before the cartridge.
    int pulls;
} revolver_t;

revolver_t revolver_spin(int64_t stake, random_t *random);
// Refused, changing nothing, after the shot or the fifth pull.
bool revolver_pull(revolver_t *round);
bool revolver_has_fired(const revolver_t *round);
// In tenths of the stake, for 1 to REVOLVER_MOST_PULLS pulls survived.
int revolver_prize_tenths(int pulls);
// Gross, for collecting now. Nothing can be collected before the first pull, so leaving makes it.
int64_t revolver_payout(const revolver_t *round);
// The share of stakes paid back to a player who always stops after so many pulls.
double revolver_return(int pulls);
// The fewest pulls that give the best return.
int revolver_best_pulls(void);
#endif
