// The swaps, their speed and what a pick pays.
#include "rules/cups.h"

enum { EVEN_MONEY = 2, STAKE_STEP = 10 };

int cups_swap_ms(int64_t stake, int wins_in_a_row)
{
    int64_t haste = (stake - CUPS_LOWEST_STAKE) / STAKE_STEP * CUPS_MS_PER_TEN +
                    (int64_t)wins_in_a_row * CUPS_MS_PER_WIN;
    return haste > CUPS_SLOWEST_MS - CUPS_FASTEST_MS ? CUPS_FASTEST_MS
                                                     : CUPS_SLOWEST_MS - (int)haste;
}

cups_round_t cups_begin(int64_t stake, int wins_in_a_row, int start, random_t *random)
{
    cups_round_t round = {.stake = stake, .start = start, .pick = CUPS_NO_PICK};
    round.swap_ms = cups_swap_ms(stake, wins_in_a_row);
    for (int index = 0; index < CUPS_SWAPS; index++) {
        cups_swap_t *swap = &round.swaps[index];
        swap->in_front = random_below(random, CUPS_COUNT);
        swap->behind = (swap->in_front + random_between(random, 1, CUPS_COUNT - 1)) % CUPS_COUNT;
    }
    return round;
}

int cups_swapped(cups_swap_t swap, int place)
{
    if (place == swap.in_front) {
        return swap.behind;
    }
    return place == swap.behind ? swap.in_front : place;
}

int cups_ball(const cups_round_t *round)
{
    int place = round->start;
    for (int index = 0; index < CUPS_SWAPS; index++) {
        place = cups_swapped(round->swaps[index], place);
    }
    return place;
}

bool cups_pick(cups_round_t *round, int place)
{
    if (round->pick != CUPS_NO_PICK || place < 0 || place >= CUPS_COUNT) {
        return false;
    }
    round->pick = place;
    return true;
}

int64_t cups_payout(const cups_round_t *round)
{
    return round->pick == cups_ball(round) ? round->stake * EVEN_MONEY : 0;
}

double cups_blind_return(void)
{
    int64_t paid = 0;
    for (int place = 0; place < CUPS_COUNT; place++) {
        cups_round_t round = {.stake = CUPS_LOWEST_STAKE, .pick = place};
        paid += cups_payout(&round);
    }
    return (double)paid / (CUPS_COUNT * CUPS_LOWEST_STAKE);
}
