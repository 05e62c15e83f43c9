// A painted sheet that slopes away from the player, and the hand that writes on it.
#ifndef SCENES_DRAWS_SHEET_H
#define SCENES_DRAWS_SHEET_H
#include "scenes/hands/hand.h"
#include "ui/ui.h"

typedef struct {
    vector_t centre, half_size; // Of the box that just holds it.
    int width, height;          // Texels.
} sheet_t;

vector_t sheet_point(const sheet_t *sheet, int x, int y);
// Where a part of the sheet is on the screen. Neighbouring parts do not overlap.
rect_t sheet_rect(const sheet_t *sheet, const closeup_t *closeup, rect_t part);

// Both centre what they paint on the cell.
void sheet_stamp(canvas_t *canvas, rect_t cell, image_t mark, int opacity);
void sheet_number(const ui_t *ui, canvas_t *canvas, rect_t cell, font_id_t font, uint32_t ink,
                  int number);

typedef struct {
    const gesture_t *gesture;
    vector_t at, target;
    int linger_ms; // Until it withdraws.
    int in_ms;     // How far it has come into view.
    int frame;
} pen_t;

// Brings the hand to a point, where it waits for a while.
void pen_aim(pen_t *pen, vector_t target, int linger_ms);
void pen_tick(pen_t *pen, int speed);
void pen_draw(const pen_t *pen, const closeup_t *closeup, canvas_t *canvas);
#endif
