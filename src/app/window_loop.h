// Real-time play: the window, the clock and the sound device around the running game.
#ifndef APP_WINDOW_LOOP_H
#define APP_WINDOW_LOOP_H
#include "app/app.h"
#include "app/script.h"
#include "app/watch.h"

// Plays until the player quits or the script, which may be NULL, ends. Returns the exit code.
int window_loop_run(app_t *app, script_t *script, watch_t *watch);
#endif
