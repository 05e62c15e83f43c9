// European roulette: the wheel's order, every bet of the layout and what it pays.
#ifndef RULES_ROULETTE_H
#define RULES_ROULETTE_H
#include "base/random.h"

enum { ROULETTE_POCKETS = 37, ROULETTE_BETS = 157, ROULETTE_NAME_CAPACITY = 20 };
enum { ROULETTE_LOWEST_STAKE = 10, ROULETTE_HIGHEST_STAKE = 5000, ROULETTE_STAKE_STEP = 10 };

// By what they pay, the most first.
typedef enum {
    ROULETTE_STRAIGHT,
    ROULETTE_SPLIT,
    ROULETTE_STREET, // Also 0-1-2 and 0-2-3.
    ROULETTE_CORNER, // Also 0-1-2-3.
    ROULETTE_SIX_LINE,
    ROULETTE_TWELVE, // A dozen or a column.
    ROULETTE_EVEN_CHANCE,
    ROULETTE_KINDS
} roulette_kind_t;

typedef enum { ROULETTE_GREEN, ROULETTE_RED, ROULETTE_BLACK } roulette_colour_t;

typedef struct {
    roulette_kind_t kind;
    uint64_t numbers;                  // Bit n is set if it covers n.
    char name[ROULETTE_NAME_CAPACITY]; // "red", "dozen2", "n17", "n17-20".
} roulette_bet_t;

// Red comes first, then the other outside bets, the numbers and what lies between them.
typedef struct {
    roulette_bet_t bets[ROULETTE_BETS];
} roulette_layout_t;

int roulette_number_in(int pocket); // Pockets count clockwise from zero's.
int roulette_pocket_of(int number);
roulette_colour_t roulette_colour(int number);
int roulette_spin(random_t *random);

void roulette_lay_out(roulette_layout_t *layout);
bool roulette_is_inside(const roulette_bet_t *bet);
bool roulette_covers(const roulette_bet_t *bet, int number);
int roulette_count(const roulette_bet_t *bet); // Of the numbers covered.
int roulette_odds(roulette_kind_t kind);       // The profit on one chip.
// Gross. The ball is already on its way, so this is also what leaving pays.
int64_t roulette_payout(const roulette_bet_t *bet, int64_t stake, int number);
// What one chip on the bet brings back from all ROULETTE_POCKETS results together.
int roulette_total_return(const roulette_bet_t *bet);
#endif
