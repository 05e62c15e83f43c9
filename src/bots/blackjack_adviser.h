// Basic strategy for the house's blackjack. It looks at the hand in turn and the upcard alone.
#ifndef BOTS_BLACKJACK_ADVISER_H
#define BOTS_BLACKJACK_ADVISER_H
#include "rules/blackjack.h"

// What following it returns, by the simulation that docs/games/blackjack.md gives.
#define BLACKJACK_STRATEGY_RETURN 0.9965

// `can_add_stake` says whether the bank covers a double or a split.
blackjack_move_t blackjack_advise(const blackjack_t *round, bool can_add_stake);
#endif
