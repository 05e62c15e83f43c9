// Turns a gamepad into the keys and the pointer that scenes already understand. It knows no game:
// it goes by the list of controls.
#ifndef APP_PAD_DRIVER_H
#define APP_PAD_DRIVER_H
#include "app/app.h"
#include "base/gamepad.h"

// A stick that is pushed one way counts as a button too: up, down, left and right of each.
enum {
    PAD_LEFT_STICK = PAD_BUTTON_COUNT,
    PAD_RIGHT_STICK = PAD_LEFT_STICK + 4,
    PAD_INPUT_COUNT = PAD_RIGHT_STICK + 4
};

typedef struct {
    gamepad_t pad;
    unsigned pressed;                  // In the last tick; a bit for each input.
    scan_code_t held[PAD_INPUT_COUNT]; // The key that each put down.
    int repeat_ticks;
    stick_t look_rest; // Parts of a mouse count.

    bool is_active;  // It was used more lately than the keyboard and the mouse.
    bool is_sending; // The event being queued is its own.
    bool has_explained;
    const void *slot; // Whose controls it was last on.
    int mouse_x, mouse_y;

    bool is_pointing, is_clicking;
    fixed_t x, y;
    int moving_ticks;
} pad_driver_t;

void pad_driver_tick(app_t *app);
// Shown every event, so as to yield to the keyboard and the mouse.
void pad_driver_notice(app_t *app, const input_event_t *event);
void pad_driver_send(app_t *app, input_event_t event);

// pad_pointer.c
void pad_pointer_steer(app_t *app, const control_list_t *list);
// Jumps to the next control that way. KEY_NONE only brings the pointer out.
void pad_pointer_step(app_t *app, const control_list_t *list, scan_code_t arrow);
void pad_pointer_click(app_t *app, bool is_down);
#endif
