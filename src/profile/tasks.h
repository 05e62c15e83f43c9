// Three tasks a day, chosen by the date alone. The journal remembers on which days each was done,
// not merely the latest, so a clock may go either way: no day pays twice, and none is shut because
// a later one has been seen.
#ifndef PROFILE_TASKS_H
#define PROFILE_TASKS_H
#include "profile/achievements.h"

enum { TASK_WITHOUT_STAKE = 0 }; // The slot whose tasks cost nothing.

const aim_t *task_of_day(int day, int slot);
// Turns to a day. Rewards that are still unclaimed become arrears, and unfinished work is dropped.
// It changes no revision: left unsaved, it is simply done again.
void tasks_open_day(task_book_t *tasks, int day);

// These concern the open day.
aim_state_t task_state(const task_book_t *tasks, int slot);
int task_progress(const task_book_t *tasks, int slot);
// Counts an event, and returns how many tasks it has finished.
int tasks_note(task_book_t *tasks, const char *event);
#endif
