// The five ranks, and the renown that earns them.
#ifndef PROFILE_RANKS_H
#define PROFILE_RANKS_H
#include "profile/journal.h"

enum { RANK_FIRST = 1, RANK_LAST = 5 };
enum { RENOWN_FOR_TASK = 20, RENOWN_FOR_PERSON = 2 };

int ranks_held(const journal_t *journal);
// The renown that gives a rank. For the last, it only opens the final.
int ranks_threshold(int rank);
// About a point for every ten seconds that a round of the game takes.
int ranks_renown_for_round(const char *game);
int ranks_renown_for_achievement(int reward);
// Gives whatever the renown has earned.
void ranks_promote(journal_t *journal);
#endif
