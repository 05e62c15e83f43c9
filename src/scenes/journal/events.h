// How scenes tell the journal what has happened, and ask it for the player's rank. An event is a
// name such as "bar.drink" that begins with its place's ID; docs/journal.md lists them. It reaches
// the disk in one save with whatever else the same tick changes.
//
// The table kit reports bets, rounds, wins and dealers by itself, and the state machine "ID.visit".
#ifndef SCENES_JOURNAL_EVENTS_H
#define SCENES_JOURNAL_EVENTS_H
#include "profile/progress.h"
#include "scenes/stage.h"

// The profile's journal, turned to today's tasks.
journal_t *journal_today(stage_t *stage);

// These two may be announced at once, so call them when the player sees the thing happen.
void journal_count(stage_t *stage, const char *event);
void journal_best(stage_t *stage, const char *event, int64_t value); // Keeps the highest.
// For an outcome that is decided, and paid for by leaving, before it is shown. It is saved now and
// counted when its game's round has a result, is left or is settled after a crash.
void journal_foresee(stage_t *stage, const char *event);

// For a game that does without the table kit. `true_return` is a share such as 0.973, or negative
// if there is none. A round that is left is its own bet.
void journal_bet(stage_t *stage, const char *game, int64_t stake, int64_t gross,
                 double true_return);
void journal_round(stage_t *stage, const char *game, int64_t staked, int64_t gross);
void journal_round_left(stage_t *stage, const char *game, int64_t staked, int64_t gross);

// People go by their ID in the cast, which may be NULL. A line heard and a round played are
// meetings too.
void journal_meet(stage_t *stage, const char *person);
void journal_talk(stage_t *stage, const char *person);
void journal_play_with(stage_t *stage, const char *person);

// From RANK_FIRST to RANK_LAST. It never falls.
int journal_rank(const stage_t *stage);
const char *journal_rank_name(const stage_t *stage, int rank);
// Whether the player may face the owner: the fourth rank is held and its goal is reached. It stays
// true once it is.
bool journal_is_final_open(const stage_t *stage);
// Gives the last rank. Call it in the tick that pays for the final.
void journal_win_final(stage_t *stage);
#endif
