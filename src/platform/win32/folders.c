// Making, listing and finding folders, on Windows.
#include "platform/win32/system.h"

#include <shlobj.h>
#include <wchar.h>

static bool is_folder(const wchar_t *path)
{
    DWORD attributes = GetFileAttributesW(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool platform_is_folder(const char *path)
{
    wchar_t wide[PATH_CAPACITY];
    return wide_path(path, "", wide) && is_folder(wide);
}

// Works back from the end, so drives and network shares need no parsing.
static bool make_folders(wchar_t *path)
{
    if (is_folder(path) || CreateDirectoryW(path, NULL)) {
        return true;
    }
    wchar_t *separator = wcsrchr(path, L'\\');
    if (!is_missing_error(GetLastError()) || !separator) {
        return false;
    }
    *separator = L'\0';
    bool has_parent = make_folders(path);
    *separator = L'\\';
    return has_parent && (is_folder(path) || CreateDirectoryW(path, NULL));
}

bool platform_make_folders(const char *path, problem_t *problem)
{
    wchar_t wide[PATH_CAPACITY];
    return (wide_path(path, "", wide) && make_folders(wide)) ||
           explain_error(problem, "cannot be created", GetLastError());
}

bool platform_list_folder(const char *path, void (*visit)(void *context, const char *name),
                          void *context, problem_t *problem)
{
    wchar_t pattern[PATH_CAPACITY];
    WIN32_FIND_DATAW entry;
    HANDLE search =
        wide_path(path, "/*", pattern) ? FindFirstFileW(pattern, &entry) : INVALID_HANDLE_VALUE;
    if (search == INVALID_HANDLE_VALUE) {
        DWORD error = GetLastError();
        return is_missing_error(error) || error == ERROR_DIRECTORY ||
               explain_error(problem, "cannot be listed", error);
    }
    arena_t names = {NULL};
    do {
        if (!(entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)) {
            visit(context, utf8_from_wide(entry.cFileName, &names));
        }
    } while (FindNextFileW(search, &entry));
    DWORD error = GetLastError();
    FindClose(search);
    arena_release(&names);
    return error == ERROR_NO_MORE_FILES || explain_error(problem, "cannot be listed", error);
}

static bool find_program_folder(wchar_t path[PATH_CAPACITY])
{
    DWORD length = GetModuleFileNameW(NULL, path, PATH_CAPACITY);
    wchar_t *separator = length > 0 && length < PATH_CAPACITY ? wcsrchr(path, L'\\') : NULL;
    if (separator) {
        *separator = L'\0';
    }
    return separator != NULL;
}

bool platform_known_folder(known_folder_t folder, char path[PATH_CAPACITY])
{
    wchar_t wide[PATH_CAPACITY];
    int id = folder == FOLDER_LOCAL_DATA ? CSIDL_LOCAL_APPDATA : CSIDL_APPDATA;
    bool is_found = folder == FOLDER_PROGRAM
                        ? find_program_folder(wide)
                        : SHGetFolderPathW(NULL, id | CSIDL_FLAG_CREATE, NULL, 0, wide) == S_OK;
    return is_found && WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_CAPACITY, NULL, NULL);
}
