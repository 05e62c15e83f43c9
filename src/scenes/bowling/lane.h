// One lane with its game: the ball and pins, the scorer, the pinsetter and the return. It runs by
// itself from a throw until it is ready for the next, and knows nothing of who throws.
#ifndef SCENES_BOWLING_LANE_H
#define SCENES_BOWLING_LANE_H
#include "bots/regulars.h"
#include "physics/bowling_deck.h"
#include "rules/bowling.h"
#include "scenes/bowling/alley.h"

enum { LANE_RESET_MS = 5200, LANE_RETURN_MS = 2800 };
#define LANE_PLAYER REGULAR_COUNT // Among the bowlers: the player, rather than a guest.

typedef enum { LANE_READY, LANE_ROLLING, LANE_RESETTING, LANE_RETURNING } lane_phase_t;

typedef enum {
    LANE_NOTHING,
    LANE_COUNTED,  // The pins have settled and the roll is on the card: see `last`.
    LANE_RETURNED, // The ball is in the tray, and the lane is ready or its game is over.
} lane_event_t;

typedef struct {
    int bowler; // 0 or 1.
    bowling_throw_t shot;
    unsigned faced; // The rack before it.
    int pins;
    char mark; // As on the sheet: X, /, - or a digit.
} lane_roll_t;

typedef struct {
    int index;
    bool has_game;
    regular_t bowlers[BOWLING_PLAYERS];
    bowling_t cards[BOWLING_PLAYERS]; // `bowling_turn` says who is next.
    lane_phase_t phase;
    int phase_ms;
    pin_deck_t deck;
    lane_roll_t last;  // The roll that is under way, or else the one before.
    unsigned standing; // What the next ball faces; it changes when a roll is counted.
    int taken_kg;      // The ball that is off the rack, or 0. A throw sets it.
    bool is_ball_held; // The caller sets it on picking the ball out of the tray; a throw clears it.
    int impact_rest_ms; // Until another impact may be heard.
    int32_t unheard_energy;
    bool is_motor_heard; // The pinsetter's or the return's sound is playing.
    bool has_crashed;    // This roll has made its one heavy sound.
} lane_t;

// A free lane with a full rack.
void lane_open(lane_t *lane, int index);
void lane_start_game(lane_t *lane, regular_t first, regular_t second);
// The ball leaves the foul line now. Refused unless the lane is ready and its game unfinished.
bool lane_throw(lane_t *lane, bowling_throw_t shot);
// Advances by TICK_MS.
lane_event_t lane_tick(lane_t *lane);
// A strike, a spare or a strong first ball.
bool lane_roll_is_good(const lane_roll_t *roll);
#endif
