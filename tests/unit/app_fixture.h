// A whole game with nothing stored, for tests that drive it without a script.
#ifndef TESTS_APP_FIXTURE_H
#define TESTS_APP_FIXTURE_H
#include "app/machine.h"
#include "app/remote.h"

#include <stdlib.h>
#include <string.h>

static inline app_t *app_for_test(void)
{
    return app_create(&(app_options_t){.is_scripted = true,
                                       .seed = 1,
                                       .language = LANGUAGE_CHOICE_ENGLISH,
                                       .world = {.threads = 1}});
}

static inline void app_wait(app_t *app, int ms)
{
    for (; ms > 0; ms -= TICK_MS) {
        app_tick(app);
    }
}

static inline void app_tap(app_t *app, scan_code_t key)
{
    app_queue_input(app, &(input_event_t){.kind = INPUT_KEY_DOWN, .key = key});
    app_queue_input(app, &(input_event_t){.kind = INPUT_KEY_UP, .key = key});
    app_tick(app);
}

static inline void app_click(app_t *app, rect_t rect)
{
    input_event_t event = {
        .kind = INPUT_POINTER_DOWN, .x = rect.x + rect.width / 2, .y = rect.y + rect.height / 2};
    app_queue_input(app, &event);
    event.kind = INPUT_POINTER_UP;
    app_queue_input(app, &event);
    app_tick(app);
}

static inline long app_number(app_t *app, const char *name)
{
    return strtol(remote_inspect(app, name).value, NULL, 10);
}

static inline bool app_says(app_t *app, const char *name, const char *word)
{
    return strcmp(remote_inspect(app, name).value, word) == 0;
}
#endif
