// The stakes and buy-ins that the house offers.
#include "rules/poker.h"

// In big blinds; in stud, in small bets.
enum { LEAST_BUY_IN = 20, MOST_BUY_IN = 100 };
enum { HIGH_LEVELS = 2 }; // The last of each list.

static const poker_stakes_t blinds[] = {
    {5, 10, 0, 0}, {25, 50, 0, 0}, {100, 200, 0, 0}, {250, 500, 0, 0}, {500, 1000, 0, 0}};
static const poker_stakes_t stud_limits[] = {
    {10, 20, 2, 5}, {100, 200, 20, 50}, {500, 1000, 100, 250}, {1000, 2000, 200, 500}};

int poker_level_count(poker_variant_t variant)
{
    return variant == POKER_STUD ? COUNT_OF(stud_limits) : COUNT_OF(blinds);
}

int poker_level_height(poker_variant_t variant, int level)
{
    return max_int(level + 1 + HIGH_LEVELS - poker_level_count(variant), 0);
}

poker_stakes_t poker_level_stakes(poker_variant_t variant, int level)
{
    return variant == POKER_STUD ? stud_limits[level] : blinds[level];
}

static int64_t buy_in_unit(poker_variant_t variant, int level)
{
    return variant == POKER_STUD ? stud_limits[level].small : blinds[level].big;
}

int64_t poker_least_buy_in(poker_variant_t variant, int level)
{
    return LEAST_BUY_IN * buy_in_unit(variant, level);
}

int64_t poker_most_buy_in(poker_variant_t variant, int level)
{
    return MOST_BUY_IN * buy_in_unit(variant, level);
}
