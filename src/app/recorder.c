// Mixes each tick's sound into memory, and saves it when the script ends.
#include "app/recorder.h"

#include "app/troubles.h"
#include "platform/platform.h"

#include <string.h>

enum { LONGEST_MINUTES = 10, MOST_FRAMES = LONGEST_MINUTES * 60 * MIXER_RATE };
enum { CHANNELS = 2, SAMPLE_BITS = 16, FRAME_SIZE = CHANNELS * SAMPLE_BITS / 8 };
enum { HEADER_SIZE = 44, CHUNK_HEAD_SIZE = 8, FORMAT_SIZE = 16, ENCODING_PCM = 1 };

static uint8_t *put_tag(uint8_t *next, const char tag[4])
{
    memcpy(next, tag, 4);
    return next + 4;
}

static uint8_t *put_number(uint8_t *next, int number, int size)
{
    for (int index = 0; index < size; index++) {
        *next++ = (uint8_t)(number >> 8 * index);
    }
    return next;
}

static void put_header(uint8_t *next, int data_size)
{
    next = put_number(put_tag(next, "RIFF"), HEADER_SIZE - CHUNK_HEAD_SIZE + data_size, 4);
    next = put_number(put_tag(put_tag(next, "WAVE"), "fmt "), FORMAT_SIZE, 4);
    next = put_number(put_number(next, ENCODING_PCM, 2), CHANNELS, 2);
    next = put_number(put_number(next, MIXER_RATE, 4), MIXER_RATE * FRAME_SIZE, 4);
    next = put_number(put_number(next, FRAME_SIZE, 2), SAMPLE_BITS, 2);
    put_number(put_tag(next, "data"), data_size, 4);
}

exit_code_t recorder_run(script_t *script, app_t *app, const char *path)
{
    arena_t arena = {0};
    uint8_t *file = arena_allocate(&arena, HEADER_SIZE + (size_t)MOST_FRAMES * FRAME_SIZE);
    int16_t *samples = (int16_t *)(void *)(file + HEADER_SIZE);
    problem_t problem;
    bool is_whole = true;
    int frames = 0;
    for (int64_t ticks = 1; is_whole && script_step(script); ticks++) {
        int due = (int)(ticks * MIXER_RATE / TICKS_PER_SECOND);
        is_whole = due <= MOST_FRAMES ||
                   problem_set(&problem, "a recording ends after %d minutes", LONGEST_MINUTES);
        if (is_whole) {
            mixer_render(app_stage(app)->mixer, samples + CHANNELS * (size_t)frames, due - frames);
            frames = due;
        }
    }
    put_header(file, frames * FRAME_SIZE);
    bytes_t contents = {file, HEADER_SIZE + (size_t)frames * FRAME_SIZE};
    bool is_done = platform_replace_file(path, contents, &problem) && is_whole;
    arena_release(&arena);
    if (!is_done) {
        print_problem(path, &problem);
    }
    return is_done ? script_exit_code(script) : EXIT_CODE_FAILED;
}
