// roulette-bet STAKE RESULT BET, and roulette-return BET.
#include <string.h>

#include "base/text_file.h"
#include "referee.h"
#include "rules/roulette.h"

static bool take_numbers(query_t *query, uint64_t *numbers)
{
    while (query->words[strspn(query->words, " \t")]) {
        int number = 0;
        if (!take_number(query, 0, ROULETTE_POCKETS - 1, &number)) {
            return false;
        }
        if (*numbers >> number & 1) {
            return refuse(query, "a number is given twice");
        }
        *numbers |= (uint64_t)1 << number;
    }
    return true;
}

static bool take_bet(query_t *query, roulette_bet_t *found)
{
    const char *name = text_next_word(&query->words);
    bool is_inside = name && strcmp(name, "inside") == 0;
    uint64_t numbers = 0;
    if (is_inside && !take_numbers(query, &numbers)) {
        return false;
    }
    roulette_layout_t layout;
    roulette_lay_out(&layout);
    for (const roulette_bet_t *bet = layout.bets; name && bet < layout.bets + ROULETTE_BETS;
         bet++) {
        if (roulette_is_inside(bet) ? bet->numbers == numbers : strcmp(bet->name, name) == 0) {
            *found = *bet;
            return true;
        }
    }
    return refuse(query, "the layout has no such bet");
}

static bool answer_bet(query_t *query)
{
    int stake = 0;
    int number = 0;
    roulette_bet_t bet = {0};
    if (!take_number(query, ROULETTE_LOWEST_STAKE, ROULETTE_HIGHEST_STAKE, &stake) ||
        !take_number(query, 0, ROULETTE_POCKETS - 1, &number) || !take_bet(query, &bet)) {
        return false;
    }
    if (stake % ROULETTE_STAKE_STEP != 0) {
        return refuse(query, "stakes go in steps of 10");
    }
    return reply(query, "%d", (int)roulette_payout(&bet, stake, number) - stake);
}

static bool answer_return(query_t *query)
{
    roulette_bet_t bet = {0};
    return take_bet(query, &bet) &&
           reply(query, "%.4f", 100.0 * roulette_total_return(&bet) / ROULETTE_POCKETS);
}

const query_kind_t roulette_queries[] = {
    {"roulette-bet", answer_bet},
    {"roulette-return", answer_return},
    {NULL, NULL},
};
