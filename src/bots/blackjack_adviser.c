// The chart for four to eight decks, standing on soft 17, doubling after splits, with surrender.
#include "bots/blackjack_adviser.h"

// A column for each upcard from 2 to the ace: h hit, s stand, p split, d double or else hit,
// D double or else stand, r surrender or else hit.
enum { LOWEST_HARD = 8, HIGHEST_HARD = 17, LOWEST_SOFT = 12, HIGHEST_SOFT = 19, LOWEST_VALUE = 2 };

static const char *const HARD[] = {
    "hhhhhhhhhh", // 8 and less
    "hddddhhhhh", // 9
    "ddddddddhh", // 10
    "dddddddddh", // 11
    "hhssshhhhh", // 12
    "ssssshhhhh", // 13
    "ssssshhhhh", // 14
    "ssssshhhrh", // 15
    "ssssshhrrr", // 16
    "ssssssssss", // 17 and more
};

static const char *const SOFT[] = {
    "hhhhhhhhhh", // 12
    "hhhddhhhhh", // 13
    "hhhddhhhhh", // 14
    "hhdddhhhhh", // 15
    "hhdddhhhhh", // 16
    "hddddhhhhh", // 17
    "sDDDDsshhh", // 18
    "ssssssssss", // 19 and more
};

static const char *const PAIRS[] = {
    "pppppp....", // Twos
    "pppppp....", // Threes
    "...pp.....", // Fours
    "..........", // Fives
    "ppppp.....", // Sixes
    "pppppp....", // Sevens
    "pppppppppp", // Eights
    "ppppp.pp..", // Nines
    "..........", // Tens
    "pppppppppp", // Aces
};

static bool allows(const blackjack_t *round, blackjack_move_t move)
{
    return blackjack_check(round, move) == BLACKJACK_ALLOWED;
}

blackjack_move_t blackjack_advise(const blackjack_t *round, bool can_add_stake)
{
    if (round->phase == BLACKJACK_INSURING) {
        return BLACKJACK_DECLINE;
    }
    const blackjack_hand_t *hand = &round->hands[round->turn];
    int column = blackjack_value(round->dealer.cards[0]) - LOWEST_VALUE;
    if (can_add_stake && allows(round, BLACKJACK_SPLIT) &&
        PAIRS[blackjack_value(hand->cards[0]) - LOWEST_VALUE][column] == 'p') {
        return BLACKJACK_SPLIT;
    }
    blackjack_total_t total = blackjack_total(hand, hand->count);
    const char *row = total.is_soft
                          ? SOFT[min_int(total.points, HIGHEST_SOFT) - LOWEST_SOFT]
                          : HARD[clamp_int(total.points, LOWEST_HARD, HIGHEST_HARD) - LOWEST_HARD];
    char entry = row[column];
    if ((entry == 'd' || entry == 'D') && can_add_stake && allows(round, BLACKJACK_DOUBLE)) {
        return BLACKJACK_DOUBLE;
    }
    if (entry == 'r' && allows(round, BLACKJACK_SURRENDER)) {
        return BLACKJACK_SURRENDER;
    }
    return entry == 's' || entry == 'D' ? BLACKJACK_STAND : BLACKJACK_HIT;
}
