// Seeded throws at a full rack, for the referee and the unit tests.
#ifndef REFEREE_BOWLING_TRIALS_H
#define REFEREE_BOWLING_TRIALS_H
#include "base/random.h"
#include "physics/bowling_deck.h"

typedef struct {
    int board_tenths; // Where the ball meets the head pin, which is on board 20 from the right.
    int degrees;      // Its heading, to the left.
    int kilograms;
} entry_t;

typedef struct {
    int strikes, splits, corners; // A corner is a leave with pin 7 or pin 10 in it.
    int pins;
    int64_t exit_x; // The sum of where the ball left the deck.
} tally_t;

// A rolling ball, anywhere within half a board and at 50 to 90% of the power gauge.
static inline bowling_ball_t entering_ball(entry_t entry, random_t *random)
{
    enum { CONTACT = 160 * MILLIMETRE, RUN_UP = 300 * MILLIMETRE, SPEED_KEPT_PERCENT = 84 };
    angle_t heading = ANGLE_FROM_DEGREES(entry.degrees);
    flat_t direction = {-fixed_sin(heading), fixed_cos(heading)};
    int32_t speed = bowling_launch_speed(entry.kilograms, random_between(random, 500, 900));
    flat_t velocity = flat_scaled(direction, speed / 100 * SPEED_KEPT_PERCENT, FIXED_ONE);
    flat_t at = {(200 - entry.board_tenths) * LANE_BOARD / 10, LANE_HEAD_PIN - CONTACT};
    at.x += random_between(random, -LANE_BOARD / 2, LANE_BOARD / 2);
    int32_t run_up = random_between(random, RUN_UP, RUN_UP * 5 / 4);
    at = flat_minus(at, flat_scaled(direction, run_up, FIXED_ONE));
    return (bowling_ball_t){
        .at = at, .velocity = velocity, .roll = velocity, .kilograms = entry.kilograms};
}

static inline tally_t tally_entries(entry_t entry, int count)
{
    enum { CORNERS = 1 << 6 | 1 << 9 };
    random_t random = random_stream(1, "bowling trials");
    tally_t tally = {0};
    for (int trial = 0; trial < count; trial++) {
        pin_deck_t deck;
        pin_deck_rack(&deck, FULL_RACK);
        pin_deck_bowl(&deck, entering_ball(entry, &random));
        int32_t exit_x = 0;
        while (!pin_deck_is_settled(&deck) && (deck.has_ball || pin_deck_standing(&deck))) {
            pin_deck_step(&deck);
            exit_x = deck.ball.at.z < LANE_PIT ? deck.ball.at.x : exit_x;
        }
        unsigned left = pin_deck_standing(&deck);
        tally.strikes += left == 0;
        tally.splits += rack_is_split(left);
        tally.corners += (left & CORNERS) != 0;
        tally.pins += DECK_PINS - count_bits(left);
        tally.exit_x += exit_x;
    }
    return tally;
}
#endif
