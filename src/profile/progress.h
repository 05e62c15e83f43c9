// What events earn: tallies, tasks, achievements, renown and ranks. Nothing here pays by itself;
// chips move only in a claim, together with the mark that it was made.
#ifndef PROFILE_PROGRESS_H
#define PROFILE_PROGRESS_H
#include "profile/profile.h"
#include "profile/ranks.h"
#include "profile/tasks.h"

// The day's tasks must have been opened first.
void progress_count(journal_t *journal, const char *event);
void progress_best(journal_t *journal, const char *event, int64_t value);
// Keeps an event "GAME.something" until that game's round is over.
void progress_foresee(journal_t *journal, const char *event);
// Someone new to the bestiary; anyone else changes nothing.
void progress_meet(journal_t *journal, const char *person);

typedef struct {
    const char *game;
    int64_t staked, gross;
    int64_t bank;          // With the payout in it.
    int64_t stack, buy_in; // At poker, where chips stay on the table between rounds.
} round_report_t;

void progress_round(journal_t *journal, round_report_t round);
// One that was ended by leaving or a crash counts only if it won, and earns no renown: leaving is
// no short cut to a task or a rank.
void progress_round_left(journal_t *journal, round_report_t round);

// Rewards are numbered: the achievements, then today's tasks, then the arrears of other days.
enum { REWARD_FIRST_TASK = ACHIEVEMENT_COUNT, REWARD_ARREARS = REWARD_FIRST_TASK + TASKS_PER_DAY };
enum { REWARD_COUNT = REWARD_ARREARS + 1 };

int64_t reward_waiting(const journal_t *journal,
                       int reward); // Chips; 0 if there are none to claim.
int64_t rewards_waiting(const journal_t *journal);
// Refuses, changing nothing, if nothing waits or the bank has no room for all of it.
bool reward_claim(profile_t *profile, int reward);
#endif
