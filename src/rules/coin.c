// The coin's toss and what it pays.
#include "rules/coin.h"

enum { TENTHS = 10 };

coin_toss_t coin_toss(int64_t stake, coin_side_t call, random_t *random)
{
    return (coin_toss_t){stake, call, (coin_side_t)random_below(random, COIN_SIDES)};
}

int64_t coin_payout(const coin_toss_t *toss)
{
    return toss->call == toss->side ? toss->stake * COIN_PAYOUT_TENTHS / TENTHS : 0;
}

double coin_return(void)
{
    int64_t staked = 0;
    int64_t paid = 0;
    for (int call = 0; call < COIN_SIDES; call++) {
        for (int side = 0; side < COIN_SIDES; side++) {
            coin_toss_t toss = {TENTHS, (coin_side_t)call, (coin_side_t)side};
            staked += toss.stake;
            paid += coin_payout(&toss);
        }
    }
    return (double)paid / (double)staked;
}
