// Ten pins on their strings and the ball that meets them: impulses in the plane of the floor, with
// pins that rock, topple and collide along their length. Units are those of bowling_ball.h.
#ifndef PHYSICS_BOWLING_DECK_H
#define PHYSICS_BOWLING_DECK_H
#include "physics/bowling_pin.h"

enum { DECK_PINS = 10, FULL_RACK = (1 << DECK_PINS) - 1 }; // Bit 0 of a rack is the head pin.
// From the ball's arrival, the pins are counted after this long at the latest.
enum { DECK_LONGEST_SETTLING_MS = 2600 };

typedef struct {
    bowling_ball_t ball;
    pin_t pins[DECK_PINS];
    uint16_t racked; // The pins that are on the deck, fallen or not.
    bool has_ball;
    int settling_ms; // Since the ball reached the pins' end of the lane.
    // Millijoules lost in the last step's contacts: ball on pin, and pin on pin or wall.
    int32_t ball_energy, pin_energy;
} pin_deck_t;

flat_t pin_spot(int index);
// The head pin is down, and a gap parts the pins that stand.
bool rack_is_split(unsigned rack);

// Stands these pins on their spots, with no ball.
void pin_deck_rack(pin_deck_t *deck, unsigned rack);
void pin_deck_bowl(pin_deck_t *deck, bowling_ball_t ball);
// One step of TICK_MS.
void pin_deck_step(pin_deck_t *deck);
// The ball has gone, and nothing more will fall.
bool pin_deck_is_settled(const pin_deck_t *deck);
unsigned pin_deck_standing(const pin_deck_t *deck);
#endif
