// Plays an evening from the launch on, and finds the longest frame of each part of it.
#include "app/bench.h"
#include "app/bench_views.h"
#include "app/catalogue.h"
#include "app/remote.h"
#include "app/script.h"
#include "platform/platform.h"

#include <stdio.h>
#include <string.h>

enum { MOST_FRAMES = 20000 }; // Five minutes: for what never ends, as with a loose film.
enum { HALL_FRAMES = 600 };   // The escort's walk, and a moment more.

#define ALLEY "alley"
#define SKIP "skip" // The porch after a skipped intro, in place of the whole opening.

typedef struct {
    app_t *app;
    const char *wanted;
    uint32_t *pixels;
    const char *name; // Of the part being played.
    int frame, worst_frame;
    int64_t worst_us;
    int printed_count;
} evening_t;

static void begin_part(evening_t *evening, const char *name)
{
    if (evening->name && bench_is_wanted(evening->wanted, evening->name)) {
        char line[128];
        snprintf(line, sizeof line, "%s %.3f %d\n", evening->name, (double)evening->worst_us / 1000,
                 evening->worst_frame);
        platform_print(line);
        evening->printed_count++;
    }
    evening->name = name;
    evening->frame = evening->worst_frame = 0;
    evening->worst_us = 0;
}

// While a thread loads, frames come at their real pace, so it has the time that it has in play.
static int64_t play_frame(const evening_t *evening, void (*play)(app_t *, int))
{
    int64_t time_us = bench_time_frame(evening->app, play, evening->frame, evening->pixels);
    if (world_is_loading(app_stage(evening->app)->world) && time_us / 1000 < BENCH_FRAME_MS) {
        platform_thread_sleep(BENCH_FRAME_MS - (int)(time_us / 1000) - 1);
    }
    return time_us;
}

static void count_frame(evening_t *evening, int64_t time_us)
{
    if (time_us > evening->worst_us) {
        evening->worst_us = time_us;
        evening->worst_frame = evening->frame;
    }
    evening->frame++;
}

// A frame that changes the scene counts as the new scene's first.
static void play_opening(evening_t *evening, bool skips)
{
    const stage_t *stage = app_stage(evening->app);
    const char *scene_id = stage->scene_id;
    begin_part(evening, scene_id);
    while (evening->frame < (remote_is_in_opening(evening->app) ? MOST_FRAMES : HALL_FRAMES)) {
        int64_t time_us = play_frame(evening, skips ? bench_skip_and_sign_in : bench_sign_in);
        if (strcmp(stage->scene_id, scene_id) != 0) {
            scene_id = stage->scene_id;
            begin_part(evening, skips && strcmp(scene_id, GUARDS_SCENE_ID) == 0 ? SKIP : scene_id);
        }
        count_frame(evening, time_us);
    }
}

static void visit(evening_t *evening, const char *id)
{
    problem_t problem;
    if (bench_is_wanted(evening->wanted, id) && remote_start_at(evening->app, id, &problem)) {
        begin_part(evening, id);
        while (evening->frame < TIMED_FRAMES) {
            count_frame(evening, play_frame(evening, bench_visit));
        }
    }
}

// Until the player has woken in the alley and come back from it.
static void lose_at_revolver(evening_t *evening)
{
    problem_t problem;
    if (!remote_start_at(evening->app, "revolver", &problem)) {
        return;
    }
    begin_part(evening, ALLEY);
    for (int changes = 0; changes < 2 && evening->frame < MOST_FRAMES;) {
        count_frame(evening, play_frame(evening, bench_tempt_fate));
        bool is_in_alley = strcmp(remote_inspect(evening->app, "revolver.street").value, "1") == 0;
        changes += is_in_alley == (changes == 0);
    }
    count_frame(evening, play_frame(evening, bench_tempt_fate)); // In which the street is freed.
}

static bool wants_opening(const char *wanted)
{
    bool is_wanted = bench_is_wanted(wanted, HALL_SCENE_ID);
    for (int index = 0; catalogue_opening(index); index++) {
        is_wanted |= bench_is_wanted(wanted, catalogue_opening(index)->place.id);
    }
    return is_wanted;
}

int bench_find_hitches(app_t *app, const char *wanted)
{
    arena_t arena = {NULL};
    evening_t evening = {.app = app, .wanted = wanted};
    evening.pixels = ARENA_NEW(&arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
    bool skips = wanted && bench_is_wanted(wanted, SKIP);
    if (skips || wants_opening(wanted)) {
        play_opening(&evening, skips);
    } else {
        remote_skip_opening(app);
        play_frame(&evening, bench_sign_in); // Waits for the house.
    }
    for (int index = 0; index < catalogue_count(); index++) {
        visit(&evening, catalogue_row(index)->place.id);
    }
    if (bench_is_wanted(wanted, ALLEY)) {
        lose_at_revolver(&evening);
    }
    begin_part(&evening, NULL);
    arena_release(&arena);
    if (evening.printed_count == 0) {
        platform_print_error("kazik: --views names nothing that --hitches times\n");
        return EXIT_CODE_FAILED;
    }
    return EXIT_CODE_SUCCESS;
}
