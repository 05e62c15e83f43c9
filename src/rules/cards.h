// Playing cards, and the decks and shoes they are dealt from.
#ifndef RULES_CARDS_H
#define RULES_CARDS_H
#include "base/random.h"

// In the order that breaks a tie for stud's bring-in.
typedef enum { SUIT_CLUBS, SUIT_DIAMONDS, SUIT_HEARTS, SUIT_SPADES, SUIT_COUNT } suit_t;

// A rank is its number of pips, and goes on from there to the ace.
enum { RANK_TWO = 2, RANK_TEN = 10, RANK_JACK, RANK_QUEEN, RANK_KING, RANK_ACE };
enum { RANK_COUNT = 13, DECK_SIZE = RANK_COUNT * SUIT_COUNT };

// 0 to DECK_SIZE - 1, ordered by rank and then by suit.
typedef uint8_t card_t;
enum { NO_CARD = 0xff };

static inline card_t card_of(int rank, suit_t suit)
{
    return (card_t)((rank - RANK_TWO) * SUIT_COUNT + (int)suit);
}

static inline int card_rank(card_t card)
{
    return card / SUIT_COUNT + RANK_TWO;
}

static inline suit_t card_suit(card_t card)
{
    return (suit_t)(card % SUIT_COUNT);
}

// Writes a name such as "Td" or "As" for scripts and queries, and returns it. NO_CARD is "--".
enum { CARD_NAME_SIZE = 3 };
const char *card_name(card_t card, char name[CARD_NAME_SIZE]);

enum { SHOE_MOST_DECKS = 8, SHOE_CAPACITY = SHOE_MOST_DECKS * DECK_SIZE };

// One deck or several. All zeroes is an empty shoe. A copy deals the same cards.
typedef struct {
    card_t cards[SHOE_CAPACITY]; // In drawing order; those before `drawn` are gone.
    int count, drawn;
} shoe_t;

// Fills it with whole decks from `lowest_rank` up to the ace, and shuffles them.
void shoe_shuffle(shoe_t *shoe, int deck_count, int lowest_rank, random_t *random);
// Puts a card at the bottom, unless the shoe is full.
void shoe_add(shoe_t *shoe, card_t card);
// NO_CARD when it is empty.
card_t shoe_draw(shoe_t *shoe);
// For odds: the chance that the next card of so many decks has this rank, once `seen` are gone.
double shoe_chance(int deck_count, const card_t *seen, int seen_count, int rank);

static inline int shoe_left(const shoe_t *shoe)
{
    return shoe->count - shoe->drawn;
}
#endif
