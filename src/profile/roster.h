// The profiles of one folder. Each is a pair of twins, NUMBER.a.sav and NUMBER.b.sav.
#ifndef PROFILE_ROSTER_H
#define PROFILE_ROSTER_H
#include "base/reporter.h"
#include "profile/save_file.h"

enum { TWIN_COUNT = 2, ROSTER_MOST_PROFILES = 999 };

typedef struct roster_entry {
    struct roster_entry *next;
    int file_number; // 0 until it is first saved.
    int64_t sequence;
    bool is_newer;     // Saved by a later release: only its name is known.
    bool is_listed;    // False for a stand-in that nobody has played.
    bool is_transient; // Never saved: the preview, or a profile that was deleted.
    profile_t profile;
} roster_entry_t;

typedef struct { // All zeroes is an empty roster.
    arena_t arena;
    roster_entry_t *first;
    int64_t highest_sequence;
    bool is_incomplete; // Something could not be read, so a missing name may exist after all.
    bool is_number_taken[ROSTER_MOST_PROFILES + 1];
    bool is_number_unreadable[ROSTER_MOST_PROFILES + 1];
} roster_t;

// With `may_repair`, sets damaged twins aside and copies the good ones over the gaps.
void roster_read(roster_t *roster, const char *folder, bool may_repair, reporter_t reporter);
void roster_twin_path(const char *folder, int file_number, int twin, char path[PATH_CAPACITY]);

// Ignores letter case. Both give NULL if there is none.
roster_entry_t *roster_find(const roster_t *roster, const char *name);
roster_entry_t *roster_latest_playable(const roster_t *roster);
roster_entry_t *roster_add(roster_t *roster, const char *name);
// The entry's memory stays valid.
void roster_remove(roster_t *roster, const roster_entry_t *entry);
// The wanted name, with a number after it if it is taken.
void roster_unused_name(const roster_t *roster, const char *wanted,
                        char name[PROFILE_NAME_CAPACITY]);
// Gives the entry a file number if it has none. False when they are all taken.
bool roster_give_number(roster_t *roster, roster_entry_t *entry);
#endif
