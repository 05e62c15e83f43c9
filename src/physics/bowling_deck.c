// Steps the ball and the pins, finds their contacts and says when the pins may be counted.
#include "physics/bowling_deck.h"

#include "physics/bowling_contacts.h"

#include <stdlib.h>

enum { HALF_SPACING = 152400, ROW_SPACING = 263965 };
enum { DECK_BEGINS = LANE_HEAD_PIN - 400 * MILLIMETRE };
enum { BALL_GONE = LANE_CUSHION + BOWLING_BALL_RADIUS };
// Friction times gravity, in millimetres a second squared. It rises once the cascade is over.
enum { EARLY_DRAG = 1400, LATE_DRAG = 5000, CASCADE_MS = 600 };
enum { SHORTEST_SETTLING_MS = 900 };

static const struct {
    int8_t column, row;
} SPOTS[DECK_PINS] = {{0, 0}, {-1, 1}, {1, 1},  {-2, 2}, {0, 2},
                      {2, 2}, {-3, 3}, {-1, 3}, {1, 3},  {3, 3}};

flat_t pin_spot(int index)
{
    return (flat_t){SPOTS[index].column * HALF_SPACING,
                    LANE_HEAD_PIN + SPOTS[index].row * ROW_SPACING};
}

bool rack_is_split(unsigned rack)
{
    unsigned columns = 0;
    for (int index = 0; index < DECK_PINS; index++) {
        columns |= (rack >> index & 1U) << (SPOTS[index].column + 3);
    }
    unsigned lowest = columns & (~columns + 1);
    return !(rack & 1U) && ((columns + lowest) & columns) != 0;
}

void pin_deck_rack(pin_deck_t *deck, unsigned rack)
{
    *deck = (pin_deck_t){.racked = (uint16_t)rack};
    for (int index = 0; index < DECK_PINS; index++) {
        deck->pins[index] = pin_standing_at(pin_spot(index));
    }
}

void pin_deck_bowl(pin_deck_t *deck, bowling_ball_t ball)
{
    deck->ball = ball;
    deck->has_ball = true;
    deck->settling_ms = 0;
}

static bool is_racked(const pin_deck_t *deck, int index)
{
    return deck->racked >> index & 1U;
}

static unsigned find_moving(const pin_deck_t *deck)
{
    unsigned moving = 0;
    for (int index = 0; index < DECK_PINS; index++) {
        moving |= (unsigned)!pin_is_still(&deck->pins[index]) << index;
    }
    return moving;
}

static void move_pins(pin_deck_t *deck, unsigned moving)
{
    int32_t drag = (deck->settling_ms < CASCADE_MS ? EARLY_DRAG : LATE_DRAG) * TICK_MS;
    for (int index = 0; index < DECK_PINS; index++) {
        pin_t *pin = &deck->pins[index];
        if (moving >> index & 1U) {
            pin->is_fallen |= abs(pin->at.x) > LANE_HALF_WIDTH || pin->at.z > LANE_PIT;
            pin_step(pin, drag);
        }
    }
}

static void find_contacts(pin_deck_t *deck, unsigned moving)
{
    bool is_ball_up = deck->has_ball && !deck->ball.is_in_gutter && deck->ball.at.z < LANE_PIT;
    for (int index = 0; is_ball_up && index < DECK_PINS; index++) {
        if (is_racked(deck, index)) {
            deck->ball_energy += collide_ball_with_pin(&deck->ball, &deck->pins[index]);
        }
    }
    for (int first = 0; moving && first < DECK_PINS; first++) {
        for (int second = first + 1; second < DECK_PINS; second++) {
            unsigned pair = 1U << first | 1U << second;
            if ((deck->racked & pair) == pair && (moving & pair)) {
                deck->pin_energy += collide_pins(&deck->pins[first], &deck->pins[second]);
            }
        }
    }
    for (int index = 0; index < DECK_PINS; index++) {
        hold_pin_on_string(&deck->pins[index], pin_spot(index));
        deck->pin_energy += collide_pin_with_walls(&deck->pins[index]);
    }
}

void pin_deck_step(pin_deck_t *deck)
{
    deck->ball_energy = deck->pin_energy = 0;
    if (deck->has_ball) {
        bowling_ball_step(&deck->ball);
        deck->has_ball = deck->ball.at.z < BALL_GONE;
    }
    if (deck->settling_ms == 0 && deck->ball.at.z < DECK_BEGINS) {
        return;
    }
    deck->settling_ms += TICK_MS;
    unsigned moving = find_moving(deck);
    move_pins(deck, moving);
    find_contacts(deck, moving);
}

// Fallen pins that have all but stopped can fell no other.
static bool is_harmless(const pin_t *pin)
{
    return pin_is_still(pin) || (pin->tilt == PIN_FLAT && flat_length(pin->velocity) < METRE / 10 &&
                                 pin->hop == 0 && abs(pin->spin) < FIXED_ONE);
}

bool pin_deck_is_settled(const pin_deck_t *deck)
{
    bool is_quiet = !deck->has_ball && deck->settling_ms >= SHORTEST_SETTLING_MS;
    for (int index = 0; is_quiet && index < DECK_PINS; index++) {
        is_quiet = is_harmless(&deck->pins[index]);
    }
    return is_quiet || deck->settling_ms >= DECK_LONGEST_SETTLING_MS;
}

unsigned pin_deck_standing(const pin_deck_t *deck)
{
    unsigned standing = 0;
    for (int index = 0; index < DECK_PINS; index++) {
        standing |= (unsigned)!deck->pins[index].is_fallen << index;
    }
    return standing & deck->racked;
}
