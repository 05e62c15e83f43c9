// Which cards to replace in five-card draw.
#ifndef BOTS_POKER_DISCARDS_H
#define BOTS_POKER_DISCARDS_H
#include "rules/poker_rank.h"

// A bit for each card to throw. Keeps a made hand, draws to four of a suit or an open straight, and
// otherwise keeps what is matched or high.
int poker_discards(const card_t cards[POKER_HAND_SIZE]);
#endif
