// Read by clang-tidy ahead of each source file. Its analyzer sees one file at a time, so it has to
// be told that setting a problem always gives false.
#ifndef CHECKS_ANALYZER_H
#define CHECKS_ANALYZER_H
#include "base/problem.h"

static inline bool known_to_be_false(bool result)
{
    (void)result;
    return false;
}

#define problem_set(...) known_to_be_false(problem_set(__VA_ARGS__))
#define problem_set_at(...) known_to_be_false(problem_set_at(__VA_ARGS__))
#endif
