// Finds a built-in file, on POSIX.
#include "platform/posix/embedded.h"
#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

static int compare_path(const void *path, const void *file)
{
    return strcmp(path, ((const embedded_file_t *)file)->path);
}

bytes_t platform_embedded_file(const char *path)
{
    int count = 0;
    const embedded_file_t *files = embedded_files(&count);
    const embedded_file_t *file = bsearch(path, files, (size_t)count, sizeof *files, compare_path);
    return file ? (bytes_t){file->start, (size_t)(file->end - file->start)} : (bytes_t){NULL, 0};
}

void platform_copy_embedded(void *copy, bytes_t part)
{
    memcpy(copy, part.data, part.size);
}
