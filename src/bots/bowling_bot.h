// A bowler who knows where to aim and misses as a person would. Chance enters only here: a throw,
// once chosen, is followed exactly.
#ifndef BOTS_BOWLING_BOT_H
#define BOTS_BOWLING_BOT_H
#include "base/random.h"
#include "bots/regulars.h"
#include "physics/bowling_deck.h"

// Where the ball should arrive to clear these pins: the pocket, or the best line for a spare.
flat_t bowling_target(unsigned standing, hook_t hook);
// Always with the usual ball. Strong players hook their first ball.
bowling_throw_t bowling_bot_throw(grade_t grade, unsigned standing, random_t *random);
#endif
