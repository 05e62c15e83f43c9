// Walks through a binary file without ever passing its end. Numbers are little-endian, as on
// every processor the game runs on, so records are copied as they are.
#ifndef ASSETS_READER_H
#define ASSETS_READER_H
#include "base/arena.h"
#include "base/problem.h"

enum { ASSET_NAME_SIZE = 48 };

typedef struct {
    char text[ASSET_NAME_SIZE];
} asset_name_t;

typedef struct {
    bytes_t rest;
    bool ran_out; // Once set it stays set, so a parser may check it after several reads.
} reader_t;

// Checks the four letters that the file must start with.
bool reader_open(reader_t *reader, bytes_t contents, const char *magic, problem_t *problem);
// The next `count` records where they lie in the file; NULL if the file is too short.
const void *reader_take(reader_t *reader, size_t record_size, uint32_t count);
// The same, copied into the arena.
void *reader_copy(reader_t *reader, size_t record_size, uint32_t count, arena_t *arena);
// Fails if the file ran out or has bytes left over.
bool reader_close(const reader_t *reader, problem_t *problem);

// True for a terminated name of small letters, digits, `_` and `/`, which is safe in a path.
bool asset_name_is_valid(const asset_name_t *name);
// True if none is NaN or larger in size than the limit.
bool floats_are_within(const float *values, size_t count, float limit);
#endif
