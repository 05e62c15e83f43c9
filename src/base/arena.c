// An arena is a list of heap blocks, one for each request, so the sanitizers see every overrun.
#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

struct arena_block {
    arena_block_t *older;
};

void *arena_allocate(arena_t *arena, size_t size)
{
    arena_block_t *block = calloc(1, sizeof *block + ARENA_ALIGNMENT + size);
    if (!block) {
        fputs("kazik: out of memory\n", stderr);
        abort();
    }
    block->older = arena->newest;
    arena->newest = block;
    uint8_t *start = (uint8_t *)(block + 1);
    size_t skipped = ARENA_ALIGNMENT - (uintptr_t)start % ARENA_ALIGNMENT;
    // What alignment leaves over at either end would hide a short overrun.
    ASAN_POISON_MEMORY_REGION(start, skipped);
    ASAN_POISON_MEMORY_REGION(start + skipped + size, ARENA_ALIGNMENT - skipped);
    return start + skipped;
}

void arena_release(arena_t *arena)
{
    arena_rewind(arena, (arena_t){NULL});
}

arena_t arena_mark(const arena_t *arena)
{
    return *arena;
}

void arena_rewind(arena_t *arena, arena_t mark)
{
    while (arena->newest != mark.newest) {
        arena_block_t *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
