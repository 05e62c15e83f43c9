// The table of targets, and what they share.
#include "targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    fuzz_target_t *run;
} TARGETS[] = {
    {"anm1", fuzz_anm1},         {"gzip", fuzz_gzip},     {"wav", fuzz_wav},
    {"mesh", fuzz_mesh},         {"room", fuzz_room},     {"fig1", fuzz_fig1},
    {"song", fuzz_song},         {"font", fuzz_font},     {"plan", fuzz_plan},
    {"set", fuzz_set},           {"sheet", fuzz_sheet},   {"strings", fuzz_strings},
    {"save", fuzz_save},         {"signed_save", fuzz_signed_save},
    {"settings", fuzz_settings}, {"script", fuzz_script},
};

void fuzz_require(bool holds, const char *promise)
{
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

void fuzz_touch(const void *memory, size_t size)
{
    const volatile uint8_t *bytes = memory;
    if (size > 0) {
        (void)bytes[0];
        (void)bytes[size - 1];
    }
}

bool fuzz_run(const char *name, bytes_t input)
{
    int index = 0;
    while (strcmp(TARGETS[index].name, name) != 0) {
        fuzz_require(++index < COUNT_OF(TARGETS), "the target exists");
    }
    arena_t arena = {0};
    bytes_t contents = {memcpy(arena_allocate(&arena, input.size), input.data, input.size),
                        input.size};
    bool is_accepted = TARGETS[index].run(contents, &arena);
    arena_release(&arena);
    return is_accepted;
}
