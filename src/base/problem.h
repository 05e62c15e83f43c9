// The cause of a failure, in words, carried up to whoever knows which file it concerns.
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H
#include "base/common.h"

typedef struct {
    int line; // Counted from 1; 0 when the cause is not on one line.
    char text[512];
} problem_t;

// Both return false, so that a check can end in `return problem_set(...)`.
bool problem_set(problem_t *problem, const char *pattern, ...) PRINTF_LIKE(2, 3);
bool problem_set_at(problem_t *problem, int line, const char *pattern, ...) PRINTF_LIKE(3, 4);
#endif
