// The bestiary: who has an entry, and how their habits are learnt.
#ifndef SCENES_JOURNAL_PEOPLE_H
#define SCENES_JOURNAL_PEOPLE_H
#include "profile/journal.h"

typedef struct {
    const char *id;     // In the cast.
    const char *figure; // Whose portrait is shown.
    const char *voice;  // Whose name is.
    // Habits are learnt in turn by talking and by playing, each pair later than the one before.
    int habit_count;
    bool never_plays; // So all are learnt by talking.
} acquaintance_t;

int people_count(void);
const acquaintance_t *people_at(int index);
const acquaintance_t *people_find(const char *id); // NULL for someone without an entry.
bool people_have_met(const journal_t *journal, const acquaintance_t *person);

typedef struct {
    bool is_by_playing;
    int missing; // Lines to hear or rounds to play; 0 once it is learnt.
} habit_t;

habit_t people_habit(const journal_t *journal, const acquaintance_t *person, int habit);
#endif
