// Billiard opponents. They try shots on a copy of the match, pick the one that does best under
// their own unsteadiness, and then play it with that unsteadiness.
#ifndef BOTS_POOL_BOT_H
#define BOTS_POOL_BOT_H
#include "bots/pool_style.h"

enum { POOL_MOST_FINALISTS = 8 };

typedef enum {
    POOL_BOT_LOOKING,
    POOL_BOT_AIMING,     // Corrects an opening's aim for throw and curve.
    POOL_BOT_POTTING,    // Plays it to the end.
    POOL_BOT_DEFENDING,  // Tries shots that only have to be legal.
    POOL_BOT_REHEARSING, // Plays the best of them all with an unsteady hand.
    POOL_BOT_DECIDED
} pool_bot_task_t;

typedef struct {
    pool_point_t from; // Of the struck ball.
    pool_shot_t shot;
    pool_call_t call;
    bool is_safety;
    int value;
} pool_plan_t;

typedef struct {
    pool_plan_t best[POOL_MOST_FINALISTS];
    int count;
} pool_plans_t;

typedef struct {
    // The decision: one move, or a placement and then a shot.
    pool_move_t moves[2];
    int move_count;
    pool_shot_t intended; // The shot before the hand's error, for the adviser to show.
    bool is_safety;       // It does not expect to pot.

    // The search, which can stop after any event of any trial.
    pool_style_t style;
    random_t random;
    pool_bot_task_t task;
    int step; // Within the task.
    int work, ticks;
    pool_openings_t openings;
    pool_plans_t pots, safeties;
    pool_plan_t plan;
    pool_match_t trial;
    int corrections;
    pool_aim_t last_aim;
    int64_t last_miss;
    int best_total, total;
    pool_plan_t choice;
} pool_bot_t;

// For whoever acts now, on a table at rest. It takes one number from `random`, the bots' stream.
// GRADE_MIDDLING plays like a fair amateur, and stands in for the player.
void pool_bot_start(pool_bot_t *bot, const pool_match_t *match, grade_t grade, random_t *random);
// A tick's worth of thought about the same, unchanged match. True once it has decided.
bool pool_bot_think(pool_bot_t *bot, const pool_match_t *match);
#endif
