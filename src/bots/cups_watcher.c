// The eye slips when two cups cross: it goes on with the other one.
#include "bots/cups_watcher.h"

// The chance of a slip, in thousandths, runs from 10 at the slowest to 300 at the fastest.
enum { THOUSAND = 1000, LEAST_SLIPS = 10, HASTE_SQUARED_PER_SLIP = 270 };

int cups_watch(const cups_round_t *round, random_t *random)
{
    int haste = CUPS_SLOWEST_MS - round->swap_ms;
    int slips = LEAST_SLIPS + haste * haste / HASTE_SQUARED_PER_SLIP;
    int place = round->start;
    for (int index = 0; index < CUPS_SWAPS; index++) {
        if (random_below(random, THOUSAND) >= slips) {
            place = cups_swapped(round->swaps[index], place);
        }
    }
    return place;
}
