// Input events. A window and a script produce the same ones.
#ifndef BASE_INPUT_H
#define BASE_INPUT_H
#include "base/common.h"

// A physical key: its set 1 scan code, plus KEY_EXTENDED after an E0 prefix. Bindings therefore
// stay put in Russian and AZERTY layouts.
typedef uint16_t scan_code_t;

enum {
    KEY_NONE = 0x00,
    KEY_ESCAPE = 0x01,
    KEY_1 = 0x02, // The digits 1 to 9 are consecutive.
    KEY_0 = 0x0b,
    KEY_MINUS = 0x0c,
    KEY_EQUALS = 0x0d,
    KEY_BACKSPACE = 0x0e,
    KEY_TAB = 0x0f,
    KEY_Q = 0x10,
    KEY_W = 0x11,
    KEY_E = 0x12,
    KEY_R = 0x13,
    KEY_T = 0x14,
    KEY_I = 0x17,
    KEY_P = 0x19,
    KEY_ENTER = 0x1c,
    KEY_LEFT_CONTROL = 0x1d,
    KEY_A = 0x1e,
    KEY_S = 0x1f,
    KEY_D = 0x20,
    KEY_F = 0x21,
    KEY_G = 0x22,
    KEY_H = 0x23,
    KEY_J = 0x24,
    KEY_LEFT_SHIFT = 0x2a,
    KEY_Z = 0x2c,
    KEY_X = 0x2d,
    KEY_C = 0x2e,
    KEY_V = 0x2f,
    KEY_B = 0x30,
    KEY_N = 0x31,
    KEY_M = 0x32,
    KEY_SLASH = 0x35,
    KEY_RIGHT_SHIFT = 0x36,
    KEY_LEFT_ALT = 0x38,
    KEY_SPACE = 0x39,
    KEY_F1 = 0x3b, // F1 to F10 are consecutive.
    KEY_PAD_MINUS = 0x4a,
    KEY_PAD_PLUS = 0x4e,
    KEY_F11 = 0x57,
    KEY_F12 = 0x58,
    KEY_EXTENDED = 0x100,
    KEY_PAD_ENTER = KEY_EXTENDED | KEY_ENTER,
    KEY_RIGHT_ALT = KEY_EXTENDED | KEY_LEFT_ALT,
    KEY_UP = KEY_EXTENDED | 0x48,
    KEY_PAGE_UP = KEY_EXTENDED | 0x49,
    KEY_LEFT = KEY_EXTENDED | 0x4b,
    KEY_RIGHT = KEY_EXTENDED | 0x4d,
    KEY_DOWN = KEY_EXTENDED | 0x50,
    KEY_PAGE_DOWN = KEY_EXTENDED | 0x51,
    KEY_LIMIT = 0x200
};

typedef enum {
    INPUT_KEY_DOWN, // Never an auto-repeat.
    INPUT_KEY_UP,
    INPUT_TEXT,
    INPUT_POINTER_MOVE,
    INPUT_POINTER_DOWN, // The main button; nothing needs another.
    INPUT_POINTER_UP,
    INPUT_WHEEL,
    INPUT_LOOK,
    INPUT_RELEASE_ALL, // Releases may have been missed: treat every key and button as up.
    INPUT_FOCUS_LOST,
    INPUT_FOCUS_GAINED,
    INPUT_CLOSE, // The player asked to close the window.
} input_kind_t;

typedef struct {
    input_kind_t kind;
    int64_t time_us;   // When it arrived.
    int since_tick_us; // The same, counted from the last tick. Always 0 in a script.
    scan_code_t key;
    uint32_t character; // INPUT_TEXT: a Unicode code point.
    // Pointer and wheel events: framebuffer pixels, possibly outside it.
    // INPUT_LOOK: raw mouse counts, right and down.
    int x, y;
    int notches; // INPUT_WHEEL: positive away from the player.
} input_event_t;
#endif
