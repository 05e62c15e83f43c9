// A betting round: who opens it, what a seat may do, and when it ends.
#include "rules/poker_steps.h"

enum { STUD_SMALL_STREETS = 2 };

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static bool can_bet(const poker_seat_t *seat)
{
    return !seat->has_folded && seat->stack > 0;
}

int poker_live_count(const poker_table_t *table)
{
    int count = 0;
    for (int seat = 0; seat < table->seat_count; seat++) {
        count += !table->seats[seat].has_folded;
    }
    return count;
}

static int betting_count(const poker_table_t *table)
{
    int count = 0;
    for (int seat = 0; seat < table->seat_count; seat++) {
        count += can_bet(&table->seats[seat]);
    }
    return count;
}

int64_t poker_pot_total(const poker_table_t *table)
{
    int64_t total = table->dead_chips;
    for (int seat = 0; seat < table->seat_count; seat++) {
        total += table->seats[seat].committed;
    }
    return total;
}

static int64_t highest_other_bet(const poker_table_t *table, int seat)
{
    int64_t highest = 0;
    for (int other = 0; other < table->seat_count; other++) {
        highest = other == seat ? highest : larger(highest, table->seats[other].bet);
    }
    return highest;
}

// A short blind or bring-in is called in full, unless nobody else is left to match that.
static int64_t owed_by(const poker_table_t *table, int seat)
{
    int64_t bet = betting_count(table) > 1 ? table->bet : highest_other_bet(table, seat);
    return larger(bet - table->seats[seat].bet, 0);
}

static void put_in(poker_seat_t *seat, int64_t chips)
{
    chips = smaller(chips, seat->stack);
    seat->stack -= chips;
    seat->bet += chips;
    seat->committed += chips;
}

// Returns the uncalled chips, and turns up the hands if there can be no more betting.
static void end_round(poker_table_t *table)
{
    for (int seat = 0; seat < table->seat_count; seat++) {
        int64_t uncalled = table->seats[seat].bet - highest_other_bet(table, seat);
        if (uncalled > 0) {
            put_in(&table->seats[seat], -uncalled);
        }
    }
    // In draw the cards stay hidden until they have been replaced.
    bool is_draw_due = table->variant == POKER_DRAW && table->street == 0;
    if (betting_count(table) <= 1 && poker_live_count(table) > 1 && !is_draw_due) {
        for (int seat = 0; seat < table->seat_count; seat++) {
            table->seats[seat].is_shown = !table->seats[seat].has_folded;
        }
    }
    table->phase = POKER_DEALER_DUE;
    table->turn = POKER_NOBODY;
}

static bool must_act(const poker_table_t *table, int seat)
{
    const poker_seat_t *self = &table->seats[seat];
    return can_bet(self) &&
           (owed_by(table, seat) > 0 || (!self->has_acted && betting_count(table) > 1));
}

// Gives the turn to the first seat from this one on that must act.
static void pass_turn(poker_table_t *table, int from)
{
    for (int step = 0; step < table->seat_count && poker_live_count(table) > 1; step++) {
        int seat = (from + step) % table->seat_count;
        if (must_act(table, seat)) {
            table->phase = POKER_BETTING;
            table->turn = seat;
            return;
        }
    }
    end_round(table);
}

static void open_with_blinds(poker_table_t *table)
{
    int big = table->seat_count == POKER_FEWEST_SEATS ? 0 : 1;
    poker_seat_t *big_blind = &table->seats[big];
    put_in(&table->seats[1 - big], table->stakes.small);
    put_in(big_blind, table->stakes.big);
    table->dead_chips = smaller(table->stakes.ante, big_blind->stack);
    big_blind->stack -= table->dead_chips;
    table->bet = table->full_raise = table->stakes.big;
    pass_turn(table, big + 1);
}

static void open_with_bring_in(poker_table_t *table)
{
    int lowest = 0;
    for (int seat = 0; seat < table->seat_count; seat++) {
        poker_seat_t *self = &table->seats[seat];
        put_in(self, table->stakes.ante);
        self->bet = 0;
        if (self->cards[STUD_FIRST_UPCARD] < table->seats[lowest].cards[STUD_FIRST_UPCARD]) {
            lowest = seat;
        }
    }
    table->full_raise = table->stakes.small;
    pass_turn(table, lowest);
    table->is_bring_in_due = table->phase == POKER_BETTING;
}

void poker_open_first_round(poker_table_t *table)
{
    if (table->variant == POKER_STUD) {
        open_with_bring_in(table);
    } else {
        open_with_blinds(table);
    }
}

static int best_upcards(const poker_table_t *table)
{
    int best = 0;
    poker_rank_t best_rank = 0;
    for (int seat = 0; seat < table->seat_count; seat++) {
        const poker_seat_t *self = &table->seats[seat];
        int count = min_int(self->card_count - STUD_FIRST_UPCARD, STUD_UPCARDS);
        poker_rank_t rank = poker_rank(card_set_from(self->cards + STUD_FIRST_UPCARD, count));
        if (!self->has_folded && rank > best_rank) {
            best = seat;
            best_rank = rank;
        }
    }
    return best;
}

void poker_open_later_round(poker_table_t *table)
{
    bool is_stud = table->variant == POKER_STUD;
    bool is_small = is_stud && table->street < STUD_SMALL_STREETS;
    table->full_raise = is_small ? table->stakes.small : table->stakes.big;
    int opener = is_stud ? best_upcards(table) : 0;
    if (betting_count(table) > 1) {
        table->first_to_show = opener;
    }
    pass_turn(table, opener);
}

// On stud's first street, until somebody has put in the small bet.
static bool is_incomplete(const poker_table_t *table, int64_t bet)
{
    return table->variant == POKER_STUD && table->street == 0 && bet < table->stakes.small;
}

static poker_verdict_t judge_raising(const poker_table_t *table, int64_t call)
{
    const poker_seat_t *self = &table->seats[table->turn];
    if (self->stack <= call) {
        return POKER_TOO_FEW_CHIPS;
    }
    bool has_rival = false;
    for (int seat = 0; seat < table->seat_count; seat++) {
        const poker_seat_t *other = &table->seats[seat];
        has_rival |= other != self && can_bet(other) && other->bet + other->stack > table->bet;
    }
    if (!has_rival) {
        return POKER_NOBODY_TO_RAISE;
    }
    if (table->variant == POKER_STUD && table->raise_count >= STUD_MOST_RAISES) {
        return POKER_CAPPED;
    }
    bool was_completed = is_incomplete(table, self->matched) && !is_incomplete(table, table->bet);
    if (self->has_acted && table->bet - self->matched < table->full_raise && !was_completed) {
        return POKER_NOT_REOPENED;
    }
    return POKER_LEGAL;
}

poker_options_t poker_options(const poker_table_t *table)
{
    if (table->phase != POKER_BETTING) {
        return (poker_options_t){.raising = POKER_NO_TURN};
    }
    const poker_seat_t *self = &table->seats[table->turn];
    int64_t owed = table->is_bring_in_due ? table->stakes.bring_in : owed_by(table, table->turn);
    poker_options_t options = {smaller(owed, self->stack), .raising = judge_raising(table, owed)};
    if (options.raising != POKER_LEGAL) {
        return options;
    }
    int64_t all_in = self->bet + self->stack;
    bool completes = is_incomplete(table, table->bet) && table->raise_count == 0;
    int64_t least = completes ? table->stakes.small : table->bet + table->full_raise;
    int64_t most = table->variant == POKER_STUD    ? least
                   : table->variant == POKER_OMAHA ? table->bet + owed + poker_pot_total(table)
                                                   : all_in;
    options.least = smaller(least, all_in);
    options.most = smaller(larger(most, least), all_in);
    return options;
}

static poker_verdict_t judge_raise(poker_options_t options, int64_t amount)
{
    if (options.raising != POKER_LEGAL) {
        return options.raising;
    }
    return amount < options.least  ? POKER_RAISE_TOO_SMALL
           : amount > options.most ? POKER_RAISE_TOO_LARGE
                                   : POKER_LEGAL;
}

poker_verdict_t poker_judge(const poker_table_t *table, poker_move_t move)
{
    if (table->phase == POKER_REPLACING) {
        bool names_own_cards = move.amount >= 0 && move.amount < 1 << POKER_HAND_SIZE;
        return move.action == POKER_REPLACE && names_own_cards ? POKER_LEGAL : POKER_MUST_REPLACE;
    }
    if (table->phase != POKER_BETTING) {
        return POKER_NO_TURN;
    }
    poker_options_t options = poker_options(table);
    switch (move.action) {
    case POKER_FOLD:
    case POKER_CALL:
        if (table->is_bring_in_due) {
            return POKER_MUST_BRING_IN;
        }
        return move.action == POKER_FOLD && options.call == 0 ? POKER_CHECK_IS_FREE : POKER_LEGAL;
    case POKER_RAISE:
        return judge_raise(options, move.amount);
    case POKER_BRING_IN:
        return table->is_bring_in_due ? POKER_LEGAL : POKER_NO_BRING_IN;
    default:
        return POKER_NO_REPLACING;
    }
}

const char *poker_verdict_name(poker_verdict_t verdict)
{
    static const char *const names[POKER_VERDICT_COUNT] = {
        "legal",        "no_turn",         "must_bring_in",  "no_bring_in",     "must_replace",
        "no_replacing", "check_is_free",   "too_few_chips",  "nobody_to_raise", "not_reopened",
        "capped",       "raise_too_small", "raise_too_large"};
    return names[verdict];
}

poker_move_t poker_passive_move(const poker_table_t *table)
{
    poker_action_t action = table->phase == POKER_REPLACING ? POKER_REPLACE
                            : table->is_bring_in_due        ? POKER_BRING_IN
                            : poker_options(table).call > 0 ? POKER_FOLD
                                                            : POKER_CALL;
    return (poker_move_t){action, 0};
}

void poker_bet(poker_table_t *table, poker_move_t move)
{
    poker_seat_t *self = &table->seats[table->turn];
    if (move.action == POKER_FOLD) {
        self->has_folded = true;
    } else if (move.action == POKER_RAISE) {
        put_in(self, move.amount - self->bet);
        table->full_raise = larger(table->full_raise, move.amount - table->bet);
        table->bet = move.amount;
        table->raise_count++;
        table->first_to_show = table->turn;
    } else {
        put_in(self, poker_options(table).call);
        table->bet = move.action == POKER_BRING_IN ? table->stakes.bring_in : table->bet;
    }
    table->is_bring_in_due = false;
    self->has_acted = true;
    self->matched = table->bet;
    pass_turn(table, table->turn + 1);
}
