// The 777's strip, its pay table and the odds that follow from them.
#include "rules/slots.h"

static const slots_symbol_t STRIP[SLOTS_STOPS] = {
    SLOTS_SEVEN,  SLOTS_LEMON,  SLOTS_CHERRY, SLOTS_BELL,    SLOTS_LEMON,
    SLOTS_CLOVER, SLOTS_CHERRY, SLOTS_LEMON,  SLOTS_DIAMOND, SLOTS_BELL,
    SLOTS_CHERRY, SLOTS_LEMON,  SLOTS_CLOVER, SLOTS_CHEST,   SLOTS_LEMON,
    SLOTS_CHERRY, SLOTS_BELL,   SLOTS_CLOVER, SLOTS_LEMON,   SLOTS_DIAMOND,
};

const slots_line_t slots_lines[SLOTS_LINES] = {
    {SLOTS_SEVEN, 3, 777}, {SLOTS_CHEST, 3, 100}, {SLOTS_DIAMOND, 3, 50},
    {SLOTS_BELL, 3, 25},   {SLOTS_CLOVER, 3, 20}, {SLOTS_CHERRY, 3, 12},
    {SLOTS_LEMON, 3, 8},   {SLOTS_SEVEN, 2, 5},   {SLOTS_CHERRY, 2, 3},
};

slots_symbol_t slots_symbol_at(int stop)
{
    return STRIP[(stop % SLOTS_STOPS + SLOTS_STOPS) % SLOTS_STOPS];
}

slots_spin_t slots_spin(random_t *random)
{
    slots_spin_t spin;
    for (int reel = 0; reel < SLOTS_REELS; reel++) {
        spin.stops[reel] = random_below(random, SLOTS_STOPS);
    }
    return spin;
}

int slots_winning_line(slots_spin_t spin)
{
    int counts[SLOTS_SYMBOLS] = {0};
    for (int reel = 0; reel < SLOTS_REELS; reel++) {
        counts[slots_symbol_at(spin.stops[reel])]++;
    }
    for (int line = 0; line < SLOTS_LINES; line++) {
        if (counts[slots_lines[line].symbol] == slots_lines[line].count) {
            return line;
        }
    }
    return SLOTS_NO_LINE;
}

int64_t slots_payout(slots_spin_t spin, int64_t stake)
{
    int line = slots_winning_line(spin);
    return line == SLOTS_NO_LINE ? 0 : stake * slots_lines[line].multiplier;
}

int slots_best_hope(slots_spin_t spin)
{
    int best = 0;
    for (int stop = 0; stop < SLOTS_STOPS; stop++) {
        spin.stops[SLOTS_REELS - 1] = stop;
        best = max_int(best, (int)slots_payout(spin, 1));
    }
    return best;
}

slots_odds_t slots_odds(void)
{
    slots_odds_t odds = {.winning_ways = 0};
    for (int index = 0; index < SLOTS_COMBINATIONS; index++) {
        int line = slots_winning_line(
            (slots_spin_t){{index, index / SLOTS_STOPS, index / (SLOTS_STOPS * SLOTS_STOPS)}});
        if (line != SLOTS_NO_LINE) {
            odds.ways[line]++;
            odds.winning_ways++;
            odds.stakes_paid += slots_lines[line].multiplier;
        }
    }
    return odds;
}
