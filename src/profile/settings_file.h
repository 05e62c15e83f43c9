// Settings as text that a person can edit.
#ifndef PROFILE_SETTINGS_FILE_H
#define PROFILE_SETTINGS_FILE_H
#include "base/reporter.h"
#include "profile/settings.h"

enum { SETTINGS_SIZE_LIMIT = 64 << 10, SETTINGS_UNKNOWN_CAPACITY = 4 << 10 };
enum { SETTINGS_TEXT_CAPACITY = 2 * SETTINGS_UNKNOWN_CAPACITY };

typedef struct {
    settings_t settings;
    // Settings that this release does not know, written back for the one that does.
    char unknown_lines[SETTINGS_UNKNOWN_CAPACITY];
} settings_file_t;

// Starts from the defaults, takes every line it can, and reports the others under `path`. False
// if the file is empty or is not text at all, and so is not worth keeping.
bool settings_file_decode(settings_file_t *file, bytes_t contents, const char *path,
                          reporter_t reporter);
bytes_t settings_file_encode(const settings_file_t *file, char buffer[SETTINGS_TEXT_CAPACITY]);
bool settings_equal(const settings_t *a, const settings_t *b);
#endif
