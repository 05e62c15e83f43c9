// Loaded with LD_PRELOAD, this stands between the game and the files of one folder. It traces each
// operation on them, and can fail one or halt in it. docs/reliability.md has its variables.
#define _GNU_SOURCE // NOLINT: for RTLD_NEXT.
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

// The C library's declarations give the parameters reserved names.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
enum { MOST_DESCRIPTORS = 64, NAME_CAPACITY = 64 };

static struct {
    char names[MOST_DESCRIPTORS][NAME_CAPACITY]; // Empty for a file that is not watched.
    int count;
} shim;

static int setting(const char *name)
{
    const char *value = getenv(name);
    return value ? (int)strtol(value, NULL, 10) : 0;
}

static const char *watched_path(const char *path)
{
    const char *folder = getenv("SHIM_FOLDER");
    return strncmp(path, folder, strlen(folder)) == 0 ? strrchr(path, '/') + 1 : "";
}

static const char *watched(int descriptor)
{
    return descriptor >= 0 && descriptor < MOST_DESCRIPTORS ? shim.names[descriptor] : "";
}

static void watch(int descriptor, const char *name)
{
    if (descriptor >= 0 && descriptor < MOST_DESCRIPTORS) {
        snprintf(shim.names[descriptor], NAME_CAPACITY, "%s", name);
    }
}

// Counts and traces an operation. True, with errno set, if it is to fail.
static bool fails(const char *operation, const char *name)
{
    if (!name[0]) {
        return false;
    }
    dprintf(STDOUT_FILENO, "shim=%s %s\n", operation, name);
    if (++shim.count == setting("SHIM_HALT_AT")) {
        dprintf(STDOUT_FILENO, "halted\n");
        pause();
    }
    bool is_chosen =
        shim.count >= setting("SHIM_FAIL_FROM") && shim.count <= setting("SHIM_FAIL_TO");
    if (is_chosen) {
        errno = setting("SHIM_ERRNO");
    }
    return is_chosen;
}

int open(const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    int mode = flags & O_CREAT ? va_arg(arguments, int) : 0;
    va_end(arguments);
    int descriptor = fails("open", watched_path(path)) ? -1 : REAL(open)(path, flags, mode);
    watch(descriptor, watched_path(path));
    return descriptor;
}

int close(int descriptor)
{
    watch(descriptor, "");
    return REAL(close)(descriptor);
}

ssize_t read(int descriptor, void *buffer, size_t size)
{
    return fails("read", watched(descriptor)) ? -1 : REAL(read)(descriptor, buffer, size);
}

// A file's first write is always short, so that the second finds it half written.
ssize_t write(int descriptor, const void *buffer, size_t size)
{
    bool is_first = watched(descriptor)[0] && lseek(descriptor, 0, SEEK_CUR) == 0;
    return fails(is_first ? "write" : "write_rest", watched(descriptor))
               ? -1
               : REAL(write)(descriptor, buffer, is_first ? (size + 1) / 2 : size);
}

// A kill loses nothing that was written, so the trials need not wait for the disk.
int fsync(int descriptor)
{
    return fails("flush", watched(descriptor)) ? -1 : 0;
}

int flock(int descriptor, int operation)
{
    return fails("lock", watched(descriptor)) ? -1 : REAL(flock)(descriptor, operation);
}

int mkdir(const char *path, mode_t mode)
{
    bool is_new = access(path, F_OK) != 0; // Each save asks again, and ignores the answer.
    return is_new && fails("mkdir", watched_path(path)) ? -1 : REAL(mkdir)(path, mode);
}

// With SHIM_KEEP, each version of a file stays beside it as NAME-NUMBER, by the operation's number.
int rename(const char *from, const char *to)
{
    if (fails("rename", watched_path(to))) {
        return -1;
    }
    if (setting("SHIM_KEEP")) {
        char kept[FILENAME_MAX];
        snprintf(kept, sizeof kept, "%s-%d", to, shim.count);
        if (link(from, kept) != 0) {
            abort();
        }
    }
    return REAL(rename)(from, to);
}

DIR *opendir(const char *path)
{
    DIR *folder = fails("list", watched_path(path)) ? NULL : REAL(opendir)(path);
    watch(folder ? dirfd(folder) : -1, watched_path(path));
    return folder;
}

struct dirent *readdir(DIR *folder)
{
    return fails("list_next", watched(dirfd(folder))) ? NULL : REAL(readdir)(folder);
}

int closedir(DIR *folder)
{
    watch(dirfd(folder), "");
    return REAL(closedir)(folder);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
