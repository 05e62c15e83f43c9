// What the profile keeps of a tournament. During a hand it holds the field as it will be if the
// player leaves now, saved together with the prize that this would pay. So after a crash there is
// nothing to work out, and no hand is dealt twice.
#ifndef SCENES_TOURNAMENT_RECORD_H
#define SCENES_TOURNAMENT_RECORD_H
#include "bots/poker_field.h"
#include "scenes/stage.h"

#define TOURNAMENT_ID "tournament"

void record_save(profile_t *profile, const poker_field_t *field);
// False if no tournament is kept, or one that makes no sense.
bool record_load(const profile_t *profile, poker_field_t *field);
// If the player has a place in the tournament that is kept: counts its cup, tells the journal,
// forgets it and returns the place. Otherwise 0. The prize is the ledger's business.
int record_conclude(stage_t *stage);
// The same for one that ended unwatched, with a notice.
void record_conclude_aloud(stage_t *stage);
int record_cups(const profile_t *profile, tournament_kind_t kind);
#endif
