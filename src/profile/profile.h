// A player: a name, a ledger, a journal and whatever the games wish to remember.
#ifndef PROFILE_PROFILE_H
#define PROFILE_PROFILE_H
#include "base/problem.h"
#include "base/utf8.h"
#include "profile/journal.h"

enum { PROFILE_LONGEST_NAME = 24, PROFILE_NAME_CAPACITY = PROFILE_LONGEST_NAME * UTF8_LONGEST + 1 };
enum { PROFILE_MOST_NUMBERS = 512, PROFILE_KEY_CAPACITY = 48 };

typedef struct {
    char key[PROFILE_KEY_CAPACITY];
    int64_t value;
} named_number_t;

typedef struct {
    char name[PROFILE_NAME_CAPACITY];
    ledger_t ledger;
    journal_t journal;
    named_number_t numbers[PROFILE_MOST_NUMBERS];
    int number_count;
    uint32_t number_revision;
} profile_t;

bool profile_check_name(const char *name, problem_t *problem);
// Starts a new profile, with STARTING_BANK chips.
void profile_start(profile_t *profile, const char *name);

// Numbers kept between launches, under keys without spaces such as "scratch.stake". An older
// release may have stored the value, so check its range before relying on it.
int64_t profile_number(const profile_t *profile, const char *key, int64_t fallback);
void profile_set_number(profile_t *profile, const char *key, int64_t value);

// Differs after any change that has to be saved.
uint32_t profile_revision(const profile_t *profile);
#endif
