// The ball, the pins and their contacts, against mechanics worked out by hand.
#include "../referee/bowling_trials.h"
#include "check.h"
#include "physics/bowling_contacts.h"

#include <stdlib.h>

static bool is_near(int64_t value, int64_t expected, int64_t tolerance)
{
    return llabs(value - expected) <= tolerance;
}

static pin_deck_t bowled(unsigned rack, bowling_throw_t shot)
{
    pin_deck_t deck;
    pin_deck_rack(&deck, rack);
    pin_deck_bowl(&deck, bowling_ball_launch(shot));
    return deck;
}

static unsigned settle(pin_deck_t *deck)
{
    while (!pin_deck_is_settled(deck)) {
        pin_deck_step(deck);
    }
    return pin_deck_standing(deck);
}

static pin_t lying(flat_t at, flat_t direction)
{
    pin_t pin = pin_standing_at(at);
    pin.lean = flat_scaled(direction, PIN_FLAT, 1);
    pin_step(&pin, METRE);
    return pin;
}

static void test_every_ball_leaves_with_the_same_work_whatever_the_aim(void)
{
    CHECK_EQ(bowling_launch_speed(6, 0), 3 * METRE);
    CHECK_EQ(bowling_launch_speed(6, FULL_POWER), 9 * METRE);
    for (int kilograms = 4; kilograms <= 7; kilograms++) {
        bowling_ball_t ball = bowling_ball_launch((bowling_throw_t){kilograms, METRE, 500, 0});
        int64_t microjoules = flat_dot(ball.velocity, ball.velocity) / METRE * kilograms / 2;
        CHECK(is_near(microjoules, 108000000, 500)); // 6 kg at 6 m/s.
    }
}

// Head on, a ball keeps (m - 0.8) / (m + 1.6) of its speed.
static void test_an_impact_keeps_momentum_and_has_restitution_one_half(void)
{
    static const int KEPT_THOUSANDTHS[] = {571, 636, 684, 721};
    static const int DEFLECTION_TENTHS[] = {128, 100, 82, 70}; // Degrees, 60 mm off centre.
    for (int kilograms = 4; kilograms <= 7; kilograms++) {
        bowling_ball_t ball = {{0, -150000}, {0, 8 * METRE}, .kilograms = kilograms};
        pin_t pin = pin_standing_at((flat_t){0, 0});
        CHECK(collide_ball_with_pin(&ball, &pin) > 0);
        CHECK(is_near(ball.velocity.z / 8000, KEPT_THOUSANDTHS[kilograms - 4], 1));
        CHECK(is_near(pin.velocity.z - ball.velocity.z, 4 * METRE, 1000));
        CHECK(is_near((int64_t)ball.velocity.z * kilograms * 10 + (int64_t)pin.velocity.z * 16,
                      (int64_t)kilograms * 80 * METRE, 20000));
        CHECK_EQ(collide_ball_with_pin(&ball, &pin), 0); // They are parting now.

        ball = (bowling_ball_t){{60000, -135000}, {0, 8 * METRE}, .kilograms = kilograms};
        pin = pin_standing_at((flat_t){0, 0});
        collide_ball_with_pin(&ball, &pin);
        int tenths = fixed_atan2(ball.velocity.x, ball.velocity.z) * 3600 / ANGLE_TURN;
        CHECK(is_near(tenths, DEFLECTION_TENTHS[kilograms - 4], 2));
        CHECK(flat_dot(ball.velocity, ball.velocity) * kilograms * 10 +
                  flat_dot(pin.velocity, pin.velocity) * 16 <
              (int64_t)64 * METRE * METRE * kilograms * 10);
    }
}

static void test_a_nudged_pin_rocks_back_and_a_struck_one_falls(void)
{
    for (int is_hard = 0; is_hard <= 1; is_hard++) {
        bowling_ball_t ball = {{0, -168000}, {0, is_hard ? METRE : METRE / 9}, .kilograms = 6};
        pin_t pin = pin_standing_at((flat_t){0, 0});
        collide_ball_with_pin(&ball, &pin);
        fixed_t farthest = 0;
        for (int step = 0; step < 3 * TICKS_PER_SECOND; step++) {
            pin_step(&pin, 10000);
            farthest = max_int(farthest, pin.tilt);
        }
        CHECK(farthest > FIXED_ONE / 30 && pin_is_still(&pin));
        CHECK_EQ(pin.is_fallen, is_hard);
    }
}

static void test_the_faintest_lean_has_a_unit_axis(void)
{
    for (int rate = -2000; rate < 0; rate += 250) {
        pin_t pin = pin_standing_at((flat_t){0, 0});
        pin.lean_rate = (flat_t){rate, rate * 5};
        pin.spin = -FIXED_ONE;
        pin_step(&pin, 1);
        CHECK(is_near(flat_length(pin.axis), FIXED_ONE, 3));
    }
}

static void test_a_fallen_pin_strikes_with_its_head_again_and_again(void)
{
    pin_t sweeper = lying((flat_t){0, 0}, (flat_t){1, 0});
    CHECK(sweeper.is_fallen);
    for (int blow = 0; blow < 2; blow++) {
        pin_t standing = pin_standing_at(flat_add(sweeper.at, (flat_t){200000, 70000}));
        sweeper.velocity = (flat_t){0, 3 * METRE};
        sweeper.spin = 0;
        CHECK(collide_pins(&sweeper, &standing) > 0);
        CHECK(standing.velocity.z > 0 && sweeper.spin > 0);
    }
}

static void test_an_overlap_is_parted_without_a_second_impulse(void)
{
    pin_t first = pin_standing_at((flat_t){0, 0});
    pin_t second = pin_standing_at((flat_t){100000, 0});
    second.velocity.x = METRE / 10;
    CHECK_EQ(collide_pins(&first, &second), 0);
    CHECK(first.velocity.x == 0 && second.velocity.x == METRE / 10);
    CHECK(second.at.x - first.at.x > 100000);
}

static void test_a_gutter_keeps_its_ball_and_removed_pins_are_not_there(void)
{
    pin_deck_t deck = bowled(FULL_RACK, (bowling_throw_t){6, 2 * METRE, 700, HOOK_LEFT});
    CHECK_EQ(settle(&deck), FULL_RACK);
    CHECK(deck.ball.is_in_gutter && deck.ball.at.x > LANE_HALF_WIDTH);
    deck = bowled(1 << 9, (bowling_throw_t){6, 0, 700, HOOK_NONE});
    CHECK_EQ(settle(&deck), 1 << 9);
    CHECK_EQ(deck.ball.at.x, 0);
    deck = bowled(0, (bowling_throw_t){6, 0, 0, HOOK_NONE});
    CHECK_EQ(settle(&deck), 0);
}

static void test_a_hook_skids_on_the_oil_and_enters_at_four_to_six_degrees(void)
{
    bowling_throw_t shot = {6, 0, 720, HOOK_LEFT};
    shot.aim = bowling_aim_at(shot, (flat_t){66000, LANE_HEAD_PIN});
    bowling_ball_t ball = bowling_ball_launch(shot);
    while (ball.at.z < LANE_HEAD_PIN - 160000) {
        CHECK(ball.at.z > 11 * METRE || ball.velocity.x > 0);
        bowling_ball_step(&ball);
    }
    int tenths = fixed_atan2(-ball.velocity.x, ball.velocity.z) * 3600 / ANGLE_TURN;
    CHECK_EQ(clamp_int(tenths, 40, 60), tenths);
    CHECK(is_near(ball.at.x, 66000, 4000) && !ball.is_in_gutter);
}

static void check_bounds(const pin_deck_t *deck)
{
    for (int index = 0; index < DECK_PINS; index++) {
        const pin_t *pin = &deck->pins[index];
        pin_bead_t beads[PIN_BEADS];
        pin_place_beads(pin, beads);
        CHECK(flat_length(flat_minus(pin->at, pin_spot(index))) <= PIN_TETHER + 1000);
        for (int bead = 0; bead < PIN_BEADS; bead++) {
            flat_t centre = flat_add(pin->at, beads[bead].offset);
            CHECK(abs(centre.x) + beads[bead].radius <= LANE_KICKBACK);
            CHECK(centre.z + beads[bead].radius <= LANE_CUSHION);
        }
    }
}

static void throw_within_bounds(bowling_throw_t shot)
{
    pin_deck_t deck = bowled(FULL_RACK, shot);
    while (!pin_deck_is_settled(&deck)) {
        pin_deck_step(&deck);
        if (deck.settling_ms > 0) {
            check_bounds(&deck);
        }
    }
    CHECK(deck.settling_ms <= DECK_LONGEST_SETTLING_MS && !deck.has_ball);
}

static void test_every_throw_settles_within_the_walls_and_the_strings(void)
{
    for (int aim = -10; aim <= 10; aim++) {
        for (int power = 0; power <= FULL_POWER; power += FULL_POWER / 2) {
            throw_within_bounds((bowling_throw_t){6, aim * 50000, power, HOOK_NONE});
        }
        for (int kilograms = 4; kilograms <= 7; kilograms++) {
            throw_within_bounds((bowling_throw_t){kilograms, aim * 23000, FULL_POWER, HOOK_NONE});
        }
    }
}

static void test_the_count_waits_for_a_pin_that_is_still_toppling(void)
{
    pin_deck_t deck = bowled(1, (bowling_throw_t){6, 2 * METRE, 700, HOOK_NONE});
    while (deck.has_ball || deck.settling_ms < 880) {
        pin_deck_step(&deck);
    }
    deck.pins[0].lean_rate.x = 5 * FIXED_ONE / 2;
    CHECK_EQ(settle(&deck), 0);
}

static void test_splits(void)
{
    CHECK(rack_is_split(1 << 6 | 1 << 9) && rack_is_split(1 << 2 | 1 << 9));
    CHECK(!rack_is_split(1 << 5 | 1 << 9) && !rack_is_split(1 << 1 | 1 << 7));
    CHECK(!rack_is_split(1 | 1 << 6 | 1 << 9) && !rack_is_split(0));
}

static void test_pins_fall_as_on_a_real_lane(void)
{
    enum { THROWS = 50 };
    tally_t hooked = tally_entries((entry_t){170, 5, 6}, THROWS);
    tally_t straight = tally_entries((entry_t){170, 0, 6}, THROWS);
    tally_t head_on = tally_entries((entry_t){200, 0, 6}, THROWS);
    tally_t light = tally_entries((entry_t){150, 5, 6}, THROWS);
    CHECK(hooked.strikes >= THROWS * 7 / 10 && hooked.strikes > straight.strikes);
    CHECK(is_near(straight.strikes, THROWS / 2, THROWS / 5));
    CHECK(head_on.splits > 2 * head_on.strikes && head_on.splits > THROWS / 3);
    CHECK(light.corners > THROWS / 3 && light.strikes < THROWS / 2);
    CHECK(tally_entries((entry_t){170, 5, 4}, 10).exit_x >
          tally_entries((entry_t){170, 5, 7}, 10).exit_x);
}

int main(void)
{
    RUN(test_every_ball_leaves_with_the_same_work_whatever_the_aim);
    RUN(test_an_impact_keeps_momentum_and_has_restitution_one_half);
    RUN(test_a_nudged_pin_rocks_back_and_a_struck_one_falls);
    RUN(test_the_faintest_lean_has_a_unit_axis);
    RUN(test_a_fallen_pin_strikes_with_its_head_again_and_again);
    RUN(test_an_overlap_is_parted_without_a_second_impulse);
    RUN(test_a_gutter_keeps_its_ball_and_removed_pins_are_not_there);
    RUN(test_a_hook_skids_on_the_oil_and_enters_at_four_to_six_degrees);
    RUN(test_every_throw_settles_within_the_walls_and_the_strings);
    RUN(test_the_count_waits_for_a_pin_that_is_still_toppling);
    RUN(test_splits);
    RUN(test_pins_fall_as_on_a_real_lane);
    return check_finish();
}
