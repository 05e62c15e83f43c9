// How scenes tell the journal what has happened, and ask it for the player's rank. An event is a
// name such as "bar.drink" that begins with its place's ID; docs/journal.md lists them. It reaches
// the disk in one save with whatever else the same tick changes.
//
// The table kit reports bets, rounds and wins by itself, and the state machine reports visits.
#ifndef SCENES_JOURNAL_EVENTS_H
#define SCENES_JOURNAL_EVENTS_H
#include "scenes/stage.h"

enum { RANK_FIRST = 1, RANK_LAST = 5 };

// These two may be announced at once, so call them when the player sees the thing happen.
void journal_count(stage_t *stage, const char *event);
void journal_best(stage_t *stage, const char *event, int64_t value); // Keeps the highest.
// For an outcome that is decided, and paid for by leaving, before it is shown. It is saved now and
// counted when its game's round has a result, is left or is settled after a crash.
void journal_foresee(stage_t *stage, const char *event);

// Someone has talked to the player or sat down to play them, by their ID in the cast.
void journal_meet(stage_t *stage, const char *person);

// From RANK_FIRST to RANK_LAST. It never falls.
int journal_rank(const stage_t *stage);
const char *journal_rank_name(const stage_t *stage, int rank);
// Whether the player may face the owner: the fourth rank is held and its goal is reached. It stays
// true once it is.
bool journal_is_final_open(const stage_t *stage);
// Gives the last rank. Call it in the tick that pays for the final.
void journal_win_final(stage_t *stage);
#endif
