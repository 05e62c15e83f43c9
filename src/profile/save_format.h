// A profile as signed text; docs/saves.md describes the format.
#ifndef PROFILE_SAVE_FORMAT_H
#define PROFILE_SAVE_FORMAT_H
#include "profile/profile.h"

enum { SAVE_FORMAT_VERSION = 1 };
enum { SAVE_CAPACITY = 48 << 10 }; // Holds the fullest profile of this version.
enum { SAVE_SIZE_LIMIT = 1 << 20 };

typedef enum { SAVE_VALID, SAVE_DAMAGED, SAVE_NEWER } save_verdict_t;

// `sequence` counts the saves made in the folder, so the highest is the latest.
bytes_t save_encode(const profile_t *profile, int64_t sequence, char buffer[SAVE_CAPACITY]);
// Of a newer save, only the name and the sequence are read. Any other verdict than SAVE_VALID sets
// the problem.
save_verdict_t save_decode(bytes_t contents, profile_t *profile, int64_t *sequence,
                           problem_t *problem);
#endif
