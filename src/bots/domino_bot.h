// A Kozyol player. It imagines the unseen tiles dealt in ways that agree with every knock so far,
// plays each of its moves out in each such world, and keeps the one that did best.
#ifndef BOTS_DOMINO_BOT_H
#define BOTS_DOMINO_BOT_H
#include "bots/regulars.h"
#include "rules/dominoes.h"

typedef struct {
    domino_view_t view;
    random_t random;
    domino_move_t moves[DOMINO_MOST_MOVES];
    int merits[DOMINO_MOST_MOVES];
    int move_count;
    int worlds_left;
} domino_bot_t;

void domino_bot_begin(domino_bot_t *bot, const domino_view_t *view, grade_t grade, uint64_t seed);
// One tick's work, which is bounded. True once the choice is made.
bool domino_bot_think(domino_bot_t *bot);
domino_move_t domino_bot_choice(const domino_bot_t *bot);

// Deals the tiles that the view does not show. Nobody gets a number that they have knocked on.
domino_match_t domino_imagine(const domino_view_t *view, random_t *random);
#endif
