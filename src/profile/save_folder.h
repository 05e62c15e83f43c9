// The runtime folder on the disk: its paths, its lock and the writing of its files.
#ifndef PROFILE_SAVE_FOLDER_H
#define PROFILE_SAVE_FOLDER_H
#include "profile/roster.h"

typedef struct {
    char profiles_path[PATH_CAPACITY];
    char settings_path[PATH_CAPACITY];
    char lock_path[PATH_CAPACITY];
    file_lock_t *lock;
    // For good: once another copy has had the folder, what this one read is out of date.
    bool is_second_copy;
} save_folder_t;

typedef struct {
    bytes_t contents; // Empty when the file is not to be written.
    char path[PATH_CAPACITY];
    bool failed;
    problem_t problem;
} file_write_t;

// `runtime` lies inside `parent`.
void save_folder_locate(save_folder_t *folder, const char *parent);
// Creates the folder and takes its lock, unless it is held already.
bool save_folder_claim(save_folder_t *folder, problem_t *problem);
void save_folder_release(save_folder_t *folder);
// Writes only under the lock, and leaves the outcome in `write`.
void save_folder_write(save_folder_t *folder, file_write_t *write);
// Sets a profile's twins aside, which is as far as deleting goes.
bool save_folder_remove_twins(save_folder_t *folder, int file_number, problem_t *problem);
#endif
