// Whole matches of dominoes between bots and random players, for the referee and the unit tests.
#ifndef REFEREE_DOMINO_MATCH_H
#define REFEREE_DOMINO_MATCH_H
#include "bots/domino_bot.h"

// After the three grades of the bot.
enum { RANDOM_PLAYER = GRADE_COUNT };

static inline domino_move_t choose_domino_move(const domino_match_t *match, int player,
                                               random_t *random)
{
    domino_view_t view = domino_view(match);
    if (player == RANDOM_PLAYER) {
        domino_move_t moves[DOMINO_MOST_MOVES];
        return moves[random_below(random, domino_list_moves(&view.table, view.hand, moves))];
    }
    domino_bot_t bot;
    domino_bot_begin(&bot, &view, (grade_t)player, random_next(random));
    while (!domino_bot_think(&bot)) {
    }
    return domino_bot_choice(&bot);
}

// How many matches to 101 the first pair wins.
static inline int play_domino_matches(const int players[DOMINO_PAIRS], int matches)
{
    random_t random = random_stream(1, "domino-duel");
    int wins = 0;
    for (int played = 0; played < matches; played++) {
        domino_match_t match = {0};
        while (!domino_match_is_over(&match.table)) {
            domino_deal(&match, &random);
            while (match.table.ending == DOMINO_IN_PLAY) {
                int player = players[match.table.turn % DOMINO_PAIRS];
                domino_move(&match, choose_domino_move(&match, player, &random));
            }
        }
        wins += match.table.losing_pair == 1;
    }
    return wins;
}
#endif
