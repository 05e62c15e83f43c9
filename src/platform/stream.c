// A pipe does not tell its size, so the buffer doubles, never beyond the caller's limit.
#include "platform/stream.h"

#include <inttypes.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 * 1024 };

typedef struct {
    arena_t memory;
    uint8_t *data;
    size_t size, capacity;
} buffer_t;

static void grow(buffer_t *buffer, size_t size_limit)
{
    size_t doubled = buffer->capacity * 2;
    // One byte more than the limit shows whether the stream goes on.
    buffer_t larger = {.size = buffer->size,
                       .capacity = doubled <= size_limit ? doubled : size_limit + 1};
    larger.data = arena_allocate(&larger.memory, larger.capacity);
    memcpy(larger.data, buffer->data, buffer->size);
    arena_release(&buffer->memory);
    *buffer = larger;
}

static file_status_t fill(buffer_t *buffer, stream_t stream, size_t size_limit, problem_t *problem)
{
    while (buffer->size <= size_limit && stream.stated_size <= size_limit) {
        if (buffer->size == buffer->capacity) {
            grow(buffer, size_limit);
        }
        size_t room = buffer->capacity - buffer->size;
        size_t count = 0;
        if (!stream.read(stream.source, buffer->data + buffer->size, room, &count, problem)) {
            return FILE_UNREADABLE;
        }
        if (count == 0) {
            return FILE_READ;
        }
        buffer->size += count;
    }
    problem_set(problem, "is larger than the limit of %" PRIu64 " bytes", (uint64_t)size_limit);
    return FILE_TOO_LARGE;
}

file_status_t stream_read_all(stream_t stream, size_t size_limit, arena_t *arena, bytes_t *contents,
                              problem_t *problem)
{
    buffer_t buffer = {.capacity = FIRST_CAPACITY};
    buffer.data = arena_allocate(&buffer.memory, buffer.capacity);
    file_status_t status = fill(&buffer, stream, size_limit, problem);
    if (status == FILE_READ) {
        uint8_t *kept = arena_allocate(arena, buffer.size + 1);
        memcpy(kept, buffer.data, buffer.size);
        *contents = (bytes_t){kept, buffer.size};
    }
    arena_release(&buffer.memory);
    return status;
}
