// Queries about the card games against the house; their pages in docs/games/ list them.
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/text_file.h"
#include "bots/blackjack_adviser.h"
#include "card_words.h"
#include "rules/andarbahar.h"
#include "rules/baccarat.h"
#include "rules/reddog.h"
#include "rules/war.h"

enum { STAKE_STEP = 10, HIGHEST_STAKE = 5000, MOST_ROUNDS = 2000000000 };

static const char *const BACCARAT_BETS[BACCARAT_BET_COUNT] = {"player", "banker", "tie",
                                                              "player-pair", "banker-pair"};

static bool take_stake_in_steps(query_t *query, int step, int *stake)
{
    return take_number(query, step, HIGHEST_STAKE, stake) &&
           (*stake % step == 0 || refuse(query, "the stake is not a whole number of steps"));
}

static double edge_percent(double share)
{
    return 100 * (1 - share);
}

static bool blackjack_round(query_t *query)
{
    static const char letters[BLACKJACK_MOVE_COUNT + 1] = "hsdprin";
    int stake = 0;
    int given = 0;
    bool has_moves = false;
    // Past the cards that are given lie twos, so that running out can be noticed afterwards.
    shoe_t shoe = {.count = SHOE_CAPACITY};
    if (!take_stake_in_steps(query, STAKE_STEP, &stake) ||
        !take_card_group(query, 0, SHOE_CAPACITY, shoe.cards, &given, &has_moves)) {
        return false;
    }
    blackjack_t round = blackjack_deal(stake, &shoe);
    for (const char *word = text_next_word(&query->words); word;
         word = text_next_word(&query->words)) {
        const char *letter = word[1] ? NULL : strchr(letters, word[0]);
        if (!letter || !blackjack_play(&round, (blackjack_move_t)(letter - letters), &shoe)) {
            return refuse(query, "illegal action");
        }
    }
    if (shoe.drawn > given) {
        return refuse(query, "the shoe ran out");
    }
    return round.phase == BLACKJACK_OVER
               ? reply(query, "%" PRId64, blackjack_payout(&round) - blackjack_staked(&round))
               : reply(query, "pending");
}

static bool blackjack_edge(query_t *query)
{
    int rounds = 0;
    int seed = 0;
    if (!take_number(query, 1, MOST_ROUNDS, &rounds) || !take_number(query, 0, INT32_MAX, &seed)) {
        return false;
    }
    random_t random = random_stream((uint64_t)seed, "blackjack");
    shoe_t shoe = {0};
    int64_t sum = 0;
    int64_t squares = 0;
    for (int played = 0; played < rounds; played++) {
        blackjack_refill(&shoe, &random);
        blackjack_t round = blackjack_deal(STAKE_STEP, &shoe);
        while (round.phase != BLACKJACK_OVER) {
            blackjack_play(&round, blackjack_advise(&round, true), &shoe);
        }
        int64_t loss = blackjack_staked(&round) - blackjack_payout(&round);
        sum += loss;
        squares += loss * loss;
    }
    double percent = 100.0 / STAKE_STEP / rounds;
    return reply(query, "%.4f %.4f", (double)sum * percent, sqrt((double)squares) * percent);
}

static bool insurance_edge(query_t *query)
{
    return reply(query, "%.4f", edge_percent(blackjack_insurance_return()));
}

static bool baccarat_coup(query_t *query)
{
    enum { CARDS = BACCARAT_HANDS * BACCARAT_MOST_CARDS };
    const char *word = text_next_word(&query->words);
    int bet = 0;
    while (word && bet < BACCARAT_BET_COUNT && strcmp(word, BACCARAT_BETS[bet]) != 0) {
        bet++;
    }
    if (!word || bet == BACCARAT_BET_COUNT) {
        return refuse(query, "unknown bet");
    }
    int stake = 0;
    shoe_t shoe = {0};
    if (!take_stake_in_steps(query, BACCARAT_STAKE_STEP, &stake) ||
        !take_card_group(query, CARDS, CARDS, shoe.cards, &shoe.count, NULL)) {
        return false;
    }
    baccarat_coup_t coup = baccarat_deal(&shoe);
    return reply(query, "%s %d %d %d %" PRId64, BACCARAT_BETS[baccarat_winner(&coup)],
                 baccarat_total(&coup, BACCARAT_PLAYER, coup.counts[BACCARAT_PLAYER]),
                 baccarat_total(&coup, BACCARAT_BANKER, coup.counts[BACCARAT_BANKER]), shoe.drawn,
                 baccarat_payout(&coup, (baccarat_bet_t)bet, stake) - stake);
}

static bool baccarat_edges(query_t *query)
{
    double shares[BACCARAT_BET_COUNT];
    baccarat_returns(shares);
    return reply(query, "%.4f %.4f %.4f %.4f %.4f", edge_percent(shares[BACCARAT_PLAYER]),
                 edge_percent(shares[BACCARAT_BANKER]), edge_percent(shares[BACCARAT_TIE]),
                 edge_percent(shares[BACCARAT_PLAYER_PAIR]),
                 edge_percent(shares[BACCARAT_BANKER_PAIR]));
}

static bool war_edges(query_t *query)
{
    return reply(query, "%.4f %.4f %.4f", edge_percent(war_return(true)),
                 edge_percent(war_return(false)), edge_percent(war_tie_return()));
}

static bool reddog_edge(query_t *query)
{
    return reply(query, "%.4f", edge_percent(reddog_return()));
}

static bool andarbahar_edges(query_t *query)
{
    return reply(query, "%.4f %.4f", edge_percent(andarbahar_return(SIDE_ANDAR)),
                 edge_percent(andarbahar_return(SIDE_BAHAR)));
}

const query_kind_t house_card_queries[] = {
    {"blackjack-round", blackjack_round},
    {"blackjack-edge", blackjack_edge},
    {"blackjack-insurance-edge", insurance_edge},
    {"baccarat-coup", baccarat_coup},
    {"baccarat-edges", baccarat_edges},
    {"war-edges", war_edges},
    {"reddog-edge", reddog_edge},
    {"andarbahar-edges", andarbahar_edges},
    {NULL, NULL},
};
