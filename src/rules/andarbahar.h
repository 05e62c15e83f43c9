// Andar Bahar from one fresh deck: which side is first dealt the rank of the exposed card?
#ifndef RULES_ANDARBAHAR_H
#define RULES_ANDARBAHAR_H
#include "rules/cards.h"

typedef enum { SIDE_ANDAR, SIDE_BAHAR, ANDARBAHAR_SIDES } andarbahar_side_t;

// The other three of the rank may all lie at the bottom.
enum { ANDARBAHAR_LONGEST_DEAL = DECK_SIZE - SUIT_COUNT + 1 };

typedef struct {
    card_t exposed;
    card_t cards[ANDARBAHAR_LONGEST_DEAL]; // The last is the match.
    int count;
} andarbahar_t;

andarbahar_t andarbahar_deal(shoe_t *deck);
// The side that gets the card with this index.
andarbahar_side_t andarbahar_side(int index);
andarbahar_side_t andarbahar_winner(const andarbahar_t *round);
// Gross. Leaving pays the same.
int64_t andarbahar_payout(const andarbahar_t *round, andarbahar_side_t side, int64_t stake);

// Both are exact.
double andarbahar_win_chance(andarbahar_side_t side);
double andarbahar_return(andarbahar_side_t side);
#endif
