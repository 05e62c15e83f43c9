// The craps layout, and which chips may go onto it or come off.
#include <stdio.h>

#include "rules/craps.h"

enum { SIXTHS_STEP = 30 }; // Keeps payouts in thirds and sixths whole.
enum { LAY_MULTIPLE = 6 };
enum { FIRST_HARD_SPOT = CRAPS_PLACE + (CRAPS_HARD - CRAPS_PLACE) * CRAPS_POINTS };

static const int points[CRAPS_POINTS] = {4, 5, 6, 8, 9, 10};
static const int odds_multiples[CRAPS_POINTS] = {3, 4, 5, 5, 4, 3};
static const int hard_numbers[CRAPS_SPOTS - FIRST_HARD_SPOT] = {4, 6, 8, 10};

static const char *const kind_names[CRAPS_KINDS] = {
    "pass",      "dontpass", "passodds",      "dontpassodds", "come",   "dontcome", "field",
    "any7",      "anycraps", "two",           "three",        "eleven", "twelve",   "place",
    "comepoint", "comeodds", "dontcomepoint", "dontcomeodds", "hard"};

static int index_in(const int *numbers, int count, int number)
{
    for (int index = 0; index < count; index++) {
        if (numbers[index] == number) {
            return index;
        }
    }
    return -1;
}

bool craps_is_point(int total)
{
    return index_in(points, CRAPS_POINTS, total) >= 0;
}

craps_bet_t craps_bet_at(int spot)
{
    if (spot < CRAPS_PLACE) {
        return (craps_bet_t){(craps_kind_t)spot, 0};
    }
    if (spot >= FIRST_HARD_SPOT) {
        return (craps_bet_t){CRAPS_HARD, hard_numbers[spot - FIRST_HARD_SPOT]};
    }
    int numbered = spot - CRAPS_PLACE;
    return (craps_bet_t){(craps_kind_t)(CRAPS_PLACE + numbered / CRAPS_POINTS),
                         points[numbered % CRAPS_POINTS]};
}

int craps_spot_of(craps_kind_t kind, int number)
{
    if (kind < CRAPS_PLACE) {
        return (int)kind;
    }
    int index = kind == CRAPS_HARD ? index_in(hard_numbers, COUNT_OF(hard_numbers), number)
                                   : index_in(points, CRAPS_POINTS, number);
    return index < 0 ? -1 : CRAPS_PLACE + ((int)kind - CRAPS_PLACE) * CRAPS_POINTS + index;
}

const char *craps_kind_name(craps_kind_t kind)
{
    return kind_names[kind];
}

craps_name_t craps_spot_name(int spot)
{
    craps_bet_t bet = craps_bet_at(spot);
    craps_name_t name;
    // With a precision of 0, the number 0 prints as nothing.
    snprintf(name.text, sizeof name.text, "%s%.0d", kind_names[bet.kind], bet.number);
    return name;
}

bool craps_is_line_bet(int spot)
{
    craps_kind_t kind = craps_bet_at(spot).kind;
    return kind == CRAPS_PASS || kind == CRAPS_DONT_PASS || kind == CRAPS_COME ||
           kind == CRAPS_DONT_COME || kind == CRAPS_COME_POINT || kind == CRAPS_DONT_COME_POINT;
}

int craps_base_of(int spot)
{
    craps_bet_t bet = craps_bet_at(spot);
    switch (bet.kind) {
    case CRAPS_PASS_ODDS:
        return CRAPS_PASS;
    case CRAPS_DONT_PASS_ODDS:
        return CRAPS_DONT_PASS;
    case CRAPS_COME_ODDS:
        return craps_spot_of(CRAPS_COME_POINT, bet.number);
    case CRAPS_DONT_COME_ODDS:
        return craps_spot_of(CRAPS_DONT_COME_POINT, bet.number);
    default:
        return -1;
    }
}

static bool is_laid(craps_kind_t kind)
{
    return kind == CRAPS_DONT_PASS_ODDS || kind == CRAPS_DONT_COME_ODDS;
}

int craps_step(int spot)
{
    craps_bet_t bet = craps_bet_at(spot);
    bool pays_sixths = bet.kind == CRAPS_PLACE && (bet.number == 6 || bet.number == 8);
    return pays_sixths || is_laid(bet.kind) ? SIXTHS_STEP : DICE_STAKE_STEP;
}

int64_t craps_limit(const craps_t *table, int spot)
{
    int base = craps_base_of(spot);
    if (base < 0) {
        int64_t limit = table->high_limit > 0 ? table->high_limit : DICE_HIGHEST_STAKE;
        return limit - limit % craps_step(spot);
    }
    craps_bet_t bet = craps_bet_at(spot);
    int index = index_in(points, CRAPS_POINTS, bet.number ? bet.number : table->point);
    if (index < 0) {
        return 0;
    }
    return table->stakes[base] * (is_laid(bet.kind) ? LAY_MULTIPLE : odds_multiples[index]);
}

craps_verdict_t craps_spot_verdict(const craps_t *table, int spot)
{
    switch (craps_bet_at(spot).kind) {
    case CRAPS_PASS:
    case CRAPS_DONT_PASS:
        return table->point ? CRAPS_POINT_IS_ON : CRAPS_ALLOWED;
    case CRAPS_COME:
    case CRAPS_DONT_COME:
        return table->point ? CRAPS_ALLOWED : CRAPS_POINT_IS_OFF;
    case CRAPS_COME_POINT:
    case CRAPS_DONT_COME_POINT:
        return CRAPS_ONLY_TRAVELS;
    default:
        return craps_limit(table, spot) > 0 ? CRAPS_ALLOWED : CRAPS_NO_BASE;
    }
}

craps_verdict_t craps_add(craps_t *table, int spot, int64_t chips)
{
    craps_verdict_t verdict = craps_spot_verdict(table, spot);
    if (verdict != CRAPS_ALLOWED) {
        return verdict;
    }
    if (chips <= 0 || chips % craps_step(spot) != 0) {
        return CRAPS_WRONG_STEP;
    }
    if (chips > craps_limit(table, spot) - table->stakes[spot]) {
        return CRAPS_OVER_LIMIT;
    }
    table->stakes[spot] += chips;
    return CRAPS_ALLOWED;
}

bool craps_is_contract(const craps_t *table, int spot)
{
    return (spot == CRAPS_PASS && table->point) || craps_bet_at(spot).kind == CRAPS_COME_POINT;
}

craps_verdict_t craps_take_down(craps_t *table, int spot)
{
    if (table->stakes[spot] == 0) {
        return CRAPS_NOTHING_THERE;
    }
    if (craps_is_contract(table, spot)) {
        return CRAPS_CONTRACT;
    }
    for (int other = 0; other < CRAPS_SPOTS; other++) {
        if (other == spot || craps_base_of(other) == spot) {
            table->stakes[other] = 0;
        }
    }
    return CRAPS_ALLOWED;
}

int64_t craps_on_table(const craps_t *table)
{
    int64_t chips = 0;
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        chips += table->stakes[spot];
    }
    return chips;
}

int64_t craps_committed(const craps_t *table)
{
    int64_t chips = 0;
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        chips += craps_is_contract(table, spot) ? table->stakes[spot] : 0;
    }
    return chips;
}
