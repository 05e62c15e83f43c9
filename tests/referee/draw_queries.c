// Keno's and bingo's returns, and matches between domino players.
#include "domino_match.h"
#include "referee.h"
#include "rules/bingo.h"
#include "rules/keno.h"

enum { MOST_MATCHES = 100000 };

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
    return reply(query, "%d", play_domino_matches(players, matches));
}

const query_kind_t draw_queries[] = {
    {"keno-return", answer_keno_return},
    {"bingo-return", answer_bingo_return},
    {"domino-duel", answer_domino_duel},
    {NULL, NULL},
};
