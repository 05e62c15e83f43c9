// Making, listing and finding folders, on POSIX.
#include "platform/platform.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool platform_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool platform_make_folders(const char *path, problem_t *problem)
{
    char prefix[PATH_CAPACITY];
    size_t length = strlen(path);
    if (length >= sizeof prefix) {
        return problem_set(problem, "cannot be created: the path is too long");
    }
    for (size_t end = 1; end <= length; end++) {
        if (end < length && path[end] != '/') {
            continue;
        }
        memcpy(prefix, path, end);
        prefix[end] = '\0';
        int error = mkdir(prefix, 0777) == 0 ? 0 : errno;
        if (!platform_is_folder(prefix)) {
            return problem_set(problem, "cannot be created: %s",
                               error == EEXIST ? "a file is in the way" : strerror(error));
        }
    }
    return true;
}

// After NULL, only errno tells a failure from the end.
static const struct dirent *next_entry(DIR *folder)
{
    errno = 0;
    return readdir(folder);
}

bool platform_list_folder(const char *path, void (*visit)(void *context, const char *name),
                          void *context, problem_t *problem)
{
    DIR *folder = opendir(path);
    if (!folder) {
        return errno == ENOENT || errno == ENOTDIR ||
               problem_set(problem, "cannot be listed: %s", strerror(errno));
    }
    for (const struct dirent *entry; (entry = next_entry(folder)) != NULL;) {
        struct stat status;
        if (fstatat(dirfd(folder), entry->d_name, &status, 0) != 0 || !S_ISDIR(status.st_mode)) {
            visit(context, entry->d_name);
        }
    }
    int error = errno;
    closedir(folder);
    return error == 0 || problem_set(problem, "cannot be listed: %s", strerror(error));
}

static bool find_program_folder(char path[PATH_CAPACITY])
{
    ssize_t length = readlink("/proc/self/exe", path, PATH_CAPACITY - 1);
    path[length < 0 ? 0 : length] = '\0';
    char *slash = strrchr(path, '/');
    if (slash) {
        *slash = '\0';
    }
    return slash != NULL;
}

static bool find_user_folder(const char *variable, const char *under_home, char path[PATH_CAPACITY])
{
    const char *chosen = getenv(variable);
    if (chosen && *chosen) {
        return snprintf(path, PATH_CAPACITY, "%s", chosen) < PATH_CAPACITY;
    }
    const char *home = getenv("HOME");
    return home && snprintf(path, PATH_CAPACITY, "%s/%s", home, under_home) < PATH_CAPACITY;
}

bool platform_known_folder(known_folder_t folder, char path[PATH_CAPACITY])
{
    switch (folder) {
    case FOLDER_PROGRAM:
        return find_program_folder(path);
    case FOLDER_LOCAL_DATA:
        return find_user_folder("XDG_DATA_HOME", ".local/share", path);
    case FOLDER_ROAMING_DATA:
        return find_user_folder("XDG_CONFIG_HOME", ".config", path);
    }
    return false;
}
