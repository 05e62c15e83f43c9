// What a poker hand is worth. Bit arithmetic with no tables, quick enough for sampling.
#ifndef RULES_POKER_RANK_H
#define RULES_POKER_RANK_H
#include "rules/cards.h"

enum { POKER_HAND_SIZE = 5, OMAHA_PRIVATE_CARDS = 4 };

typedef enum {
    POKER_HIGH_CARD,
    POKER_PAIR,
    POKER_TWO_PAIR,
    POKER_TRIPS,
    POKER_STRAIGHT,
    POKER_FLUSH,
    POKER_FULL_HOUSE,
    POKER_QUADS,
    POKER_STRAIGHT_FLUSH,
    POKER_CATEGORY_COUNT
} poker_category_t;

// Cards as bits: sixteen for each suit, with the two lowest. Sets are joined with `|`.
typedef uint64_t card_set_t;
enum { CARD_SET_SUIT_BITS = 16 };

static inline card_set_t card_set_of(card_t card)
{
    return (card_set_t)1 << ((int)card_suit(card) * CARD_SET_SUIT_BITS + card_rank(card) -
                             RANK_TWO);
}

// NO_CARD is skipped.
card_set_t card_set_from(const card_t *cards, int count);
int card_set_size(card_set_t cards);

// The better hand has the greater rank, and hands that tie have the same.
typedef uint32_t poker_rank_t;

// The best five of up to seven cards. Fewer than five make no straight or flush.
poker_rank_t poker_rank(card_set_t cards);
// The best of exactly two private cards with exactly three of the board's three to five.
poker_rank_t poker_rank_omaha(const card_t own[OMAHA_PRIVATE_CARDS], const card_t *board,
                              int board_count);

poker_category_t poker_category(poker_rank_t rank);
// The card rank that names a hand: of its quads, trips or higher pair, or else its top card. The
// top of A-2-3-4-5 is the five.
int poker_leading_rank(poker_rank_t rank);
// The lower of two pair, or the pair of a full house.
int poker_second_rank(poker_rank_t rank);
// "high-card", "pair" and so on, for queries.
const char *poker_category_name(poker_category_t category);

// The five that make the best hand, out of five to seven.
card_set_t poker_best_five(const card_t *cards, int count);
card_set_t poker_best_five_omaha(const card_t own[OMAHA_PRIVATE_CARDS], const card_t *board,
                                 int board_count);
#endif
