// Red dog from six fresh decks: will the third card fall between the first two?
#ifndef RULES_REDDOG_H
#define RULES_REDDOG_H
#include "rules/cards.h"

enum { REDDOG_DECKS = 6, REDDOG_THIRD = 2, REDDOG_CARD_COUNT, REDDOG_TRIPS_ODDS = 11 };
enum { REDDOG_PAIR = -1, REDDOG_CONSECUTIVE = 0 }; // As spreads.
enum { REDDOG_EVEN_SPREAD = 4 };                   // From here on a win pays 1:1.

// Leaving plays it as it is, without a raise.
typedef struct {
    card_t cards[REDDOG_CARD_COUNT];
    int64_t stake;
    bool is_raised;
} reddog_t;

reddog_t reddog_deal(int64_t stake, shoe_t *shoe);
// How many ranks lie between the first two cards.
int reddog_spread(const reddog_t *round);
// Whether a third card of this rank would win.
bool reddog_is_winning_rank(const reddog_t *round, int rank);
// The profit on each chip of a winning stake.
int reddog_odds(int spread);
// Gross: of the first stake, which a raise equals, and of both.
int64_t reddog_stake_payout(const reddog_t *round);
int64_t reddog_payout(const reddog_t *round);

// These look at the first two cards alone, and are exact.
double reddog_win_chance(const reddog_t *round);
bool reddog_raise_pays(const reddog_t *round);
// For each first stake, raising whenever it pays.
double reddog_return(void);
double reddog_mean_loss(void); // Counting a win as 0.
#endif
