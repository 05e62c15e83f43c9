// The textbook draw.
#include "bots/poker_discards.h"

enum { FOUR_IN_A_ROW = 0xf, ALL_FIVE = (1 << POKER_HAND_SIZE) - 1 };

// The bit of the one card that is not of the others' suit, or 0.
static int odd_suit(const card_t *cards)
{
    int others[SUIT_COUNT] = {ALL_FIVE, ALL_FIVE, ALL_FIVE, ALL_FIVE};
    for (int index = 0; index < POKER_HAND_SIZE; index++) {
        others[card_suit(cards[index])] ^= 1 << index;
    }
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        if ((others[suit] & (others[suit] - 1)) == 0) {
            return others[suit];
        }
    }
    return 0;
}

// The bit of the one card outside a run of four that is open at both ends, or 0.
static int odd_rank(const card_t *cards)
{
    int ranks = 0;
    for (int index = 0; index < POKER_HAND_SIZE; index++) {
        ranks |= 1 << card_rank(cards[index]);
    }
    for (int index = 0; index < POKER_HAND_SIZE; index++) {
        int rest = ranks ^ 1 << card_rank(cards[index]);
        if (rest == (rest & -rest) * FOUR_IN_A_ROW && rest < 1 << RANK_ACE) {
            return 1 << index;
        }
    }
    return 0;
}

// Those that match no other and rank below `lowest_kept`.
static int loose_cards(const card_t *cards, int lowest_kept)
{
    int counts[RANK_ACE + 1] = {0};
    for (int index = 0; index < POKER_HAND_SIZE; index++) {
        counts[card_rank(cards[index])]++;
    }
    int loose = 0;
    for (int index = 0; index < POKER_HAND_SIZE; index++) {
        int rank = card_rank(cards[index]);
        loose |= counts[rank] == 1 && rank < lowest_kept ? 1 << index : 0;
    }
    return loose;
}

int poker_discards(const card_t cards[POKER_HAND_SIZE])
{
    poker_rank_t rank = poker_rank(card_set_from(cards, POKER_HAND_SIZE));
    poker_category_t category = poker_category(rank);
    if (category >= POKER_STRAIGHT) {
        return 0;
    }
    if (category > POKER_HIGH_CARD) {
        return loose_cards(cards, RANK_ACE + 1);
    }
    int odd = odd_suit(cards);
    odd = odd ? odd : odd_rank(cards);
    return odd ? odd : loose_cards(cards, min_int(poker_leading_rank(rank), RANK_KING));
}
