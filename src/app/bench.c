// Times the views of bench_views.c.
#include "app/bench.h"

#include "app/bench_views.h"
#include "app/catalogue.h"
#include "app/remote.h"
#include "app/script.h"
#include "platform/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WARM_UP_FRAMES = 20 };

static int compare_times(const void *first, const void *second)
{
    int64_t difference = *(const int64_t *)first - *(const int64_t *)second;
    return (difference > 0) - (difference < 0);
}

int64_t bench_time_frame(app_t *app, void (*play)(app_t *, int), int frame, uint32_t *pixels)
{
    int64_t start = platform_time_us();
    play(app, frame);
    for (int tick = 0; tick < BENCH_FRAME_MS / TICK_MS; tick++) {
        app_tick(app);
    }
    app_draw(app, pixels, 0.5F);
    return platform_time_us() - start;
}

static void time_view(app_t *app, const bench_view_t *view, uint32_t *pixels)
{
    int64_t times_us[WARM_UP_FRAMES + TIMED_FRAMES];
    for (int frame = 0; frame < COUNT_OF(times_us); frame++) {
        times_us[frame] = bench_time_frame(app, view->play, frame, pixels);
    }
    int64_t *timed = times_us + WARM_UP_FRAMES;
    qsort(timed, TIMED_FRAMES, sizeof *timed, compare_times);
    int64_t median = timed[TIMED_FRAMES / 2];
    int64_t p99 = timed[TIMED_FRAMES * 99 / 100 - 1];
    char line[128];
    snprintf(line, sizeof line, "%s %.3f %.3f\n", view->name, (double)median / 1000,
             (double)p99 / 1000);
    platform_print(line);
}

static exit_code_t run_view(app_t *app, const bench_view_t *view, uint32_t *pixels)
{
    app_queue_input(app, &(input_event_t){.kind = INPUT_RELEASE_ALL});
    app_handle_input(app);
    problem_t problem;
    if (!remote_start_at(app, view->start, &problem)) {
        platform_print_error(problem.text);
        platform_print_error("\n");
        return EXIT_CODE_FAILED;
    }
    exit_code_t code = script_run_text(app, view->name, view->script);
    if (code == EXIT_CODE_SUCCESS) {
        time_view(app, view, pixels);
    }
    return code;
}

bool bench_is_wanted(const char *wanted, const char *name)
{
    size_t length = strlen(name);
    for (const char *rest = wanted; rest; rest = strchr(rest, ',')) {
        rest += *rest == ',';
        if (strncmp(rest, name, length) == 0 && (rest[length] == ',' || rest[length] == '\0')) {
            return true;
        }
    }
    return !wanted;
}

int bench_run(app_t *app, const char *wanted)
{
    arena_t arena = {NULL};
    uint32_t *pixels = ARENA_NEW(&arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
    exit_code_t code = EXIT_CODE_SUCCESS;
    int timed_count = 0;
    for (int index = 0; bench_view(index) && code == EXIT_CODE_SUCCESS; index++) {
        if (bench_is_wanted(wanted, bench_view(index)->name)) {
            code = run_view(app, bench_view(index), pixels);
            timed_count++;
        }
    }
    // Every table, in play from its second move on.
    for (int index = 0; index < catalogue_count() && code == EXIT_CODE_SUCCESS; index++) {
        const catalogue_row_t *row = catalogue_row(index);
        char name[64];
        snprintf(name, sizeof name, "%s_table", row->place.id);
        bench_view_t view = {name, row->place.id, "key e\nwait 3000\nact 1", bench_follow_adviser};
        if (row->place.is_game && row->scene->dress && bench_is_wanted(wanted, name)) {
            code = run_view(app, &view, pixels);
            timed_count++;
        }
    }
    if (timed_count == 0) {
        platform_print_error("kazik: --views names no view; --bench alone shows their names\n");
        code = EXIT_CODE_FAILED;
    }
    arena_release(&arena);
    return (int)code;
}
