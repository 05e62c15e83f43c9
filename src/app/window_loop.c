// An event first runs the ticks that were due before it, so it acts at the moment it arrived
// rather than at the next frame.
#include "app/window_loop.h"
#include "platform/pad_port.h"
#include "platform/platform.h"
#include "platform/speaker.h"
#include "platform/window.h"

#include <stdio.h>

// Displays up to 165 Hz get every refresh; a window in the background makes do with 20 frames.
enum { SHORTEST_FRAME_US = 6000, BACKGROUND_FRAME_US = 50000 };

typedef struct {
    app_t *app;
    script_t *script;
    watch_t *watch;
    window_t *window;
    speaker_t *speaker;
    pad_port_t *pads;
    uint32_t *pixels;
    tick_clock_t clock;
    bool is_over;
    exit_code_t exit_code;
} loop_t;

static void run_due_ticks(loop_t *loop, int64_t now_us)
{
    for (int left = tick_clock_advance(&loop->clock, now_us); left > 0 && !loop->is_over; left--) {
        if (!loop->script) {
            app_tick(loop->app);
        } else if (!script_step(loop->script)) {
            loop->is_over = true;
            loop->exit_code = script_exit_code(loop->script);
        }
    }
}

static void take_input(void *context, const input_event_t *event)
{
    loop_t *loop = context;
    if (!loop->script) {
        run_due_ticks(loop, event->time_us);
        input_event_t timed = *event;
        timed.since_tick_us = (int)(event->time_us - loop->clock.last_tick_us);
        app_queue_input(loop->app, &timed);
        app_handle_input(loop->app);
    } else if (event->kind == INPUT_CLOSE && !loop->is_over) {
        // Whoever watches a script may stop it, but cannot change its outcome.
        platform_print_error("kazik: the window was closed before the script ended\n");
        loop->is_over = true;
        loop->exit_code = EXIT_CODE_FAILED;
    }
}

static void save_before_shutdown(void *context)
{
    loop_t *loop = context;
    app_save_now(loop->app);
    loop->is_over = true;
}

static void render_sound(void *mixer, int16_t *samples, int frame_count)
{
    mixer_render(mixer, samples, frame_count);
}

static pointer_mode_t wanted_pointer_mode(const loop_t *loop)
{
    if (loop->script) {
        return POINTER_SHOWN;
    }
    if (app_wants_mouse_look(loop->app)) {
        return POINTER_CAPTURED;
    }
    return app_wants_hidden_cursor(loop->app) ? POINTER_HIDDEN : POINTER_SHOWN;
}

static void play_frame(loop_t *loop, int64_t shortest_us)
{
    window_set_full_screen(loop->window, app_wants_full_screen(loop->app));
    window_set_pointer_mode(loop->window, wanted_pointer_mode(loop));
    int64_t start_us = platform_time_us();
    if (!loop->script) {
        app_set_pad(loop->app, pad_port_read(loop->pads));
    }
    run_due_ticks(loop, start_us);
    app_draw(loop->app, loop->pixels, tick_clock_fraction(&loop->clock, start_us));
    window_present(loop->window);
    window_wait_until(loop->window,
                      next_frame_start(window_refresh(loop->window), start_us, shortest_us));
}

static int64_t shortest_frame_us(const loop_t *loop, window_state_t state)
{
    // A display that is sold as 60 Hz may run a shade faster, and must not drop to 30 for it.
    enum { SECOND_LESS_SLACK_US = 980 * 1000 };
    int cap = app_stage(loop->app)->settings->frame_cap;
    int shortest = state == WINDOW_ACTIVE ? SHORTEST_FRAME_US : BACKGROUND_FRAME_US;
    return cap == FRAME_CAP_NONE ? shortest : max_int(shortest, SECOND_LESS_SLACK_US / cap);
}

static void play(loop_t *loop)
{
    while (!loop->is_over && (loop->script || !app_wants_quit(loop->app))) {
        watch_update(loop->watch, loop->app);
        window_state_t state = loop->script ? WINDOW_ACTIVE : window_state(loop->window);
        speaker_set_paused(loop->speaker, state != WINDOW_ACTIVE);
        if (state == WINDOW_MINIMISED) {
            app_save_now(loop->app); // No tick will come to see to it.
            window_sleep(loop->window);
        } else {
            play_frame(loop, shortest_frame_us(loop, state));
        }
    }
}

int window_loop_run(app_t *app, script_t *script, watch_t *watch)
{
    arena_t arena = {NULL};
    loop_t loop = {.app = app, .script = script, .watch = watch, .clock = {platform_time_us()}};
    loop.pixels = ARENA_NEW(&arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
    window_listener_t listener = {take_input, save_before_shutdown, &loop};
    problem_t problem;
    loop.window = window_open(loop.pixels, app_wants_full_screen(app), listener, &problem);
    if (loop.window) {
        loop.speaker =
            speaker_create((sound_source_t){MIXER_RATE, render_sound, app_stage(app)->mixer});
        loop.pads = pad_port_open();
        play(&loop);
        pad_port_close(loop.pads);
        window_close(loop.window);
        speaker_destroy(loop.speaker);
    } else {
        char message[sizeof problem.text + sizeof "kazik: \n"];
        snprintf(message, sizeof message, "kazik: %s\n", problem.text);
        platform_print_error(message);
        loop.exit_code = EXIT_CODE_FAILED;
    }
    arena_release(&arena);
    return loop.exit_code;
}
