// The deal of Andar Bahar, what it pays and its odds.
#include "rules/andarbahar.h"

enum { TENTHS = 10 };

static const int PROFIT_TENTHS[ANDARBAHAR_SIDES] = {[SIDE_ANDAR] = 9, [SIDE_BAHAR] = 10};

andarbahar_t andarbahar_deal(shoe_t *deck)
{
    andarbahar_t round = {.exposed = shoe_draw(deck)};
    bool is_matched = false;
    while (!is_matched && round.count < ANDARBAHAR_LONGEST_DEAL) {
        card_t card = shoe_draw(deck);
        round.cards[round.count++] = card;
        is_matched = card_rank(card) == card_rank(round.exposed);
    }
    return round;
}

andarbahar_side_t andarbahar_side(int index)
{
    return index % 2 == 0 ? SIDE_ANDAR : SIDE_BAHAR;
}

andarbahar_side_t andarbahar_winner(const andarbahar_t *round)
{
    return andarbahar_side(round->count - 1);
}

int64_t andarbahar_payout(const andarbahar_t *round, andarbahar_side_t side, int64_t stake)
{
    return side == andarbahar_winner(round) ? stake + stake * PROFIT_TENTHS[side] / TENTHS : 0;
}

double andarbahar_win_chance(andarbahar_side_t side)
{
    double unmatched = 1;
    double chance = 0;
    for (int index = 0; index < ANDARBAHAR_LONGEST_DEAL; index++) {
        double match = unmatched * (SUIT_COUNT - 1) / (DECK_SIZE - 1 - index);
        chance += andarbahar_side(index) == side ? match : 0;
        unmatched -= match;
    }
    return chance;
}

double andarbahar_return(andarbahar_side_t side)
{
    andarbahar_t won = {.count = (int)side + 1};
    return andarbahar_win_chance(side) * (double)andarbahar_payout(&won, side, TENTHS) / TENTHS;
}
