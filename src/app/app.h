// The running game, as the window loop, the script runner and the benchmark drive it.
#ifndef APP_APP_H
#define APP_APP_H
#include "base/gamepad.h"
#include "scenes/scene.h"

typedef struct app app_t;

typedef struct {
    const char *data_folder; // NULL stores nothing and reads nothing.
    bool is_scripted;        // Saves are written inline, so they take no ticks.
    bool plays_opening;      // Otherwise it stands in the hall with the profile used last.
    uint64_t seed;
    language_choice_t language; // Anything but LANGUAGE_CHOICE_SYSTEM overrides the setting.
    world_options_t world;
} app_options_t;

// NULL, after a report, if built-in assets are bad.
app_t *app_create(const app_options_t *options);
// Saves what is not saved yet.
void app_destroy(app_t *app);
stage_t *app_stage(app_t *app);

void app_queue_input(app_t *app, const input_event_t *event);
// Handles the queued events, one by one, without letting time pass. app_tick begins with this.
void app_handle_input(app_t *app);
// Holds until the next call, and is acted on from the next tick.
void app_set_pad(app_t *app, gamepad_t pad);
// Advances by TICK_MS.
void app_tick(app_t *app);
// Paints SCREEN_WIDTH x SCREEN_HEIGHT pixels. `between_ticks`, 0 to 1, is how far the clock is into
// the next tick.
void app_draw(app_t *app, uint32_t *pixels, float between_ticks);
// Returns once everything is on the disk, or has failed to get there.
void app_save_now(app_t *app);

bool app_wants_mouse_look(const app_t *app);
bool app_wants_hidden_cursor(const app_t *app);
bool app_wants_full_screen(const app_t *app); // F11 and Alt+Enter, as key events, toggle it.
bool app_wants_quit(const app_t *app);        // After INPUT_CLOSE or the menu's Quit.
#endif
