// One decision of a poker bot or the adviser, from its own view and the table's public habits.
#ifndef BOTS_POKER_BOT_H
#define BOTS_POKER_BOT_H
#include "bots/poker_equity.h"
#include "bots/poker_styles.h"

enum { POKER_WORK_PER_TICK = 12000 };

typedef struct {
    poker_equity_t equity;
    poker_style_t style; // As the mood has bent it.
    int fold_chance;     // That a bet makes everybody fold, per mille.
    bool is_bored;
    int paid_places; // Of a tournament, where short stacks and the bubble count; otherwise 0.

    // The conclusion.
    bool is_done;
    poker_move_t move;
    int share, price; // Per mille: the hand's equity, and what the pot odds ask for.
    bool is_bluff;
    bool is_strong; // Far ahead of an even share.
} poker_thought_t;

// It must be the turn of the view's seat. `habits` is by seat.
void poker_think_begin(poker_thought_t *thought, const poker_view_t *view,
                       const poker_habits_t *habits, const poker_style_t *style, random_t random);
// Goes on until `*work` is spent. True once the move is chosen, which is always a legal one.
bool poker_think(poker_thought_t *thought, int *work);
#endif
