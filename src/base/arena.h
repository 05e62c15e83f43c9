// Memory that is handed out piece by piece and given back all at once.
#ifndef BASE_ARENA_H
#define BASE_ARENA_H
#include "base/common.h"

enum { ARENA_ALIGNMENT = 64 }; // A cache line, which also suits every vector load.

typedef struct arena_block arena_block_t;
typedef struct { // All zeroes is an empty arena.
    arena_block_t *newest;
} arena_t;

// Zeroed and aligned. Callers check their size limits first, so a failure means that the machine
// is out of memory; that ends the process, which loses nothing because every change is saved.
void *arena_allocate(arena_t *arena, size_t size);
void arena_release(arena_t *arena);

// A failed load rewinds to the mark it took, leaving nothing behind.
arena_t arena_mark(const arena_t *arena);
void arena_rewind(arena_t *arena, arena_t mark);

#define ARENA_NEW(arena, type, count)                                                              \
    ((type *)arena_allocate(arena, sizeof(type) * (size_t)(count)))
#endif
