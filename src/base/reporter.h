// How lower layers tell the player about a file they could not use, without knowing the screen.
#ifndef BASE_REPORTER_H
#define BASE_REPORTER_H
#include "base/problem.h"

typedef enum {
    TROUBLE_ASSET_REFUSED,
    TROUBLE_ASSET_MISSING,
    TROUBLE_SETTINGS_UNREADABLE,
    TROUBLE_SETTINGS_NOT_SAVED,
    TROUBLE_SAVE_DAMAGED,
    TROUBLE_SAVE_LOST, // Damaged, with no good twin.
    TROUBLE_SAVE_NEWER,
    TROUBLE_SAVE_UNREADABLE,
    TROUBLE_NOT_SAVED,
    TROUBLE_TWIN_NOT_SAVED,
    TROUBLE_SECOND_COPY,
    TROUBLE_COUNT
} trouble_t;

typedef struct {
    void (*report)(void *context, trouble_t trouble, const char *path, const problem_t *cause);
    void *context;
} reporter_t;

static inline void report_trouble(reporter_t reporter, trouble_t trouble, const char *path,
                                  const problem_t *cause)
{
    reporter.report(reporter.context, trouble, path, cause);
}
#endif
