// A roll is counted once, when its pins have settled; the machinery after it only shows that.
#include "scenes/bowling/lane.h"

enum { STRONG_BALL_PINS = 9 };

static void begin_phase(lane_t *lane, lane_phase_t phase)
{
    lane->phase = phase;
    lane->phase_ms = 0;
    lane->is_motor_heard = false;
}

void lane_open(lane_t *lane, int index)
{
    *lane = (lane_t){.index = index, .standing = FULL_RACK};
    pin_deck_rack(&lane->deck, FULL_RACK);
}

void lane_start_game(lane_t *lane, regular_t first, regular_t second)
{
    lane_open(lane, lane->index);
    lane->has_game = true;
    lane->bowlers[0] = first;
    lane->bowlers[1] = second;
}

bool lane_throw(lane_t *lane, bowling_throw_t shot)
{
    int bowler = bowling_turn(lane->cards);
    if (lane->phase != LANE_READY || !lane->has_game || bowler < 0) {
        return false;
    }
    lane->last = (lane_roll_t){.bowler = bowler, .shot = shot, .faced = lane->standing};
    lane->taken_kg = shot.kilograms;
    lane->is_ball_held = false;
    pin_deck_bowl(&lane->deck, bowling_ball_launch(shot));
    begin_phase(lane, LANE_ROLLING);
    return true;
}

static void start_return(lane_t *lane)
{
    pin_deck_rack(&lane->deck, lane->standing);
    begin_phase(lane, LANE_RETURNING);
}

static void count_pins(lane_t *lane)
{
    bowling_t *card = &lane->cards[lane->last.bowler];
    unsigned left = pin_deck_standing(&lane->deck);
    lane->last.pins = count_bits(lane->standing) - count_bits(left);
    bowling_roll(card, lane->last.pins);
    lane->last.mark = bowling_last_mark(card);
    lane->standing = bowling_needs_rack(card) ? FULL_RACK : left;
    lane->deck.ball_energy = lane->deck.pin_energy = 0;
    if (lane->last.pins == 0 && !bowling_needs_rack(card)) {
        start_return(lane);
    } else {
        begin_phase(lane, LANE_RESETTING);
    }
}

lane_event_t lane_tick(lane_t *lane)
{
    lane->phase_ms += lane->phase == LANE_READY ? 0 : TICK_MS;
    if (lane->phase == LANE_ROLLING) {
        pin_deck_step(&lane->deck);
        if (pin_deck_is_settled(&lane->deck)) {
            count_pins(lane);
            return LANE_COUNTED;
        }
    } else if (lane->phase == LANE_RESETTING && lane->phase_ms >= LANE_RESET_MS) {
        start_return(lane);
    } else if (lane->phase == LANE_RETURNING && lane->phase_ms >= LANE_RETURN_MS) {
        begin_phase(lane, LANE_READY);
        return LANE_RETURNED;
    }
    return LANE_NOTHING;
}

bool lane_roll_is_good(const lane_roll_t *roll)
{
    return roll->mark == 'X' || roll->mark == '/' || roll->pins >= STRONG_BALL_PINS;
}
