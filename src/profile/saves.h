// Keeps the settings and the chosen profile, and sees that every change to them reaches the disk.
#ifndef PROFILE_SAVES_H
#define PROFILE_SAVES_H
#include "profile/roster.h"
#include "profile/settings.h"

typedef struct saves saves_t;

// Reads `parent`/runtime. With NULL, profiles and settings last only as long as the process.
saves_t *saves_open(const char *parent, bool in_background, reporter_t reporter);
void saves_close(saves_t *saves); // Flushes first.
settings_t *saves_settings(saves_t *saves);
const roster_t *saves_roster(const saves_t *saves);
bool saves_are_on_disk(const saves_t *saves);

// Chooses the profile used last. Failing that it starts one, which is saved when it first changes.
profile_t *saves_resume(saves_t *saves, const char *new_name);
// Chooses the profile of that name, creating it if need be. After NULL the former one still plays.
profile_t *saves_choose(saves_t *saves, const char *name, problem_t *problem);
// Adds and chooses a copy of a profile from elsewhere, renumbering its name if that is taken.
profile_t *saves_adopt(saves_t *saves, const profile_t *profile);
// Chooses a fresh profile that is never saved.
profile_t *saves_preview(saves_t *saves, const char *name);
// Takes a profile off the roster and sets its twins aside.
bool saves_delete(saves_t *saves, const char *name, problem_t *problem);

// Starts writing whatever has changed. Inline, it also finishes.
void saves_update(saves_t *saves);
// Makes the next update repeat the writes that failed.
void saves_retry(saves_t *saves);
// Retries, and returns once everything is written or has failed.
void saves_flush(saves_t *saves);

// The profile's revision whose write ended last, well or badly.
uint32_t saves_finished_revision(const saves_t *saves);
// True while the profile's changes are not reaching the disk.
bool saves_are_failing(const saves_t *saves);
#endif
