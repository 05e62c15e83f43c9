// Hands one after another, and the forecast of what leaving pays.
#include "bots/poker_ring.h"

int poker_chair_of(const poker_ring_t *ring, int seat)
{
    return (ring->button + 1 + seat) % ring->chair_count;
}

int poker_seat_of(const poker_ring_t *ring, int chair)
{
    return (chair + ring->chair_count - ring->button - 1) % ring->chair_count;
}

void poker_ring_deal(poker_ring_t *ring, random_t *random)
{
    ring->button = (ring->button + 1) % ring->chair_count;
    int64_t stacks[POKER_MOST_SEATS];
    for (int seat = 0; seat < ring->chair_count; seat++) {
        poker_chair_t *chair = &ring->chairs[poker_chair_of(ring, seat)];
        stacks[seat] = chair->stack;
        chair->habits.credit = 0;
        chair->habits.hands++;
    }
    shoe_t deck;
    shoe_shuffle(&deck, 1, RANK_TWO, random);
    ring->thought_seed = random_next(random);
    poker_begin(&ring->hand, ring->variant, ring->stakes, stacks, ring->chair_count, deck.cards);
}

poker_verdict_t poker_ring_play(poker_ring_t *ring, poker_move_t move)
{
    const poker_table_t *table = &ring->hand.table;
    if (poker_judge(table, move) == POKER_LEGAL) {
        poker_habits_note(&ring->chairs[poker_chair_of(ring, table->turn)].habits, table, move);
    }
    return poker_play(&ring->hand, move);
}

void poker_ring_advance(poker_ring_t *ring)
{
    const poker_table_t *table = &ring->hand.table;
    poker_advance(&ring->hand);
    for (int seat = 0; seat < ring->chair_count; seat++) {
        poker_chair_t *chair = &ring->chairs[poker_chair_of(ring, seat)];
        poker_habits_fade(&chair->habits);
        if (table->phase == POKER_OVER) {
            chair->habits.net += table->seats[seat].stack - chair->stack;
            chair->stack = table->seats[seat].stack;
        }
    }
}

void poker_ring_begin_thought(const poker_ring_t *ring, poker_thought_t *thought)
{
    const poker_table_t *table = &ring->hand.table;
    poker_habits_t habits[POKER_MOST_SEATS];
    for (int seat = 0; seat < ring->chair_count; seat++) {
        habits[seat] = ring->chairs[poker_chair_of(ring, seat)].habits;
    }
    poker_view_t view = poker_view(&ring->hand, table->turn);
    const poker_chair_t *chair = &ring->chairs[poker_chair_of(ring, table->turn)];
    poker_style_t style = poker_sharpened(chair->style, chair->keenness);
    poker_think_begin(thought, &view, habits, &style,
                      random_stream(ring->thought_seed + (uint64_t)table->move_count, "thought"));
    thought->paid_places = ring->paid_places;
}

void poker_forecast_begin(poker_forecast_t *forecast, const poker_ring_t *ring, int leaver)
{
    forecast->ring = *ring;
    forecast->leaver = leaver;
    forecast->is_thinking = false;
}

bool poker_forecast(poker_forecast_t *forecast, int *work, int64_t *stack)
{
    poker_ring_t *ring = &forecast->ring;
    const poker_table_t *table = &ring->hand.table;
    int own = poker_seat_of(ring, forecast->leaver);
    while (table->phase != POKER_OVER && (ring->paid_places > 0 || !table->seats[own].has_folded)) {
        if (table->phase == POKER_DEALER_DUE) {
            poker_ring_advance(ring);
        } else if (table->turn == own) {
            poker_ring_play(ring, poker_passive_move(table));
        } else if (!forecast->is_thinking) {
            poker_ring_begin_thought(ring, &forecast->thought);
            forecast->is_thinking = true;
        } else if (poker_think(&forecast->thought, work)) {
            poker_ring_play(ring, forecast->thought.move);
            forecast->is_thinking = false;
        } else {
            return false;
        }
    }
    *stack = table->seats[own].stack;
    return true;
}
