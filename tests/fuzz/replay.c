// kazik-replay TARGET FILE...: gives files to a fuzz target, without libFuzzer.
#include "targets.h"

#include "platform/platform.h"

#include <stdio.h>

int main(int argument_count, char **arguments)
{
    enum { SIZE_LIMIT = 64 << 20 };
    for (int index = 2; index < argument_count; index++) {
        arena_t arena = {0};
        bytes_t input;
        problem_t problem;
        file_status_t status =
            platform_read_file(arguments[index], SIZE_LIMIT, &arena, &input, &problem);
        fuzz_require(status == FILE_READ, "the file can be read");
        puts(fuzz_run(arguments[1], input) ? "accepted" : "refused");
        arena_release(&arena);
    }
    return 0;
}
