// A guest's decision made at once, for the referee and the unit tests.
#ifndef REFEREE_POKER_GUEST_H
#define REFEREE_POKER_GUEST_H
#include "bots/poker_ring.h"

#include <limits.h>

static inline poker_move_t guest_move(const poker_ring_t *ring)
{
    poker_thought_t thought;
    int work = INT_MAX;
    poker_ring_begin_thought(ring, &thought);
    poker_think(&thought, &work);
    return thought.move;
}
#endif
