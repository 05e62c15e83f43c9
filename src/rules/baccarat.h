// Punto banco from eight fresh decks. Nobody decides anything: a coup follows from its cards.
#ifndef RULES_BACCARAT_H
#define RULES_BACCARAT_H
#include "rules/cards.h"

enum {
    BACCARAT_DECKS = 8,
    BACCARAT_STAKE_STEP = 20,
    BACCARAT_MOST_CARDS = 3,
    BACCARAT_NATURAL = 8
};

// The first two also name the hands, and the first three a coup's winner.
typedef enum {
    BACCARAT_PLAYER,
    BACCARAT_BANKER,
    BACCARAT_TIE,
    BACCARAT_PLAYER_PAIR,
    BACCARAT_BANKER_PAIR,
    BACCARAT_BET_COUNT
} baccarat_bet_t;

enum { BACCARAT_HANDS = 2 };

typedef struct {
    card_t cards[BACCARAT_HANDS][BACCARAT_MOST_CARDS];
    int counts[BACCARAT_HANDS];
} baccarat_coup_t;

// A bet wins `profit` for every `stake`.
typedef struct {
    int profit, stake;
} baccarat_odds_t;

baccarat_coup_t baccarat_deal(shoe_t *shoe);
// Of a hand's first `count` cards.
int baccarat_total(const baccarat_coup_t *coup, int hand, int count);
baccarat_bet_t baccarat_winner(const baccarat_coup_t *coup);
bool baccarat_wins(const baccarat_coup_t *coup, baccarat_bet_t bet);
baccarat_odds_t baccarat_odds(baccarat_bet_t bet);
// Gross. Leaving pays the same.
int64_t baccarat_payout(const baccarat_coup_t *coup, baccarat_bet_t bet, int64_t stake);

// Exact, by playing every coup, which takes some milliseconds.
void baccarat_returns(double returns[BACCARAT_BET_COUNT]);
#endif
