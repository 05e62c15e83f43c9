// What anybody at the table can learn of a player by watching their moves.
#ifndef BOTS_POKER_HABITS_H
#define BOTS_POKER_HABITS_H
#include "rules/poker.h"

enum { PER_MILLE = 1000 };
// A player with so much credit is taken to hold the best of one more random hand.
enum { CREDIT_UNIT = 16 };

typedef struct {
    int chances, raises; // Turns on which they could raise, and did.
    int bets_faced, folds;
} poker_tally_t;

typedef struct { // All zeroes is a stranger.
    poker_tally_t first_street, later_streets;
    int credit;            // For the strength that they have shown in this hand.
    int hands, idle_hands; // Dealt in all, and folded at once in a row.
    int64_t net;
} poker_habits_t;

// Call it before the move is made, with the habits of the seat whose turn it is.
void poker_habits_note(poker_habits_t *habits, const poker_table_t *table, poker_move_t move);
// Old bets say less about a hand once new cards have come.
void poker_habits_fade(poker_habits_t *habits);
// How often they fold to a bet on this street, per mille.
int poker_fold_rate(const poker_habits_t *habits, int street);
// What a call on this street would add to their credit.
int poker_call_credit(const poker_habits_t *habits, int street);
#endif
