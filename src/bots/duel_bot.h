// The duel's dealer and adviser, who are one and the same. It is handed the view, never the shells.
#ifndef BOTS_DUEL_BOT_H
#define BOTS_DUEL_BOT_H
#include "rules/duel.h"

enum { DUEL_BOT_POSITIONS = 12000 };

// Looks ahead shell by shell, as far as about so many positions allow, and weighs every outcome by
// its chance. The gun must be loaded and the duel not over.
int duel_bot_move(const duel_view_t *view, int positions);
#endif
