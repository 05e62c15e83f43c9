// The cheapest way to play craps with the table: a line bet, backed by odds, which have no edge.
#ifndef BOTS_CRAPS_ADVISER_H
#define BOTS_CRAPS_ADVISER_H
#include "rules/craps.h"

enum { CRAPS_JUST_ROLL = -1 };

// The spot on which to put the lowest stake before the next roll, or CRAPS_JUST_ROLL.
int craps_advise(const craps_t *table, int64_t bank);
#endif
