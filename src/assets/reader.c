// Bounds-checked reading of binary assets.
#include "assets/reader.h"

#include <math.h>
#include <string.h>

enum { MAGIC_SIZE = 4 };

bool reader_open(reader_t *reader, bytes_t contents, const char *magic, problem_t *problem)
{
    *reader = (reader_t){contents, false};
    const void *start = reader_take(reader, MAGIC_SIZE, 1);
    if (!start || memcmp(start, magic, MAGIC_SIZE) != 0) {
        return problem_set(problem, "does not start with %s", magic);
    }
    return true;
}

const void *reader_take(reader_t *reader, size_t record_size, uint32_t count)
{
    if (reader->ran_out || count > reader->rest.size / record_size) {
        reader->ran_out = true;
        return NULL;
    }
    const uint8_t *records = reader->rest.data;
    reader->rest.data += record_size * count;
    reader->rest.size -= record_size * count;
    return records;
}

void *reader_copy(reader_t *reader, size_t record_size, uint32_t count, arena_t *arena)
{
    const void *records = reader_take(reader, record_size, count);
    if (!records) {
        return NULL;
    }
    return memcpy(arena_allocate(arena, record_size * count), records, record_size * count);
}

bool reader_close(const reader_t *reader, problem_t *problem)
{
    if (reader->ran_out) {
        return problem_set(problem, "is shorter than its header says");
    }
    if (reader->rest.size > 0) {
        return problem_set(problem, "is longer than its header says");
    }
    return true;
}

bool asset_name_is_valid(const asset_name_t *name)
{
    return memchr(name->text, '\0', sizeof name->text) && name->text[0] != '\0' &&
           name->text[strspn(name->text, "abcdefghijklmnopqrstuvwxyz0123456789_/")] == '\0';
}

bool floats_are_within(const float *values, size_t count, float limit)
{
    int within = 1;
    for (size_t index = 0; index < count; index++) {
        within &= fabsf(values[index]) <= limit;
    }
    return within;
}
