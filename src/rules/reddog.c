// What a round of red dog pays, and its odds.
#include "rules/reddog.h"

#include <stdlib.h>

reddog_t reddog_deal(int64_t stake, shoe_t *shoe)
{
    reddog_t round = {.stake = stake};
    for (int index = 0; index < REDDOG_CARD_COUNT; index++) {
        round.cards[index] = shoe_draw(shoe);
    }
    return round;
}

int reddog_spread(const reddog_t *round)
{
    return abs(card_rank(round->cards[0]) - card_rank(round->cards[1])) - 1;
}

bool reddog_is_winning_rank(const reddog_t *round, int rank)
{
    int first = card_rank(round->cards[0]);
    int second = card_rank(round->cards[1]);
    if (first == second) {
        return rank == first;
    }
    return rank > min_int(first, second) && rank < max_int(first, second);
}

int reddog_odds(int spread)
{
    static const int odds[REDDOG_EVEN_SPREAD + 1] = {0, 5, 4, 2, 1};
    return spread == REDDOG_PAIR ? REDDOG_TRIPS_ODDS : odds[min_int(spread, REDDOG_EVEN_SPREAD)];
}

int64_t reddog_stake_payout(const reddog_t *round)
{
    int spread = reddog_spread(round);
    if (reddog_is_winning_rank(round, card_rank(round->cards[REDDOG_THIRD]))) {
        return round->stake * (1 + reddog_odds(spread));
    }
    return spread > REDDOG_CONSECUTIVE ? 0 : round->stake;
}

int64_t reddog_payout(const reddog_t *round)
{
    return reddog_stake_payout(round) * (round->is_raised ? 2 : 1);
}

double reddog_win_chance(const reddog_t *round)
{
    double chance = 0;
    for (int rank = RANK_TWO; rank <= RANK_ACE; rank++) {
        if (reddog_is_winning_rank(round, rank)) {
            chance += shoe_chance(REDDOG_DECKS, round->cards, REDDOG_THIRD, rank);
        }
    }
    return chance;
}

bool reddog_raise_pays(const reddog_t *round)
{
    int spread = reddog_spread(round);
    int winning_cards = spread * REDDOG_DECKS * SUIT_COUNT;
    return winning_cards * (1 + reddog_odds(spread)) > REDDOG_DECKS * DECK_SIZE - REDDOG_THIRD;
}

static double mean_net(bool counts_wins)
{
    double share = 0;
    for (int deal = 0; deal < RANK_COUNT * RANK_COUNT * RANK_COUNT; deal++) {
        reddog_t round = {.stake = 1};
        double chance = 1;
        for (int index = 0, rest = deal; index < REDDOG_CARD_COUNT; index++, rest /= RANK_COUNT) {
            int rank = RANK_TWO + rest % RANK_COUNT;
            chance *= shoe_chance(REDDOG_DECKS, round.cards, index, rank);
            round.cards[index] = card_of(rank, SUIT_CLUBS);
        }
        round.is_raised = reddog_raise_pays(&round);
        int64_t net = reddog_payout(&round) - round.is_raised - round.stake;
        share += net < 0 || counts_wins ? chance * (double)net : 0;
    }
    return share;
}

double reddog_return(void)
{
    return 1 + mean_net(true);
}

double reddog_mean_loss(void)
{
    return -mean_net(false);
}
