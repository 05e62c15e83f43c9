// Every foul and every ending of eight-ball and Pyramid, judged from the facts of a shot.
#include "check.h"
#include "rules/pool.h"

#define BIT(ball) ((uint16_t)(1 << (ball)))

static pool_rules_t after_break(pool_game_t game)
{
    pool_rules_t rules;
    pool_rules_start(&rules, game, 0);
    rules.is_break = false;
    rules.hand = POOL_NOT_IN_HAND;
    return rules;
}

// Player 0 is to shoot and has these solids left.
static pool_rules_t on_solids(uint16_t left)
{
    pool_rules_t rules = after_break(POOL_EIGHTBALL);
    rules.groups[0] = POOL_SOLIDS;
    rules.groups[1] = POOL_STRIPES;
    rules.on_table = (uint16_t)((rules.on_table & ~POOL_SOLIDS) | left);
    return rules;
}

static pool_facts_t called_pot(int ball)
{
    return (pool_facts_t){
        .first_hit = ball, .called = ball, .is_call_made = true, .potted = BIT(ball)};
}

static pool_verdict_t judge_break(pool_rules_t *rules, pool_game_t game, pool_facts_t facts)
{
    pool_rules_start(rules, game, 0);
    return pool_rules_judge(rules, &facts);
}

static void test_the_rack_has_the_eight_in_the_middle_and_unlike_corners(void)
{
    random_t random = random_stream(1, "racks");
    for (int trial = 0; trial < 50; trial++) {
        uint8_t order[POOL_OBJECT_BALLS];
        pool_rules_rack(POOL_EIGHTBALL, &random, order);
        unsigned seen = 0;
        for (int index = 0; index < POOL_OBJECT_BALLS; index++) {
            seen |= BIT(order[index]);
        }
        CHECK_EQ(seen, 0xfffe);
        CHECK_EQ(order[4], 8);
        CHECK((order[10] - 8) * (order[14] - 8) < 0);
    }
}

static void test_an_eightball_break_needs_a_pot_or_four_cushions(void)
{
    pool_rules_t rules;
    judge_break(&rules, POOL_EIGHTBALL, (pool_facts_t){.first_hit = 9, .potted = BIT(3)});
    CHECK(rules.turn == 0 && rules.phase == POOL_TO_SHOOT && rules.groups[0] == 0);
    judge_break(&rules, POOL_EIGHTBALL, (pool_facts_t){.first_hit = 1, .cushioned = 0x1e});
    CHECK(rules.turn == 1 && rules.phase == POOL_TO_SHOOT && rules.hand == POOL_NOT_IN_HAND);
    // The cue ball is not one of the four.
    judge_break(&rules, POOL_EIGHTBALL, (pool_facts_t){.first_hit = 1, .cushioned = 0x0f});
    CHECK(rules.turn == 1 && rules.phase == POOL_TO_CHOOSE);
}

static void test_the_eight_comes_back_after_a_break(void)
{
    pool_rules_t rules;
    pool_verdict_t verdict =
        judge_break(&rules, POOL_EIGHTBALL, (pool_facts_t){.first_hit = 1, .potted = BIT(8)});
    CHECK(verdict.respotted == BIT(8) && verdict.keeps_turn && rules.on_table == 0xffff);
    verdict = judge_break(&rules, POOL_EIGHTBALL, (pool_facts_t){.first_hit = 1, .jumped = BIT(8)});
    CHECK(verdict.respotted == BIT(8) && verdict.foul == POOL_FOUL_OFF_TABLE);
    CHECK_EQ(rules.phase, POOL_TO_SHOOT);
}

static void test_a_foul_on_the_break_gives_the_ball_behind_the_line(void)
{
    pool_rules_t rules;
    judge_break(&rules, POOL_EIGHTBALL, (pool_facts_t){.first_hit = 1, .potted = BIT(0) | BIT(2)});
    CHECK(rules.turn == 1 && rules.hand == POOL_IN_HAND_BEHIND_LINE);
    CHECK_EQ(rules.on_table, 0xffff - BIT(2));
}

static void test_only_a_legal_called_pot_takes_a_group(void)
{
    pool_rules_t rules = after_break(POOL_EIGHTBALL);
    pool_facts_t fluke = {.first_hit = 3, .called = 3, .potted = BIT(3)};
    CHECK_EQ(pool_rules_judge(&rules, &fluke).foul, POOL_NO_FOUL);
    CHECK(rules.turn == 1 && rules.groups[1] == 0 && !pool_set_has(rules.on_table, 3));
    pool_facts_t scratch = called_pot(4);
    scratch.potted |= BIT(0);
    pool_rules_judge(&rules, &scratch);
    CHECK(rules.turn == 0 && rules.groups[0] == 0);
    pool_facts_t combination = called_pot(12);
    combination.first_hit = 5;
    CHECK(pool_rules_judge(&rules, &combination).took_group);
    CHECK(rules.turn == 0 && rules.groups[0] == POOL_STRIPES && rules.groups[1] == POOL_SOLIDS);
    CHECK(rules.shelf_counts[0] == 1 && rules.shelf_counts[1] == 2);
}

static void test_each_eightball_foul_gives_ball_in_hand(void)
{
    const struct {
        pool_rules_t rules;
        pool_facts_t facts;
        pool_foul_t foul;
    } cases[] = {
        {on_solids(0x06), {.first_hit = 1, .potted = BIT(0)}, POOL_FOUL_SCRATCH},
        {on_solids(0x06), {.first_hit = 1, .jumped = BIT(0)}, POOL_FOUL_OFF_TABLE},
        {on_solids(0x06), {.first_hit = 1, .jumped = BIT(9)}, POOL_FOUL_OFF_TABLE},
        {on_solids(0x06), {.first_hit = -1}, POOL_FOUL_NO_CONTACT},
        {on_solids(0x06), {.first_hit = 9, .cushioned = 1}, POOL_FOUL_WRONG_BALL},
        {on_solids(0x06), {.first_hit = 8, .cushioned = 1}, POOL_FOUL_WRONG_BALL},
        {on_solids(0), {.first_hit = 9, .cushioned = 1}, POOL_FOUL_WRONG_BALL},
        {after_break(POOL_EIGHTBALL), {.first_hit = 8, .cushioned = 1}, POOL_FOUL_WRONG_BALL},
        {on_solids(0x06), {.first_hit = 1}, POOL_FOUL_NO_CUSHION},
        {on_solids(0x06), {.first_hit = 1, .cushioned = 1}, POOL_NO_FOUL},
        {on_solids(0x06), {.first_hit = 1, .potted = BIT(9)}, POOL_NO_FOUL},
        {on_solids(0), {.first_hit = 8, .cushioned = 1}, POOL_NO_FOUL},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        pool_rules_t rules = cases[index].rules;
        const pool_facts_t *facts = &cases[index].facts;
        CHECK_EQ(pool_rules_judge(&rules, facts).foul, cases[index].foul);
        CHECK(rules.turn == 1 && rules.phase == POOL_TO_SHOOT);
        CHECK_EQ(rules.hand, cases[index].foul ? POOL_IN_HAND_ANYWHERE : POOL_NOT_IN_HAND);
        CHECK_EQ(rules.on_table & (facts->potted | facts->jumped | 1), 1);
    }
}

static void test_each_ending_of_eightball(void)
{
    const struct {
        pool_rules_t rules;
        pool_facts_t facts;
        pool_ending_t ending;
    } cases[] = {
        {on_solids(0), called_pot(8), POOL_WON_ON_EIGHT},
        {on_solids(0x06), {.first_hit = 1, .potted = BIT(8)}, POOL_LOST_EIGHT_EARLY},
        {after_break(POOL_EIGHTBALL), {.first_hit = 1, .potted = BIT(8)}, POOL_LOST_EIGHT_EARLY},
        {on_solids(BIT(1)),
         {.first_hit = 1, .called = 1, .is_call_made = true, .potted = BIT(1) | BIT(8)},
         POOL_LOST_EIGHT_WITH_LAST_BALL},
        {on_solids(0), {.first_hit = 8, .potted = BIT(8)}, POOL_LOST_EIGHT_WRONG_POCKET},
        {on_solids(0),
         {.first_hit = 8, .called = 8, .is_call_made = true, .potted = BIT(0) | BIT(8)},
         POOL_LOST_EIGHT_ON_FOUL},
        {on_solids(0),
         {.first_hit = 9, .called = 8, .is_call_made = true, .potted = BIT(8)},
         POOL_LOST_EIGHT_ON_FOUL},
        {on_solids(0), {.first_hit = 8, .jumped = BIT(8)}, POOL_LOST_EIGHT_OFF_TABLE},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        pool_rules_t rules = cases[index].rules;
        pool_rules_judge(&rules, &cases[index].facts);
        CHECK_EQ(rules.phase, POOL_OVER);
        CHECK_EQ(rules.ending, cases[index].ending);
        CHECK_EQ(rules.winner, index == 0 ? 0 : 1);
    }
}

static void test_a_pyramid_break_needs_a_pot_three_cushions_or_two_and_the_line(void)
{
    const struct {
        pool_facts_t facts;
        bool is_legal;
    } cases[] = {
        {{.first_hit = 1, .potted = BIT(0)}, true},
        {{.first_hit = 1, .cushioned = 0x0e}, true},
        {{.first_hit = 1, .cushioned = 0x06, .crossed = BIT(5)}, true},
        {{.first_hit = 1, .cushioned = 0x07, .twice_cushioned = 0x07, .crossed = BIT(0)}, false},
        {{.first_hit = 1, .cushioned = 0x02, .crossed = 0x06}, false},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        pool_rules_t rules;
        CHECK_EQ(judge_break(&rules, POOL_PYRAMID, cases[index].facts).foul,
                 cases[index].is_legal ? POOL_NO_FOUL : POOL_FOUL_WEAK_BREAK);
    }
}

static void test_each_pyramid_foul_respots_and_costs_a_penalty(void)
{
    const struct {
        pool_facts_t facts;
        pool_foul_t foul;
    } cases[] = {
        {{.first_hit = -1}, POOL_FOUL_NO_CONTACT},
        {{.first_hit = -1, .potted = BIT(0)}, POOL_FOUL_NO_CONTACT},
        {{.first_hit = 1, .potted = BIT(1), .jumped = BIT(0)}, POOL_FOUL_OFF_TABLE},
        {{.first_hit = 1, .cushioned = 0x03}, POOL_FOUL_WEAK_SHOT},
        {{.first_hit = 1, .cushioned = BIT(0), .crossed = BIT(1)}, POOL_FOUL_WEAK_SHOT},
        {{.first_hit = 1, .cushioned = BIT(1), .crossed = BIT(1)}, POOL_NO_FOUL},
        {{.first_hit = 1, .cushioned = BIT(0), .twice_cushioned = BIT(0)}, POOL_NO_FOUL},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        pool_rules_t rules = after_break(POOL_PYRAMID);
        const pool_facts_t *facts = &cases[index].facts;
        pool_verdict_t verdict = pool_rules_judge(&rules, facts);
        CHECK_EQ(verdict.foul, cases[index].foul);
        CHECK_EQ(verdict.respotted, facts->potted | facts->jumped);
        CHECK_EQ(rules.phase, verdict.foul ? POOL_TO_TAKE_PENALTY : POOL_TO_SHOOT);
        CHECK(rules.turn == 1 && rules.hand == POOL_NOT_IN_HAND);
        CHECK(rules.on_table == 0xffff && rules.shelf_counts[0] == 0);
    }
}

static void test_eight_points_win_pyramid_by_pots_or_by_a_penalty(void)
{
    pool_rules_t rules = after_break(POOL_PYRAMID);
    CHECK(pool_rules_judge(&rules, &(pool_facts_t){.first_hit = 1, .potted = 0x7f}).keeps_turn);
    CHECK(rules.shelf_counts[0] == 7 && rules.phase == POOL_TO_SHOOT);
    pool_rules_t by_penalty = rules;
    pool_rules_judge(&rules, &(pool_facts_t){.struck = 9, .first_hit = 8, .potted = BIT(9)});
    CHECK(rules.phase == POOL_OVER && rules.winner == 0 && rules.ending == POOL_WON_ON_POINTS);
    by_penalty.turn = 1;
    pool_rules_judge(&by_penalty, &(pool_facts_t){.struck = 9, .first_hit = -1});
    pool_rules_take_penalty(&by_penalty, 15);
    CHECK(by_penalty.phase == POOL_OVER && by_penalty.winner == 0);
    CHECK_EQ(by_penalty.shelves[0][7], 15);
}

int main(void)
{
    RUN(test_the_rack_has_the_eight_in_the_middle_and_unlike_corners);
    RUN(test_an_eightball_break_needs_a_pot_or_four_cushions);
    RUN(test_the_eight_comes_back_after_a_break);
    RUN(test_a_foul_on_the_break_gives_the_ball_behind_the_line);
    RUN(test_only_a_legal_called_pot_takes_a_group);
    RUN(test_each_eightball_foul_gives_ball_in_hand);
    RUN(test_each_ending_of_eightball);
    RUN(test_a_pyramid_break_needs_a_pot_three_cushions_or_two_and_the_line);
    RUN(test_each_pyramid_foul_respots_and_costs_a_penalty);
    RUN(test_eight_points_win_pyramid_by_pots_or_by_a_penalty);
    return check_finish();
}
