// The rules of cups, the watcher, and whether what is drawn can honestly be followed.
#include <stdlib.h>

#include "bots/cups_watcher.h"
#include "check.h"
#include "scenes/cups/routine.h"

static fixed_t apart(vector_t a, vector_t b)
{
    return fixed_length(fixed_length(a.x - b.x, a.y - b.y), a.z - b.z);
}

static void test_swaps_quicken_with_the_stake_and_with_each_win(void)
{
    CHECK_EQ(cups_swap_ms(10, 0), 400);
    CHECK_EQ(cups_swap_ms(10, 1), 360);
    CHECK_EQ(cups_swap_ms(10, 7), 120);
    CHECK_EQ(cups_swap_ms(10, 9999), 120);
    CHECK_EQ(cups_swap_ms(20, 0), 388);
    CHECK_EQ(cups_swap_ms(100, 0), 292);
    CHECK_EQ(cups_swap_ms(100, 5), 120);
}

static void test_only_the_ball_pays_and_only_one_pick_counts(void)
{
    random_t random = random_stream(1, "cups");
    cups_round_t round = cups_begin(70, 0, 1, &random);
    int ball = cups_ball(&round);
    CHECK_EQ(cups_payout(&round), 0);
    CHECK(!cups_pick(&round, -1) && !cups_pick(&round, 3));
    cups_round_t missed = round;
    CHECK(cups_pick(&round, ball));
    CHECK_EQ(cups_payout(&round), 140);
    CHECK(cups_pick(&missed, (ball + 1) % 3) && !cups_pick(&missed, ball));
    CHECK_EQ(cups_payout(&missed), 0);
    CHECK(cups_blind_return() > 0.66666 && cups_blind_return() < 0.66667);
}

static void test_the_ball_ends_anywhere_alike_and_the_watcher_loses_it_at_speed(void)
{
    // An eye that slips with chance p is right with 1/3 + 2/3 (1 - p)^12.
    static const int WINS[] = {0, 3, 7};
    static const int RIGHT_IN_9000[] = {8318, 5748, 3083};
    random_t random = random_stream(2, "cups");
    for (int speed = 0; speed < COUNT_OF(WINS); speed++) {
        int ends[CUPS_COUNT] = {0};
        int right = 0;
        for (int count = 0; count < 9000; count++) {
            cups_round_t round = cups_begin(10, WINS[speed], 0, &random);
            ends[cups_ball(&round)]++;
            right += cups_watch(&round, &random) == cups_ball(&round);
        }
        CHECK(abs(ends[0] - 3000) < 180 && abs(ends[2] - 3000) < 180); // Four deviations.
        CHECK(abs(right - RIGHT_IN_9000[speed]) < 180);
    }
}

static vector_t nearest_cup(const routine_pose_t *pose, vector_t point)
{
    vector_t nearest = pose->cups[0];
    for (int cup = 1; cup < CUPS_COUNT; cup++) {
        nearest = apart(pose->cups[cup], point) < apart(nearest, point) ? pose->cups[cup] : nearest;
    }
    return nearest;
}

static bool is_in_a_hand(const routine_pose_t *pose, vector_t cup)
{
    return apart(pose->hands[LEFT_HAND].at, cup) < MILLIMETRES(4) ||
           apart(pose->hands[RIGHT_HAND].at, cup) < MILLIMETRES(4);
}

static void check_tick(const routine_pose_t *last, const routine_pose_t *pose)
{
    for (int cup = 0; cup < CUPS_COUNT; cup++) {
        vector_t at = pose->cups[cup];
        CHECK(apart(at, pose->cups[(cup + 1) % CUPS_COUNT]) > 2 * CUP_RADIUS);
        CHECK(apart(at, nearest_cup(last, at)) == 0 || is_in_a_hand(pose, at));
        // The ball is wholly under a cup, clear of it, or below its rim.
        fixed_t aside = fixed_length(at.x - pose->ball.x, at.z - pose->ball.z);
        CHECK(aside < CUP_RADIUS - BALL_RADIUS || aside > CUP_RADIUS + BALL_RADIUS ||
              at.y > pose->ball.y + 2 * BALL_RADIUS);
    }
    for (int hand = 0; hand < HAND_COUNT; hand++) {
        CHECK(apart(pose->hands[hand].at, last->hands[hand].at) < MILLIMETRES(60));
    }
}

static void play_step(const routine_t *routine, routine_step_t step, routine_pose_t *last)
{
    for (int ms = 0; ms <= routine_duration(routine, step); ms += TICK_MS) {
        routine_pose_t pose = routine_pose(routine, step, ms);
        check_tick(last, &pose);
        *last = pose;
    }
}

// Knows nothing of which cup is which: in each frame of 16 ms it keeps to the nearest one.
static vector_t follow_by_eye(const routine_t *routine, vector_t watched)
{
    for (int ms = 0; ms <= routine_duration(routine, ROUTINE_SHUFFLE); ms += 16) {
        routine_pose_t pose = routine_pose(routine, ROUTINE_SHUFFLE, ms);
        watched = nearest_cup(&pose, watched);
    }
    return watched;
}

static void test_following_the_drawn_cups_finds_the_paid_one_at_every_speed(void)
{
    random_t random = random_stream(3, "cups");
    routine_t routine = routine_at_rest();
    routine_pose_t last = routine_pose(&routine, ROUTINE_REVEAL, CARRY_MS);
    for (int count = 0; count < 80; count++) {
        cups_round_t round =
            cups_begin(10 + count / 8 * 10, count % 8, cups_ball(&routine.round), &random);
        routine = routine_after(&routine, round);
        vector_t watched = follow_by_eye(&routine, last.ball);
        CHECK_EQ(apart(watched, routine_place(cups_ball(&round))), 0);
        for (routine_step_t step = ROUTINE_COVER; step <= ROUTINE_PICK; step++) {
            play_step(&routine, step, &last);
        }
        cups_pick(&routine.round, count % CUPS_COUNT);
        play_step(&routine, ROUTINE_REVEAL, &last);
        CHECK_EQ(apart(last.ball, watched), 0);
        CHECK(apart(nearest_cup(&last, last.ball), last.ball) > CUP_RADIUS + BALL_RADIUS);
    }
}

int main(void)
{
    RUN(test_swaps_quicken_with_the_stake_and_with_each_win);
    RUN(test_only_the_ball_pays_and_only_one_pick_counts);
    RUN(test_the_ball_ends_anywhere_alike_and_the_watcher_loses_it_at_speed);
    RUN(test_following_the_drawn_cups_finds_the_paid_one_at_every_speed);
    return check_finish();
}
