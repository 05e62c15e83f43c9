// The game's window. Only the Windows back end has one.
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H
#include "base/input.h"
#include "base/problem.h"
#include "platform/pacing.h"

typedef struct window window_t;

// Called from inside the functions below, never from another thread.
typedef struct {
    void (*input)(void *context, const input_event_t *event);
    // The system is shutting down, and may end the process as soon as this returns.
    void (*session_ending)(void *context);
    void *context;
} window_listener_t;

typedef enum { WINDOW_ACTIVE, WINDOW_IN_BACKGROUND, WINDOW_MINIMISED } window_state_t;

typedef enum {
    POINTER_SHOWN,
    POINTER_HIDDEN,
    POINTER_CAPTURED, // Hidden and kept inside; the mouse gives INPUT_LOOK instead of moves.
} pointer_mode_t;

// The window shows these SCREEN_WIDTH x SCREEN_HEIGHT pixels whenever it has to be repainted.
window_t *window_open(const uint32_t *pixels, bool full_screen, window_listener_t listener,
                      problem_t *problem);
void window_close(window_t *window);

// Hands events to the listener as they arrive, until platform_time_us reaches the deadline.
void window_wait_until(window_t *window, int64_t deadline_us);
// The same, until something has happened. Uses no processor time.
void window_sleep(window_t *window);
void window_present(window_t *window);

window_state_t window_state(const window_t *window);
refresh_t window_refresh(const window_t *window);
void window_set_full_screen(window_t *window, bool full_screen);
void window_set_pointer_mode(window_t *window, pointer_mode_t mode);
#endif
