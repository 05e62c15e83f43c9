// Finds a built-in file, on POSIX.
#include "platform/posix/embedded.h"
#include "platform/platform.h"

#include <string.h>

bytes_t platform_embedded_file(const char *path)
{
    for (const embedded_file_t *file = embedded_files(); file->path; file++) {
        if (strcmp(file->path, path) == 0) {
            return (bytes_t){file->start, (size_t)(file->end - file->start)};
        }
    }
    return (bytes_t){NULL, 0};
}
