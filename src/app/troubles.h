// Tells of a file that could not be used: on standard error at once, and on the screen as soon as
// there are strings to say it with.
#ifndef APP_TROUBLES_H
#define APP_TROUBLES_H
#include "base/reporter.h"
#include "ui/notices.h"

enum { TROUBLE_FILE_CAPACITY = 128 };

typedef struct {
    trouble_t kind;
    char file[TROUBLE_FILE_CAPACITY]; // Without its folder.
    problem_t cause;
} trouble_report_t;

typedef struct { // All zeroes has nothing to tell.
    trouble_report_t waiting[NOTICES_MOST];
    int count;
} troubles_t;

reporter_t troubles_reporter(troubles_t *troubles);
void troubles_post(troubles_t *troubles, const strings_t *strings, notices_t *notices);

// A usual cause in the player's language; any other as it is.
const char *troubles_word_cause(const strings_t *strings, const problem_t *cause);

// Writes `FILE:LINE: cause` to standard error, or `FILE: cause` if the problem has no line.
void print_problem(const char *path, const problem_t *problem);
#endif
