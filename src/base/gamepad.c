// Dead zones and the names of buttons.
#include "base/gamepad.h"

#include "base/fixed.h"
#include "base/utf8.h"

enum { AXIS_FULL = 32000, DEAD_ZONE = 8200 }; // A worn stick neither centres nor reaches its rim.

stick_t stick_from_axes(int x, int y)
{
    int length = fixed_length(x, y);
    if (length <= DEAD_ZONE) {
        return (stick_t){0, 0};
    }
    int strength = (min_int(length, AXIS_FULL) - DEAD_ZONE) * STICK_FULL / (AXIS_FULL - DEAD_ZONE);
    return (stick_t){x * strength / length, -y * strength / length};
}

pad_button_t pad_button_named(const char *name)
{
    static const char *const NAMES[PAD_BUTTON_COUNT] = {
        "up", "down", "left", "right", "start", "back", "ls", "rs",
        "lb", "rb",   "lt",   "rt",    "a",     "b",    "x",  "y"};
    int button = 0;
    while (button < PAD_BUTTON_COUNT && !utf8_equal_ignoring_case(NAMES[button], name)) {
        button++;
    }
    return (pad_button_t)button;
}
