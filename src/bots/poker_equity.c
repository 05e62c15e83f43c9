// Each imagined deal gives a rival the most promising of several random hands, as many as their
// credit says, and plays it out to the showdown.
#include "bots/poker_equity.h"

#include <stdlib.h>
#include <string.h>

#include "bots/poker_discards.h"

enum { OMAHA_WORK_PER_BOARD_CARD = 6, DISCARDS_WORK = 4, MOST_DRAW_TRIES = 8 };
// What a starting pair of cards gains, against two points a rank for the higher and one for the
// lower.
enum { PAIRED_POINTS = 21, SUITED_POINTS = 4, CONNECTED_POINTS = 2 };

typedef struct {
    card_t cards[POKER_MOST_CARDS];
    int count;
    card_set_t gone; // All cards out of the deck once this hand has been dealt.
} imagined_t;

// Scaling is biased by one part in 80 million, which only the bot's guess can suffer from.
static int quick_below(poker_equity_t *equity, int count)
{
    return (int)((random_next(&equity->random) >> 32) * (uint64_t)count >> 32);
}

static card_t deal(poker_equity_t *equity, card_set_t *gone)
{
    card_t card = (card_t)quick_below(equity, DECK_SIZE);
    while (*gone & card_set_of(card)) {
        card = (card_t)quick_below(equity, DECK_SIZE);
    }
    *gone |= card_set_of(card);
    equity->work++;
    return card;
}

static poker_rank_t starting_points(const imagined_t *hand)
{
    int points = 0;
    for (int first = 0; first < hand->count; first++) {
        for (int second = 0; second < first; second++) {
            int one = card_rank(hand->cards[first]);
            int other = card_rank(hand->cards[second]);
            points += one + other + max_int(one, other);
            points += one == other ? PAIRED_POINTS : abs(one - other) == 1 ? CONNECTED_POINTS : 0;
            points +=
                card_suit(hand->cards[first]) == card_suit(hand->cards[second]) ? SUITED_POINTS : 0;
        }
    }
    return (poker_rank_t)points;
}

static poker_rank_t rank_on(poker_equity_t *equity, const imagined_t *hand, const card_t *board,
                            int board_count)
{
    poker_variant_t variant = equity->view.table.variant;
    equity->work++;
    if (poker_design(variant)->has_board && board_count == 0) {
        return starting_points(hand);
    }
    if (variant == POKER_OMAHA) {
        equity->work += OMAHA_WORK_PER_BOARD_CARD * board_count;
        return poker_rank_omaha(hand->cards, board, board_count);
    }
    return poker_rank(card_set_from(hand->cards, hand->count) | card_set_from(board, board_count));
}

static imagined_t fill_in(poker_equity_t *equity, const poker_seat_t *seat, card_set_t gone)
{
    imagined_t hand = {.count = seat->card_count, .gone = gone};
    for (int index = 0; index < hand.count; index++) {
        hand.cards[index] =
            seat->cards[index] == NO_CARD ? deal(equity, &hand.gone) : seat->cards[index];
    }
    return hand;
}

static int discards_of(poker_equity_t *equity, const imagined_t *hand)
{
    equity->work += DISCARDS_WORK;
    return poker_discards(hand->cards);
}

static void draw_to(poker_equity_t *equity, imagined_t *hand, card_set_t *gone)
{
    int discards = discards_of(equity, hand);
    for (int index = 0; index < POKER_HAND_SIZE; index++) {
        hand->cards[index] = discards >> index & 1 ? deal(equity, gone) : hand->cards[index];
    }
}

// After the draw: a hand that would have taken about as many cards as the rival did.
static imagined_t imagine_drawn(poker_equity_t *equity, const poker_seat_t *seat, card_set_t gone)
{
    imagined_t best = {.count = 0};
    int best_miss = POKER_HAND_SIZE + 1;
    for (int tries = 0; tries < MOST_DRAW_TRIES && best_miss > 0; tries++) {
        imagined_t hand = fill_in(equity, seat, gone);
        int miss = abs(card_set_size((card_set_t)discards_of(equity, &hand)) - seat->discard_count);
        if (miss < best_miss) {
            best = hand;
            best_miss = miss;
        }
    }
    draw_to(equity, &best, &best.gone);
    return best;
}

static imagined_t imagine(poker_equity_t *equity, const poker_rival_t *rival, card_set_t gone)
{
    const poker_table_t *table = &equity->view.table;
    const poker_seat_t *seat = &table->seats[rival->seat];
    bool has_drawn = table->variant == POKER_DRAW && table->street > 0;
    int tries = 1 + (rival->credit + quick_below(equity, CREDIT_UNIT)) / CREDIT_UNIT;
    imagined_t best = {.count = 0};
    poker_rank_t best_rank = 0;
    for (int index = 0; index < tries; index++) {
        imagined_t hand =
            has_drawn ? imagine_drawn(equity, seat, gone) : fill_in(equity, seat, gone);
        poker_rank_t rank =
            tries > 1 ? rank_on(equity, &hand, table->board, table->board_count) : 0;
        if (rank >= best_rank) {
            best = hand;
            best_rank = rank;
        }
    }
    return best;
}

static poker_rank_t play_out(poker_equity_t *equity, imagined_t *hand, const card_t *board,
                             int board_count, card_set_t *gone)
{
    const poker_table_t *table = &equity->view.table;
    if (table->variant == POKER_DRAW && table->street == 0) {
        draw_to(equity, hand, gone);
    }
    while (hand->count < poker_design(table->variant)->last_cards) {
        hand->cards[hand->count++] = deal(equity, gone);
    }
    return rank_on(equity, hand, board, board_count);
}

// Deals to those who stay, of whom there is at least one, and returns how many they are.
static int seat_rivals(poker_equity_t *equity, imagined_t *hands, card_set_t *gone)
{
    const poker_table_t *table = &equity->view.table;
    bool stays[POKER_MOST_SEATS - 1] = {false};
    bool does_anyone = false;
    for (int index = 0; index < equity->rival_count; index++) {
        stays[index] = quick_below(equity, PER_MILLE) < equity->rivals[index].stay_chance;
        does_anyone |= stays[index];
    }
    if (!does_anyone) {
        stays[quick_below(equity, equity->rival_count)] = true;
    }
    int count = 0;
    for (int index = 0; index < equity->rival_count; index++) {
        const poker_seat_t *seat = &table->seats[equity->rivals[index].seat];
        if (stays[index]) {
            hands[count] = imagine(equity, &equity->rivals[index], *gone);
            *gone = hands[count++].gone;
            int64_t owed = table->bet - seat->bet;
            equity->calls += owed < seat->stack ? owed : seat->stack;
        }
    }
    equity->stayers += count;
    return count;
}

static int deal_once(poker_equity_t *equity)
{
    const poker_table_t *table = &equity->view.table;
    imagined_t hands[POKER_MOST_SEATS - 1];
    card_set_t gone = equity->dead;
    int count = seat_rivals(equity, hands, &gone);

    card_t board[POKER_BOARD_SIZE];
    memcpy(board, table->board, sizeof board);
    int board_count = table->board_count;
    while (poker_design(table->variant)->has_board && board_count < POKER_BOARD_SIZE) {
        board[board_count++] = deal(equity, &gone);
    }
    imagined_t own = fill_in(equity, &table->seats[equity->view.seat], gone);
    poker_rank_t own_rank = play_out(equity, &own, board, board_count, &gone);
    int sharers = 1;
    for (int index = 0; index < count; index++) {
        poker_rank_t rank = play_out(equity, &hands[index], board, board_count, &gone);
        if (rank > own_rank) {
            return 0;
        }
        sharers += rank == own_rank;
    }
    return PER_MILLE / sharers;
}

bool poker_equity_sample(poker_equity_t *equity, int *work)
{
    for (; equity->deals<equity->deals_wanted && * work> 0; equity->deals++) {
        equity->work = 0;
        equity->shares += deal_once(equity);
        *work -= equity->work;
    }
    return equity->deals == equity->deals_wanted;
}
