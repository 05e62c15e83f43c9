// The achievements: what each asks for and pays, and how far a journal has got with it.
#ifndef PROFILE_ACHIEVEMENTS_H
#define PROFILE_ACHIEVEMENTS_H
#include "profile/journal.h"

enum { ACHIEVEMENT_CHAPTERS = 5, ACHIEVEMENTS_PER_CHAPTER = 12 };
enum { ACHIEVEMENT_COUNT = ACHIEVEMENT_CHAPTERS * ACHIEVEMENTS_PER_CHAPTER };

// Something to reach, and its reward in chips: an achievement or a daily task.
typedef struct {
    const char *id; // Names its strings and its tally in saves, so it never changes.
    // A tally's name. With several, split by spaces, the progress is how many of them are above 0.
    const char *tally;
    int goal, reward;
} aim_t;

typedef enum { AIM_OPEN, AIM_EARNED, AIM_CLAIMED } aim_state_t;

// The four that are played from a buy-in, and whose events begin with "poker.".
bool game_is_poker(const char *game);

// In the order of the journal's pages, which is also that of the badges' pictures.
extern const aim_t achievements[ACHIEVEMENT_COUNT];

int achievement_progress(const journal_t *journal, int index); // At most its goal.
aim_state_t achievement_state(const journal_t *journal, int index);
int achievements_earned(const journal_t *journal);
// A state never goes back. False if the journal could not hold it.
bool achievement_advance(journal_t *journal, int index, aim_state_t state);
#endif
