// The Debt Machine: five deadlines, each met with tokens won on a board of three rows by five.
#ifndef RULES_CLOVER_H
#define RULES_CLOVER_H
#include "base/random.h"

enum { CLOVER_LOWEST_STAKE = 10, CLOVER_HIGHEST_STAKE = 500 };
enum { CLOVER_ROWS = 3, CLOVER_COLUMNS = 5, CLOVER_CELLS = CLOVER_ROWS * CLOVER_COLUMNS };
enum { CLOVER_DEADLINES = 5, CLOVER_OFFERED = 3, CLOVER_SPINS = 8, CLOVER_BAILIFF_ONE_IN = 25 };
enum { CLOVER_MOST_LINES = 14 }; // Three rows, five columns and six diagonals.

typedef enum {
    CLOVER_LEMON,
    CLOVER_CHERRY,
    CLOVER_LEAF,
    CLOVER_BELL,
    CLOVER_DIAMOND,
    CLOVER_SEVEN,
    CLOVER_SYMBOLS
} clover_symbol_t;

// The first five change what a spin pays. A set of charms has the bit `1 << charm` for each.
typedef enum {
    CHARM_JUICER,
    CHARM_PLUMB,
    CHARM_RULER,
    CHARM_LODESTONE,
    CHARM_CUP,
    CHARM_NIGHT,
    CHARM_MATTRESS,
    CHARM_STAMP,
    CLOVER_CHARMS
} charm_t;

enum { JUICER_EXTRA_VALUE = 3, PLUMB_TIMES = 3, RULER_TIMES = 2, LODESTONE_WEIGHT = 5 };
enum { CUP_TOKENS = 3, NIGHT_SPINS = 3, MATTRESS_TIMES = 2, STAMP_CUT_PERCENT = 30 };

typedef struct {
    int debt;         // Tokens.
    int spin_bonus;   // Tokens for each spin that is left when the debt is paid.
    int prize_tenths; // Of the stake, for leaving once it is paid.
} clover_deadline_t;

extern const clover_deadline_t clover_deadlines[CLOVER_DEADLINES];

typedef struct {
    uint8_t cells[CLOVER_CELLS]; // Row by row.
} clover_board_t;

typedef enum { LINE_ROW, LINE_COLUMN, LINE_DIAGONAL, LINE_CONSOLATION } clover_line_kind_t;

typedef struct {
    clover_line_kind_t kind;
    int first, stride, length; // Its cells.
    int tokens;
    int charms; // Those that had a part in it.
} clover_line_t;

typedef struct {
    clover_line_t lines[CLOVER_MOST_LINES];
    int count, tokens;
} clover_score_t;

typedef enum {
    CLOVER_CHOOSING, // A charm.
    CLOVER_OWING,
    CLOVER_PAID, // To collect, or go on.
    CLOVER_COLLECTED,
    CLOVER_DEFAULTED,
} clover_phase_t;

typedef enum {
    CLOVER_KEEP, // The offered charm `choice`.
    CLOVER_SPIN,
    CLOVER_PAY,
    CLOVER_COLLECT,
    CLOVER_CONTINUE,
    CLOVER_MOVES
} clover_move_t;

typedef struct {
    clover_phase_t phase;
    int deadline; // From 0.
    int tokens, spins_left;
    int charms;
    uint8_t shelf[CLOVER_DEADLINES]; // The charm kept before each deadline.
    uint8_t offer[CLOVER_OFFERED];
    bool is_bailiff; // Of the last spin, which then leaves `board` as it was.
    clover_board_t board;
} clover_t;

static inline bool clover_has(int charms, charm_t charm)
{
    return (charms >> charm & 1) != 0;
}

int clover_weight(int charms, clover_symbol_t symbol);
int clover_value(int charms, clover_symbol_t symbol);
int clover_row_times(int length); // How many values a run in a row pays.
int clover_debt(int charms, int deadline);
int clover_spins(int charms);
// What is carried over when the debt is paid with these tokens and spins in hand.
int clover_change(int charms, int deadline, int tokens, int spins_left);
int64_t clover_prize(int deadline, int64_t stake);

clover_board_t clover_fill(int charms, random_t *random);
void clover_score(const clover_board_t *board, int charms, clover_score_t *score);

clover_t clover_start(random_t *random);
bool clover_is_covered(const clover_t *run); // The tokens would pay the debt.
bool clover_is_over(const clover_t *run);
bool clover_allows(const clover_t *run, clover_move_t move, int choice);
// A move that is not allowed gives false and changes nothing.
bool clover_play(clover_t *run, clover_move_t move, int choice, random_t *random);
// An unpaid deadline loses the stake, unless paying it is the only move left.
int64_t clover_leaving_pays(const clover_t *run, int64_t stake);
#endif
