// A seat's share of the pot at a showdown, estimated by dealing out what it cannot see. The work
// can be spread over ticks, and gives the same figure however it is cut up.
#ifndef BOTS_POKER_EQUITY_H
#define BOTS_POKER_EQUITY_H
#include "bots/poker_habits.h"

typedef struct {
    int seat;
    int credit;      // See CREDIT_UNIT.
    int stay_chance; // Per mille. Below certainty for one who has yet to enter the hand.
} poker_rival_t;

typedef struct {
    poker_view_t view;
    poker_rival_t rivals[POKER_MOST_SEATS - 1];
    int rival_count;
    card_set_t dead; // Cards that cannot come.
    int deals_wanted;
    random_t random;

    int deals;
    int shares;    // Summed over the deals, each per mille.
    int stayers;   // Likewise: rivals who stayed in,
    int64_t calls; // and what they had still to call.
    int work;      // About one unit for each hand ranked or card dealt.
} poker_equity_t;

// Deals until `*work` is spent, which may leave it a deal's worth below 0. True once all are done.
bool poker_equity_sample(poker_equity_t *equity, int *work);
#endif
