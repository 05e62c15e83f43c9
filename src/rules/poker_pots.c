// Main and side pots, and the showdown.
#include "rules/poker_steps.h"

static bool plays_omaha_board(const poker_table_t *table)
{
    return table->variant == POKER_OMAHA && table->board_count > 0;
}

// Before the flop an Omaha hand is its best two cards.
static poker_rank_t best_two(const poker_seat_t *seat)
{
    poker_rank_t best = 0;
    for (int first = 0; first < seat->card_count; first++) {
        for (int second = 0; second < first; second++) {
            poker_rank_t rank =
                poker_rank(card_set_of(seat->cards[first]) | card_set_of(seat->cards[second]));
            best = rank > best ? rank : best;
        }
    }
    return best;
}

poker_rank_t poker_seat_rank(const poker_table_t *table, int seat)
{
    const poker_seat_t *self = &table->seats[seat];
    if (table->variant == POKER_OMAHA) {
        return plays_omaha_board(table)
                   ? poker_rank_omaha(self->cards, table->board, table->board_count)
                   : best_two(self);
    }
    return poker_rank(card_set_from(self->cards, self->card_count) |
                      card_set_from(table->board, table->board_count));
}

card_set_t poker_seat_best_five(const poker_table_t *table, int seat)
{
    const poker_seat_t *self = &table->seats[seat];
    if (plays_omaha_board(table)) {
        return poker_best_five_omaha(self->cards, table->board, table->board_count);
    }
    card_t cards[POKER_MOST_CARDS + POKER_BOARD_SIZE];
    int count = 0;
    for (int index = 0; index < self->card_count; index++) {
        cards[count++] = self->cards[index];
    }
    for (int index = 0; index < table->board_count; index++) {
        cards[count++] = table->board[index];
    }
    return poker_best_five(cards, count);
}

// The lowest contribution of an unfolded seat that is above `floor`; `floor` if there is none.
static int64_t next_level(const poker_table_t *table, int64_t floor)
{
    int64_t level = floor;
    for (int seat = 0; seat < table->seat_count; seat++) {
        const poker_seat_t *self = &table->seats[seat];
        if (!self->has_folded && self->committed > floor &&
            (level == floor || self->committed < level)) {
            level = self->committed;
        }
    }
    return level;
}

int poker_cut_pots(const poker_table_t *table, poker_pot_t pots[POKER_MOST_SEATS])
{
    int count = 0;
    int64_t cut = 0; // Chips in the pots so far.
    int64_t level = -1;
    while (next_level(table, level) != level) {
        level = next_level(table, level);
        bool is_last = next_level(table, level) == level;
        poker_pot_t pot = {.chips = table->dead_chips - cut};
        for (int seat = 0; seat < table->seat_count; seat++) {
            const poker_seat_t *self = &table->seats[seat];
            pot.chips += is_last || self->committed < level ? self->committed : level;
            pot.contenders |= !self->has_folded && self->committed >= level ? 1U << seat : 0;
        }
        cut += pot.chips;
        pots[count++] = pot;
    }
    return count;
}

int64_t poker_share(const poker_pot_t *pot, int seat)
{
    if (!(pot->winners >> seat & 1)) {
        return 0;
    }
    int sharers = card_set_size(pot->winners);
    bool is_lowest = (pot->winners & ((1U << seat) - 1)) == 0;
    return pot->chips / sharers + (is_lowest ? pot->chips % sharers : 0);
}

// Hands are shown in turn, and one that is already beaten is mucked.
static void contest(poker_table_t *table, poker_pot_t *pot)
{
    poker_rank_t best = 0;
    for (int step = 0; step < table->seat_count; step++) {
        int seat = (table->first_to_show + step) % table->seat_count;
        if (!(pot->contenders >> seat & 1)) {
            continue;
        }
        poker_rank_t rank = poker_seat_rank(table, seat);
        if (rank >= best) {
            pot->winners = (rank == best ? pot->winners : 0) | 1U << seat;
            best = rank;
            table->seats[seat].is_shown |= poker_live_count(table) > 1;
        }
    }
}

void poker_pay_pots(poker_hand_t *hand)
{
    poker_table_t *table = &hand->table;
    hand->pot_count = poker_cut_pots(table, hand->pots);
    for (int index = 0; index < hand->pot_count; index++) {
        contest(table, &hand->pots[index]);
        for (int seat = 0; seat < table->seat_count; seat++) {
            table->seats[seat].stack += poker_share(&hand->pots[index], seat);
        }
    }
    table->phase = POKER_OVER;
}

// A short stack can win only as much from each seat as it has put in itself.
int poker_pot_odds(const poker_table_t *table)
{
    const poker_seat_t *caller = &table->seats[table->turn];
    int64_t owed = table->bet - caller->bet;
    int64_t call = owed < caller->stack ? owed : caller->stack;
    int64_t most = caller->committed + call;
    int64_t pot = call;
    for (int seat = 0; seat < table->seat_count; seat++) {
        pot += table->seats[seat].committed < most ? table->seats[seat].committed : most;
    }
    return call > 0 ? (int)((call * 1000 + pot / 2) / pot) : 0;
}
