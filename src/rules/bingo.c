// Bingo's cards, lines and prize ladder, and the odds that follow from them.
#include "rules/bingo.h"

#include <string.h>

enum { TOP_ROW = 0x1f, LEFT_COLUMN = 0x108421, FALLING = 0x1041041, RISING = 0x111110 };
enum { FREE_CELL = 1 << BINGO_FREE_CELL, WHOLE_RETURN = 10000 };
enum { SPARE_PRECISION = 1000000 }; // Keeps the rounding of 4,095 terms out of the billionths.

const bingo_rung_t bingo_ladder[BINGO_RUNGS] = {{15, 40}, {20, 12}, {25, 5}, {30, 2}, {35, 1}};

static void shuffle_numbers(random_t *random, uint8_t *numbers, int first, int count)
{
    for (int index = 0; index < count; index++) {
        numbers[index] = (uint8_t)(first + index);
    }
    random_shuffle(random, numbers, count);
}

bingo_card_t bingo_print_card(random_t *random)
{
    bingo_card_t card;
    for (int column = 0; column < BINGO_SIDE; column++) {
        uint8_t numbers[BINGO_COLUMN_NUMBERS];
        shuffle_numbers(random, numbers, 1 + column * BINGO_COLUMN_NUMBERS, BINGO_COLUMN_NUMBERS);
        for (int row = 0; row < BINGO_SIDE; row++) {
            card.numbers[row * BINGO_SIDE + column] = numbers[row];
        }
    }
    card.numbers[BINGO_FREE_CELL] = 0;
    return card;
}

void bingo_draw_balls(bingo_game_t *game, random_t *random)
{
    uint8_t balls[BINGO_NUMBERS];
    shuffle_numbers(random, balls, 1, BINGO_NUMBERS);
    memcpy(game->balls, balls, sizeof game->balls);
}

bingo_cells_t bingo_line(int line)
{
    if (line < BINGO_SIDE) {
        return (bingo_cells_t)TOP_ROW << line * BINGO_SIDE;
    }
    if (line < 2 * BINGO_SIDE) {
        return (bingo_cells_t)LEFT_COLUMN << (line - BINGO_SIDE);
    }
    return line == 2 * BINGO_SIDE ? FALLING : RISING;
}

static bingo_cells_t cell_of(const bingo_card_t *card, int number)
{
    int column = (number - 1) / BINGO_COLUMN_NUMBERS;
    for (int cell = column; cell < BINGO_CELLS; cell += BINGO_SIDE) {
        if (card->numbers[cell] == number) {
            return 1U << cell;
        }
    }
    return 0;
}

bingo_cells_t bingo_marks(const bingo_game_t *game, int card, int calls)
{
    bingo_cells_t marks = FREE_CELL;
    for (int call = 0; call < calls; call++) {
        marks |= cell_of(&game->cards[card], game->balls[call]);
    }
    return marks;
}

int bingo_complete_line(bingo_cells_t marks)
{
    for (int line = 0; line < BINGO_LINES; line++) {
        if (!(bingo_line(line) & ~marks)) {
            return line;
        }
    }
    return -1;
}

bingo_cells_t bingo_one_to_go(bingo_cells_t marks)
{
    bingo_cells_t wanted = 0;
    for (int line = 0; line < BINGO_LINES; line++) {
        bingo_cells_t missing = bingo_line(line) & ~marks;
        wanted |= missing & (missing - 1) ? 0 : missing;
    }
    return wanted;
}

int bingo_winning_call(const bingo_game_t *game, int card)
{
    bingo_cells_t marks = FREE_CELL;
    for (int call = 1; call <= BINGO_CALLS; call++) {
        marks |= cell_of(&game->cards[card], game->balls[call - 1]);
        if (bingo_complete_line(marks) >= 0) {
            return call;
        }
    }
    return 0;
}

int bingo_rung(int call)
{
    int rung = 0;
    while (rung < BINGO_RUNGS - 1 && call > bingo_ladder[rung].last_call) {
        rung++;
    }
    return rung;
}

int64_t bingo_card_payout(const bingo_game_t *game, int card, int64_t stake)
{
    int call = bingo_winning_call(game, card);
    return call ? stake * bingo_ladder[bingo_rung(call)].multiple : 0;
}

int64_t bingo_payout(const bingo_game_t *game, int64_t stake)
{
    int64_t payout = 0;
    for (int card = 0; card < game->card_count; card++) {
        payout += bingo_card_payout(game, card, stake);
    }
    return payout;
}

static int64_t chance_all_called(bingo_cells_t cells, int calls)
{
    int64_t chance = (int64_t)BINGO_CERTAIN * SPARE_PRECISION;
    for (int found = 0; cells; cells &= cells - 1, found++) {
        chance = chance * (calls - found) / (BINGO_NUMBERS - found);
    }
    return chance;
}

// By inclusion and exclusion over every set of lines.
static int chance_of_line_by(int calls)
{
    int64_t chance = 0;
    for (int set = 1; set < 1 << BINGO_LINES; set++) {
        bingo_cells_t cells = 0;
        int sign = -1;
        for (int line = 0; line < BINGO_LINES; line++) {
            if (set >> line & 1) {
                cells |= bingo_line(line);
                sign = -sign;
            }
        }
        chance += sign * chance_all_called(cells & ~(bingo_cells_t)FREE_CELL, calls);
    }
    return (int)((chance + SPARE_PRECISION / 2) / SPARE_PRECISION);
}

int bingo_rung_chance(int rung)
{
    int earlier = rung ? chance_of_line_by(bingo_ladder[rung - 1].last_call) : 0;
    return chance_of_line_by(bingo_ladder[rung].last_call) - earlier;
}

int bingo_return(void)
{
    int64_t paid = 0;
    for (int rung = 0; rung < BINGO_RUNGS; rung++) {
        paid += (int64_t)bingo_rung_chance(rung) * bingo_ladder[rung].multiple;
    }
    return (int)((paid * WHOLE_RETURN + BINGO_CERTAIN / 2) / BINGO_CERTAIN);
}
