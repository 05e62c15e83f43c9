// Which two cards are worth entering a hold'em pot with, before anybody has raised.
#ifndef BOTS_POKER_OPENINGS_H
#define BOTS_POKER_OPENINGS_H
#include "rules/poker.h"

enum { SHORT_STACK_BIG_BLINDS = 12 };

// The share of all starting hands that are better, per mille.
int opening_standing(const card_t cards[2]);
// What the seat can lose in this hand: its own chips, or those of the richest rival still in it.
int64_t opening_depth(const poker_table_t *table, int seat);
// The share of hands to go all in with, per mille. It grows as the stack shrinks, and shrinks with
// each rival who may call.
int opening_shove_range(const poker_table_t *table, int seat);
// The same for a small raise from a deep stack.
int opening_raise_range(const poker_table_t *table);
#endif
