// Windows itself, and the conversions that every file of this back end needs. Only the wide
// functions are ever called: the narrow ones misread UTF-8.
#ifndef PLATFORM_WIN32_SYSTEM_H
#define PLATFORM_WIN32_SYSTEM_H
#include "platform/platform.h"

#define WIN32_LEAN_AND_MEAN
#define NOMINMAX
#ifndef UNICODE
#define UNICODE
#endif
#include <windows.h>

enum { US_PER_SECOND = 1000000 };

wchar_t *wide_from_utf8(const char *text, arena_t *arena);
char *utf8_from_wide(const wchar_t *text, arena_t *arena);
// An absolute path that works at any length. False sets the last error.
bool wide_path(const char *path, const char *suffix, wchar_t wide[PATH_CAPACITY]);

// Sets the problem to "WHAT: the error in words" and returns false.
bool explain_error(problem_t *problem, const char *what, DWORD error);
bool is_missing_error(DWORD error);

int64_t microseconds_from_counter(int64_t counts);
#endif
