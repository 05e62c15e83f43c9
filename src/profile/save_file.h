// One save on the disk, read and judged.
#ifndef PROFILE_SAVE_FILE_H
#define PROFILE_SAVE_FILE_H
#include "platform/platform.h"
#include "profile/save_format.h"

typedef struct {
    char path[PATH_CAPACITY];
    save_verdict_t verdict;
    problem_t problem;
    bytes_t contents;
    int64_t sequence;
    profile_t profile;
} save_file_t;

// Takes the path from the struct and fills in the rest.
void save_file_read(save_file_t *file, arena_t *arena);
// Renames it to PATH.LABEL-XXXXXXXX, which the game never reads.
bool save_file_set_aside(const char *path, const char *label, problem_t *problem);
#endif
