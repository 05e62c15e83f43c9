// The Debt Machine's tables, its scoring and the course of a run.
#include "rules/clover.h"

#include <string.h>

enum { SHORTEST_LINE = 3, TENTHS = 10, PERCENT = 100 };

const clover_deadline_t clover_deadlines[CLOVER_DEADLINES] = {
    {10, 2, 5}, {40, 4, 10}, {85, 6, 20}, {130, 10, 40}, {195, 0, 100}};

int clover_weight(int charms, clover_symbol_t symbol)
{
    static const int WEIGHTS[CLOVER_SYMBOLS] = {5, 5, 4, 3, 2, 1};
    bool is_drawn_in = symbol == CLOVER_SEVEN && clover_has(charms, CHARM_LODESTONE);
    return is_drawn_in ? LODESTONE_WEIGHT : WEIGHTS[symbol];
}

int clover_value(int charms, clover_symbol_t symbol)
{
    static const int VALUES[CLOVER_SYMBOLS] = {2, 2, 3, 5, 8, 15};
    bool is_juiced = symbol <= CLOVER_CHERRY && clover_has(charms, CHARM_JUICER);
    return VALUES[symbol] + (is_juiced ? JUICER_EXTRA_VALUE : 0);
}

int clover_row_times(int length)
{
    static const int TIMES[CLOVER_COLUMNS + 1] = {0, 0, 0, 1, 3, 10};
    return TIMES[length];
}

int clover_debt(int charms, int deadline)
{
    int debt = clover_deadlines[deadline].debt;
    return clover_has(charms, CHARM_STAMP) ? debt * (PERCENT - STAMP_CUT_PERCENT) / PERCENT : debt;
}

int clover_spins(int charms)
{
    return CLOVER_SPINS + (clover_has(charms, CHARM_NIGHT) ? NIGHT_SPINS : 0);
}

int clover_change(int charms, int deadline, int tokens, int spins_left)
{
    int spare = tokens - clover_debt(charms, deadline);
    return spare * (clover_has(charms, CHARM_MATTRESS) ? MATTRESS_TIMES : 1) +
           spins_left * clover_deadlines[deadline].spin_bonus;
}

int64_t clover_prize(int deadline, int64_t stake)
{
    return stake * clover_deadlines[deadline].prize_tenths / TENTHS;
}

clover_board_t clover_fill(int charms, random_t *random)
{
    int bounds[CLOVER_SYMBOLS];
    int total = 0;
    for (int symbol = 0; symbol < CLOVER_SYMBOLS; symbol++) {
        total += clover_weight(charms, (clover_symbol_t)symbol);
        bounds[symbol] = total;
    }
    clover_board_t board = {{0}};
    for (int cell = 0; cell < CLOVER_CELLS; cell++) {
        int drawn = random_below(random, total);
        int passed = 0;
        for (int symbol = 0; symbol < CLOVER_SYMBOLS; symbol++) {
            passed += drawn >= bounds[symbol];
        }
        board.cells[cell] = (uint8_t)passed;
    }
    return board;
}

static int run_length(const clover_board_t *board, int first, int stride, int most)
{
    int length = 1;
    while (length < most && board->cells[first + length * stride] == board->cells[first]) {
        length++;
    }
    return length;
}

// `line.tokens` comes as a number of values.
static void add_line(clover_score_t *score, const clover_board_t *board, int charms,
                     clover_line_t line)
{
    clover_symbol_t symbol = (clover_symbol_t)board->cells[line.first];
    line.tokens *= clover_value(charms, symbol);
    line.charms |= (symbol <= CLOVER_CHERRY) << CHARM_JUICER;
    line.charms |= (symbol == CLOVER_SEVEN) << CHARM_LODESTONE;
    line.charms &= charms;
    score->lines[score->count++] = line;
    score->tokens += line.tokens;
}

// A row of five has room for only one run that pays.
static void score_row(clover_score_t *score, const clover_board_t *board, int charms, int row)
{
    for (int column = 0; column + SHORTEST_LINE <= CLOVER_COLUMNS; column++) {
        int first = row * CLOVER_COLUMNS + column;
        int length = run_length(board, first, 1, CLOVER_COLUMNS - column);
        if (length >= SHORTEST_LINE) {
            add_line(score, board, charms,
                     (clover_line_t){LINE_ROW, first, 1, length, clover_row_times(length), 0});
            return;
        }
    }
}

// A column or a diagonal, from its cell in the top row.
static void score_downwards(clover_score_t *score, const clover_board_t *board, int charms,
                            int first, int lean)
{
    int stride = CLOVER_COLUMNS + lean;
    if (run_length(board, first, stride, CLOVER_ROWS) < CLOVER_ROWS) {
        return;
    }
    clover_line_t line = {LINE_DIAGONAL, first, stride, CLOVER_ROWS, RULER_TIMES, 1 << CHARM_RULER};
    if (lean == 0) {
        line.kind = LINE_COLUMN;
        line.tokens = clover_has(charms, CHARM_PLUMB) ? PLUMB_TIMES : 1;
        line.charms = 1 << CHARM_PLUMB;
    }
    add_line(score, board, charms, line);
}

void clover_score(const clover_board_t *board, int charms, clover_score_t *score)
{
    score->count = score->tokens = 0;
    for (int row = 0; row < CLOVER_ROWS; row++) {
        score_row(score, board, charms, row);
    }
    for (int column = 0; column < CLOVER_COLUMNS; column++) {
        score_downwards(score, board, charms, column, 0);
    }
    if (clover_has(charms, CHARM_RULER)) {
        for (int column = 0; column + CLOVER_ROWS <= CLOVER_COLUMNS; column++) {
            score_downwards(score, board, charms, column, 1);
            score_downwards(score, board, charms, column + CLOVER_ROWS - 1, -1);
        }
    }
    if (score->count == 0 && clover_has(charms, CHARM_CUP)) {
        score->lines[score->count++] = (clover_line_t){
            .kind = LINE_CONSOLATION, .tokens = CUP_TOKENS, .charms = 1 << CHARM_CUP};
        score->tokens = CUP_TOKENS;
    }
}

static void make_offer(clover_t *run, random_t *random)
{
    uint8_t unowned[CLOVER_CHARMS];
    int count = 0;
    for (int charm = 0; charm < CLOVER_CHARMS; charm++) {
        if (!clover_has(run->charms, (charm_t)charm)) {
            unowned[count++] = (uint8_t)charm;
        }
    }
    random_shuffle(random, unowned, count);
    memcpy(run->offer, unowned, sizeof run->offer);
    run->phase = CLOVER_CHOOSING;
}

clover_t clover_start(random_t *random)
{
    clover_t run = {.deadline = 0};
    make_offer(&run, random);
    return run;
}

bool clover_is_covered(const clover_t *run)
{
    return run->tokens >= clover_debt(run->charms, run->deadline);
}

bool clover_is_over(const clover_t *run)
{
    return run->phase == CLOVER_COLLECTED || run->phase == CLOVER_DEFAULTED;
}

static bool is_last_deadline(const clover_t *run)
{
    return run->deadline == CLOVER_DEADLINES - 1;
}

bool clover_allows(const clover_t *run, clover_move_t move, int choice)
{
    switch (move) {
    case CLOVER_KEEP:
        return run->phase == CLOVER_CHOOSING && choice >= 0 && choice < CLOVER_OFFERED;
    case CLOVER_SPIN: // With the last debt covered, a spin could only lose.
        return run->phase == CLOVER_OWING && run->spins_left > 0 &&
               !(is_last_deadline(run) && clover_is_covered(run));
    case CLOVER_PAY:
        return run->phase == CLOVER_OWING && clover_is_covered(run);
    case CLOVER_COLLECT:
    case CLOVER_CONTINUE:
        return run->phase == CLOVER_PAID;
    default:
        return false;
    }
}

static void spin(clover_t *run, random_t *random)
{
    run->spins_left--;
    run->is_bailiff = random_below(random, CLOVER_BAILIFF_ONE_IN) == 0;
    if (run->is_bailiff) {
        run->tokens /= 2;
    } else {
        clover_score_t score;
        run->board = clover_fill(run->charms, random);
        clover_score(&run->board, run->charms, &score);
        run->tokens += score.tokens;
    }
    if (run->spins_left == 0 && !clover_is_covered(run)) {
        run->phase = CLOVER_DEFAULTED;
    }
}

bool clover_play(clover_t *run, clover_move_t move, int choice, random_t *random)
{
    if (!clover_allows(run, move, choice)) {
        return false;
    }
    switch (move) {
    case CLOVER_KEEP:
        run->shelf[run->deadline] = run->offer[choice];
        run->charms |= 1 << run->offer[choice];
        run->spins_left = clover_spins(run->charms);
        run->phase = CLOVER_OWING;
        break;
    case CLOVER_SPIN:
        spin(run, random);
        break;
    case CLOVER_PAY:
        run->tokens = clover_change(run->charms, run->deadline, run->tokens, run->spins_left);
        run->spins_left = 0;
        run->phase = is_last_deadline(run) ? CLOVER_COLLECTED : CLOVER_PAID;
        break;
    case CLOVER_CONTINUE:
        run->deadline++;
        make_offer(run, random);
        break;
    default:
        run->phase = CLOVER_COLLECTED;
    }
    return true;
}

int64_t clover_leaving_pays(const clover_t *run, int64_t stake)
{
    bool must_pay = clover_allows(run, CLOVER_PAY, 0) && !clover_allows(run, CLOVER_SPIN, 0);
    bool is_due = must_pay || run->phase == CLOVER_PAID || run->phase == CLOVER_COLLECTED;
    return is_due ? clover_prize(run->deadline, stake) : 0;
}
