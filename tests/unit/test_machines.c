// The rules of the three cabinets, the reels' paths and the video poker adviser.
#include "bots/skillcheck_player.h"
#include "bots/videopoker_adviser.h"
#include "check.h"
#include "physics/reel.h"
#include "rules/skillcheck.h"
#include "rules/slots.h"

#include <math.h>

static const char STRIP[] = "7LCBLVCLDBCLVSLCBVLD";
static const char LETTERS[] = "7SDBVCL"; // By slots_symbol_t.

static int rule_book_multiplier(char first, char second, char third)
{
    static const int TRIPLES[] = {777, 100, 50, 25, 20, 12, 8};
    if (first == second && second == third) {
        return TRIPLES[strchr(LETTERS, first) - LETTERS];
    }
    int pair = first == second || first == third ? first : (second == third) * second;
    return (pair == '7') * 5 + (pair == 'C') * 3;
}

static void test_all_8000_stops_pay_as_the_rules_say(void)
{
    for (int index = 0; index < SLOTS_COMBINATIONS; index++) {
        slots_spin_t spin = {{index % 20, index / 20 % 20, index / 400}};
        const int *stops = spin.stops;
        CHECK_EQ(LETTERS[slots_symbol_at(stops[0])], STRIP[stops[0]]);
        CHECK_EQ(slots_payout(spin, 30),
                 30 * rule_book_multiplier(STRIP[stops[0]], STRIP[stops[1]], STRIP[stops[2]]));
        // Suspense must not give the last reel away.
        CHECK_EQ(slots_best_hope(spin), slots_best_hope((slots_spin_t){{stops[0], stops[1], 0}}));
    }
    CHECK_EQ(slots_odds().winning_ways, 1169);
    CHECK_EQ(slots_odds().stakes_paid, 7577);
}

static void test_a_reel_eases_forward_onto_its_stop(void)
{
    static const int TIMES_MS[][2] = {{900, 420}, {1300, 420}, {1700, 420}, {2900, 1620}};
    for (int index = 0; index < SLOTS_STOPS * SLOTS_STOPS * COUNT_OF(TIMES_MS); index++) {
        int from = index % SLOTS_STOPS;
        int to = index / SLOTS_STOPS % SLOTS_STOPS;
        const int *times_ms = TIMES_MS[index / (SLOTS_STOPS * SLOTS_STOPS)];
        reel_path_t path = reel_plan(from, to, SLOTS_STOPS, times_ms[0], times_ms[1]);
        fixed_t position = reel_position(&path, -100);
        CHECK_EQ(position, from * FIXED_ONE);
        fixed_t step = 0;
        fixed_t longest_step = 0;
        for (int time_ms = TICK_MS; time_ms <= path.duration_ms; time_ms += TICK_MS) {
            step = reel_position(&path, time_ms) - position;
            CHECK(step > 0 && step < FIXED_ONE / 4);
            longest_step = max_int(longest_step, step);
            position += step;
        }
        CHECK(step < longest_step / 6);
        CHECK_EQ(position % (SLOTS_STOPS * FIXED_ONE), to * FIXED_ONE);
        CHECK_EQ(reel_position(&path, path.duration_ms + 100), position);
    }
}

static videopoker_deal_t hand_of(const char *names)
{
    static const char RANKS[] = "23456789TJQKA";
    static const char SUITS[] = "cdhs";
    videopoker_deal_t deal = {.stock = {0}};
    for (int place = 0; place < VIDEOPOKER_CARDS; place++, names += 3) {
        deal.cards[place] = card_of(RANK_TWO + (int)(strchr(RANKS, names[0]) - RANKS),
                                    (suit_t)(strchr(SUITS, names[1]) - SUITS));
    }
    return deal;
}

// Deals out every draw, one by one.
static void count_draws(const card_t *dealt, int hold, int64_t counts[VIDEOPOKER_CLASSES])
{
    card_t unseen[DECK_SIZE];
    int unseen_count = 0;
    for (int card = 0; card < DECK_SIZE; card++) {
        unseen[unseen_count] = (card_t)card;
        unseen_count += memchr(dealt, card, VIDEOPOKER_CARDS) == NULL;
    }
    int picks[VIDEOPOKER_CARDS + 1] = {0, 1, 2, 3, 4};
    int wanted = 0;
    for (int place = 0; place < VIDEOPOKER_CARDS; place++) {
        wanted += !videopoker_is_held(hold, place);
    }
    picks[wanted] = unseen_count;
    for (int raised = -1; raised < wanted;) {
        videopoker_deal_t deal;
        memcpy(deal.cards, dealt, sizeof deal.cards);
        for (int pick = 0; pick < wanted; pick++) {
            deal.stock[pick] = unseen[picks[pick]];
        }
        videopoker_draw(&deal, hold);
        counts[videopoker_classify(deal.cards)]++;
        for (raised = 0; raised < wanted && ++picks[raised] == picks[raised + 1]; raised++) {
            picks[raised] = raised;
        }
    }
}

static void check_chances(const card_t *cards, int hold)
{
    int64_t counts[VIDEOPOKER_CLASSES] = {0};
    count_draws(cards, hold, counts);
    int64_t total = 0;
    for (int made = 0; made < VIDEOPOKER_CLASSES; made++) {
        total += counts[made];
    }
    videopoker_chances_t chances = videopoker_chances(cards, hold);
    for (int made = 0; made < VIDEOPOKER_CLASSES; made++) {
        CHECK_EQ(chances.parts[made] * total, counts[made] * VIDEOPOKER_DRAW_PARTS);
    }
}

static void test_counted_draws_agree_with_dealt_ones(void)
{
    static const char *const HANDS[] = {"As 2s 3s 4s Ts", "Jh Jd Jc Qh Qs", "9c Tc Jc Qc Kc"};
    for (int index = 0; index < COUNT_OF(HANDS); index++) {
        for (int hold = 1; hold <= VIDEOPOKER_HOLD_ALL; hold++) {
            if (hold == 1 || (hold & (hold - 1)) != 0) { // Drawing four is slow to deal out.
                check_chances(hand_of(HANDS[index]).cards, hold);
            }
        }
    }
    check_chances(hand_of("2c 4d 7h 9s Td").cards, 0);
}

static void test_the_adviser_knows_the_textbook_holds(void)
{
    CHECK_EQ(videopoker_best_hold(hand_of("Th Jh Qh Kh 3h").cards), 0x0f); // Breaks the flush.
    CHECK_EQ(videopoker_best_hold(hand_of("9h Th Jh Qh Kh").cards), 0x1f);
    CHECK_EQ(videopoker_best_hold(hand_of("5c 5d 6h 7s 8c").cards), 0x03); // Not the straight.
    CHECK_EQ(videopoker_best_hold(hand_of("5c 5d 8d Td Kd").cards), 0x1e); // But the flush.
    CHECK_EQ(videopoker_best_hold(hand_of("2c 4d 7h 9s Td").cards), 0);
    CHECK_EQ(videopoker_winning_cards(hand_of("Jc 4d Jh 9s Td").cards), 0x05);
    CHECK_EQ(videopoker_winning_cards(hand_of("Tc 4d Jh 9s Td").cards), 0);
}

static void test_best_play_returns_99_5439_percent(void)
{
    int64_t whole = (int64_t)VIDEOPOKER_DEALS * VIDEOPOKER_DRAW_PARTS;
    CHECK_EQ(videopoker_value(&videopoker_best_play) / (whole / 1000000), 995439);
    for (int made = 0; made < VIDEOPOKER_CLASSES; made++) {
        whole -= videopoker_best_play.parts[made];
    }
    CHECK_EQ(whole, 0);
}

static void test_a_deal_repeats_no_card(void)
{
    random_t random = random_stream(1, "deals");
    for (int round = 0; round < 1000; round++) {
        videopoker_deal_t deal = videopoker_deal(&random);
        bool is_seen[DECK_SIZE] = {false};
        for (int index = 0; index < 2 * VIDEOPOKER_CARDS; index++) {
            card_t card = (index % 2 ? deal.stock : deal.cards)[index / 2];
            CHECK(!is_seen[card]);
            is_seen[card] = true;
        }
    }
}

static void test_the_zones_end_to_the_microsecond(void)
{
    for (int check = 0; check < SKILLCHECK_CHECKS; check++) {
        for (int side = -1; side <= 1; side += 2) {
            int good_us = 100000 - 7000 * check;
            CHECK_EQ(skillcheck_grade(check, side * 12000), SKILLCHECK_GREAT);
            CHECK_EQ(skillcheck_grade(check, side * 12001), SKILLCHECK_GOOD);
            CHECK_EQ(skillcheck_grade(check, side * good_us), SKILLCHECK_GOOD);
            CHECK_EQ(skillcheck_grade(check, side * (good_us + 1)), SKILLCHECK_MISS);
        }
    }
}

static void test_only_a_finished_run_pays(void)
{
    static const int PAYOUTS[] = {10, 10, 10, 10, 10, 15, 15, 20, 20, 30, 50};
    for (int greats = 0; greats <= SKILLCHECK_CHECKS; greats++) {
        skillcheck_run_t run = {.count = 0};
        for (; run.count < SKILLCHECK_CHECKS; run.count++) {
            CHECK_EQ(skillcheck_payout(&run, 10), 0);
            run.grades[run.count] = run.count < greats ? SKILLCHECK_GREAT : SKILLCHECK_GOOD;
        }
        CHECK_EQ(skillcheck_payout(&run, 10), PAYOUTS[greats]);
        run.grades[SKILLCHECK_CHECKS - 1] = SKILLCHECK_MISS;
        CHECK_EQ(skillcheck_payout(&run, 10), 0);
    }
}

static void test_the_hook_returns_by_skill(void)
{
    CHECK_EQ(lround(skillcheck_return(20) * 100), 118);
    CHECK_EQ(lround(skillcheck_return(25) * 100), 87);
    CHECK_EQ(lround(skillcheck_return(30) * 100), 61);

    enum { RUNS = 20000 };
    random_t random = random_stream(1, "presses");
    int64_t paid = 0;
    for (int round = 0; round < RUNS; round++) {
        skillcheck_run_t run = {.count = SKILLCHECK_CHECKS};
        for (int check = 0; check < SKILLCHECK_CHECKS; check++) {
            run.grades[check] = skillcheck_grade(check, skillcheck_player_error_us(&random));
        }
        paid += skillcheck_payout(&run, 100);
    }
    CHECK(paid / RUNS >= 85 && paid / RUNS <= 88);
}

int main(void)
{
    RUN(test_all_8000_stops_pay_as_the_rules_say);
    RUN(test_a_reel_eases_forward_onto_its_stop);
    RUN(test_counted_draws_agree_with_dealt_ones);
    RUN(test_the_adviser_knows_the_textbook_holds);
    RUN(test_best_play_returns_99_5439_percent);
    RUN(test_a_deal_repeats_no_card);
    RUN(test_the_zones_end_to_the_microsecond);
    RUN(test_only_a_finished_run_pays);
    RUN(test_the_hook_returns_by_skill);
    return check_finish();
}
