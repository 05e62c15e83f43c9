// A rank is a category above two masks of card ranks: those that make the hand, then its kickers.
// Masks with equally many bits compare as the cards do, highest first.
#include "rules/poker_rank.h"

enum { ALL_RANKS = (1 << RANK_COUNT) - 1, CATEGORY_SHIFT = 2 * RANK_COUNT };
enum { OMAHA_PAIRS = 6, MOST_BOARD_TRIPLES = 10 };

#define EACH_SUIT UINT64_C(0x0001000100010001)

card_set_t card_set_from(const card_t *cards, int count)
{
    card_set_t set = 0;
    for (int index = 0; index < count; index++) {
        set |= cards[index] == NO_CARD ? 0 : card_set_of(cards[index]);
    }
    return set;
}

// The number of bits in each sixteen.
static uint64_t count_by_suit(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555 * EACH_SUIT;
    bits = (bits & 0x3333 * EACH_SUIT) + (bits >> 2 & 0x3333 * EACH_SUIT);
    bits = (bits + (bits >> 4)) & 0x0f0f * EACH_SUIT;
    return (bits + (bits >> 8)) & 0x1f * EACH_SUIT;
}

static int sum_of_suits(uint64_t counts)
{
    return (int)(counts * EACH_SUIT >> 3 * CARD_SET_SUIT_BITS);
}

int card_set_size(card_set_t cards)
{
    return sum_of_suits(count_by_suit(cards));
}

static uint32_t highest(uint32_t ranks)
{
    ranks |= ranks >> 1;
    ranks |= ranks >> 2;
    ranks |= ranks >> 4;
    ranks |= ranks >> 8;
    return ranks ^ ranks >> 1;
}

static uint32_t without_lowest(uint32_t ranks, int count)
{
    for (; count > 0; count--) {
        ranks &= ranks - 1;
    }
    return ranks;
}

// The top card of the best straight, or 0. The ace is copied below the two.
static uint32_t straight_top(uint32_t ranks)
{
    uint32_t line = ranks << 1 | ranks >> (RANK_COUNT - 1);
    uint32_t starts = line & line >> 1 & line >> 2 & line >> 3 & line >> 4;
    return starts ? highest(starts) << 3 : 0;
}

static poker_rank_t make_rank(poker_category_t category, uint32_t made, uint32_t kickers)
{
    return (uint32_t)category << CATEGORY_SHIFT | made << RANK_COUNT | kickers;
}

static uint32_t suit_ranks(card_set_t cards, int suit)
{
    return (uint32_t)(cards >> suit * CARD_SET_SUIT_BITS) & ALL_RANKS;
}

// Seven cards with a flush among them hold neither quads nor a full house.
static poker_rank_t rank_flush(card_set_t cards, uint64_t counts)
{
    int suit = 0;
    while (suit_ranks(counts, suit) < POKER_HAND_SIZE) {
        suit++;
    }
    uint32_t ranks = suit_ranks(cards, suit);
    uint32_t top = straight_top(ranks);
    int spare = (int)suit_ranks(counts, suit) - POKER_HAND_SIZE;
    return top ? make_rank(POKER_STRAIGHT_FLUSH, top, 0)
               : make_rank(POKER_FLUSH, without_lowest(ranks, spare), 0);
}

poker_rank_t poker_rank(card_set_t cards)
{
    uint64_t counts = count_by_suit(cards);
    if ((counts + (8 - POKER_HAND_SIZE) * EACH_SUIT) & 8 * EACH_SUIT) {
        return rank_flush(cards, counts);
    }
    uint32_t clubs = suit_ranks(cards, SUIT_CLUBS);
    uint32_t diamonds = suit_ranks(cards, SUIT_DIAMONDS);
    uint32_t hearts = suit_ranks(cards, SUIT_HEARTS);
    uint32_t spades = suit_ranks(cards, SUIT_SPADES);
    uint32_t any = clubs | diamonds | hearts | spades;
    uint32_t twice =
        (clubs & diamonds) | (hearts & spades) | ((clubs | diamonds) & (hearts | spades));
    uint32_t thrice =
        (clubs & diamonds & (hearts | spades)) | (hearts & spades & (clubs | diamonds));
    int spare = sum_of_suits(counts) - POKER_HAND_SIZE;

    uint32_t trips = 0;
    if (thrice) {
        uint32_t quads = clubs & diamonds & hearts & spades;
        if (quads) {
            return make_rank(POKER_QUADS, quads, highest(any ^ quads));
        }
        trips = highest(thrice);
        if (twice != trips) {
            return make_rank(POKER_FULL_HOUSE, trips, highest(twice ^ trips));
        }
    }
    uint32_t top = straight_top(any);
    if (top) {
        return make_rank(POKER_STRAIGHT, top, 0);
    }
    if (!twice) {
        return make_rank(POKER_HIGH_CARD, without_lowest(any, spare), 0);
    }
    uint32_t upper_pairs = without_lowest(twice, 1);
    if (!upper_pairs) {
        return make_rank(trips ? POKER_TRIPS : POKER_PAIR, twice,
                         without_lowest(any ^ twice, spare));
    }
    uint32_t pairs = without_lowest(upper_pairs, 1) ? upper_pairs : twice;
    return make_rank(POKER_TWO_PAIR, pairs, highest(any ^ pairs));
}

static int list_triples(const card_t *board, int count, card_set_t triples[MOST_BOARD_TRIPLES])
{
    int found = 0;
    for (int first = 0; first < count; first++) {
        for (int second = first + 1; second < count; second++) {
            card_set_t two = card_set_of(board[first]) | card_set_of(board[second]);
            for (int third = second + 1; third < count; third++) {
                triples[found++] = two | card_set_of(board[third]);
            }
        }
    }
    return found;
}

static poker_rank_t best_omaha(const card_t *own, const card_t *board, int board_count,
                               card_set_t *five)
{
    static const uint8_t pairs[OMAHA_PAIRS][2] = {{0, 1}, {2, 3}, {0, 2}, {1, 3}, {0, 3}, {1, 2}};
    card_set_t triples[MOST_BOARD_TRIPLES];
    int triple_count = list_triples(board, board_count, triples);
    card_set_t whole_board = card_set_from(board, board_count);
    poker_rank_t best = 0;
    for (int pair = 0; pair < OMAHA_PAIRS; pair++) {
        card_set_t two = card_set_of(own[pairs[pair][0]]) | card_set_of(own[pairs[pair][1]]);
        // No three of the board do better than a free choice from all of it.
        poker_rank_t ceiling = poker_rank(two | whole_board);
        for (int triple = 0; triple < triple_count && best < ceiling; triple++) {
            poker_rank_t rank = poker_rank(two | triples[triple]);
            if (rank > best) {
                best = rank;
                *five = two | triples[triple];
            }
        }
    }
    return best;
}

poker_rank_t poker_rank_omaha(const card_t own[OMAHA_PRIVATE_CARDS], const card_t *board,
                              int board_count)
{
    card_set_t five = 0;
    return best_omaha(own, board, board_count, &five);
}

card_set_t poker_best_five_omaha(const card_t own[OMAHA_PRIVATE_CARDS], const card_t *board,
                                 int board_count)
{
    card_set_t five = 0;
    best_omaha(own, board, board_count, &five);
    return five;
}

card_set_t poker_best_five(const card_t *cards, int count)
{
    card_set_t kept = card_set_from(cards, count);
    poker_rank_t rank = poker_rank(kept);
    for (int index = 0; index < count && card_set_size(kept) > POKER_HAND_SIZE; index++) {
        card_set_t fewer = kept ^ card_set_of(cards[index]);
        if (poker_rank(fewer) == rank) {
            kept = fewer;
        }
    }
    return kept;
}

poker_category_t poker_category(poker_rank_t rank)
{
    return (poker_category_t)(rank >> CATEGORY_SHIFT);
}

static int highest_rank(uint32_t ranks)
{
    return RANK_TWO + card_set_size((highest(ranks) - 1) & ALL_RANKS);
}

int poker_leading_rank(poker_rank_t rank)
{
    return highest_rank(rank >> RANK_COUNT & ALL_RANKS);
}

int poker_second_rank(poker_rank_t rank)
{
    uint32_t made = rank >> RANK_COUNT & ALL_RANKS;
    return highest_rank(poker_category(rank) == POKER_TWO_PAIR ? made ^ highest(made)
                                                               : rank & ALL_RANKS);
}

const char *poker_category_name(poker_category_t category)
{
    static const char *const names[POKER_CATEGORY_COUNT] = {
        "high-card", "pair",       "two-pair", "trips",         "straight",
        "flush",     "full-house", "quads",    "straight-flush"};
    return names[category];
}
