// Keno's and bingo's returns, and matches between domino players.
#include "bots/domino_bot.h"
#include "referee.h"
#include "rules/bingo.h"
#include "rules/keno.h"

enum { RANDOM_PLAYER = GRADE_COUNT, MOST_MATCHES = 100000 };

static bool reply_percent(query_t *query, int hundredths)
{
    return reply(query, "%d.%02d", hundredths / 100, hundredths % 100);
}

// keno-return PICKS
static bool answer_keno_return(query_t *query)
{
    int picks = 0;
    return take_number(query, 1, KENO_MOST_PICKS, &picks) &&
           reply_percent(query, keno_return(picks));
}

static bool answer_bingo_return(query_t *query)
{
    return reply_percent(query, bingo_return());
}

static domino_move_t choose_move(const domino_match_t *match, int player, random_t *random)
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

// domino-duel PAIR PAIR MATCHES: the matches to 101 that the first pair wins. A pair is 0 (weak),
// 1 (middling), 2 (strong) or 3 (random legal moves).
static bool answer_domino_duel(query_t *query)
{
    int players[DOMINO_PAIRS] = {0};
    int matches = 0;
    if (!take_number(query, 0, RANDOM_PLAYER, &players[0]) ||
        !take_number(query, 0, RANDOM_PLAYER, &players[1]) ||
        !take_number(query, 1, MOST_MATCHES, &matches)) {
        return false;
    }
    random_t random = random_stream(1, "domino-duel");
    int wins = 0;
    for (int played = 0; played < matches; played++) {
        domino_match_t match = {0};
        while (!domino_match_is_over(&match.table)) {
            domino_deal(&match, &random);
            while (match.table.ending == DOMINO_IN_PLAY) {
                int player = players[match.table.turn % DOMINO_PAIRS];
                domino_move(&match, choose_move(&match, player, &random));
            }
        }
        wins += match.table.losing_pair == 1;
    }
    return reply(query, "%d", wins);
}

const query_kind_t draw_queries[] = {
    {"keno-return", answer_keno_return},
    {"bingo-return", answer_bingo_return},
    {"domino-duel", answer_domino_duel},
    {NULL, NULL},
};
