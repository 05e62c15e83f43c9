// Moves and their refusals on a real table, the automatic call, and the opponents.
#include "../referee/pool_trials.h"
#include "check.h"
#include "physics/pool_looks.h"

enum { LEFT_MIDDLE = 1, RIGHT_MIDDLE = 4, RIGHT_FOOT = 5 };
static const pool_aim_t RIGHT = 1U << 30;

typedef struct {
    int ball, x, y;
} lie_t;

static pool_match_t new_rack(pool_table_kind_t kind)
{
    random_t random = random_stream(1, "match");
    pool_match_t match;
    pool_match_start(&match, kind, &random);
    match.rules.turn = 0;
    return match;
}

// The middle of a rack, with only these balls left.
static pool_match_t position(pool_table_kind_t kind, const lie_t *lies, int count)
{
    pool_match_t match = new_rack(kind);
    pool_clear(&match.balls, kind);
    match.rules.is_break = false;
    match.rules.hand = POOL_NOT_IN_HAND;
    match.rules.on_table = 0;
    for (const lie_t *lie = lies; lie < lies + count; lie++) {
        pool_put(&match.balls, lie->ball, (pool_point_t){POOL_MM(lie->x), POOL_MM(lie->y)});
        match.rules.on_table |= (uint16_t)(1 << lie->ball);
    }
    return match;
}

static pool_refusal_t place(pool_match_t *match, int x, int y)
{
    return pool_match_play(match,
                           &(pool_move_t){.kind = POOL_MOVE_PLACE, .at = {POOL_MM(x), POOL_MM(y)}});
}

static pool_refusal_t shoot(pool_match_t *match, pool_shot_t shot, int ball, int pocket)
{
    pool_move_t move = {.kind = POOL_MOVE_SHOOT, .shot = shot, .call = {ball, pocket}};
    pool_refusal_t refusal = pool_match_play(match, &move);
    while (match->is_moving) {
        pool_match_tick(match);
    }
    return refusal;
}

static pool_refusal_t answer(pool_match_t *match, pool_move_kind_t kind, int ball)
{
    return pool_match_play(match, &(pool_move_t){.kind = kind, .ball = ball});
}

static void test_placements_are_refused_with_the_reason(void)
{
    pool_match_t match = new_rack(POOL_NINE_FOOT);
    CHECK_EQ(place(&match, 100, -635), POOL_ALLOWED);
    CHECK_EQ(place(&match, 0, -634), POOL_REFUSED_PAST_HEAD_LINE);
    CHECK_EQ(place(&match, 607, -700), POOL_REFUSED_OFF_CLOTH);
    match.rules.hand = POOL_IN_HAND_ANYWHERE;
    CHECK_EQ(place(&match, 0, 600), POOL_REFUSED_TOUCHES_BALL);
    match.rules.hand = POOL_NOT_IN_HAND;
    CHECK_EQ(place(&match, 0, 0), POOL_REFUSED_NOT_IN_HAND);
    CHECK_EQ(match.balls.ball[0].state.at.x, POOL_MM(100));
}

static void test_strokes_and_calls_are_refused_with_the_reason(void)
{
    const lie_t lies[] = {{0, 0, 0}, {1, 300, 0}, {8, 0, 500}, {9, 0, -500}};
    pool_match_t match = position(POOL_NINE_FOOT, lies, COUNT_OF(lies));
    match.rules.groups[0] = POOL_SOLIDS;
    pool_shot_t fair = {.speed = 1000};
    CHECK_EQ(shoot(&match, (pool_shot_t){.ball = 1, .speed = 1000}, 1, 0),
             POOL_REFUSED_CUE_BALL_ONLY);
    CHECK_EQ(shoot(&match, (pool_shot_t){.ball = 99, .speed = 1000}, 1, 0), POOL_REFUSED_BALL_GONE);
    CHECK_EQ(shoot(&match, (pool_shot_t){.speed = 0}, 1, 0), POOL_REFUSED_SPEED);
    CHECK_EQ(shoot(&match, (pool_shot_t){.speed = 10001}, 1, 0), POOL_REFUSED_SPEED);
    CHECK_EQ(shoot(&match, (pool_shot_t){.speed = 1000, .side = 400, .height = 400}, 1, 0),
             POOL_REFUSED_TIP);
    CHECK_EQ(shoot(&match, fair, 2, 0), POOL_REFUSED_BALL_GONE);
    CHECK_EQ(shoot(&match, fair, 9, 0), POOL_REFUSED_NOT_YOUR_BALL);
    CHECK_EQ(shoot(&match, fair, 8, 0), POOL_REFUSED_EIGHT_TOO_SOON);
    CHECK_EQ(shoot(&match, fair, 1, 6), POOL_REFUSED_NO_POCKET);
    CHECK_EQ(answer(&match, POOL_MOVE_RERACK, 0), POOL_REFUSED_NOT_DUE);
    CHECK_EQ(answer(&match, POOL_MOVE_TAKE, 1), POOL_REFUSED_NOT_DUE);
    CHECK_EQ(match.shots, 0);
}

static void test_nothing_disturbs_moving_balls(void)
{
    pool_match_t match = new_rack(POOL_PYRAMID_AMATEUR);
    pool_move_t move = {.kind = POOL_MOVE_SHOOT, .shot = {.ball = 3, .speed = 3000}};
    CHECK_EQ(pool_match_play(&match, &move), POOL_REFUSED_CUE_BALL_ONLY);
    move.shot.ball = 0;
    CHECK_EQ(pool_match_play(&match, &move), POOL_ALLOWED);
    for (int kind = POOL_MOVE_PLACE; kind <= POOL_MOVE_TAKE; kind++) {
        move.kind = (pool_move_kind_t)kind;
        CHECK_EQ(pool_match_play(&match, &move), POOL_REFUSED_MOVING);
    }
}

static void test_a_weak_break_is_accepted_or_racked_again(void)
{
    pool_match_t match = new_rack(POOL_NINE_FOOT);
    shoot(&match, (pool_shot_t){.speed = 900}, 0, 0);
    CHECK_EQ(shoot(&match, (pool_shot_t){.speed = 900}, 1, 0), POOL_REFUSED_CHOOSE_FIRST);
    pool_match_t accepted = match;
    CHECK_EQ(answer(&accepted, POOL_MOVE_ACCEPT, 0), POOL_ALLOWED);
    CHECK(accepted.rules.turn == 1 && pool_match_needs_call(&accepted));
    CHECK_EQ(answer(&match, POOL_MOVE_RERACK, 0), POOL_ALLOWED);
    CHECK(match.rules.turn == 1 && match.rules.is_break);
    CHECK(match.balls.ball[0].state.at.y < -match.balls.table.spot);
}

static void test_the_eight_wins_only_in_the_called_pocket(void)
{
    const lie_t lies[] = {{0, 0, 0}, {8, 300, 0}, {9, 0, 500}};
    pool_match_t match = position(POOL_NINE_FOOT, lies, COUNT_OF(lies));
    match.rules.groups[0] = POOL_SOLIDS;
    pool_match_t miscalled = match;
    pool_shot_t shot = {.aim = RIGHT, .speed = 1500, .height = -300};
    shoot(&match, shot, 8, RIGHT_MIDDLE);
    CHECK_EQ(match.rules.ending, POOL_WON_ON_EIGHT);
    CHECK_EQ(shoot(&match, shot, 8, RIGHT_MIDDLE), POOL_REFUSED_OVER);
    shoot(&miscalled, shot, 8, LEFT_MIDDLE);
    CHECK_EQ(miscalled.rules.ending, POOL_LOST_EIGHT_WRONG_POCKET);
}

static void test_a_scratched_ball_comes_back_clear_of_the_others(void)
{
    const lie_t lies[] = {{0, 0, 0}, {1, 0, -692}, {8, 60, -692}};
    pool_match_t match = position(POOL_NINE_FOOT, lies, COUNT_OF(lies));
    shoot(&match, (pool_shot_t){.aim = RIGHT, .speed = 1500}, 1, 0);
    CHECK_EQ(match.verdict.foul, POOL_FOUL_SCRATCH);
    CHECK(pool_is_on_table(&match.balls, 0));
    pool_move_t stay = {.kind = POOL_MOVE_PLACE, .at = match.balls.ball[0].state.at};
    CHECK_EQ(pool_match_check(&match, &stay), POOL_ALLOWED);
}

static void test_a_ball_is_seen_to_fall_before_it_comes_back(void)
{
    const lie_t lies[] = {{0, 0, 0}, {1, 0, 500}};
    pool_match_t match = position(POOL_NINE_FOOT, lies, COUNT_OF(lies));
    pool_looks_t looks;
    pool_looks_start(&looks, &match.balls, &match.random);
    pool_move_t move = {.kind = POOL_MOVE_SHOOT, .shot = {.aim = RIGHT, .speed = 1500}};
    move.call.ball = 1;
    CHECK_EQ(pool_match_play(&match, &move), POOL_ALLOWED);
    while (match.is_moving && !pool_match_tick(&match)) {
        pool_looks_tick(&looks, &match.balls);
    }
    CHECK(!looks.ball[0].is_seen && pool_is_on_table(&match.balls, 0));
}

static void test_a_pyramid_foul_respots_behind_a_ball_on_the_spot(void)
{
    const lie_t lies[] = {{4, 0, 0}, {5, 0, 900}, {6, 400, 400}};
    pool_match_t match = position(POOL_PYRAMID_AMATEUR, lies, COUNT_OF(lies));
    shoot(&match, (pool_shot_t){.ball = 4, .aim = RIGHT, .speed = 1500}, 0, 0);
    CHECK_EQ(match.verdict.foul, POOL_FOUL_NO_CONTACT);
    CHECK(pool_is_on_table(&match.balls, 4));
    CHECK_EQ(pool_distance(match.balls.ball[4].state.at, (pool_point_t){0, POOL_MM(968)}), 0);
    CHECK_EQ(shoot(&match, (pool_shot_t){.ball = 4, .speed = 900}, 0, 0),
             POOL_REFUSED_PENALTY_FIRST);
    CHECK_EQ(answer(&match, POOL_MOVE_TAKE, 7), POOL_REFUSED_BALL_GONE);
    CHECK_EQ(answer(&match, POOL_MOVE_TAKE, 5), POOL_ALLOWED);
    CHECK(!pool_is_on_table(&match.balls, 5) && match.rules.shelf_counts[1] == 1);
    CHECK(match.rules.turn == 1 && match.rules.phase == POOL_TO_SHOOT);
}

static void test_the_centre_line_counts_only_after_contact(void)
{
    for (int object_y = -300; object_y <= 1200; object_y += 1500) {
        const lie_t lies[] = {{0, 0, -600}, {1, 0, object_y}};
        pool_match_t match = position(POOL_PYRAMID_AMATEUR, lies, COUNT_OF(lies));
        shoot(&match, (pool_shot_t){.speed = 1300, .height = 200}, 0, 0);
        CHECK(match.balls.record.cushions[1] != 0);
        CHECK_EQ(match.verdict.foul, object_y < 0 ? POOL_NO_FOUL : POOL_FOUL_WEAK_SHOT);
    }
}

static void test_the_obvious_call_follows_the_aim(void)
{
    const lie_t lies[] = {{0, 0, 0}, {1, 200, 0}, {2, 400, 0}, {3, 300, 600}, {8, -300, 0}};
    pool_match_t match = position(POOL_NINE_FOOT, lies, COUNT_OF(lies));
    pool_shot_t shot = {.aim = RIGHT, .speed = 2000};
    pool_call_t call = pool_match_obvious_call(&match, shot);
    CHECK(call.ball == 2 && call.pocket == RIGHT_MIDDLE);
    shot.aim = pool_aim_at(match.balls.ball[0].state.at, match.balls.ball[3].state.at);
    call = pool_match_obvious_call(&match, shot);
    CHECK(call.ball == 3 && call.pocket == RIGHT_FOOT);
    for (pool_aim_t step = 0; step < 256; step++) {
        pool_move_t move = {.kind = POOL_MOVE_SHOOT, .shot = {.aim = step << 24, .speed = 2000}};
        move.call = pool_match_obvious_call(&match, move.shot);
        CHECK_EQ(pool_match_check(&match, &move), POOL_ALLOWED);
    }
}

static pool_bot_t decision(const pool_match_t *match, grade_t grade, random_t *random)
{
    pool_bot_t bot;
    pool_bot_start(&bot, match, grade, random);
    int ticks = 1;
    while (!pool_bot_think(&bot, match)) {
        ticks++;
    }
    CHECK(ticks <= 2 * TICKS_PER_SECOND);
    return bot;
}

// Whatever a bot means to pot goes in when the hand's error is taken away.
static void test_bots_miss_only_through_their_hands(void)
{
    random_t random = random_stream(2, "bots");
    int pots = 0;
    for (int kind = 0; kind < POOL_TABLE_KINDS; kind++) {
        pool_match_t match = new_rack((pool_table_kind_t)kind);
        shoot(&match, (pool_shot_t){.speed = 8000}, 0, 0);
        while (match.rules.phase == POOL_TO_SHOOT && match.shots < 8) {
            pool_bot_t bot = decision(&match, (grade_t)(match.shots % GRADE_COUNT), &random);
            if (bot.move_count == 2) {
                CHECK_EQ(pool_match_play(&match, &bot.moves[0]), POOL_ALLOWED);
            }
            pool_call_t call = bot.moves[bot.move_count - 1].call;
            CHECK_EQ(shoot(&match, bot.intended, call.ball, call.pocket), POOL_ALLOWED);
            CHECK(bot.is_safety || match.verdict.keeps_turn || match.rules.phase == POOL_OVER);
            pots += !bot.is_safety;
        }
    }
    CHECK(pots >= 10);
}

static void test_a_snookered_bot_finds_a_way_off_the_cushions(void)
{
    const lie_t lies[] = {{0, 0, -400},    {9, 0, -200}, {10, 58, -200},
                          {11, -58, -200}, {1, 0, 400},  {8, 500, 1100}};
    pool_match_t match = position(POOL_NINE_FOOT, lies, COUNT_OF(lies));
    match.rules.groups[0] = POOL_SOLIDS;
    random_t random = random_stream(3, "bots");
    pool_bot_t bot = decision(&match, GRADE_STRONG, &random);
    shoot(&match, bot.intended, 1, 0);
    CHECK(bot.is_safety);
    CHECK_EQ(match.verdict.foul, POOL_NO_FOUL);
}

static void test_the_strongest_bot_beats_the_weakest(void)
{
    const grade_t grades[2] = {GRADE_STRONG, GRADE_WEAK};
    for (int kind = POOL_NINE_FOOT; kind <= POOL_PYRAMID_AMATEUR; kind++) {
        random_t random = random_stream(1, "duels");
        duel_tally_t tally = {0};
        for (int rack = 0; rack < 5; rack++) {
            trial_duel((pool_table_kind_t)kind, grades, &random, &tally);
        }
        CHECK(tally.wins[0] >= 4 && tally.most_shots < 60);
        CHECK(tally.refused == 0 && tally.unfinished == 0);
    }
}

int main(void)
{
    RUN(test_placements_are_refused_with_the_reason);
    RUN(test_strokes_and_calls_are_refused_with_the_reason);
    RUN(test_nothing_disturbs_moving_balls);
    RUN(test_a_weak_break_is_accepted_or_racked_again);
    RUN(test_the_eight_wins_only_in_the_called_pocket);
    RUN(test_a_scratched_ball_comes_back_clear_of_the_others);
    RUN(test_a_ball_is_seen_to_fall_before_it_comes_back);
    RUN(test_a_pyramid_foul_respots_behind_a_ball_on_the_spot);
    RUN(test_the_centre_line_counts_only_after_contact);
    RUN(test_the_obvious_call_follows_the_aim);
    RUN(test_bots_miss_only_through_their_hands);
    RUN(test_a_snookered_bot_finds_a_way_off_the_cushions);
    RUN(test_the_strongest_bot_beats_the_weakest);
    return check_finish();
}
