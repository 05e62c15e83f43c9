// Everyone who could be let in: the folder's profiles, the account files that could be imported,
// and the files of either kind that cannot be used.
#ifndef PROFILE_GUEST_LIST_H
#define PROFILE_GUEST_LIST_H
#include "profile/saves.h"

enum { MOST_ACCOUNT_FILES = 64, ACCOUNT_FILE_CAPACITY = 256 };

typedef struct {
    save_verdict_t verdict;           // Only SAVE_VALID can be played.
    char name[PROFILE_NAME_CAPACITY]; // Empty if it could not be read.
    int64_t bank;                     // With its open rounds settled.
    int64_t sequence;
    bool is_account; // A file outside the game's own folder.
    known_folder_t folder;
    char file[ACCOUNT_FILE_CAPACITY];
    uint64_t fingerprint; // Of an account's contents.
} guest_t;

typedef struct {
    // Profiles, the latest first; then accounts; then what cannot be used.
    guest_t guests[ROSTER_MOST_PROFILES + MOST_ACCOUNT_FILES];
    int count;
} guest_list_t;

// Accounts are the *.sav beside the program and in %APPDATA%\KAZIK. They are only ever read.
void guest_list_read(guest_list_t *list, const saves_t *saves);
// Chooses the guest's profile, importing an account first. NULL if that cannot be done.
profile_t *guest_admit(const guest_t *guest, saves_t *saves, problem_t *problem);
#endif
