// The script runner's insides: parsed commands, and the functions that carry them out.
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H
#include "app/remote.h"
#include "app/script.h"
#include "world/route.h"

enum { COMMAND_MOST_NUMBERS = 5 };
enum { PATIENCE_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND }; // For a command that makes no headway.

typedef enum { COMPARE_LESS = 1, COMPARE_EQUAL = 2, COMPARE_GREATER = 4 } comparison_t;

// A command is called again after each tick that it asks for.
typedef enum { STEP_DONE, STEP_WAIT, STEP_FAILED } step_t;

typedef struct command command_t;

typedef struct {
    const char *name;
    const char *parameters; // As the manual writes them; the words also say how each is parsed.
    step_t (*step)(script_t *script, const command_t *command);
} command_kind_t;

struct command {
    const command_t *next;
    const command_kind_t *kind;
    int line;
    int numbers[COMMAND_MOST_NUMBERS]; // Also keys, switches and sets of comparison_t.
    const char *text;                  // A name, ID, file or text.
    const char *operator_word, *expected;
};

// What the running command remembers between its steps. Zeroed for each command.
typedef struct {
    int64_t ticks;         // Since it began.
    int64_t ticks_at_mark; // When it last made headway.
    int64_t count;         // Moves, rounds or inputs so far.
    int64_t first_round;   // autoplay
    route_t route;         // walk
    bool is_underway, is_holding;
    const char *home; // monkey: the scene it began in.
    int pause_ticks;
} progress_t;

struct script {
    const char *name;
    arena_t *arena;
    app_t *app;
    const char *out_folder;
    const command_t *command; // The one running; NULL at the end.
    progress_t progress;
    problem_t problem;
    exit_code_t exit_code;

    int spare_ms; // Waited for, but less than a tick.
    int interval_ms, frame_ms;
    int draw_every, frames_since_draw;
    int pointer_x, pointer_y;
    gamepad_t pad;
    random_t monkey;
    uint32_t *pixels;
};

const command_kind_t *command_kind_find(const char *name);
// Sets the script's problem and returns STEP_FAILED.
step_t script_fail(script_t *script, const char *pattern, ...) PRINTF_LIKE(2, 3);

// Each stamps its event, queues it and has it handled.
void script_send(script_t *script, input_event_t event);
void script_send_key(script_t *script, input_kind_t kind, scan_code_t key);
void script_send_pointer(script_t *script, input_kind_t kind, int x, int y);

// Checks a command against the game before anything runs.
bool command_check(script_t *script, const command_t *command);

// In commands_input.c.
step_t step_key(script_t *script, const command_t *command);
step_t step_down(script_t *script, const command_t *command);
step_t step_up(script_t *script, const command_t *command);
step_t step_type(script_t *script, const command_t *command);
step_t step_move(script_t *script, const command_t *command);
step_t step_click(script_t *script, const command_t *command);
step_t step_drag(script_t *script, const command_t *command);
step_t step_wheel(script_t *script, const command_t *command);
step_t step_look(script_t *script, const command_t *command);
step_t step_press(script_t *script, const command_t *command);
step_t step_focus(script_t *script, const command_t *command);
step_t step_pad(script_t *script, const command_t *command);
step_t step_pad_down(script_t *script, const command_t *command);
step_t step_pad_up(script_t *script, const command_t *command);
step_t step_stick(script_t *script, const command_t *command);

// In commands_play.c.
step_t step_profile(script_t *script, const command_t *command);
step_t step_bank(script_t *script, const command_t *command);
step_t step_tally(script_t *script, const command_t *command);
step_t step_date(script_t *script, const command_t *command);
step_t step_goto(script_t *script, const command_t *command);
step_t step_stand(script_t *script, const command_t *command);
step_t step_walk(script_t *script, const command_t *command);
step_t step_act(script_t *script, const command_t *command);
step_t step_autoplay(script_t *script, const command_t *command);
step_t step_leave(script_t *script, const command_t *command);

// In commands_monkey.c.
step_t step_monkey(script_t *script, const command_t *command);
#endif
