// The table of built-in files that tools/compile/embed.cmake generates.
#ifndef PLATFORM_POSIX_EMBEDDED_H
#define PLATFORM_POSIX_EMBEDDED_H
#include <stdint.h>

typedef struct {
    const char *path;
    const uint8_t *start, *end;
} embedded_file_t;

// Sorted by path.
const embedded_file_t *embedded_files(int *count);
#endif
