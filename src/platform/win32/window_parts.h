// The window's state, shared by the files that each handle one side of it.
#ifndef PLATFORM_WIN32_WINDOW_PARTS_H
#define PLATFORM_WIN32_WINDOW_PARTS_H
#include "platform/scaler.h"
#include "platform/translator.h"
#include "platform/win32/system.h"

enum { FRAMED_STYLE = WS_OVERLAPPEDWINDOW };

struct window {
    arena_t memory;
    HWND handle;
    translator_t translator;
    bool has_focus;

    // display.c
    const uint32_t *pixels;
    scaler_t scaler;
    bool is_full_screen;
    bool has_moved;                   // Since it was last made to cover its monitor.
    WINDOWPLACEMENT framed_placement; // What leaving full screen returns to.

    // mouse.c
    pointer_mode_t pointer_mode;
    bool is_button_down;
    bool is_clipping;
    int settling_frames; // Until raw motion is believed again.
    bool is_being_dragged;

    // timing.c
    HANDLE timer;
    bool has_raised_clock_rate;
    int monitor_hertz;
};

// Each of these returns true if it has dealt with the message.
bool keyboard_handle(window_t *window, UINT message, WPARAM wparam, LPARAM lparam);
bool mouse_handle(window_t *window, UINT message, WPARAM wparam, LPARAM lparam);
bool display_handle(window_t *window, UINT message, LPARAM lparam);

// Call when no more messages are queued.
void keyboard_settle(window_t *window);

void mouse_start(const window_t *window);
// Confines or frees the cursor to suit the pointer mode, the focus and the window's place.
void mouse_update_clip(window_t *window);
void mouse_release_button(window_t *window);

// The frame's rectangle for a first, framed window on the main monitor.
RECT display_first_frame(void);
rect_t display_viewport(const window_t *window);

void timing_start(window_t *window);
void timing_stop(window_t *window);
void timing_read_monitor(window_t *window);
#endif
