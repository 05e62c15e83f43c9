// 75-ball bingo against the house: a card pays once, by how early its first line is complete.
#ifndef RULES_BINGO_H
#define RULES_BINGO_H
#include "base/random.h"

enum { BINGO_NUMBERS = 75, BINGO_CALLS = 35, BINGO_MOST_CARDS = 4 };
enum { BINGO_SIDE = 5, BINGO_CELLS = 25, BINGO_FREE_CELL = 12, BINGO_COLUMN_NUMBERS = 15 };
enum { BINGO_LINES = 12, BINGO_RUNGS = 5 };
enum { BINGO_LOWEST_STAKE = 10, BINGO_HIGHEST_STAKE = 500 }; // For each card.
enum { BINGO_CERTAIN = 1000000000 };                         // Chances are in billionths.

typedef uint32_t bingo_cells_t; // A bit for each cell.

typedef struct {
    uint8_t numbers[BINGO_CELLS]; // Row after row; 0 in the free cell.
} bingo_card_t;

typedef struct {
    bingo_card_t cards[BINGO_MOST_CARDS];
    int card_count;
    uint8_t balls[BINGO_CALLS]; // In the order in which they are called.
} bingo_game_t;

// A step of the prize ladder: a line by this call pays this many stakes, gross.
typedef struct {
    int last_call, multiple;
} bingo_rung_t;

extern const bingo_rung_t bingo_ladder[BINGO_RUNGS];

bingo_card_t bingo_print_card(random_t *random);
void bingo_draw_balls(bingo_game_t *game, random_t *random);

// The five rows, the five columns, then the falling and the rising diagonal.
bingo_cells_t bingo_line(int line);
// The free cell and those among the first `calls` balls.
bingo_cells_t bingo_marks(const bingo_game_t *game, int card, int calls);
// The first of the lines that these marks complete, or -1.
int bingo_complete_line(bingo_cells_t marks);
// Each unmarked cell that would complete a line.
bingo_cells_t bingo_one_to_go(bingo_cells_t marks);
// The call, counted from 1, that completes the card's first line; 0 if none does.
int bingo_winning_call(const bingo_game_t *game, int card);

// The rung that a line completed by this call, 1 to BINGO_CALLS, stands on.
int bingo_rung(int call);
int64_t bingo_card_payout(const bingo_game_t *game, int card, int64_t stake);
// Nothing is decided once the cards are bought, so this is also what leaving pays.
int64_t bingo_payout(const bingo_game_t *game, int64_t stake);

// That a card's first line stands on this rung.
int bingo_rung_chance(int rung);
// In hundredths of a percent, to the nearest.
int bingo_return(void);
#endif
