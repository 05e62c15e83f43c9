// The wheel and the layout of European roulette.
#include "rules/roulette.h"

#include <stdio.h>
#include <string.h>

enum { HIGHEST = 36, ROW = 3, DOZEN = 12, HALF = 18 };

static const uint8_t WHEEL[ROULETTE_POCKETS] = {0,  32, 15, 19, 4,  21, 2,  25, 17, 34, 6, 27, 13,
                                                36, 11, 30, 8,  23, 10, 5,  24, 16, 33, 1, 20, 14,
                                                31, 9,  22, 18, 29, 7,  28, 12, 35, 3,  26};

static const int ODDS[ROULETTE_KINDS] = {35, 17, 11, 8, 5, 2, 1};

int roulette_number_in(int pocket)
{
    return WHEEL[pocket];
}

int roulette_pocket_of(int number)
{
    int pocket = ROULETTE_POCKETS - 1;
    while (pocket > 0 && WHEEL[pocket] != number) {
        pocket--;
    }
    return pocket;
}

roulette_colour_t roulette_colour(int number)
{
    if (number == 0) {
        return ROULETTE_GREEN;
    }
    return roulette_pocket_of(number) % 2 == 1 ? ROULETTE_RED : ROULETTE_BLACK;
}

int roulette_spin(random_t *random)
{
    return random_below(random, ROULETTE_POCKETS);
}

static uint64_t run(int first, int count, int stride)
{
    uint64_t numbers = 0;
    for (int index = 0; index < count; index++) {
        numbers |= (uint64_t)1 << (first + index * stride);
    }
    return numbers;
}

static roulette_bet_t *add_outside(roulette_bet_t *bet, roulette_kind_t kind, const char *name,
                                   uint64_t numbers)
{
    *bet = (roulette_bet_t){kind, numbers, ""};
    snprintf(bet->name, sizeof bet->name, "%s", name);
    return bet + 1;
}

static roulette_bet_t *add_inside(roulette_bet_t *bet, roulette_kind_t kind, uint64_t numbers)
{
    *bet = (roulette_bet_t){kind, numbers, ""};
    for (int number = 0; number <= HIGHEST; number++) {
        size_t length = strlen(bet->name);
        if (roulette_covers(bet, number)) {
            snprintf(bet->name + length, sizeof bet->name - length, length ? "-%d" : "n%d", number);
        }
    }
    return bet + 1;
}

static roulette_bet_t *lay_out_outside(roulette_bet_t *bet)
{
    static const char *const DOZENS[] = {"dozen1", "dozen2", "dozen3"};
    static const char *const COLUMNS[] = {"column1", "column2", "column3"};
    uint64_t reds = 0;
    for (int number = 1; number <= HIGHEST; number++) {
        reds |= (uint64_t)(roulette_colour(number) == ROULETTE_RED) << number;
    }
    bet = add_outside(bet, ROULETTE_EVEN_CHANCE, "red", reds);
    bet = add_outside(bet, ROULETTE_EVEN_CHANCE, "black", run(1, HIGHEST, 1) & ~reds);
    bet = add_outside(bet, ROULETTE_EVEN_CHANCE, "odd", run(1, HALF, 2));
    bet = add_outside(bet, ROULETTE_EVEN_CHANCE, "even", run(2, HALF, 2));
    bet = add_outside(bet, ROULETTE_EVEN_CHANCE, "low", run(1, HALF, 1));
    bet = add_outside(bet, ROULETTE_EVEN_CHANCE, "high", run(HALF + 1, HALF, 1));
    for (int third = 0; third < ROW; third++) {
        bet = add_outside(bet, ROULETTE_TWELVE, DOZENS[third], run(1 + third * DOZEN, DOZEN, 1));
        bet = add_outside(bet, ROULETTE_TWELVE, COLUMNS[third], run(1 + third, DOZEN, ROW));
    }
    return bet;
}

void roulette_lay_out(roulette_layout_t *layout)
{
    roulette_bet_t *bet = lay_out_outside(layout->bets);
    for (int number = 0; number <= HIGHEST; number++) {
        bet = add_inside(bet, ROULETTE_STRAIGHT, run(number, 1, 1));
    }
    for (int number = 1; number <= HIGHEST; number++) {
        // The neighbour in the row before; for the first row that is zero.
        bet = add_inside(bet, ROULETTE_SPLIT,
                         run(number, 1, 1) | run(max_int(number - ROW, 0), 1, 1));
        if (number % ROW != 0) {
            bet = add_inside(bet, ROULETTE_SPLIT, run(number, 2, 1));
        } else {
            bet = add_inside(bet, ROULETTE_STREET, run(number - 2, ROW, 1));
        }
    }
    for (int number = 1; number <= HIGHEST - ROW; number++) {
        if (number % ROW != 0) {
            bet = add_inside(bet, ROULETTE_CORNER, run(number, 2, 1) | run(number + ROW, 2, 1));
        } else {
            bet = add_inside(bet, ROULETTE_SIX_LINE, run(number - 2, 2 * ROW, 1));
        }
    }
    bet = add_inside(bet, ROULETTE_STREET, run(0, ROW, 1));
    bet = add_inside(bet, ROULETTE_STREET, run(0, 1, 1) | run(2, 2, 1));
    add_inside(bet, ROULETTE_CORNER, run(0, ROW + 1, 1));
}

bool roulette_is_inside(const roulette_bet_t *bet)
{
    return bet->kind < ROULETTE_TWELVE;
}

bool roulette_covers(const roulette_bet_t *bet, int number)
{
    return bet->numbers >> number & 1;
}

int roulette_count(const roulette_bet_t *bet)
{
    int count = 0;
    for (int number = 0; number <= HIGHEST; number++) {
        count += roulette_covers(bet, number);
    }
    return count;
}

int roulette_odds(roulette_kind_t kind)
{
    return ODDS[kind];
}

int64_t roulette_payout(const roulette_bet_t *bet, int64_t stake, int number)
{
    return roulette_covers(bet, number) ? stake * (ODDS[bet->kind] + 1) : 0;
}

int roulette_total_return(const roulette_bet_t *bet)
{
    int total = 0;
    for (int number = 0; number <= HIGHEST; number++) {
        total += (int)roulette_payout(bet, 1, number);
    }
    return total;
}
