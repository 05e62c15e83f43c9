// Cups: a ball under one of three, twelve honest swaps, and even money for finding it. Places are
// numbered from the player's left.
#ifndef RULES_CUPS_H
#define RULES_CUPS_H
#include "base/random.h"

enum { CUPS_COUNT = 3, CUPS_SWAPS = 12, CUPS_LOWEST_STAKE = 10, CUPS_HIGHEST_STAKE = 100 };
enum { CUPS_SLOWEST_MS = 400, CUPS_FASTEST_MS = 120, CUPS_MS_PER_WIN = 40, CUPS_MS_PER_TEN = 12 };
enum { CUPS_NO_PICK = -1 };

// The cups at two places change over. The first passes on the player's side.
typedef struct {
    int in_front, behind;
} cups_swap_t;

typedef struct {
    int64_t stake;
    int swap_ms;
    int start; // Where the ball is shown.
    cups_swap_t swaps[CUPS_SWAPS];
    int pick;
} cups_round_t;

int cups_swap_ms(int64_t stake, int wins_in_a_row);
cups_round_t cups_begin(int64_t stake, int wins_in_a_row, int start, random_t *random);
// Where the cup that was at `place` is after this swap.
int cups_swapped(cups_swap_t swap, int place);
// Where the ball is after all the swaps.
int cups_ball(const cups_round_t *round);
// Refuses a second pick, and a place that is not there.
bool cups_pick(cups_round_t *round, int place);
// Gross. It is 0 until a cup is picked, so leaving loses the stake.
int64_t cups_payout(const cups_round_t *round);
// The share of stakes paid back to someone who does not look.
double cups_blind_return(void);
#endif
