// Plays a script against the running game; docs/scripts.md describes the language.
#ifndef APP_SCRIPT_H
#define APP_SCRIPT_H
#include "app/app.h"

typedef enum {
    EXIT_CODE_SUCCESS = 0,
    EXIT_CODE_FAILED = 1,    // An expectation failed, or a command could not be carried out.
    EXIT_CODE_BAD_INPUT = 2, // A flag or the script.
    EXIT_CODE_CRASH = 3,
} exit_code_t;

typedef struct script script_t;

// Takes the place of app_tick while a script plays: runs commands up to and including the next
// tick. False once the script has ended; failures have then gone to standard error.
bool script_step(script_t *script);
exit_code_t script_exit_code(const script_t *script);

// Checks and plays script text to its end. `name` stands for the file in messages.
exit_code_t script_run_text(app_t *app, const char *name, const char *text);
#endif
