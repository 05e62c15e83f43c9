// Formats the cause of a failure.
#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>

bool problem_set(problem_t *problem, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(problem->text, sizeof problem->text, pattern, arguments);
    va_end(arguments);
    problem->line = 0;
    return false;
}

bool problem_set_at(problem_t *problem, int line, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(problem->text, sizeof problem->text, pattern, arguments);
    va_end(arguments);
    problem->line = line;
    return false;
}
