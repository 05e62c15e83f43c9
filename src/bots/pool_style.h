// How each grade of billiard player strikes a ball and values what a shot leaves.
#ifndef BOTS_POOL_STYLE_H
#define BOTS_POOL_STYLE_H
#include "bots/pool_sight.h"
#include "bots/regulars.h"

typedef struct {
    // Standard deviations of the hand's error: microradians, thousandths of the speed and
    // thousandths of the ball's radius.
    int aim_error, speed_error, tip_error;
    // The breadth of the search.
    int openings, strokes, safeties, finalists, rehearsals;
    int foresight; // The weight of the next shot, in percent.
} pool_style_t;

pool_style_t pool_style(grade_t grade, pool_game_t game);
// The shot as the hand really plays it; always a legal stroke.
pool_shot_t pool_style_execute(const pool_style_t *style, const pool_table_t *table,
                               pool_shot_t shot, random_t *random);
// The chance in thousandths of potting it with a stroke of this speed.
int pool_style_chance(const pool_style_t *style, const pool_opening_t *opening, int speed);
// The same for the easiest pot that the player to shoot has. Adds its cost to `work`.
int pool_style_prospect(const pool_style_t *style, const pool_match_t *match, int *work);
// What the shot that has just been judged was worth to its player. Adds its cost to `work`.
int pool_style_value(const pool_style_t *style, const pool_match_t *match, int *work);
#endif
