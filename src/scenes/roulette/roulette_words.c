// What the bets are called, what the croupier calls and the help page.
#include "scenes/roulette/roulette_table.h"

#include <stdio.h>

static const char *const KIND_KEYS[ROULETTE_KINDS] = {
    "roulette.kind.straight",   "roulette.kind.split",    "roulette.kind.street",
    "roulette.kind.corner",     "roulette.kind.six_line", "roulette.kind.twelve",
    "roulette.kind.even_chance"};

static phrase_t name_inside(const strings_t *strings, const roulette_bet_t *bet)
{
    phrase_t name = {""};
    utf8_copy(name.text, sizeof name.text, strings_get(strings, KIND_KEYS[bet->kind]));
    const char *separator = " ";
    for (int number = 0; number < ROULETTE_POCKETS; number++) {
        if (roulette_covers(bet, number)) {
            utf8_append(name.text, sizeof name.text, separator);
            utf8_append(name.text, sizeof name.text, strings_number(strings, number).text);
            separator = ", ";
        }
    }
    return name;
}

phrase_t roulette_name_spot(const void *state, const stage_t *stage, int index)
{
    const roulette_t *roulette = state;
    const roulette_bet_t *bet = &roulette->layout.bets[index];
    char key[sizeof "bet." + ROULETTE_NAME_CAPACITY];
    snprintf(key, sizeof key, "bet.%s", bet->name);
    const char *own_name = table_text(&roulette->table, key);
    phrase_t inside = name_inside(stage->strings, bet);
    return STRINGS_FORMAT(stage->strings, "roulette.hover",
                          TEXT_ARGUMENT("name", *own_name ? own_name : inside.text),
                          NUMBER_ARGUMENT("odds", roulette_odds(bet->kind)));
}

phrase_t roulette_call(const strings_t *strings, int number)
{
    static const char *const KEYS[] = {[ROULETTE_GREEN] = "roulette.call.zero",
                                       [ROULETTE_RED] = "roulette.call.red",
                                       [ROULETTE_BLACK] = "roulette.call.black"};
    return STRINGS_FORMAT(strings, KEYS[roulette_colour(number)],
                          NUMBER_ARGUMENT("number", number));
}

void roulette_help(const void *state, const stage_t *stage, help_page_t *page)
{
    const roulette_t *roulette = state;
    const roulette_bet_t *examples[ROULETTE_KINDS] = {NULL};
    int total = 0;
    for (int index = 0; index < ROULETTE_BETS; index++) {
        const roulette_bet_t *bet = &roulette->layout.bets[index];
        examples[bet->kind] = bet;
        total += roulette_total_return(bet);
    }
    for (int kind = 0; kind < ROULETTE_KINDS; kind++) {
        phrase_t chance = STRINGS_FORMAT(stage->strings, "roulette.chance",
                                         NUMBER_ARGUMENT("count", roulette_count(examples[kind])));
        phrase_t odds =
            STRINGS_FORMAT(stage->strings, "roulette.odds",
                           NUMBER_ARGUMENT("odds", roulette_odds((roulette_kind_t)kind)));
        help_add_row(page, strings_get(stage->strings, KIND_KEYS[kind]), chance.text, odds.text);
    }
    double share = (double)total / (ROULETTE_BETS * ROULETTE_POCKETS);
    table_help_return(&roulette->table, page, share);
    rebate_help_range(stage, page, "roulette", share,
                      1 - (double)roulette_count(examples[ROULETTE_EVEN_CHANCE]) / ROULETTE_POCKETS,
                      1 - (double)roulette_count(examples[ROULETTE_STRAIGHT]) / ROULETTE_POCKETS);
}
