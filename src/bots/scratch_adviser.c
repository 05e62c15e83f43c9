// Every ticket loses a share of its price on average, so the cheapest loses least; and once it is
// bought, nothing that the player does can change it.
#include "bots/scratch_adviser.h"

scratch_advice_t scratch_advise(scratch_seat_t seat)
{
    scratch_advice_t advice = {SCRATCH_ADVICE_BUY, scratch_price(0), SCRATCH_GOLDEN_TRIPLE};
    for (int kind = 0; kind < SCRATCH_KIND_COUNT; kind++) {
        if (scratch_return(kind) > scratch_return(advice.best_kind)) {
            advice.best_kind = kind;
        }
    }
    if (seat.holds_ticket) {
        advice.action = SCRATCH_ADVICE_UNCOVER;
    } else if (seat.bank < advice.price) {
        advice.action = SCRATCH_ADVICE_WALK_AWAY;
    }
    return advice;
}
