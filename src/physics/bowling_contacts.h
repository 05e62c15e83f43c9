// Contacts of a pin with the ball, another pin, the walls and its string. Each is resolved where
// it began within the step, and returns the millijoules that it cost.
#ifndef PHYSICS_BOWLING_CONTACTS_H
#define PHYSICS_BOWLING_CONTACTS_H
#include "physics/bowling_pin.h"

int32_t collide_ball_with_pin(bowling_ball_t *ball, pin_t *pin);
int32_t collide_pins(pin_t *first, pin_t *second);
// Keeps the whole of the pin between the kickbacks and short of the cushion.
int32_t collide_pin_with_walls(pin_t *pin);
// The string is slack up to PIN_TETHER from the spot, and then takes away only outward motion.
void hold_pin_on_string(pin_t *pin, flat_t spot);
#endif
