// Tasks, achievements and ranks in words, and the choice of which to put before the player.
#ifndef SCENES_JOURNAL_GOALS_H
#define SCENES_JOURNAL_GOALS_H
#include "scenes/inspector.h"
#include "scenes/journal/events.h"

typedef struct {
    const char *id; // For scripts.
    phrase_t words; // What there is to do.
    int64_t progress, goal;
} goal_t;

goal_t goal_of_task(const stage_t *stage, int slot);
goal_t goal_of_achievement(const stage_t *stage, int index);
goal_t goal_of_rank(const stage_t *stage);                     // The next one, or the final.
phrase_t goal_count(const stage_t *stage, const goal_t *goal); // Such as "2 / 5".
const char *achievement_name(const stage_t *stage, int index);

// The open achievement that is furthest along, of one game or with NULL of any that is not closed.
// -1 if there is none.
int goal_nearest_achievement(const stage_t *stage, const char *game);
// At a game: its task, its achievement or the next rank. With NULL, for the hall: the final, a
// task, an achievement or the next rank. Its ID is "none" when nothing is left.
goal_t goal_next(const stage_t *stage, const char *game);

// The script values of the profile's progress.
void goals_inspect(const stage_t *stage, inspector_t *inspector);
#endif
