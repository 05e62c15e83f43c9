// Hand ranks against counting and brute force, and the engine's properties over random play.
#include "check.h"
#include "rules/poker.h"

enum { RANDOM_HANDS = 100000, SAMPLES = 6000 };

static void count_hands(card_set_t held, int from, int missing, int counts[POKER_CATEGORY_COUNT])
{
    for (int card = from; card < DECK_SIZE; card++) {
        card_set_t more = held | card_set_of((card_t)card);
        if (missing == 1) {
            counts[poker_category(poker_rank(more))]++;
        } else {
            count_hands(more, card + 1, missing - 1, counts);
        }
    }
}

static void test_all_five_card_hands_fall_into_the_known_categories(void)
{
    static const int known[POKER_CATEGORY_COUNT] = {1302540, 1098240, 123552, 54912, 10200,
                                                    5108,    3744,    624,    40};
    int counts[POKER_CATEGORY_COUNT] = {0};
    count_hands(0, 0, POKER_HAND_SIZE, counts);
    for (int category = 0; category < POKER_CATEGORY_COUNT; category++) {
        CHECK_EQ(counts[category], known[category]);
    }
}

// Every five of the cards that include exactly `own` of the first four; any five if it is below 0.
static poker_rank_t best_by_trial(const card_t *cards, int count, int own)
{
    poker_rank_t best = 0;
    for (card_set_t chosen = 0; chosen < (card_set_t)1 << count; chosen++) {
        if (card_set_size(chosen) != POKER_HAND_SIZE ||
            (own >= 0 && card_set_size(chosen & 0xf) != own)) {
            continue;
        }
        card_set_t five = 0;
        for (int index = 0; index < count; index++) {
            five |= chosen >> index & 1 ? card_set_of(cards[index]) : 0;
        }
        best = poker_rank(five) > best ? poker_rank(five) : best;
    }
    return best;
}

// Short decks make the rare hands common.
static void test_the_best_five_is_the_best_of_every_choice(void)
{
    random_t random = random_stream(1, "best five");
    for (int sample = 0; sample < SAMPLES; sample++) {
        shoe_t deck;
        shoe_shuffle(&deck, 1, RANK_TWO + sample % 10, &random);
        const card_t *cards = deck.cards;
        int count = 6 + sample / 10 % 2;
        poker_rank_t best = best_by_trial(cards, count, -1);
        CHECK_EQ(poker_rank(card_set_from(cards, count)), best);
        card_set_t five = poker_best_five(cards, count);
        CHECK(card_set_size(five) == POKER_HAND_SIZE && poker_rank(five) == best);

        int board = FLOP_SIZE + sample % 3;
        best = best_by_trial(cards, OMAHA_PRIVATE_CARDS + board, 2);
        CHECK_EQ(poker_rank_omaha(cards, cards + OMAHA_PRIVATE_CARDS, board), best);
        five = poker_best_five_omaha(cards, cards + OMAHA_PRIVATE_CARDS, board);
        CHECK_EQ(poker_rank(five), best);
        CHECK_EQ(card_set_size(five & card_set_from(cards, OMAHA_PRIVATE_CARDS)), 2);
    }
}

static poker_rank_t rank_of(const int ranks[POKER_HAND_SIZE])
{
    card_set_t cards = 0;
    for (int index = 0; index < POKER_HAND_SIZE; index++) {
        cards |= card_set_of(card_of(ranks[index], (suit_t)(index % SUIT_COUNT)));
    }
    return poker_rank(cards);
}

static void test_a_hand_is_named_by_the_ranks_that_make_it(void)
{
    CHECK_EQ(poker_leading_rank(rank_of((const int[]){RANK_ACE, 2, 3, 4, 5})), 5);
    poker_rank_t two_pair = rank_of((const int[]){4, 4, 9, 9, RANK_ACE});
    CHECK(poker_leading_rank(two_pair) == 9 && poker_second_rank(two_pair) == 4);
    poker_rank_t full_house = rank_of((const int[]){2, 2, 2, RANK_KING, RANK_KING});
    CHECK(poker_leading_rank(full_house) == 2 && poker_second_rank(full_house) == RANK_KING);
}

// Stacks run from one chip, so that short blinds and many side pots come up.
static void deal_at_random(poker_hand_t *hand, int64_t *stacks, int number, random_t *random)
{
    poker_variant_t variant = (poker_variant_t)(number % POKER_VARIANT_COUNT);
    int seats = random_between(random, POKER_FEWEST_SEATS, poker_design(variant)->most_seats);
    for (int seat = 0; seat < seats; seat++) {
        int most = random_below(random, 3) == 0 ? 15 : 300;
        stacks[seat] = random_between(random, 1, most);
    }
    shoe_t deck;
    shoe_shuffle(&deck, 1, RANK_TWO, random);
    poker_begin(hand, variant, poker_level_stakes(variant, 0), stacks, seats, deck.cards);
}

static void play_at_random(poker_hand_t *hand, random_t *random)
{
    static const poker_action_t actions[] = {POKER_FOLD,     POKER_CALL,   POKER_CALL,
                                             POKER_CALL,     POKER_RAISE,  POKER_RAISE,
                                             POKER_BRING_IN, POKER_REPLACE};
    poker_options_t options = poker_options(&hand->table);
    poker_move_t move = {actions[random_below(random, COUNT_OF(actions))], 0};
    bool is_raise = move.action == POKER_RAISE;
    move.amount = is_raise ? random_between(random, (int)options.least - 1, (int)options.most + 1)
                           : random_between(random, -1, 1 << POKER_HAND_SIZE);
    CHECK_EQ(poker_judge(&hand->table, poker_passive_move(&hand->table)), POKER_LEGAL);
    poker_hand_t before;
    memcpy(&before, hand, sizeof before);
    if (poker_play(hand, move) != POKER_LEGAL) {
        CHECK(memcmp((const char *)&before, (const char *)hand, sizeof before) == 0);
    }
}

static void check_ending(const poker_hand_t *hand, const int64_t *stacks)
{
    const poker_table_t *table = &hand->table;
    int64_t change = 0;
    card_set_t dealt = card_set_from(table->board, table->board_count);
    for (int seat = 0; seat < table->seat_count; seat++) {
        const poker_seat_t *self = &table->seats[seat];
        int64_t most_to_win = 0;
        for (int other = 0; other < table->seat_count; other++) {
            int64_t committed = table->seats[other].committed;
            most_to_win += other == seat                 ? 0
                           : committed < self->committed ? committed
                                                         : self->committed;
        }
        int64_t net = self->stack - stacks[seat];
        CHECK(self->stack >= 0 && net <= most_to_win);
        CHECK(!self->has_folded || (net == -self->committed && !self->is_shown));
        change += net;
        card_set_t own = card_set_from(self->cards, self->card_count) |
                         card_set_from(self->discards, self->discard_count);
        CHECK(!(own & dealt) && card_set_size(own) == self->card_count + self->discard_count);
        dealt |= own;
    }
    CHECK_EQ(change, 0);
}

// The scene fills its piles on the strength of the second property.
static void test_random_hands_conserve_chips_and_never_shrink_a_pot(void)
{
    random_t random = random_stream(1, "hands");
    int most_pots = 0;
    for (int number = 0; number < RANDOM_HANDS; number++) {
        poker_hand_t hand;
        int64_t stacks[POKER_MOST_SEATS] = {0};
        poker_pot_t earlier[POKER_MOST_SEATS] = {{0}};
        deal_at_random(&hand, stacks, number, &random);
        while (hand.table.phase != POKER_OVER) {
            if (hand.table.phase != POKER_DEALER_DUE) {
                play_at_random(&hand, &random);
                continue;
            }
            poker_pot_t pots[POKER_MOST_SEATS] = {{0}};
            poker_cut_pots(&hand.table, pots);
            for (int index = 0; index < POKER_MOST_SEATS; index++) {
                CHECK(pots[index].chips >= earlier[index].chips);
                earlier[index] = pots[index];
            }
            poker_advance(&hand);
        }
        check_ending(&hand, stacks);
        most_pots = max_int(most_pots, hand.pot_count);
    }
    CHECK_EQ(most_pots, POKER_MOST_SEATS - 1);
}

int main(void)
{
    RUN(test_all_five_card_hands_fall_into_the_known_categories);
    RUN(test_the_best_five_is_the_best_of_every_choice);
    RUN(test_a_hand_is_named_by_the_ranks_that_make_it);
    RUN(test_random_hands_conserve_chips_and_never_shrink_a_pot);
    return check_finish();
}
