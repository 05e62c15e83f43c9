// The poker bots: what they may know, how they share out their work, and their characters.
#include <limits.h>
#include <stdlib.h>

#include "bots/poker_discards.h"
#include "bots/poker_ring.h"
#include "check.h"

enum { FAIR_HANDS = 10, STYLE_HANDS = 120, QUICK_DEALS = 48 };

static poker_ring_t seat_guests(poker_variant_t variant, int first)
{
    poker_ring_t ring = {variant, poker_level_stakes(variant, 0),
                         .chair_count = poker_design(variant)->most_seats};
    for (int chair = 0; chair < ring.chair_count; chair++) {
        ring.chairs[chair].style = poker_style((regular_t)((first + chair) % REGULAR_COUNT));
    }
    return ring;
}

static void deal(poker_ring_t *ring, random_t *random)
{
    for (int chair = 0; chair < ring->chair_count; chair++) {
        ring->chairs[chair].stack = random_between(random, 200, 1000);
    }
    poker_ring_deal(ring, random);
}

// False once the hand is over.
static bool reach_turn(poker_ring_t *ring)
{
    while (ring->hand.table.phase == POKER_DEALER_DUE) {
        poker_ring_advance(ring);
    }
    return ring->hand.table.phase != POKER_OVER;
}

static poker_thought_t think(const poker_ring_t *ring, int slice)
{
    enum { LONGEST_DEAL = 2500 };
    poker_thought_t thought;
    poker_ring_begin_thought(ring, &thought);
    for (bool is_done = false; !is_done;) {
        int work = slice;
        is_done = poker_think(&thought, &work);
        CHECK(work > -LONGEST_DEAL);
    }
    return thought;
}

// Deals everything that the seat cannot see afresh, from the cards that it cannot see.
static void change_hidden_cards(poker_hand_t *hand, random_t *random)
{
    poker_table_t *table = &hand->table;
    card_set_t seen = card_set_from(table->board, table->board_count);
    card_t *hidden[DECK_SIZE];
    int count = 0;
    for (int seat = 0; seat < table->seat_count; seat++) {
        poker_seat_t *self = &table->seats[seat];
        for (int index = 0; index < self->card_count + self->discard_count; index++) {
            bool is_held = index < self->card_count;
            card_t *card =
                is_held ? &self->cards[index] : &self->discards[index - self->card_count];
            if (seat == table->turn || (table->variant == POKER_STUD && index >= 2 && index <= 5)) {
                seen |= card_set_of(*card);
            } else {
                hidden[count++] = card;
            }
        }
    }
    random_shuffle(random, hand->deck, DECK_SIZE);
    for (const card_t *card = hand->deck; count > 0; card++) {
        if (!(seen & card_set_of(*card))) {
            *hidden[--count] = *card;
        }
    }
}

static void test_neither_hidden_cards_nor_the_size_of_a_slice_change_a_move(void)
{
    random_t random = random_stream(1, "fair");
    for (int number = 0; number < FAIR_HANDS * POKER_VARIANT_COUNT; number++) {
        poker_ring_t ring = seat_guests((poker_variant_t)(number / FAIR_HANDS), number);
        for (deal(&ring, &random); reach_turn(&ring);) {
            poker_ring_t other = ring;
            change_hidden_cards(&other.hand, &random);
            poker_thought_t thought = think(&ring, INT_MAX);
            poker_thought_t again = think(&other, 100);
            CHECK(thought.move.action == again.move.action &&
                  thought.move.amount == again.move.amount);
            CHECK_EQ(thought.equity.shares, again.equity.shares);
            if (!CHECK_EQ(poker_ring_play(&ring, thought.move), POKER_LEGAL)) {
                return;
            }
        }
    }
}

static int64_t forecast_for(const poker_ring_t *ring, int chair)
{
    poker_forecast_t forecast;
    poker_forecast_begin(&forecast, ring, chair);
    int64_t stack = 0;
    int work = 0;
    while (!poker_forecast(&forecast, &work, &stack)) {
        work = POKER_WORK_PER_TICK;
    }
    return stack;
}

// The leaver calls for a while, so some leave deep in a hand and some all in.
static void test_leaving_pays_what_staying_and_checking_or_folding_would(void)
{
    random_t random = random_stream(1, "leaving");
    int gains = 0;
    for (int number = 0; number < FAIR_HANDS * POKER_VARIANT_COUNT; number++) {
        poker_ring_t ring = seat_guests((poker_variant_t)(number / FAIR_HANDS), number);
        deal(&ring, &random);
        int64_t before = ring.chairs[0].stack;
        int64_t promised = forecast_for(&ring, 0);
        for (int calls = number % FAIR_HANDS; reach_turn(&ring);) {
            const poker_table_t *table = &ring.hand.table;
            bool is_leaver = poker_chair_of(&ring, table->turn) == 0;
            if (is_leaver && calls-- > 0 &&
                poker_ring_play(&ring, (poker_move_t){POKER_CALL, 0}) == POKER_LEGAL) {
                promised = forecast_for(&ring, 0);
            } else {
                poker_ring_play(&ring,
                                is_leaver ? poker_passive_move(table) : think(&ring, INT_MAX).move);
            }
        }
        CHECK_EQ(ring.chairs[0].stack, promised);
        gains += promised > before;
    }
    CHECK(gains > 0);
}

// Against one random hand, two aces win 85.2% of the pot and seven-two offsuit 34.6%.
static void test_equity_agrees_with_the_known_figures(void)
{
    enum { DEALS = 20000, TOLERANCE = 12 };
    const card_t hands[][2] = {{card_of(RANK_ACE, SUIT_CLUBS), card_of(RANK_ACE, SUIT_HEARTS)},
                               {card_of(7, SUIT_CLUBS), card_of(2, SUIT_HEARTS)}};
    static const int known[] = {852, 346};
    for (int index = 0; index < COUNT_OF(known); index++) {
        poker_equity_t equity = {.rivals = {{1, 0, PER_MILLE}},
                                 .rival_count = 1,
                                 .dead = card_set_from(hands[index], 2),
                                 .deals_wanted = DEALS};
        equity.view.table.seats[0] =
            (poker_seat_t){.cards = {hands[index][0], hands[index][1]}, .card_count = 2};
        equity.view.table.seats[1] = (poker_seat_t){.cards = {NO_CARD, NO_CARD}, .card_count = 2};
        int work = INT_MAX;
        CHECK(poker_equity_sample(&equity, &work));
        CHECK(abs(equity.shares / DEALS - known[index]) < TOLERANCE);
    }
}

static int discards_of(const char *names)
{
    card_t cards[POKER_HAND_SIZE];
    for (int index = 0; index < POKER_HAND_SIZE; index++, names += 3) {
        static const char ranks[] = "23456789TJQKA";
        static const char suits[] = "cdhs";
        cards[index] = card_of(RANK_TWO + (int)(strchr(ranks, names[0]) - ranks),
                               (suit_t)(strchr(suits, names[1]) - suits));
    }
    return poker_discards(cards);
}

static void test_the_draw_keeps_what_is_worth_keeping(void)
{
    CHECK_EQ(discards_of("5c 6d 7h 8s 9c"), 0x00);
    CHECK_EQ(discards_of("Jc Jd 7h 8s 2c"), 0x1c);
    CHECK_EQ(discards_of("Jc Jd 7h 2s 7c"), 0x08);
    CHECK_EQ(discards_of("2h Kd 7h 9h Jh"), 0x02);
    CHECK_EQ(discards_of("Kc 6d 7h 8s 9c"), 0x01);
    CHECK_EQ(discards_of("Ac Kd Qh Js 2c"), 0x1c); // Only a ten would fill it.
    CHECK_EQ(discards_of("Qc 9d 7h 4s 2c"), 0x1e);
}

typedef struct {
    int raises, bluffs, folds, pot_percents;
} record_t;

static void note(record_t *record, const poker_table_t *table, const poker_thought_t *thought)
{
    bool raises = thought->move.action == POKER_RAISE;
    int64_t call = poker_options(table).call;
    record->raises += raises;
    record->bluffs += thought->is_bluff;
    record->folds += thought->move.action == POKER_FOLD;
    record->pot_percents +=
        raises ? (int)(100 * (thought->move.amount - table->bet) / (poker_pot_total(table) + call))
               : 0;
}

// Each guest is asked about every decision of the same hands.
static void test_the_guests_play_as_they_say_they_do(void)
{
    record_t records[REGULAR_COUNT] = {{0}};
    random_t random = random_stream(1, "styles");
    poker_ring_t ring = seat_guests(POKER_HOLDEM, 0);
    for (int number = 0; number < STYLE_HANDS; number++) {
        for (deal(&ring, &random); reach_turn(&ring);) {
            poker_move_t moves[REGULAR_COUNT];
            int chair = poker_chair_of(&ring, ring.hand.table.turn);
            for (regular_t regular = 0; regular < REGULAR_COUNT; regular++) {
                poker_style_t quick = *poker_style(regular);
                quick.deals = QUICK_DEALS;
                poker_ring_t asked = ring;
                asked.chairs[chair].style = &quick;
                poker_thought_t thought = think(&asked, INT_MAX);
                note(&records[regular], &ring.hand.table, &thought);
                moves[regular] = thought.move;
            }
            poker_ring_play(&ring, moves[REGULAR_MAJOR]);
        }
    }
    CHECK_EQ(records[REGULAR_DOCENT].bluffs, 0);
    for (const record_t *other = records; other < records + REGULAR_COUNT; other++) {
        CHECK(records[REGULAR_KABAN].folds <= other->folds);
        CHECK(records[REGULAR_DOCENT].folds >= other->folds);
        CHECK(records[REGULAR_SHUSTRY].bluffs >= other->bluffs);
        CHECK(records[REGULAR_BOTSMAN].raises <= other->raises);
        CHECK(records[REGULAR_ZINA].pot_percents * other->raises <=
              other->pot_percents * records[REGULAR_ZINA].raises);
        CHECK(other == &records[REGULAR_DOCENT] || other->bluffs > 0);
    }
    CHECK(records[REGULAR_STAMBUL].folds < records[REGULAR_MAJOR].folds);
}

int main(void)
{
    RUN(test_neither_hidden_cards_nor_the_size_of_a_slice_change_a_move);
    RUN(test_leaving_pays_what_staying_and_checking_or_folding_would);
    RUN(test_equity_agrees_with_the_known_figures);
    RUN(test_the_draw_keeps_what_is_worth_keeping);
    RUN(test_the_guests_play_as_they_say_they_do);
    return check_finish();
}
