// Each view is set up by a script, then played through the ordinary input queue.
#include "app/bench_views.h"

#include "app/catalogue.h"
#include "app/remote.h"

#include <stdlib.h>
#include <string.h>

enum { FRAMES_BEFORE_ENTERING = 30, FRAMES_BEFORE_SKIPPING = 60, FRAMES_BEFORE_SIGNING = 240 };
enum { SWEEP_FRAMES = 100, STEP_FRAMES = 20, LOOK_COUNTS_PER_FRAME = 5 };

static void send(app_t *app, input_event_t event)
{
    app_queue_input(app, &event);
}

static void tap(app_t *app, scan_code_t key)
{
    send(app, (input_event_t){.kind = INPUT_KEY_DOWN, .key = key});
    send(app, (input_event_t){.kind = INPUT_KEY_UP, .key = key});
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
        tap(app, progress == 0 ? stage->settings->keys[ACTION_USE] : KEY_ESCAPE);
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

void bench_follow_adviser(app_t *app, int frame)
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
    {"clover", "clover", "key e\nwait 2200\nact 2\nwait 1400", bench_follow_adviser},
    {"stalls", HALL_SCENE_ID, "stand 35.5 9.9 125\nwait 22000", look_about},
    {"cabaret", "cabaret", "key e\nkey v\nwait 22000", watch},
    {"wing", HALL_SCENE_ID, "stand 26.5 11 110", look_about},
    {"cardroom", HALL_SCENE_ID, "stand 4.7 9.2 10", look_about},
    {"tournament", "tournament", "key e\nwait 1000\nact 2", bench_follow_adviser},
    {"final", "tournament", "tally final.open 1\nkey e\nwait 1000\nkey b\nautoplay 1",
     bench_follow_adviser},
    {"lanes", HALL_SCENE_ID, "stand 11 27.5 0\nwait 4000", look_about}, // All eight in play.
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

void bench_visit(app_t *app, int frame)
{
    if (frame == FRAMES_BEFORE_ENTERING) {
        come_and_go(app, frame);
    } else if (frame > FRAMES_BEFORE_ENTERING) {
        bench_follow_adviser(app, frame);
    }
}

void bench_sign_in(app_t *app, int frame)
{
    if (frame == FRAMES_BEFORE_SIGNING && strcmp(app_stage(app)->scene_id, GUARDS_SCENE_ID) == 0) {
        send(app, (input_event_t){.kind = INPUT_TEXT, .character = 'A'});
        tap(app, KEY_ENTER);
    }
}

void bench_skip_and_sign_in(app_t *app, int frame)
{
    if (frame == FRAMES_BEFORE_SKIPPING && strcmp(app_stage(app)->scene_id, INTRO_SCENE_ID) == 0) {
        tap(app, KEY_ENTER);
    }
    bench_sign_in(app, frame);
}

void bench_tempt_fate(app_t *app, int frame)
{
    if (frame == 0) {
        come_and_go(app, frame);
    }
    control_list_t controls;
    remote_list_controls(app, &controls);
    if (!control_find(&controls, "revolver.skip")) {
        tap(app, KEY_SPACE);
    }
}

const bench_view_t *bench_view(int index)
{
    return index < COUNT_OF(VIEWS) ? &VIEWS[index] : NULL;
}
