// Ten-pin scoring and the order of play. Knows pin counts, nothing about physics.
#ifndef RULES_BOWLING_H
#define RULES_BOWLING_H
#include "base/common.h"

enum { BOWLING_PINS = 10, BOWLING_FRAMES = 10, BOWLING_MOST_ROLLS = 21, BOWLING_PENDING = -1 };
enum { BOWLING_PLAYERS = 2 };

typedef struct { // All zeroes is a new game.
    uint8_t pins[BOWLING_MOST_ROLLS];
    uint8_t roll_count;
} bowling_t;

// What a score sheet shows in a frame's boxes: digits, X, / and -.
typedef struct {
    char text[4];
} bowling_marks_t;

// Refuses an impossible roll and leaves the game untouched.
bool bowling_roll(bowling_t *game, int pins);
// The frame, from 1, that the next ball belongs to; 11 when the game is over.
int bowling_frame(const bowling_t *game);
bool bowling_is_over(const bowling_t *game);
// The next ball meets a new rack, rather than what the last ball left.
bool bowling_needs_rack(const bowling_t *game);
// The total through a frame; BOWLING_PENDING while balls are owed to it.
int bowling_total(const bowling_t *game, int frame);
// All that has been earned so far, with as much of each bonus as is known.
int bowling_score(const bowling_t *game);
bowling_marks_t bowling_marks(const bowling_t *game, int frame);
// The mark of the latest ball; 0 before the first.
char bowling_last_mark(const bowling_t *game);
// Whose ball is next, as two players take whole frames in turn; -1 when both have finished.
int bowling_turn(const bowling_t games[BOWLING_PLAYERS]);
#endif
