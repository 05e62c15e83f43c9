// What a gamepad is doing at one moment. A real one and a script give the same.
#ifndef BASE_GAMEPAD_H
#define BASE_GAMEPAD_H
#include "base/common.h"

// Named as on an Xbox pad. The numbers are XInput's bits, with the triggers in its gap.
typedef enum {
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_START,
    PAD_BACK,
    PAD_LS,
    PAD_RS,
    PAD_LB,
    PAD_RB,
    PAD_LT,
    PAD_RT,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BUTTON_COUNT
} pad_button_t;

enum { STICK_FULL = 100 };

typedef struct {
    int right, down; // Up to STICK_FULL either way; 0 within the dead zone.
} stick_t;

typedef struct {      // All zeroes is a pad at rest, or none.
    unsigned buttons; // A bit for each.
    stick_t left, right;
} gamepad_t;

// From axes of -32768 to 32767, with y upward.
stick_t stick_from_axes(int x, int y);
// By its name in lower case, such as "start"; PAD_BUTTON_COUNT if there is none.
pad_button_t pad_button_named(const char *name);
#endif
