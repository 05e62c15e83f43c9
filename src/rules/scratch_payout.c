// Reads a printed ticket as a cashier would: which fields win, and how much.
#include "rules/scratch.h"

scratch_fields_t scratch_every_field(scratch_kind_t kind)
{
    return scratch_only(scratch_design(kind)->field_count) - 1;
}

// The three visible fields that repeat this one's symbol where the design counts them, or none.
static scratch_fields_t triple_with(const scratch_ticket_t *ticket, int field,
                                    scratch_fields_t visible)
{
    const scratch_design_t *design = scratch_design(ticket->kind);
    scratch_fields_t alike = 0;
    int count = 0;
    for (int other = 0; other < design->field_count; other++) {
        bool same_row = other / SCRATCH_ROW_LENGTH == field / SCRATCH_ROW_LENGTH;
        if (scratch_has(visible, other) && (same_row || design->play == SCRATCH_PLAY_TRIPLE) &&
            ticket->fields[other].value == ticket->fields[field].value) {
            alike |= scratch_only(other);
            count++;
        }
    }
    return count >= SCRATCH_ROW_LENGTH ? alike : 0;
}

// A player's field together with the visible winning number that it repeats, or none.
static scratch_fields_t match_with(const scratch_ticket_t *ticket, int field,
                                   scratch_fields_t visible)
{
    for (int winning = 0; winning < scratch_design(ticket->kind)->winning_count; winning++) {
        if (scratch_has(visible, winning) &&
            ticket->fields[winning].value == ticket->fields[field].value) {
            return scratch_only(field) | scratch_only(winning);
        }
    }
    return 0;
}

// The visible fields that win because of what this one shows.
static scratch_fields_t win_made_by(const scratch_ticket_t *ticket, int field,
                                    scratch_fields_t visible)
{
    scratch_fields_t winning_numbers =
        scratch_only(scratch_design(ticket->kind)->winning_count) - 1;
    if (!scratch_has(visible & ~winning_numbers, field)) {
        return 0;
    }
    switch (ticket->fields[field].mark) {
    case SCRATCH_MARK_SYMBOL:
        return triple_with(ticket, field, visible);
    case SCRATCH_MARK_NUMBER:
        return match_with(ticket, field, visible);
    case SCRATCH_MARK_ALL:
        return visible & ~winning_numbers;
    default:
        return ticket->fields[field].amount > 0 ? scratch_only(field) : 0;
    }
}

scratch_fields_t scratch_winners(const scratch_ticket_t *ticket, scratch_fields_t visible)
{
    scratch_fields_t winners = 0;
    for (int field = 0; field < scratch_design(ticket->kind)->field_count; field++) {
        winners |= win_made_by(ticket, field, visible);
    }
    return winners;
}

static bool pays_all_prizes(const scratch_ticket_t *ticket)
{
    for (int field = 0; field < scratch_design(ticket->kind)->field_count; field++) {
        if (ticket->fields[field].mark == SCRATCH_MARK_ALL) {
            return true;
        }
    }
    return false;
}

static int symbol_prize(const scratch_ticket_t *ticket, int symbol)
{
    const scratch_prize_t *prize = scratch_design(ticket->kind)->prizes;
    while ((int)prize->symbol != symbol) {
        prize++;
    }
    return ticket->price * prize->percent / 100;
}

int scratch_award(const scratch_ticket_t *ticket, int field)
{
    const scratch_field_t *printed = &ticket->fields[field];
    if (pays_all_prizes(ticket)) { // Overrides matches and multipliers: no prize is paid twice.
        return printed->amount;
    }
    scratch_fields_t win = win_made_by(ticket, field, scratch_every_field(ticket->kind));
    if (win == 0) {
        return 0;
    }
    bool leads = (win & (scratch_only(field) - 1)) == 0;
    switch (printed->mark) {
    case SCRATCH_MARK_SYMBOL:
        return leads ? symbol_prize(ticket, printed->value) : 0;
    case SCRATCH_MARK_DOUBLE:
        return 2 * printed->amount;
    case SCRATCH_MARK_TENFOLD:
        return 10 * printed->amount;
    default:
        return printed->amount;
    }
}

int scratch_payout(const scratch_ticket_t *ticket)
{
    int payout = 0;
    for (int field = 0; field < scratch_design(ticket->kind)->field_count; field++) {
        payout += scratch_award(ticket, field);
    }
    return payout;
}
