// The 777: three reels that carry the same strip, stop independently and pay on one line.
#ifndef RULES_SLOTS_H
#define RULES_SLOTS_H
#include "base/random.h"

enum { SLOTS_REELS = 3, SLOTS_STOPS = 20, SLOTS_COMBINATIONS = 8000 };
enum { SLOTS_LOWEST_STAKE = 10, SLOTS_HIGHEST_STAKE = 500 };
enum { SLOTS_LINES = 9, SLOTS_NO_LINE = -1 };

typedef enum {
    SLOTS_SEVEN,
    SLOTS_CHEST,
    SLOTS_DIAMOND,
    SLOTS_BELL,
    SLOTS_CLOVER,
    SLOTS_CHERRY,
    SLOTS_LEMON,
    SLOTS_SYMBOLS
} slots_symbol_t;

typedef struct {
    int stops[SLOTS_REELS];
} slots_spin_t;

// A line of the pay table: exactly `count` of the symbol, on any reels.
typedef struct {
    slots_symbol_t symbol;
    int count;
    int multiplier; // Gross.
} slots_line_t;

extern const slots_line_t slots_lines[SLOTS_LINES]; // Best first.

// The strip is a loop, so any stop will do.
slots_symbol_t slots_symbol_at(int stop);
slots_spin_t slots_spin(random_t *random);
// An index into slots_lines, or SLOTS_NO_LINE.
int slots_winning_line(slots_spin_t spin);
// Gross. A spin needs no decision, so leaving pays the same.
int64_t slots_payout(slots_spin_t spin, int64_t stake);
// The best multiplier that the last reel could still complete. It looks at the first two alone.
int slots_best_hope(slots_spin_t spin);

typedef struct {
    int ways[SLOTS_LINES];
    int winning_ways;
    int stakes_paid; // Over all SLOTS_COMBINATIONS.
} slots_odds_t;

slots_odds_t slots_odds(void);
#endif
