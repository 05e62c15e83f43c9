// Each view is set up by a script, then played through the ordinary input queue.
#include "app/bench.h"

#include "app/catalogue.h"
#include "app/remote.h"
#include "app/script.h"
#include "platform/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WARM_UP_FRAMES = 20, TIMED_FRAMES = 400, TICKS_PER_FRAME = 4 };
enum { FRAMES_BEFORE_ENTERING = 30 };
enum { SWEEP_FRAMES = 100, STEP_FRAMES = 20, LOOK_COUNTS_PER_FRAME = 5 };

typedef struct {
    const char *name;
    const char *start; // As for --start.
    const char *script;
    void (*play)(app_t *app, int frame);
} bench_view_t;

static void send(app_t *app, input_event_t event)
{
    app_queue_input(app, &event);
}

// Rises and falls by 1 a frame, between -period / 4 and period / 4.
static int zigzag(int frame, int period)
{
    return abs((frame + period * 3 / 4) % period - period / 2) - period / 4;
}

// Pans 11 degrees each way while stepping from side to side.
static void look_about(app_t *app, int frame)
{
    int direction = zigzag(frame + 1, SWEEP_FRAMES) - zigzag(frame, SWEEP_FRAMES);
    send(app, (input_event_t){.kind = INPUT_LOOK, .x = direction * LOOK_COUNTS_PER_FRAME});
    const scan_code_t *keys = app_stage(app)->settings->keys;
    bool goes_left = zigzag(frame + 1, 2 * STEP_FRAMES) > zigzag(frame, 2 * STEP_FRAMES);
    send(app, (input_event_t){.kind = INPUT_KEY_UP,
                              .key = keys[goes_left ? ACTION_RIGHT : ACTION_LEFT]});
    send(app, (input_event_t){.kind = INPUT_KEY_DOWN,
                              .key = keys[goes_left ? ACTION_LEFT : ACTION_RIGHT]});
}

// Takes the place and leaves it, again and again: the glide and the dissolve.
static void come_and_go(app_t *app, int frame)
{
    (void)frame;
    const stage_t *stage = app_stage(app);
    fixed_t progress = world_glide_progress(stage->world);
    if (progress == 0 || progress == FIXED_ONE) {
        scan_code_t key = progress == 0 ? stage->settings->keys[ACTION_USE] : KEY_ESCAPE;
        send(app, (input_event_t){.kind = INPUT_KEY_DOWN, .key = key});
        send(app, (input_event_t){.kind = INPUT_KEY_UP, .key = key});
    }
}

// Drags the pointer to and fro over the middle of the screen.
static void scribble(app_t *app, int frame)
{
    send(app, (input_event_t){.kind = frame == 0 ? INPUT_POINTER_DOWN : INPUT_POINTER_MOVE,
                              .x = SCREEN_WIDTH / 2 + zigzag(frame, 24) * 24,
                              .y = SCREEN_HEIGHT * 3 / 5 + zigzag(frame, TIMED_FRAMES)});
}

// One beer after another.
static void drink(app_t *app, int frame)
{
    if (frame % TIMED_FRAMES == 0) {
        send(app, (input_event_t){.kind = INPUT_KEY_DOWN, .key = KEY_1 + 2});
    }
}

// For scenes that move by themselves.
static void watch(app_t *app, int frame)
{
    (void)app;
    (void)frame;
}

static void follow_adviser(app_t *app, int frame)
{
    (void)frame;
    bool has_moved = false;
    problem_t problem;
    remote_act(app, &has_moved, &problem);
}

// Turns the wheel to and fro, so that the prediction is worked out afresh for every frame.
static void take_aim(app_t *app, int frame)
{
    send(app, (input_event_t){.kind = INPUT_WHEEL, .notches = frame / 20 % 2 ? 1 : -1});
}

static const bench_view_t VIEWS[] = {
    {"entrance", HALL_SCENE_ID, "", look_about},
    {"crowded", HALL_SCENE_ID, "stand 11.5 20 135", look_about}, // The most quads of any view.
    {"palm", HALL_SCENE_ID, "stand 19 15.5 315", look_about},    // Layer upon layer of leaves.
    {"slots", HALL_SCENE_ID, "stand 12.3 15.6 300", look_about},
    {"porch", HALL_SCENE_ID, "stand 14 0.6 0", look_about}, // Through three doorways.
    {"backroom", HALL_SCENE_ID, "stand 35.9 13.2 60", look_about},
    {"clover", "clover", "key e\nwait 2200\nact 2\nwait 1400", follow_adviser},
    {"stalls", HALL_SCENE_ID, "stand 35.5 9.9 125\nwait 22000", look_about},
    {"cabaret", "cabaret", "key e\nkey v\nwait 22000", watch},
    {"wing", HALL_SCENE_ID, "stand 26.5 11 110", look_about},
    {"cardroom", HALL_SCENE_ID, "stand 4.7 9.2 10", look_about},
    {"tournament", "tournament", "key e\nwait 1000\nact 2", follow_adviser},
    {"final", "tournament", "tally final.open 1\nkey e\nwait 1000\nkey b\nautoplay 1",
     follow_adviser},
    {"lanes", HALL_SCENE_ID, "stand 11 27.5 0\nwait 4000",
     look_about},         // All eight, and their games.
    {"strike", "bowling", // The impact, its replay and the pinsetter.
     "key e\nwait 1000\nkey c\nkey 3\nwait 1520\nkey space\nwait 936\nkey space\nwait 3400", watch},
    {"break", "eightball", "key e\nwait 1000\nkey m\nkey space\nwait 2500", take_aim},
    {"glide", "scratch", "", come_and_go},
    {"scratch", "scratch", "key e\nwait 1000\nact 1\nwait 1000", scribble},
    {"journal", HALL_SCENE_ID, "key j\nkey 2\nwait 500", watch},
    {"revolver", "revolver", "key e\nwait 2000\nkey space", watch},
    {"buckshot", "buckshot", "key e\nwait 2000\nact 3", watch},
    {"fortune_room", HALL_SCENE_ID, "stand 32.5 15.3 335", look_about},
    {"fortune", "fortune", "key e\nwait 1000\nkey t\nwait 1000", watch},
    {"shop", "shop", "key e\nwait 1000", watch},
    {"bar", "bar", "key e\nwait 1000", drink},
    {"map", HALL_SCENE_ID, "key m\nwait 300", watch},
    {"stairs", HALL_SCENE_ID, "stand 19.2 2 75", look_about},
    {"roof", HALL_SCENE_ID, "stand 34.5 39 20", look_about}, // The sign, in the puddles.
    {"parapet", "rooftop", "key e\nwait 1000\nkey f\nwait 4000", watch},
    {"alley", ARRIVAL_SCENE_ID, "wait 4000", watch},
    {"intro", INTRO_SCENE_ID, "", watch},
    {"street", ARRIVAL_SCENE_ID, "wait 16500", watch},
};

static int compare_times(const void *first, const void *second)
{
    int64_t difference = *(const int64_t *)first - *(const int64_t *)second;
    return (difference > 0) - (difference < 0);
}

static int64_t time_frame(app_t *app, void (*play)(app_t *, int), int frame, uint32_t *pixels)
{
    int64_t start = platform_time_us();
    play(app, frame);
    for (int tick = 0; tick < TICKS_PER_FRAME; tick++) {
        app_tick(app);
    }
    app_draw(app, pixels, 0.5F);
    return platform_time_us() - start;
}

static void time_view(app_t *app, const bench_view_t *view, uint32_t *pixels)
{
    int64_t times_us[WARM_UP_FRAMES + TIMED_FRAMES];
    for (int frame = 0; frame < COUNT_OF(times_us); frame++) {
        times_us[frame] = time_frame(app, view->play, frame, pixels);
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
    send(app, (input_event_t){.kind = INPUT_RELEASE_ALL});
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

// `wanted` is names with commas between them, or NULL for all.
static bool is_wanted(const char *wanted, const char *name)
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
    for (int index = 0; index < COUNT_OF(VIEWS) && code == EXIT_CODE_SUCCESS; index++) {
        if (is_wanted(wanted, VIEWS[index].name)) {
            code = run_view(app, &VIEWS[index], pixels);
            timed_count++;
        }
    }
    // Every table, in play from its second move on.
    for (int index = 0; index < catalogue_count() && code == EXIT_CODE_SUCCESS; index++) {
        const catalogue_row_t *row = catalogue_row(index);
        char name[64];
        snprintf(name, sizeof name, "%s_table", row->place.id);
        bench_view_t view = {name, row->place.id, "key e\nwait 3000\nact 1", follow_adviser};
        if (row->place.is_game && row->scene->dress && is_wanted(wanted, name)) {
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

// Stands before the place for a moment, enters it and plays.
static void visit(app_t *app, int frame)
{
    if (frame == FRAMES_BEFORE_ENTERING) {
        come_and_go(app, frame);
    } else if (frame > FRAMES_BEFORE_ENTERING) {
        follow_adviser(app, frame);
    }
}

int bench_find_hitches(app_t *app, const char *wanted)
{
    arena_t arena = {NULL};
    uint32_t *pixels = ARENA_NEW(&arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
    problem_t problem;
    remote_start_at(app, HALL_SCENE_ID, &problem);
    time_frame(app, watch, 0, pixels); // In real play the house is unpacked behind the intro.
    for (int index = 0; index < catalogue_count(); index++) {
        const char *id = catalogue_row(index)->place.id;
        if (!is_wanted(wanted, id) || !remote_start_at(app, id, &problem)) {
            continue;
        }
        int64_t worst_us = 0;
        int worst_frame = 0;
        for (int frame = 0; frame < TIMED_FRAMES; frame++) {
            int64_t time_us = time_frame(app, visit, frame, pixels);
            worst_frame = time_us > worst_us ? frame : worst_frame;
            worst_us = time_us > worst_us ? time_us : worst_us;
        }
        char line[128];
        snprintf(line, sizeof line, "%s %.3f %d\n", id, (double)worst_us / 1000, worst_frame);
        platform_print(line);
    }
    arena_release(&arena);
    return EXIT_CODE_SUCCESS;
}
