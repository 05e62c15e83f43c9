// Every key that goes down comes up exactly once, unless INPUT_RELEASE_ALL comes first.
#include "platform/translator.h"
#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

enum { WHEEL_NOTCH = 120 };
enum { ABSOLUTE_RANGE = 65536, JUMP_SCREEN_SHARE = 6 }; // Over a sixth of the screen is a jump.
enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATE_COUNT = 0x400 };
enum { FIRST_PAIRED_CHARACTER = 0x10000, DELETE_CHARACTER = 0x7f };

static void emit(const translator_t *translator, input_event_t event)
{
    event.time_us = platform_time_us();
    translator->listener.input(translator->listener.context, &event);
}

static void set_key(translator_t *translator, scan_code_t key, bool is_down)
{
    if (key != KEY_NONE && key < KEY_LIMIT && translator->is_held[key] != is_down) {
        translator->is_held[key] = is_down;
        emit(translator,
             (input_event_t){.kind = is_down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .key = key});
    }
}

void translator_flush(translator_t *translator)
{
    if (translator->is_control_waiting) {
        translator->is_control_waiting = false;
        set_key(translator, KEY_LEFT_CONTROL, true);
    }
}

void translator_key(translator_t *translator, key_report_t report)
{
    // AltGr arrives as a left Ctrl and a right Alt with one stamp.
    if (report.key == KEY_RIGHT_ALT && report.time_ms == translator->control_time_ms) {
        translator->is_control_waiting = false;
    }
    translator_flush(translator);

    // Some input methods mark the right Shift as extended.
    scan_code_t key = report.key == (KEY_EXTENDED | KEY_RIGHT_SHIFT) ? KEY_RIGHT_SHIFT : report.key;
    if (!report.is_down) {
        set_key(translator, key, false);
    } else if (report.is_repeat) {
        return;
    } else if (key == KEY_LEFT_CONTROL) {
        translator->is_control_waiting = true;
        translator->control_time_ms = report.time_ms;
    } else if (report.is_alt_held && (key == KEY_ENTER || key == KEY_PAD_ENTER)) {
        set_key(translator, KEY_F11, true);
        set_key(translator, KEY_F11, false);
    } else {
        set_key(translator, key, false); // A fresh press proves that a release went missing.
        set_key(translator, key, true);
    }
}

void translator_text(translator_t *translator, uint16_t utf16_unit)
{
    uint32_t character = utf16_unit;
    uint32_t high = translator->high_surrogate;
    translator->high_surrogate = 0;
    if (character - HIGH_SURROGATE < SURROGATE_COUNT) {
        translator->high_surrogate = utf16_unit;
        return;
    }
    if (character - LOW_SURROGATE < SURROGATE_COUNT) {
        if (!high) {
            return;
        }
        character = FIRST_PAIRED_CHARACTER + (high - HIGH_SURROGATE) * SURROGATE_COUNT +
                    (character - LOW_SURROGATE);
    }
    // Enter, Tab and their like have been reported as keys.
    if (character >= ' ' && character != DELETE_CHARACTER) {
        emit(translator, (input_event_t){.kind = INPUT_TEXT, .character = character});
    }
}

void translator_pointer(translator_t *translator, input_kind_t kind, window_point_t pixel)
{
    if (pixel.x != translator->pointer.x || pixel.y != translator->pointer.y ||
        kind != INPUT_POINTER_MOVE) {
        translator->pointer = pixel;
        emit(translator, (input_event_t){.kind = kind, .x = pixel.x, .y = pixel.y});
    }
}

void translator_wheel(translator_t *translator, int amount, window_point_t pixel)
{
    // What is left from turning one way must not delay turning the other.
    int total =
        amount + (amount * translator->wheel_remainder > 0 ? translator->wheel_remainder : 0);
    int notches = total / WHEEL_NOTCH;
    translator->wheel_remainder = total % WHEEL_NOTCH;
    if (notches != 0) {
        emit(translator,
             (input_event_t){.kind = INPUT_WHEEL, .x = pixel.x, .y = pixel.y, .notches = notches});
    }
}

void translator_look(translator_t *translator, int right, int down)
{
    if (right != 0 || down != 0) {
        emit(translator, (input_event_t){.kind = INPUT_LOOK, .x = right, .y = down});
    }
}

void translator_absolute_look(translator_t *translator, window_point_t position, int screen_width,
                              int screen_height)
{
    window_point_t now = {(int)((int64_t)position.x * screen_width / ABSOLUTE_RANGE),
                          (int)((int64_t)position.y * screen_height / ABSOLUTE_RANGE)};
    int right = now.x - translator->absolute_position.x;
    int down = now.y - translator->absolute_position.y;
    // A pen that is lifted and put down elsewhere has not turned the head.
    if (translator->has_absolute_position &&
        max_int(abs(right), abs(down)) <= screen_height / JUMP_SCREEN_SHARE) {
        translator_look(translator, right, down);
    }
    translator->has_absolute_position = true;
    translator->absolute_position = now;
}

void translator_signal(translator_t *translator, input_kind_t kind)
{
    if (kind == INPUT_RELEASE_ALL) {
        memset(translator->is_held, 0, sizeof translator->is_held);
        translator->is_control_waiting = false;
        translator->has_absolute_position = false;
    }
    emit(translator, (input_event_t){.kind = kind});
}
