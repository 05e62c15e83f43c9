// The coin's rules, and its path from the table to the paid side.
#include <stdlib.h>

#include "check.h"
#include "scenes/coin/toss.h"

static fixed_t apart(vector_t a, vector_t b)
{
    return fixed_length(fixed_length(a.x - b.x, a.y - b.y), a.z - b.z);
}

static bool is_same(coin_pose_t a, coin_pose_t b)
{
    return apart(a.centre, b.centre) == 0 && a.yaw == b.yaw && a.flip == b.flip && a.tilt == b.tilt;
}

static void test_a_true_call_pays_nineteen_tenths_and_returns_95_percent(void)
{
    CHECK_EQ(coin_payout(&(coin_toss_t){10, COIN_HEADS, COIN_HEADS}), 19);
    CHECK_EQ(coin_payout(&(coin_toss_t){5000, COIN_TAILS, COIN_TAILS}), 9500);
    CHECK_EQ(coin_payout(&(coin_toss_t){10, COIN_HEADS, COIN_TAILS}), 0);
    CHECK_EQ(coin_payout(&(coin_toss_t){10, COIN_TAILS, COIN_HEADS}), 0);
    CHECK(coin_return() > 0.949999 && coin_return() < 0.950001);
}

static void test_the_coin_is_fair(void)
{
    random_t random = random_stream(1, "coin");
    int heads = 0;
    for (int toss = 0; toss < 40000; toss++) {
        heads += coin_toss(10, COIN_HEADS, &random).side == COIN_HEADS;
    }
    CHECK(abs(heads - 20000) < 400); // Four deviations.
}

static void test_each_part_of_a_toss_starts_where_the_last_ended(void)
{
    random_t random = random_stream(2, "coin");
    coin_pose_t lying = coin_lying(COIN_HEADS, 0, 0, 0);
    for (int round = 0; round < 500; round++) {
        coin_side_t side = coin_toss(10, COIN_HEADS, &random).side;
        toss_t toss = toss_plan(lying, side, &random);
        coin_pose_t held = toss_coin(&toss, TOSS_HOLD, TOSS_HOLD_MS);
        CHECK(is_same(toss_coin(&toss, TOSS_FETCH, 0), lying));
        CHECK(is_same(toss_coin(&toss, TOSS_FETCH, TOSS_FETCH_MS), toss_coin(&toss, TOSS_HOLD, 0)));
        CHECK(is_same(held, toss_coin(&toss, TOSS_FLIGHT, 0)));
        lying = toss_coin(&toss, TOSS_FLIGHT, TOSS_FLIGHT_MS);
        CHECK(is_same(lying, toss_coin(&toss, TOSS_REST, 0)));
        CHECK_EQ(lying.flip, side == COIN_HEADS ? 0 : ANGLE_HALF);
        CHECK_EQ(lying.tilt, 0);
    }
}

// The lowest point of the rim, whether the coin is turning over or wobbling.
static fixed_t lowest_point(coin_pose_t pose)
{
    fixed_t lean = max_int(abs(fixed_sin(pose.flip)), abs(fixed_sin(pose.tilt)));
    return pose.centre.y - fixed_mul(COIN_RADIUS, lean);
}

static void test_1701_samples_of_a_flight_are_continuous_with_two_bounces(void)
{
    random_t random = random_stream(3, "coin");
    for (int round = 0; round < 40; round++) {
        toss_t toss = toss_plan(coin_lying(round % 2, 0, 0, 0), round / 2 % 2, &random);
        coin_pose_t last = toss_coin(&toss, TOSS_FLIGHT, 0);
        int touches = 0;
        for (int ms = 1; ms <= 1700; ms++) {
            coin_pose_t pose = toss_coin(&toss, TOSS_FLIGHT, ms);
            CHECK(apart(pose.centre, last.centre) < MILLIMETRES(3));
            CHECK(abs(angle_between(last.flip, pose.flip)) < ANGLE_FROM_DEGREES(4));
            CHECK(abs(angle_between(last.yaw, pose.yaw)) < ANGLE_FROM_DEGREES(1));
            CHECK(abs(angle_between(last.tilt, pose.tilt)) < ANGLE_FROM_DEGREES(1));
            CHECK(lowest_point(pose) >= COIN_TABLE_TOP);
            fixed_t touching = COIN_TABLE_TOP + MILLIMETRES(3);
            touches += lowest_point(pose) < touching && lowest_point(last) >= touching;
            last = pose;
        }
        CHECK_EQ(touches, 3);
        CHECK(is_same(last, toss.to));
    }
}

static void test_the_hand_shows_its_sixteen_poses_in_order_and_carries_the_coin(void)
{
    random_t random = random_stream(4, "coin");
    toss_t toss = toss_plan(coin_lying(COIN_HEADS, 0, 0, 0), COIN_TAILS, &random);
    int pose = 0;
    for (int ms = 0; ms < TOSS_HOLD_MS + TOSS_FLIGHT_MS; ms += TICK_MS) {
        bool is_held = ms < TOSS_HOLD_MS;
        toss_hand_t hand = is_held ? toss_hand(&toss, TOSS_HOLD, ms)
                                   : toss_hand(&toss, TOSS_FLIGHT, ms - TOSS_HOLD_MS);
        CHECK(hand.pose == pose || (hand.pose == pose + 1 && hand.is_shown));
        CHECK_EQ(hand.pose < 10, is_held);
        CHECK(!is_held || apart(hand.grip, toss_coin(&toss, TOSS_HOLD, ms).centre) == 0);
        pose = hand.pose;
    }
    CHECK_EQ(pose, 15);
}

int main(void)
{
    RUN(test_a_true_call_pays_nineteen_tenths_and_returns_95_percent);
    RUN(test_the_coin_is_fair);
    RUN(test_each_part_of_a_toss_starts_where_the_last_ended);
    RUN(test_1701_samples_of_a_flight_are_continuous_with_two_bounces);
    RUN(test_the_hand_shows_its_sixteen_poses_in_order_and_carries_the_coin);
    return check_finish();
}
