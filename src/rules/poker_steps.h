// What the engine's three files ask of one another. Others use poker.h.
#ifndef RULES_POKER_STEPS_H
#define RULES_POKER_STEPS_H
#include "rules/poker.h"

void poker_open_first_round(poker_table_t *table);
void poker_open_later_round(poker_table_t *table);
// Carries out a legal fold, call, raise or bring-in, and passes the turn or ends the round.
void poker_bet(poker_table_t *table, poker_move_t move);
// Finds the winners, turns up the hands that must be shown and pays.
void poker_pay_pots(poker_hand_t *hand);
#endif
