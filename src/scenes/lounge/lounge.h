// The life of the bowling room: its eight lanes, the games that guests play on three of them, and
// the company for the player's own match. These calls are for the scene whose row has the ambient.
#ifndef SCENES_LOUNGE_LOUNGE_H
#define SCENES_LOUNGE_LOUNGE_H
#include "scenes/bowling/lane.h"
#include "scenes/scene.h"

extern const ambient_t lounge_ambient;

// From `lounge_bowl`, at a tempo of 100.
enum { LOUNGE_PICK_UP_MS = 1400, LOUNGE_RELEASE_MS = 3700 };

// The lounge draws every lane, and ticks only its own three.
lane_t *lounge_lane(const stage_t *stage, int index);
// The guest of this grade who has no lane of their own.
regular_t lounge_opponent(grade_t grade);

// The opponent and two spectators come to the lane. Call it again to change the opponent.
void lounge_gather(const stage_t *stage, int lane, regular_t opponent);
// The opponent fetches the ball and throws. `tempo` is a percentage of the usual speed.
void lounge_bowl(const stage_t *stage, int tempo);
void lounge_set_tempo(const stage_t *stage, int tempo);
// After anybody's roll: they cheer or chat, and an opponent who has thrown walks back.
void lounge_react(const stage_t *stage, bool is_good);
void lounge_dismiss(const stage_t *stage);
#endif
