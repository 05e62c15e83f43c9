// The course of a hand: dealing its streets, the draw, and what each seat can see.
#include <string.h>

#include "base/hash.h"
#include "rules/poker_steps.h"

const poker_design_t *poker_design(poker_variant_t variant)
{
    static const poker_design_t designs[POKER_VARIANT_COUNT] = {
        [POKER_HOLDEM] = {"holdem", 6, 4, 2, 2, true},
        [POKER_OMAHA] = {"omaha", 6, 4, 4, 4, true},
        [POKER_STUD] = {"stud", 6, 5, 3, 7, false},
        [POKER_DRAW] = {"draw", 5, 2, 5, 5, false},
    };
    return &designs[variant];
}

// The board, or the replacements.
static const card_t *common_cards(const poker_hand_t *hand)
{
    return hand->deck + hand->table.seat_count * poker_design(hand->table.variant)->last_cards;
}

static void deal_street(poker_hand_t *hand)
{
    poker_table_t *table = &hand->table;
    const poker_design_t *design = poker_design(table->variant);
    int due = min_int(design->first_cards + table->street, design->last_cards);
    for (int seat = 0; seat < table->seat_count; seat++) {
        poker_seat_t *self = &table->seats[seat];
        for (; !self->has_folded && self->card_count < due; self->card_count++) {
            self->cards[self->card_count] =
                hand->deck[seat * design->last_cards + self->card_count];
        }
    }
    if (design->has_board && table->street > 0) {
        table->board_count = FLOP_SIZE + table->street - 1;
        memcpy(table->board, common_cards(hand), (size_t)table->board_count);
    }
}

void poker_begin(poker_hand_t *hand, poker_variant_t variant, poker_stakes_t stakes,
                 const int64_t *stacks, int seat_count, const card_t deck[DECK_SIZE])
{
    *hand = (poker_hand_t){.table = {variant, stakes, .seat_count = seat_count}};
    memcpy(hand->deck, deck, DECK_SIZE);
    for (int seat = 0; seat < seat_count; seat++) {
        hand->table.seats[seat].stack = stacks[seat];
    }
    deal_street(hand);
    poker_open_first_round(&hand->table);
}

// Everyone still in the hand draws, whether or not they have chips left.
static void pass_draw(poker_table_t *table, int from)
{
    for (int seat = from; seat < table->seat_count; seat++) {
        if (!table->seats[seat].has_folded) {
            table->phase = POKER_REPLACING;
            table->turn = seat;
            return;
        }
    }
    poker_open_later_round(table);
}

static void replace(poker_hand_t *hand, int64_t chosen)
{
    poker_seat_t *self = &hand->table.seats[hand->table.turn];
    for (int index = 0; index < POKER_HAND_SIZE; index++) {
        if (chosen >> index & 1) {
            self->discards[self->discard_count++] = self->cards[index];
            self->cards[index] = common_cards(hand)[hand->replacements_dealt++];
        }
    }
    pass_draw(&hand->table, hand->table.turn + 1);
}

poker_verdict_t poker_play(poker_hand_t *hand, poker_move_t move)
{
    poker_verdict_t verdict = poker_judge(&hand->table, move);
    if (verdict != POKER_LEGAL) {
        return verdict;
    }
    hand->table.move_count++;
    if (move.action == POKER_REPLACE) {
        replace(hand, move.amount);
    } else {
        poker_bet(&hand->table, move);
    }
    return POKER_LEGAL;
}

void poker_advance(poker_hand_t *hand)
{
    poker_table_t *table = &hand->table;
    if (table->phase != POKER_DEALER_DUE) {
        return;
    }
    for (int seat = 0; seat < table->seat_count; seat++) {
        poker_seat_t *self = &table->seats[seat];
        self->bet = self->matched = 0;
        self->has_acted = false;
    }
    table->bet = 0;
    table->raise_count = 0;
    if (poker_live_count(table) == 1 ||
        table->street == poker_design(table->variant)->street_count - 1) {
        poker_pay_pots(hand);
        return;
    }
    table->street++;
    if (table->variant == POKER_DRAW) {
        pass_draw(table, 0);
    } else {
        deal_street(hand);
        poker_open_later_round(table);
    }
}

bool poker_is_face_up(const poker_table_t *table, int seat, int index)
{
    return table->seats[seat].is_shown ||
           (table->variant == POKER_STUD && index >= STUD_FIRST_UPCARD &&
            index < STUD_FIRST_UPCARD + STUD_UPCARDS);
}

poker_view_t poker_view(const poker_hand_t *hand, int seat)
{
    poker_view_t view = {hand->table, seat};
    for (int other = 0; other < view.table.seat_count; other++) {
        poker_seat_t *hidden = &view.table.seats[other];
        if (other == seat) {
            continue;
        }
        memset(hidden->discards, NO_CARD, sizeof hidden->discards);
        for (int index = 0; index < hidden->card_count; index++) {
            if (!poker_is_face_up(&view.table, other, index)) {
                hidden->cards[index] = NO_CARD;
            }
        }
    }
    return view;
}

uint64_t poker_hash(const poker_hand_t *hand, uint64_t hash)
{
    const poker_table_t *table = &hand->table;
    const int64_t fields[] = {table->phase, table->street,     table->turn,       table->move_count,
                              table->bet,   table->full_raise, table->raise_count};
    for (int index = 0; index < COUNT_OF(fields); index++) {
        hash = hash_integer(hash, fields[index]);
    }
    for (int seat = 0; seat < table->seat_count; seat++) {
        const poker_seat_t *self = &table->seats[seat];
        hash = hash_integer(hash_integer(hash, self->stack), self->committed);
        hash = hash_bytes(hash_integer(hash, self->has_folded), self->cards, sizeof self->cards);
    }
    return hash_bytes(hash, hand->deck, DECK_SIZE);
}
