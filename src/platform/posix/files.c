// Reading, replacing and locking files, on POSIX.
#include "platform/platform.h"
#include "platform/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct file_lock {
    int descriptor;
};

static bool explain(problem_t *problem, const char *what)
{
    return problem_set(problem, "%s: %s", what, strerror(errno));
}

static bool read_some(void *source, uint8_t *buffer, size_t capacity, size_t *count,
                      problem_t *problem)
{
    ssize_t got;
    do {
        got = read(*(const int *)source, buffer, capacity);
    } while (got < 0 && errno == EINTR);
    *count = got < 0 ? 0 : (size_t)got;
    return got >= 0 || explain(problem, "cannot be read");
}

file_status_t platform_read_file(const char *path, size_t size_limit, arena_t *arena,
                                 bytes_t *contents, problem_t *problem)
{
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor < 0) {
        if (errno == ENOENT || errno == ENOTDIR) {
            problem_set(problem, "no such file");
            return FILE_MISSING;
        }
        explain(problem, "cannot be read");
        return FILE_UNREADABLE;
    }
    struct stat facts;
    bool has_size = path && fstat(descriptor, &facts) == 0 && S_ISREG(facts.st_mode);
    stream_t stream = {read_some, &descriptor, has_size ? (uint64_t)facts.st_size : 0};
    file_status_t status = stream_read_all(stream, size_limit, arena, contents, problem);
    if (path) {
        close(descriptor);
    }
    return status;
}

static bool write_all(int descriptor, bytes_t contents)
{
    for (size_t done = 0; done < contents.size;) {
        ssize_t count = write(descriptor, contents.data + done, contents.size - done);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        done += count < 0 ? 0 : (size_t)count;
    }
    return true;
}

bool platform_replace_file(const char *path, bytes_t contents, problem_t *problem)
{
    char temporary[PATH_CAPACITY];
    if (snprintf(temporary, sizeof temporary, "%s.tmp", path) >= (int)sizeof temporary) {
        return problem_set(problem, "cannot be written: the path is too long");
    }
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return explain(problem, "cannot be written");
    }
    bool replaced =
        write_all(descriptor, contents) && fsync(descriptor) == 0 && rename(temporary, path) == 0;
    if (!replaced) {
        explain(problem, "cannot be written");
        unlink(temporary);
    }
    close(descriptor);
    return replaced;
}

bool platform_rename_file(const char *from, const char *to, problem_t *problem)
{
    return rename(from, to) == 0 || explain(problem, "cannot be renamed");
}

lock_status_t platform_lock_file(const char *path, file_lock_t **lock, problem_t *problem)
{
    *lock = NULL;
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        explain(problem, "cannot be locked");
        return LOCK_FAILED;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        *lock = malloc(sizeof **lock);
    }
    if (*lock) {
        (*lock)->descriptor = descriptor;
        return LOCK_TAKEN;
    }
    lock_status_t status = errno == EWOULDBLOCK ? LOCK_BUSY : LOCK_FAILED;
    if (status == LOCK_BUSY) {
        problem_set(problem, "is held by another copy of the game");
    } else {
        explain(problem, "cannot be locked");
    }
    close(descriptor);
    return status;
}

void platform_unlock_file(file_lock_t *lock)
{
    if (lock) {
        close(lock->descriptor);
        free(lock);
    }
}
