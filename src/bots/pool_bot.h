// Billiard opponents. They try shots on a copy of the match, pick the one that does best under
// their own unsteadiness, and then play it with that unsteadiness.
#ifndef BOTS_POOL_BOT_H
#define BOTS_POOL_BOT_H
#include "bots/pool_match.h"
#include "bots/regulars.h"

typedef struct {
    // The decision: one move, or a placement and then a shot.
    pool_move_t moves[2];
    int move_count;
    pool_shot_t intended; // The shot before the hand's error, for the adviser to show.
    bool is_safety;       // It does not expect to pot.
} pool_bot_t;

// For whoever acts now, on a table at rest. It takes one number from `random`, the bots' stream.
// GRADE_MIDDLING plays like a fair amateur, and stands in for the player.
void pool_bot_start(pool_bot_t *bot, const pool_match_t *match, grade_t grade, random_t *random);
// A tick's worth of thought about the same, unchanged match. True once it has decided.
bool pool_bot_think(pool_bot_t *bot, const pool_match_t *match);
#endif
