// What a round of casino war pays, and its odds.
#include "rules/war.h"

enum { SURVEYED_STAKE = 10 };

war_t war_deal(int64_t stake, int64_t tie_stake, shoe_t *shoe)
{
    war_t round = {.stake = stake, .tie_stake = tie_stake};
    for (int index = 0; index < WAR_CARD_COUNT; index++) {
        round.cards[index] = shoe_draw(shoe);
    }
    return round;
}

bool war_is_tie(const war_t *round)
{
    return card_rank(round->cards[WAR_PLAYER]) == card_rank(round->cards[WAR_DEALER]);
}

int war_lead(const war_t *round)
{
    const card_t *pair = round->cards + (round->is_fought ? WAR_PLAYER_AGAIN : WAR_PLAYER);
    return card_rank(pair[0]) - card_rank(pair[1]);
}

int64_t war_bet_payout(const war_t *round, war_bet_t bet)
{
    int lead = war_lead(round);
    if (bet == WAR_TIE_BET) {
        return war_is_tie(round) ? (WAR_TIE_ODDS + 1) * round->tie_stake : 0;
    }
    if (lead < 0 || (bet == WAR_RAISE && !round->is_fought)) {
        return 0;
    }
    if (round->is_fought) {
        return bet == WAR_RAISE ? 2 * round->stake : round->stake; // Only the raise is paid.
    }
    return lead > 0 ? 2 * round->stake : round->stake / 2;
}

int64_t war_payout(const war_t *round)
{
    return war_bet_payout(round, WAR_STAKE) + war_bet_payout(round, WAR_TIE_BET) +
           war_bet_payout(round, WAR_RAISE);
}

// Sets the next two cards seen to one of the pairs of ranks, and returns its chance.
static double see_pair(card_t *seen, int count, int pair)
{
    double chance = 1;
    for (int index = count; index < count + 2; index++, pair /= RANK_COUNT) {
        int rank = RANK_TWO + pair % RANK_COUNT;
        chance *= shoe_chance(WAR_DECKS, seen, index, rank);
        seen[index] = card_of(rank, SUIT_CLUBS);
    }
    return chance;
}

static int64_t payout_less_raise(const war_t *round)
{
    return war_payout(round) - (round->is_fought ? round->stake : 0);
}

static int64_t net_loss(const war_t *round)
{
    int64_t loss = round->stake - payout_less_raise(round);
    return loss > 0 ? loss : 0;
}

// Burnt cards are not seen, and so change no chance.
static double mean_of(int64_t (*measure)(const war_t *), war_t round, bool fights)
{
    card_t seen[4] = {0};
    double mean = 0;
    for (int first = 0; first < RANK_COUNT * RANK_COUNT; first++) {
        double chance = see_pair(seen, 0, first);
        round.cards[WAR_PLAYER] = seen[0];
        round.cards[WAR_DEALER] = seen[1];
        round.is_fought = fights && war_is_tie(&round);
        if (!round.is_fought) {
            mean += chance * (double)measure(&round);
        }
        for (int second = 0; round.is_fought && second < RANK_COUNT * RANK_COUNT; second++) {
            double further = see_pair(seen, 2, second);
            round.cards[WAR_PLAYER_AGAIN] = seen[2];
            round.cards[WAR_DEALER_AGAIN] = seen[3];
            mean += chance * further * (double)measure(&round);
        }
    }
    return mean;
}

double war_return(bool fights)
{
    return mean_of(payout_less_raise, (war_t){.stake = SURVEYED_STAKE}, fights) / SURVEYED_STAKE;
}

double war_tie_return(void)
{
    return mean_of(payout_less_raise, (war_t){.tie_stake = SURVEYED_STAKE}, false) / SURVEYED_STAKE;
}

double war_mean_loss(void)
{
    return mean_of(net_loss, (war_t){.stake = SURVEYED_STAKE}, true) / SURVEYED_STAKE;
}
