// Reads a file or a pipe to its end. Both back ends build platform_read_file on it.
#ifndef PLATFORM_STREAM_H
#define PLATFORM_STREAM_H
#include "platform/platform.h"

typedef struct {
    // A count of 0 is the end; false is a failure, with the problem set.
    bool (*read)(void *source, uint8_t *buffer, size_t capacity, size_t *count, problem_t *problem);
    void *source;
    uint64_t stated_size; // 0 if it is not known. One over the limit is refused unread.
} stream_t;

// A zero byte follows the contents. A failure leaves nothing in the arena.
file_status_t stream_read_all(stream_t stream, size_t size_limit, arena_t *arena, bytes_t *contents,
                              problem_t *problem);
#endif
