// Advice at the ticket counter. It is never shown the ticket, so it can give nothing away.
#ifndef BOTS_SCRATCH_ADVISER_H
#define BOTS_SCRATCH_ADVISER_H
#include "rules/scratch.h"

typedef struct {
    int64_t bank;
    bool holds_ticket;
} scratch_seat_t;

typedef struct {
    enum { SCRATCH_ADVICE_BUY, SCRATCH_ADVICE_UNCOVER, SCRATCH_ADVICE_WALK_AWAY } action;
    int price;
    scratch_kind_t best_kind; // The design with the highest return.
} scratch_advice_t;

scratch_advice_t scratch_advise(scratch_seat_t seat);
#endif
