// While a gamepad is in use, keycaps show the buttons that stand for their keys.
#ifndef UI_PAD_HINTS_H
#define UI_PAD_HINTS_H
#include "ui/ui.h"

enum { MOST_PAD_HINTS = 20 };

typedef struct {
    scan_code_t key;
    const char *caption; // A, B, X and Y are drawn round and in their colours.
} pad_hint_t;

// Copies them; the first for a key counts. With none, keys are shown again. Buttons and cards then
// leave out a key that has no hint, since the pad reaches them with its pointer.
void ui_set_pad_hints(ui_t *ui, const pad_hint_t *hints, int count);
bool ui_shows_pad(const ui_t *ui);
// The pad's pointer, with its tip on the point.
void ui_pad_pointer(const ui_t *ui, canvas_t *canvas, int x, int y);
#endif
