// A Durak player who remembers the cards. It imagines deals that agree with all it has seen, plays
// each of its moves out in every one, and once the stock is gone solves small endings exactly.
#ifndef BOTS_DURAK_BOT_H
#define BOTS_DURAK_BOT_H
#include "bots/regulars.h"
#include "rules/durak.h"

// A game with everything that one player cannot see taken out.
typedef struct {
    durak_t game; // The other hand holds only its shown cards, and the stock only its trump.
    int hidden_in_hand;
} durak_view_t;

typedef struct {
    durak_view_t view;
    random_t random;
    durak_move_t moves[DURAK_MOST_MOVES];
    int scores[DURAK_MOST_MOVES];
    int move_count;
    int next_move, deals_left;
    durak_t deal; // The one being played out.
    bool solves_endings;
} durak_bot_t;

// As the player whose turn it is sees it.
durak_view_t durak_view(const durak_t *game);
// The game must not be over.
void durak_bot_start(durak_bot_t *bot, durak_view_t view, grade_t grade, uint64_t seed);
// Does one tick's work. True once it has chosen, which takes at most DURAK_BOT_MOST_TICKS.
enum { DURAK_BOT_MOST_TICKS = 200 };
bool durak_bot_think(durak_bot_t *bot);
durak_move_t durak_bot_move(const durak_bot_t *bot);

// A quick player without memory: low cards first, and trumps kept while there is a stock.
durak_move_t durak_thrifty_move(const durak_t *game);
#endif
