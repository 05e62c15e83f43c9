// Turns what a keyboard and a mouse report into clean, timestamped input events. It knows the
// quirks of Windows but none of its headers, so it is tested anywhere.
#ifndef PLATFORM_TRANSLATOR_H
#define PLATFORM_TRANSLATOR_H
#include "platform/viewport.h"
#include "platform/window.h"

typedef struct {
    scan_code_t key;
    bool is_down, is_repeat, is_alt_held;
    uint32_t time_ms; // The system's own stamp.
} key_report_t;

typedef struct { // Needs only its listener to start.
    window_listener_t listener;
    bool is_held[KEY_LIMIT];
    bool is_control_waiting; // A left Ctrl is held back until it proves not to be AltGr's.
    uint32_t control_time_ms;
    uint16_t high_surrogate;
    window_point_t pointer; // The last one reported, in the picture's pixels.
    int wheel_remainder;
    bool has_absolute_position;
    window_point_t absolute_position;
} translator_t;

void translator_key(translator_t *translator, key_report_t report);
// Call when the system has no more events queued.
void translator_flush(translator_t *translator);
void translator_text(translator_t *translator, uint16_t utf16_unit);

// A pointer event; a move that stays within one pixel of the picture is dropped.
void translator_pointer(translator_t *translator, input_kind_t kind, window_point_t pixel);
// A notch is 120; touchpads and free wheels send less at a time.
void translator_wheel(translator_t *translator, int amount, window_point_t pixel);
void translator_look(translator_t *translator, int right, int down);
// From remote desktops and tablets, which report 0 to 65535 across a screen of the given size.
void translator_absolute_look(translator_t *translator, window_point_t position, int screen_width,
                              int screen_height);

// An event that has nothing but its kind.
void translator_signal(translator_t *translator, input_kind_t kind);
#endif
