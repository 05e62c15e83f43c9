// The table of targets, and what they share.
#include "targets.h"

#include "platform/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    fuzz_target_t *run;
} TARGETS[] = {
    {"anm1", fuzz_anm1},         {"gzip", fuzz_gzip},       {"wav", fuzz_wav},
    {"mesh", fuzz_mesh},         {"room", fuzz_room},       {"fig1", fuzz_fig1},
    {"song", fuzz_song},         {"font", fuzz_font},       {"plan", fuzz_plan},
    {"set", fuzz_set},           {"sheet", fuzz_sheet},     {"film", fuzz_film},
    {"strings", fuzz_strings},   {"save", fuzz_save},       {"signed_save", fuzz_signed_save},
    {"settings", fuzz_settings}, {"script", fuzz_script},   {"materials", fuzz_materials},
    {"areas", fuzz_areas},       {"traffic", fuzz_traffic}, {"cast", fuzz_cast},
    {"cues", fuzz_cues},         {"motions", fuzz_motions}, {"layout", fuzz_layout},
    {"gesture", fuzz_gesture},   {"anchors", fuzz_anchors}, {"reel", fuzz_reel},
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

static void count_trouble(void *count, trouble_t trouble, const char *path, const problem_t *cause)
{
    (void)trouble;
    (void)path;
    fuzz_require(cause->text[0] != '\0', "a refusal names its cause");
    ++*(int *)count;
}

reporter_t fuzz_reporter(int *troubles)
{
    return (reporter_t){count_trouble, troubles};
}

asset_store_t *fuzz_store_with(const char *folder, const char *name, bytes_t contents,
                               int *troubles)
{
    problem_t problem;
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = platform_make_folders(folder, &problem) ? fopen(path, "wb") : NULL;
    fuzz_require(file && fwrite(contents.data, 1, contents.size, file) == contents.size &&
                     fclose(file) == 0,
                 "the working directory can be written");
    return asset_store_create(".", fuzz_reporter(troubles));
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
