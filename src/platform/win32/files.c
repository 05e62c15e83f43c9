// Reading, replacing and locking files, on Windows.
#include "platform/stream.h"
#include "platform/win32/system.h"

#include <limits.h>

enum { FIRST_RETRY_MS = 4, LAST_RETRY_MS = 128 }; // Doubling, a quarter of a second in all.
enum { SHARE_EVERYTHING = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

// Antivirus scanners and OneDrive hold a fresh file for a moment. After a failure of that kind,
// waits and says that another try is worth it.
static bool wait_for_holder(DWORD *delay_ms)
{
    DWORD error = GetLastError();
    if ((error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) ||
        *delay_ms > LAST_RETRY_MS) {
        return false;
    }
    Sleep(*delay_ms);
    *delay_ms *= 2;
    return true;
}

static HANDLE open_file(const wchar_t *path, DWORD access, DWORD sharing, DWORD creation)
{
    DWORD delay_ms = FIRST_RETRY_MS;
    HANDLE file;
    do {
        file = CreateFileW(path, access, sharing, NULL, creation, FILE_ATTRIBUTE_NORMAL, NULL);
    } while (file == INVALID_HANDLE_VALUE && wait_for_holder(&delay_ms));
    return file;
}

static bool move_file(const wchar_t *from, const wchar_t *to)
{
    DWORD delay_ms = FIRST_RETRY_MS;
    while (!MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        if (!wait_for_holder(&delay_ms)) {
            return false;
        }
    }
    return true;
}

static bool read_some(void *file, uint8_t *buffer, size_t capacity, size_t *count,
                      problem_t *problem)
{
    DWORD got = 0;
    bool is_read =
        ReadFile(file, buffer, capacity < INT_MAX ? (DWORD)capacity : INT_MAX, &got, NULL);
    *count = got;
    // A pipe ends with an error.
    return is_read || GetLastError() == ERROR_BROKEN_PIPE ||
           explain_error(problem, "cannot be read", GetLastError());
}

file_status_t platform_read_file(const char *path, size_t size_limit, arena_t *arena,
                                 bytes_t *contents, problem_t *problem)
{
    if (!path) {
        stream_t input = {read_some, GetStdHandle(STD_INPUT_HANDLE), 0};
        return stream_read_all(input, size_limit, arena, contents, problem);
    }
    wchar_t wide[PATH_CAPACITY];
    HANDLE file = wide_path(path, "", wide)
                      ? open_file(wide, GENERIC_READ, SHARE_EVERYTHING, OPEN_EXISTING)
                      : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE) {
        if (is_missing_error(GetLastError())) {
            problem_set(problem, "no such file");
            return FILE_MISSING;
        }
        explain_error(problem, "cannot be read", GetLastError());
        return FILE_UNREADABLE;
    }
    LARGE_INTEGER size;
    bool has_size = GetFileType(file) == FILE_TYPE_DISK && GetFileSizeEx(file, &size);
    stream_t stream = {read_some, file, has_size ? (uint64_t)size.QuadPart : 0};
    file_status_t status = stream_read_all(stream, size_limit, arena, contents, problem);
    CloseHandle(file);
    return status;
}

static bool write_to_disk(const wchar_t *path, bytes_t contents)
{
    HANDLE file = open_file(path, GENERIC_WRITE, 0, CREATE_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    DWORD written = 0;
    SetLastError(ERROR_DISK_FULL); // What a short write means if it sets no error of its own.
    bool is_written = WriteFile(file, contents.data, (DWORD)contents.size, &written, NULL) &&
                      written == contents.size && FlushFileBuffers(file);
    DWORD error = GetLastError();
    CloseHandle(file);
    SetLastError(error);
    return is_written;
}

bool platform_replace_file(const char *path, bytes_t contents, problem_t *problem)
{
    wchar_t target[PATH_CAPACITY];
    wchar_t temporary[PATH_CAPACITY];
    if (!wide_path(path, "", target) || !wide_path(path, ".tmp", temporary)) {
        return explain_error(problem, "cannot be written", GetLastError());
    }
    if (write_to_disk(temporary, contents) && move_file(temporary, target)) {
        return true;
    }
    explain_error(problem, "cannot be written", GetLastError());
    DeleteFileW(temporary);
    return false;
}

bool platform_rename_file(const char *from, const char *to, problem_t *problem)
{
    wchar_t source[PATH_CAPACITY];
    wchar_t target[PATH_CAPACITY];
    return (wide_path(from, "", source) && wide_path(to, "", target) &&
            move_file(source, target)) ||
           explain_error(problem, "cannot be renamed", GetLastError());
}

// The lock is the handle itself, opened without sharing.
lock_status_t platform_lock_file(const char *path, file_lock_t **lock, problem_t *problem)
{
    wchar_t wide[PATH_CAPACITY];
    HANDLE file = wide_path(path, "", wide) ? open_file(wide, GENERIC_WRITE, 0, OPEN_ALWAYS)
                                            : INVALID_HANDLE_VALUE;
    *lock = file == INVALID_HANDLE_VALUE ? NULL : file;
    if (*lock) {
        return LOCK_TAKEN;
    }
    if (GetLastError() == ERROR_SHARING_VIOLATION) {
        problem_set(problem, "is held by another copy of the game");
        return LOCK_BUSY;
    }
    explain_error(problem, "cannot be locked", GetLastError());
    return LOCK_FAILED;
}

void platform_unlock_file(file_lock_t *lock)
{
    if (lock) {
        CloseHandle(lock);
    }
}
