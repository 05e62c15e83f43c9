// The drawing rules of baccarat, its pay table and its odds.
#include "rules/baccarat.h"

enum { NOBODY = -1, TOTALS = 10, LOWEST_STAND = 6 };

static int value_of(card_t card)
{
    int rank = card_rank(card);
    return rank == RANK_ACE ? 1 : rank < RANK_TEN ? rank : 0;
}

int baccarat_total(const baccarat_coup_t *coup, int hand, int count)
{
    int total = 0;
    for (int index = 0; index < count; index++) {
        total += value_of(coup->cards[hand][index]);
    }
    return total % TOTALS;
}

static bool banker_draws_against(int total, card_t third)
{
    // A row for each of the banker's totals, a column for each value of the player's third card.
    static const char *const draws[BACCARAT_NATURAL] = {"xxxxxxxxxx", "xxxxxxxxxx", "xxxxxxxxxx",
                                                        "xxxxxxxx.x", "..xxxxxx..", "....xxxx..",
                                                        "......xx..", ".........."};
    return draws[total][value_of(third)] == 'x';
}

static int next_to_draw(const baccarat_coup_t *coup)
{
    const int *counts = coup->counts;
    if (counts[BACCARAT_BANKER] < 2) {
        return counts[BACCARAT_PLAYER] > counts[BACCARAT_BANKER] ? BACCARAT_BANKER
                                                                 : BACCARAT_PLAYER;
    }
    int player = baccarat_total(coup, BACCARAT_PLAYER, 2);
    int banker = baccarat_total(coup, BACCARAT_BANKER, 2);
    if (counts[BACCARAT_BANKER] > 2 || max_int(player, banker) >= BACCARAT_NATURAL) {
        return NOBODY;
    }
    if (counts[BACCARAT_PLAYER] > 2) {
        return banker_draws_against(banker, coup->cards[BACCARAT_PLAYER][2]) ? BACCARAT_BANKER
                                                                             : NOBODY;
    }
    return player < LOWEST_STAND   ? BACCARAT_PLAYER
           : banker < LOWEST_STAND ? BACCARAT_BANKER
                                   : NOBODY;
}

baccarat_coup_t baccarat_deal(shoe_t *shoe)
{
    baccarat_coup_t coup = {0};
    for (int hand = next_to_draw(&coup); hand != NOBODY; hand = next_to_draw(&coup)) {
        coup.cards[hand][coup.counts[hand]++] = shoe_draw(shoe);
    }
    return coup;
}

baccarat_bet_t baccarat_winner(const baccarat_coup_t *coup)
{
    int lead = baccarat_total(coup, BACCARAT_PLAYER, coup->counts[BACCARAT_PLAYER]) -
               baccarat_total(coup, BACCARAT_BANKER, coup->counts[BACCARAT_BANKER]);
    return lead > 0 ? BACCARAT_PLAYER : lead < 0 ? BACCARAT_BANKER : BACCARAT_TIE;
}

bool baccarat_wins(const baccarat_coup_t *coup, baccarat_bet_t bet)
{
    if (bet < BACCARAT_PLAYER_PAIR) {
        return baccarat_winner(coup) == bet;
    }
    const card_t *cards = coup->cards[bet - BACCARAT_PLAYER_PAIR];
    return card_rank(cards[0]) == card_rank(cards[1]);
}

baccarat_odds_t baccarat_odds(baccarat_bet_t bet)
{
    static const baccarat_odds_t odds[BACCARAT_BET_COUNT] = {
        {1, 1}, {19, 20}, {8, 1}, {11, 1}, {11, 1}};
    return odds[bet];
}

int64_t baccarat_payout(const baccarat_coup_t *coup, baccarat_bet_t bet, int64_t stake)
{
    if (baccarat_wins(coup, bet)) {
        return stake + stake * baccarat_odds(bet).profit / baccarat_odds(bet).stake;
    }
    return bet < BACCARAT_TIE && baccarat_winner(coup) == BACCARAT_TIE ? stake : 0;
}

// ---- Odds.

static double share_paid(const baccarat_coup_t *coup, int bet)
{
    return (double)baccarat_payout(coup, (baccarat_bet_t)bet, BACCARAT_STAKE_STEP) /
           BACCARAT_STAKE_STEP;
}

typedef struct {
    baccarat_coup_t coup;
    int left[TOTALS]; // By value, since tens and faces play alike.
    double chances[BACCARAT_TIE + 1];
    baccarat_coup_t examples[BACCARAT_TIE + 1]; // A coup for each winner.
} survey_t;

// NOLINTNEXTLINE(misc-no-recursion): a coup has at most six cards.
static void survey_coups(survey_t *survey, int cards_left, double chance)
{
    baccarat_coup_t *coup = &survey->coup;
    int hand = next_to_draw(coup);
    if (hand == NOBODY) {
        baccarat_bet_t winner = baccarat_winner(coup);
        survey->chances[winner] += chance;
        survey->examples[winner] = *coup;
        return;
    }
    // A hand's first two cards play alike in either order, so one order stands for both.
    int least = coup->counts[hand] == 1 ? value_of(coup->cards[hand][0]) : 0;
    for (int value = least; value < TOTALS; value++) {
        int orders = coup->counts[hand] == 1 && value > least ? 2 : 1;
        int rank = value == 0 ? RANK_TEN : value == 1 ? RANK_ACE : value;
        coup->cards[hand][coup->counts[hand]++] = card_of(rank, SUIT_CLUBS);
        int copies = survey->left[value]--;
        survey_coups(survey, cards_left - 1, chance * orders * copies / cards_left);
        survey->left[value]++;
        coup->counts[hand]--;
    }
}

// Any first card is as likely to be paired as any other.
static double pair_return(int hand)
{
    baccarat_coup_t coup = {.counts = {2, 2}};
    double share = 0;
    for (int rank = RANK_TWO; rank <= RANK_ACE; rank++) {
        coup.cards[hand][1] = card_of(rank, SUIT_CLUBS);
        share += shoe_chance(BACCARAT_DECKS, coup.cards[hand], 1, rank) *
                 share_paid(&coup, BACCARAT_PLAYER_PAIR + hand);
    }
    return share;
}

void baccarat_returns(double returns[BACCARAT_BET_COUNT])
{
    survey_t survey = {0};
    for (int card = 0; card < DECK_SIZE; card++) {
        survey.left[value_of((card_t)card)] += BACCARAT_DECKS;
    }
    survey_coups(&survey, BACCARAT_DECKS * DECK_SIZE, 1);
    for (int bet = 0; bet <= BACCARAT_TIE; bet++) {
        returns[bet] = 0;
        for (int winner = 0; winner <= BACCARAT_TIE; winner++) {
            returns[bet] += survey.chances[winner] * share_paid(&survey.examples[winner], bet);
        }
    }
    for (int hand = 0; hand < BACCARAT_HANDS; hand++) {
        returns[BACCARAT_PLAYER_PAIR + hand] = pair_return(hand);
    }
}
