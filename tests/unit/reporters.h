// What a test does when an asset store reports a file.
#ifndef TESTS_REPORTERS_H
#define TESTS_REPORTERS_H
#include "base/reporter.h"
#include "check.h"

static inline void fail_on_report(void *context, trouble_t trouble, const char *path,
                                  const problem_t *cause)
{
    (void)context, (void)trouble;
    check_report(false, path, cause->line, cause->text);
}

// Adds one to the `int` that the context points at, if it has one.
static inline void count_report(void *context, trouble_t trouble, const char *path,
                                const problem_t *cause)
{
    (void)trouble, (void)path, (void)cause;
    if (context) {
        ++*(int *)context;
    }
}
#endif
