// Controls as plain data, and the tracker that turns input events into activations. A scene lists
// its controls afresh whenever it is asked; the tracker remembers them by ID alone.
#ifndef UI_CONTROLS_H
#define UI_CONTROLS_H
#include "base/input.h"

enum { CONTROL_ID_CAPACITY = 40, CONTROL_LABEL_CAPACITY = 96, CONTROL_LIST_CAPACITY = 192 };

typedef enum {
    CONTROL_BUTTON,  // Dark leather; gold when selected.
    CONTROL_PRIMARY, // Red. One to a screen.
    CONTROL_SLIDER,  // Activates with the new value in `argument`.
    CONTROL_AREA,    // Invisible: the scene draws it, or it is only a key with an empty rectangle.
} control_style_t;

typedef struct {
    char id[CONTROL_ID_CAPACITY]; // What scripts `press`, such as "scratch.buy".
    int action, argument;         // The scene's own numbers, handed back on activation.
    rect_t rect;
    control_style_t style;
    char label[CONTROL_LABEL_CAPACITY];
    scan_code_t key;       // Drawn as a keycap on the button unless `hides_key`.
    scan_code_t other_key; // Works too, and is never drawn.
    bool hides_key;
    bool selected;
    bool is_cell; // One of many in a layout: it makes no sound of its own, and Tab passes it by.
    // NULL while enabled; otherwise the key of the string that says why it is not.
    const char *refusal;
    int lowest, highest, step; // A slider's range; `argument` holds its value.
} control_t;

typedef struct { // All zeroes is an empty list.
    control_t items[CONTROL_LIST_CAPACITY];
    int count;
    // In a menu the focus starts on the primary button, arrows and the pointer move it, and Space
    // works like Enter. Elsewhere there is no focus until Tab is pressed.
    bool is_menu;
    // For lists in which a press puts another control under the pointer: the second half of a
    // double click then does nothing.
    bool guards_double_click;
} control_list_t;

// Appends an enabled button and returns it, for the caller to set whatever else it needs.
control_t *control_add(control_list_t *list, const char *id, int action, rect_t rect,
                       const char *label);
const control_t *control_find(const control_list_t *list, const char *id); // NULL if absent.
// The control under a point, or NULL. Later ones lie on top.
const control_t *control_at(const control_list_t *list, int x, int y);

// The centre of a slider's knob, which stops CONTROL_SLIDER_INSET pixels short of either end.
enum { CONTROL_SLIDER_INSET = 10 };
int control_slider_x(const control_t *slider);
// The value, in whole steps, that a click at `x` would set.
int control_slider_value(const control_t *slider, int x);

typedef struct {
    char id[CONTROL_ID_CAPACITY];
    int x, y;
    int ticks_left; // Until another click would be one of its own.
} control_click_t;

typedef struct { // All zeroes is a tracker that has seen nothing.
    int pointer_x, pointer_y;
    bool is_pointing;       // The pointer has moved since a key last moved the focus.
    bool is_held;           // The button went down on `pressed` and has not come up.
    bool is_stroking;       // It went down beside every control, and the scene has the pointer.
    int flash_ticks;        // Keeps a brief press visible.
    scan_code_t held_arrow; // Still down after moving a slider.
    int held_arrow_ticks;
    char pressed[CONTROL_ID_CAPACITY];
    char focused[CONTROL_ID_CAPACITY];
    control_click_t last_click;
} control_tracker_t;

typedef enum {
    CONTROL_IGNORED,   // The event is the scene's.
    CONTROL_TAKEN,     // Used up, with nothing to report.
    CONTROL_REACHED,   // The pointer or the focus arrived on an enabled control.
    CONTROL_ACTIVATED, // Hand the control to the scene.
    CONTROL_REFUSED,   // Show the control's refusal.
} control_outcome_t;

// A control acts when the button goes down, so a click belongs to the position it was pressed at.
// With the last three outcomes, `*control` receives a copy of the control concerned. A scene that
// follows the pointer should be given every INPUT_POINTER_MOVE and _UP, whatever the outcome.
control_outcome_t control_tracker_feed(control_tracker_t *tracker, const control_list_t *list,
                                       const input_event_t *event, control_t *control);
void control_tracker_tick(control_tracker_t *tracker);
// True on the ticks when a held arrow moves the focused slider again; `*control` is its activation.
bool control_tracker_repeats(const control_tracker_t *tracker, const control_list_t *list,
                             control_t *control);
// For a change of scene: forgets press and focus, and keeps the pointer and its last click.
void control_tracker_reset(control_tracker_t *tracker);

typedef struct {
    bool hovered, pressed, focused;
} control_look_t;

control_look_t control_look(const control_tracker_t *tracker, const control_t *control);
#endif
