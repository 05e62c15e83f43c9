// Plays a script against the running game; docs/scripts.md describes the language.
#ifndef APP_SCRIPT_H
#define APP_SCRIPT_H
#include "app/app.h"

typedef enum {
    EXIT_CODE_SUCCESS = 0,
    EXIT_CODE_FAILED = 1,    // An expectation failed, or a command could not be carried out.
    EXIT_CODE_BAD_INPUT = 2, // A flag or the script.
    EXIT_CODE_CRASH = 3,
    EXIT_CODE_FAULT = 4,
} exit_code_t;

typedef struct script script_t;

// Reads and checks the whole script, which lives in the arena. NULL after a message on standard
// error. `name` stands for the file in messages.
script_t *script_parse(const char *name, bytes_t contents, arena_t *arena);
// Checks what only the game can tell, such as the names of values. False after a message.
// `out_folder` is where `shot` writes; NULL is the working directory.
bool script_attach(script_t *script, app_t *app, const char *out_folder);

// Takes the place of app_tick while a script plays: runs commands up to and including the next
// tick. False once the script has ended; failures have then gone to standard error.
bool script_step(script_t *script);
exit_code_t script_exit_code(const script_t *script);

exit_code_t script_run(script_t *script); // Steps to the end.
// Parses, attaches and runs.
exit_code_t script_run_text(app_t *app, const char *name, const char *text);
#endif
