// The five card games against the house: examples from their rules, and seeded properties.
#include "check.h"

#include "bots/blackjack_adviser.h"
#include "rules/andarbahar.h"
#include "rules/baccarat.h"
#include "rules/reddog.h"
#include "rules/war.h"

enum { STAKE = 100 };

// A shoe of these ranks, in order.
static shoe_t stacked(const char *ranks)
{
    static const char letters[] = "23456789TJQKA";
    shoe_t shoe = {0};
    for (; *ranks; ranks++) {
        int rank = RANK_TWO + (int)(strchr(letters, *ranks) - letters);
        shoe_add(&shoe, card_of(rank, (suit_t)(shoe.count % SUIT_COUNT)));
    }
    return shoe;
}

static void test_a_shuffled_shoe_holds_whole_decks(void)
{
    random_t random = {1};
    shoe_t shoe;
    shoe_shuffle(&shoe, SHOE_MOST_DECKS, 6, &random);
    int copies[DECK_SIZE] = {0};
    while (shoe_left(&shoe) > 0) {
        copies[shoe_draw(&shoe)]++;
    }
    for (int card = 0; card < DECK_SIZE; card++) {
        CHECK_EQ(copies[card], card_rank((card_t)card) < 6 ? 0 : SHOE_MOST_DECKS);
    }
    CHECK_EQ(shoe_draw(&shoe), NO_CARD);
}

static int64_t blackjack_left_after(const char *ranks, const char *moves)
{
    static const char letters[] = "hsdprin";
    shoe_t shoe = stacked(ranks);
    blackjack_t round = blackjack_deal(STAKE, &shoe);
    for (; *moves; moves++) {
        CHECK(blackjack_play(&round, (blackjack_move_t)(strchr(letters, *moves) - letters), &shoe));
    }
    blackjack_play_out(&round, &shoe);
    return blackjack_payout(&round) - blackjack_staked(&round);
}

static void test_leaving_blackjack_declines_and_stands(void)
{
    CHECK_EQ(blackjack_left_after("TA9K", ""), -100);   // Uninsured against a natural.
    CHECK_EQ(blackjack_left_after("TA9K", "i"), 0);     // Insured.
    CHECK_EQ(blackjack_left_after("AAK9", ""), 150);    // The player's own natural.
    CHECK_EQ(blackjack_left_after("263TT", ""), 100);   // Five stands, and the dealer busts.
    CHECK_EQ(blackjack_left_after("T68A", ""), 100);    // The dealer stands on soft 17.
    CHECK_EQ(blackjack_left_after("8T88A3", "p"), 0);   // Nineteen and eleven against eighteen.
    CHECK_EQ(blackjack_left_after("ATA9KK", "p"), 200); // A split 21 is no natural.
    CHECK_EQ(blackjack_left_after("TT6T", "r"), -50);
}

static int cards_on_table(const blackjack_t *round)
{
    int count = round->dealer.count;
    for (int hand = 0; hand < round->hand_count; hand++) {
        count += round->hands[hand].count;
    }
    return count;
}

static void test_random_blackjack_conserves_cards_and_chips(void)
{
    random_t random = {2};
    shoe_t shoe = {0};
    int most_hands = 0;
    for (int played = 0; played < 20000; played++) {
        blackjack_refill(&shoe, &random);
        int before = shoe_left(&shoe);
        CHECK(before >= 78);
        blackjack_t round = blackjack_deal(STAKE, &shoe);
        int64_t paid_in = STAKE;
        while (round.phase != BLACKJACK_OVER) {
            CHECK(blackjack_cost(&round, blackjack_advise(&round, false)) == 0);
            CHECK(blackjack_check(&round, blackjack_advise(&round, true)) == BLACKJACK_ALLOWED);
            blackjack_move_t move = (blackjack_move_t)random_below(&random, BLACKJACK_MOVE_COUNT);
            blackjack_t earlier = round;
            if (blackjack_play(&round, move, &shoe)) {
                paid_in += blackjack_cost(&round, move);
            } else {
                CHECK(round.phase == earlier.phase && round.turn == earlier.turn);
                CHECK_EQ(cards_on_table(&round), cards_on_table(&earlier));
            }
        }
        CHECK_EQ(blackjack_staked(&round), paid_in);
        CHECK_EQ(cards_on_table(&round), before - shoe_left(&shoe));
        most_hands = max_int(most_hands, round.hand_count);
    }
    CHECK_EQ(most_hands, 4);
}

static void test_a_restored_shoe_holds_the_same_cards(void)
{
    random_t random = {3};
    shoe_t shoe;
    shoe_t restored;
    int64_t tallies[SUIT_COUNT];
    for (int drawn = 0; drawn <= 312; drawn += 13) {
        shoe_shuffle(&shoe, BLACKJACK_DECKS, RANK_TWO, &random);
        shoe.drawn = drawn;
        for (int suit = 0; suit < SUIT_COUNT; suit++) {
            tallies[suit] = blackjack_shoe_tally(&shoe, (suit_t)suit);
        }
        blackjack_restore_shoe(&restored, tallies, &random);
        CHECK_EQ(shoe_left(&restored), 312 - drawn);
        int surplus[NO_CARD + 1] = {0};
        while (shoe_left(&shoe) > 0) {
            surplus[shoe_draw(&shoe)]++;
            surplus[shoe_draw(&restored)]--;
        }
        for (int card = 0; card < DECK_SIZE; card++) {
            CHECK_EQ(surplus[card], 0);
        }
    }
    blackjack_restore_shoe(&restored, (int64_t[]){1, 1, -1, 1}, &random);
    CHECK_EQ(shoe_left(&restored), 0);
    blackjack_restore_shoe(&restored, (int64_t[]){1, INT64_MAX, 1, 1}, &random);
    CHECK_EQ(shoe_left(&restored), 0);
}

static void test_baccarat_pushes_hands_on_a_tie_and_pays_pairs_by_rank(void)
{
    static const int64_t gross[BACCARAT_BET_COUNT] = {100, 100, 900, 1200, 0};
    shoe_t shoe = stacked("KQKT55");
    baccarat_coup_t coup = baccarat_deal(&shoe);
    for (int bet = 0; bet < BACCARAT_BET_COUNT; bet++) {
        CHECK_EQ(baccarat_payout(&coup, (baccarat_bet_t)bet, STAKE), gross[bet]);
    }
}

static int64_t war_gross(const char *ranks, int64_t tie_stake, bool fights)
{
    shoe_t shoe = stacked(ranks);
    war_t round = war_deal(STAKE, tie_stake, &shoe);
    round.is_fought = fights;
    return war_payout(&round);
}

static void test_war_burns_three_and_nets_one_stake(void)
{
    CHECK_EQ(war_gross("AK22222", 10, false), 200);
    CHECK_EQ(war_gross("2A22222", 10, false), 0);
    CHECK_EQ(war_gross("77222A2", 10, false), 50 + 110);
    CHECK_EQ(war_gross("772A232", 0, true), 300);
    CHECK_EQ(war_gross("772A299", 0, true), 300);
    CHECK_EQ(war_gross("77A2223", 10, true), 110);
}

static void test_red_dog_pays_by_the_spread(void)
{
    static const struct {
        const char *ranks;
        int64_t gross;
    } cases[] = {{"576", 600}, {"856", 500}, {"598", 300}, {"5T9", 200}, {"2AK", 200},
                 {"575", 0},   {"577", 0},   {"KA2", 100}, {"998", 100}, {"999", 1200}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        shoe_t shoe = stacked(cases[index].ranks);
        reddog_t round = reddog_deal(STAKE, &shoe);
        CHECK_EQ(reddog_payout(&round), cases[index].gross);
    }
    for (int rank = RANK_TWO; rank <= RANK_ACE; rank++) {
        reddog_t round = {.cards = {card_of(rank, SUIT_CLUBS), card_of(RANK_TWO, SUIT_CLUBS)}};
        CHECK_EQ(reddog_raise_pays(&round), rank >= RANK_TEN); // Seven ranks lie between.
    }
}

static void test_andar_bahar_stops_at_the_first_match(void)
{
    shoe_t deck = stacked("7237");
    andarbahar_t round = andarbahar_deal(&deck);
    CHECK_EQ(andarbahar_payout(&round, SIDE_ANDAR, STAKE), 190);
    CHECK_EQ(andarbahar_payout(&round, SIDE_BAHAR, STAKE), 0);

    deck = (shoe_t){0};
    shoe_add(&deck, DECK_SIZE - 1);
    for (int card = 0; card < DECK_SIZE - 1; card++) {
        shoe_add(&deck, (card_t)card);
    }
    round = andarbahar_deal(&deck);
    CHECK_EQ(round.count, 49);
    CHECK_EQ(card_rank(round.cards[48]), RANK_ACE);
}

int main(void)
{
    RUN(test_a_shuffled_shoe_holds_whole_decks);
    RUN(test_leaving_blackjack_declines_and_stands);
    RUN(test_random_blackjack_conserves_cards_and_chips);
    RUN(test_a_restored_shoe_holds_the_same_cards);
    RUN(test_baccarat_pushes_hands_on_a_tie_and_pays_pairs_by_rank);
    RUN(test_war_burns_three_and_nets_one_stake);
    RUN(test_red_dog_pays_by_the_spread);
    RUN(test_andar_bahar_stops_at_the_first_match);
    return check_finish();
}
