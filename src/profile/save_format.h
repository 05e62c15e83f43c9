// A profile as signed text; docs/saves.md describes the format.
#ifndef PROFILE_SAVE_FORMAT_H
#define PROFILE_SAVE_FORMAT_H
#include "profile/profile.h"

enum { SAVE_FORMAT_VERSION = 2 };
enum { SAVE_CAPACITY = 160 << 10 }; // Holds the fullest profile of this version.
enum { SAVE_SIZE_LIMIT = 1 << 20 };

// From the least to the most telling: of two twins, the later verdict decides.
typedef enum {
    SAVE_MISSING,
    SAVE_FOREIGN, // Not a profile at all.
    SAVE_CUT_SHORT,
    SAVE_ALTERED,
    SAVE_UNREADABLE,
    SAVE_VALID,
    SAVE_NEWER,
} save_verdict_t;

static inline bool save_is_damaged(save_verdict_t verdict)
{
    return verdict >= SAVE_FOREIGN && verdict <= SAVE_ALTERED;
}

// `sequence` counts the saves made in the folder, so the highest is the latest.
bytes_t save_encode(const profile_t *profile, int64_t sequence, char buffer[SAVE_CAPACITY]);
// Of a newer save, only the name and the sequence are read. Any other verdict than SAVE_VALID sets
// the problem.
save_verdict_t save_decode(bytes_t contents, profile_t *profile, int64_t *sequence,
                           problem_t *problem);
#endif
