// Jacks or Better, paying 9 for a full house and 6 for a flush: five cards, and one draw.
#ifndef RULES_VIDEOPOKER_H
#define RULES_VIDEOPOKER_H
#include "rules/cards.h"

enum { VIDEOPOKER_LOWEST_STAKE = 10, VIDEOPOKER_HIGHEST_STAKE = 500 };
// A hold has a bit for each card, the leftmost lowest.
enum { VIDEOPOKER_CARDS = 5, VIDEOPOKER_HOLD_ALL = (1 << VIDEOPOKER_CARDS) - 1 };

typedef enum {
    VIDEOPOKER_ROYAL_FLUSH,
    VIDEOPOKER_STRAIGHT_FLUSH,
    VIDEOPOKER_QUADS,
    VIDEOPOKER_FULL_HOUSE,
    VIDEOPOKER_FLUSH,
    VIDEOPOKER_STRAIGHT,
    VIDEOPOKER_TRIPS,
    VIDEOPOKER_TWO_PAIR,
    VIDEOPOKER_JACKS,
    VIDEOPOKER_NOTHING,
    VIDEOPOKER_CLASSES
} videopoker_class_t;

typedef struct {
    const char *name; // For queries, scripts and the keys of strings.
    int multiplier;   // Gross.
} videopoker_prize_t;

extern const videopoker_prize_t videopoker_prizes[VIDEOPOKER_CLASSES];

typedef struct {
    card_t cards[VIDEOPOKER_CARDS];
    card_t stock[VIDEOPOKER_CARDS]; // The top of the rest of the deck.
} videopoker_deal_t;

static inline bool videopoker_is_held(int hold, int place)
{
    return (hold >> place & 1) != 0;
}

videopoker_deal_t videopoker_deal(random_t *random);
// Replaces the cards that are not held, from left to right.
void videopoker_draw(videopoker_deal_t *deal, int hold);
videopoker_class_t videopoker_classify(const card_t cards[VIDEOPOKER_CARDS]);
// Gross. Leaving holds all five, so this is also what leaving pays.
int64_t videopoker_payout(const card_t cards[VIDEOPOKER_CARDS], int64_t stake);
// The cards that earn the prize, as a hold.
int videopoker_winning_cards(const card_t cards[VIDEOPOKER_CARDS]);
#endif
