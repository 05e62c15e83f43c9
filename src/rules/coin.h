// Coin toss: a fair coin, and a correct call pays 1.9 times the stake.
#ifndef RULES_COIN_H
#define RULES_COIN_H
#include "base/random.h"

typedef enum { COIN_HEADS, COIN_TAILS, COIN_SIDES } coin_side_t;

enum { COIN_PAYOUT_TENTHS = 19 };

typedef struct {
    int64_t stake;
    coin_side_t call, side;
} coin_toss_t;

coin_toss_t coin_toss(int64_t stake, coin_side_t call, random_t *random);
// Gross. Nothing is left to decide once the coin is tossed, so leaving pays the same.
int64_t coin_payout(const coin_toss_t *toss);
// The share of stakes paid back, over every call and side.
double coin_return(void);
#endif
