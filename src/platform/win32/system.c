// Text, paths and errors as Windows has them.
#include "platform/win32/system.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

// Folders stop a little short of MAX_PATH.
enum { LONGEST_PLAIN_PATH = MAX_PATH - 13 };

wchar_t *wide_from_utf8(const char *text, arena_t *arena)
{
    int capacity = (int)strlen(text) + 1;
    wchar_t *wide = ARENA_NEW(arena, wchar_t, capacity);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, capacity);
    return wide;
}

char *utf8_from_wide(const wchar_t *text, arena_t *arena)
{
    int capacity = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL) + 1;
    char *utf8 = ARENA_NEW(arena, char, capacity);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, capacity, NULL, NULL);
    return utf8;
}

bool wide_path(const char *path, const char *suffix, wchar_t wide[PATH_CAPACITY])
{
    static const wchar_t long_prefix[] = L"\\\\?\\";
    enum { PREFIX_LENGTH = COUNT_OF(long_prefix) - 1, ROOM = PATH_CAPACITY - PREFIX_LENGTH };
    char joined[PATH_CAPACITY];
    wchar_t given[PATH_CAPACITY];
    DWORD length = ROOM;
    if (snprintf(joined, sizeof joined, "%s%s", path, suffix) < ROOM) {
        MultiByteToWideChar(CP_UTF8, 0, joined, -1, given, PATH_CAPACITY);
        length = GetFullPathNameW(given, ROOM, wide, NULL);
    }
    if (length == 0 || length >= ROOM) {
        SetLastError(length == 0 ? ERROR_INVALID_NAME : ERROR_FILENAME_EXCED_RANGE);
        return false;
    }
    if (length > LONGEST_PLAIN_PATH && wide[1] == L':') {
        memmove(wide + PREFIX_LENGTH, wide, (length + 1) * sizeof *wide);
        memcpy(wide, long_prefix, PREFIX_LENGTH * sizeof *wide);
    }
    return true;
}

bool is_missing_error(DWORD error)
{
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
}

// FormatMessage would answer in the system's language, in the middle of an English sentence.
bool explain_error(problem_t *problem, const char *what, DWORD error)
{
    static const struct {
        DWORD error;
        const char *words;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, "no such file"},
        {ERROR_PATH_NOT_FOUND, "no such folder"},
        {ERROR_ACCESS_DENIED, "access is denied"},
        {ERROR_WRITE_PROTECT, "the disk is read-only"},
        {ERROR_NOT_READY, "the disk is not ready"},
        {ERROR_CRC, "the disk is damaged"},
        {ERROR_SHARING_VIOLATION, "another program is using it"},
        {ERROR_DISK_FULL, "the disk is full"},
        {ERROR_HANDLE_DISK_FULL, "the disk is full"},
        {ERROR_ALREADY_EXISTS, "a file is in the way"},
        {ERROR_INVALID_NAME, "Windows does not allow that name"},
        {ERROR_INVALID_HANDLE, "it is not open"},
        {ERROR_FILENAME_EXCED_RANGE, "the path is too long"},
    };
    for (int i = 0; i < COUNT_OF(causes); i++) {
        if (causes[i].error == error) {
            return problem_set(problem, "%s: %s", what, causes[i].words);
        }
    }
    return problem_set(problem, "%s: Windows error %lu", what, error);
}
