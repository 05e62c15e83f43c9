// The seven designs, their prize tables and the odds that follow from them.
#include "rules/scratch.h"

// A chance is written as two factors in thousandths: that of the outcome, then that of this
// amount within the outcome.
static const scratch_prize_t classic_prizes[] = {
    {SCRATCH_WIN_PLAIN, 3 * 1000, 2500, SCRATCH_SEVEN},
    {SCRATCH_WIN_PLAIN, 12 * 1000, 1000, SCRATCH_CHEST},
    {SCRATCH_WIN_PLAIN, 25 * 1000, 500, SCRATCH_DIAMOND},
    {SCRATCH_WIN_PLAIN, 50 * 1000, 300, SCRATCH_BELL},
    {SCRATCH_WIN_PLAIN, 110 * 1000, 200, SCRATCH_CHERRIES},
    {SCRATCH_WIN_PLAIN, 100 * 1000, 100, SCRATCH_LEMON},
    {SCRATCH_WIN_PLAIN, 100 * 1000, 100, SCRATCH_CLOVER},
    {.win = SCRATCH_WIN_NOTHING, .chance = 600 * 1000},
};

static const scratch_prize_t neon_prizes[] = {
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 10, .percent = 2500},
    {.win = SCRATCH_WIN_TENFOLD, .chance = 20 * 1000, .percent = 1000},
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 90, .percent = 500},
    {.win = SCRATCH_WIN_DOUBLE, .chance = 80 * 1000, .percent = 200},
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 200, .percent = 200},
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 700, .percent = 100},
    {.win = SCRATCH_WIN_NOTHING, .chance = 600 * 1000},
};

// ALL pays a fifth of the price for each of the player's fields.
static const scratch_prize_t ruby_prizes[] = {
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 20, .percent = 2500},
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 130, .percent = 500},
    {.win = SCRATCH_WIN_ALL, .chance = 5 * 1000, .percent = 18 * 20},
    {.win = SCRATCH_WIN_TWO_MATCHES, .chance = 15 * 1000, .percent = 200},
    {.win = SCRATCH_WIN_DOUBLE, .chance = 80 * 1000, .percent = 200},
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 200, .percent = 200},
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 650, .percent = 100},
    {.win = SCRATCH_WIN_NOTHING, .chance = 600 * 1000},
};

static const scratch_prize_t wave_prizes[] = {
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 20, .percent = 2500},
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 130, .percent = 500},
    {.win = SCRATCH_WIN_ALL, .chance = 5 * 1000, .percent = 12 * 20},
    {.win = SCRATCH_WIN_TWO_MATCHES, .chance = 15 * 1000, .percent = 200},
    {.win = SCRATCH_WIN_DOUBLE, .chance = 80 * 1000, .percent = 200},
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 200, .percent = 200},
    {.win = SCRATCH_WIN_PLAIN, .chance = 300 * 650, .percent = 100},
    {.win = SCRATCH_WIN_NOTHING, .chance = 600 * 1000},
};

static const scratch_design_t designs[SCRATCH_KIND_COUNT] = {
    {"triple", SCRATCH_PLAY_TRIPLE, 9, 0, 0, classic_prizes, COUNT_OF(classic_prizes)},
    {"numbers", SCRATCH_PLAY_NUMBERS, 9, 3, 30, classic_prizes, COUNT_OF(classic_prizes)},
    {"row", SCRATCH_PLAY_ROW, 9, 0, 0, classic_prizes, COUNT_OF(classic_prizes)},
    {"instant", SCRATCH_PLAY_AMOUNT, 1, 0, 0, classic_prizes, COUNT_OF(classic_prizes)},
    {"neon", SCRATCH_PLAY_NUMBERS, 20, 5, 60, neon_prizes, COUNT_OF(neon_prizes)},
    {"ruby", SCRATCH_PLAY_NUMBERS, 24, 6, 60, ruby_prizes, COUNT_OF(ruby_prizes)},
    {"wave", SCRATCH_PLAY_NUMBERS, 16, 4, 60, wave_prizes, COUNT_OF(wave_prizes)},
};

const scratch_design_t *scratch_design(scratch_kind_t kind)
{
    return &designs[kind];
}

bool scratch_prints_symbols(scratch_kind_t kind)
{
    return designs[kind].play == SCRATCH_PLAY_TRIPLE || designs[kind].play == SCRATCH_PLAY_ROW;
}

int scratch_price(int tier)
{
    static const int prices[SCRATCH_TIER_COUNT] = {50, 200, 500};
    return prices[tier];
}

bool scratch_is_price(int64_t chips)
{
    for (int tier = 0; tier < SCRATCH_TIER_COUNT; tier++) {
        if (chips == scratch_price(tier)) {
            return true;
        }
    }
    return false;
}

const scratch_prize_t *scratch_prize_for_roll(scratch_kind_t kind, int roll)
{
    const scratch_prize_t *prize = designs[kind].prizes;
    while (roll >= prize->chance) {
        roll -= prize->chance;
        prize++;
    }
    return prize;
}

int scratch_return(scratch_kind_t kind)
{
    const scratch_design_t *design = &designs[kind];
    int64_t total = 0;
    for (int line = 0; line < design->prize_count; line++) {
        total += (int64_t)design->prizes[line].chance * design->prizes[line].percent;
    }
    return (int)(total / 100);
}

int scratch_win_chance(scratch_kind_t kind)
{
    const scratch_design_t *design = &designs[kind];
    return SCRATCH_CERTAIN - design->prizes[design->prize_count - 1].chance;
}
