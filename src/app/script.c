// Runs commands one after another on the virtual clock.
#include "app/commands.h"

#include "app/troubles.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { DEFAULT_INTERVAL_MS = 16, US_PER_TICK = TICK_MS * 1000 };

static void stop_at(script_t *script, const command_t *command, exit_code_t exit_code)
{
    script->problem.line = command->line;
    print_problem(script->name, &script->problem);
    script->exit_code = exit_code;
    script->command = NULL;
}

bool script_attach(script_t *script, app_t *app, const char *out_folder)
{
    script->app = app;
    script->out_folder = out_folder;
    script->interval_ms = DEFAULT_INTERVAL_MS;
    script->pointer_x = SCREEN_WIDTH / 2;
    script->pointer_y = SCREEN_HEIGHT / 2;
    script->monkey = random_stream(remote_seed(app), "monkey");
    script->pixels = ARENA_NEW(script->arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
    for (const command_t *command = script->command; command; command = command->next) {
        if (!command_check(script, command)) {
            stop_at(script, command, EXIT_CODE_BAD_INPUT);
            return false;
        }
    }
    return true;
}

step_t script_fail(script_t *script, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(script->problem.text, sizeof script->problem.text, pattern, arguments);
    va_end(arguments);
    return STEP_FAILED;
}

void script_send(script_t *script, input_event_t event)
{
    event.time_us = app_stage(script->app)->tick * US_PER_TICK;
    app_queue_input(script->app, &event);
    app_handle_input(script->app);
}

void script_send_key(script_t *script, input_kind_t kind, scan_code_t key)
{
    script_send(script, (input_event_t){.kind = kind, .key = key});
}

void script_send_pointer(script_t *script, input_kind_t kind, int x, int y)
{
    script->pointer_x = x;
    script->pointer_y = y;
    script_send(script, (input_event_t){.kind = kind, .x = x, .y = y});
}

static void advance(script_t *script)
{
    app_tick(script->app);
    script->progress.ticks++;
    script->frame_ms += TICK_MS;
    if (script->frame_ms < script->interval_ms) {
        return;
    }
    script->frame_ms %= script->interval_ms;
    if (script->draw_every > 0 && ++script->frames_since_draw == script->draw_every) {
        script->frames_since_draw = 0;
        app_draw(script->app, script->pixels, 1);
    }
}

bool script_step(script_t *script)
{
    while (script->command) {
        const command_t *command = script->command;
        bool is_too_late = script->progress.ticks == 0 && app_wants_quit(script->app);
        step_t step = is_too_late ? script_fail(script, "the game has already quit")
                                  : command->kind->step(script, command);
        if (step == STEP_WAIT) {
            advance(script);
            return true;
        }
        script->command = command->next;
        memset(&script->progress, 0, sizeof script->progress);
        if (step == STEP_FAILED) {
            stop_at(script, command, EXIT_CODE_FAILED);
        }
    }
    return false;
}

exit_code_t script_exit_code(const script_t *script)
{
    return script->exit_code;
}

exit_code_t script_run(script_t *script)
{
    while (script_step(script)) {
    }
    return script->exit_code;
}

exit_code_t script_run_text(app_t *app, const char *name, const char *text)
{
    arena_t arena = {0};
    script_t *script = script_parse(name, (bytes_t){(const uint8_t *)text, strlen(text)}, &arena);
    bool is_valid = script && script_attach(script, app, NULL);
    exit_code_t exit_code = is_valid ? script_run(script) : EXIT_CODE_BAD_INPUT;
    arena_release(&arena);
    return exit_code;
}
