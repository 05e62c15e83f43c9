// Points on a sloping sheet, painting in its cells, and the writing hand.
#include "scenes/draws/sheet.h"

#include <stdio.h>

enum { PEN_ENTRY_MS = 160, PEN_EASING = FIXED_ONE / 9 };

vector_t sheet_point(const sheet_t *sheet, int x, int y)
{
    fixed_t right = (2 * x - sheet->width) * FIXED_ONE / sheet->width;
    fixed_t up = (sheet->height - 2 * y) * FIXED_ONE / sheet->height;
    vector_t half = sheet->half_size;
    return vector_add(sheet->centre, (vector_t){fixed_mul(half.x, right), fixed_mul(half.y, up),
                                                fixed_mul(half.z, up)});
}

rect_t sheet_rect(const sheet_t *sheet, const closeup_t *closeup, rect_t part)
{
    int x = part.x + part.width / 2;
    int y = part.y + part.height / 2;
    int left = closeup_project(closeup, sheet_point(sheet, part.x, y)).x;
    int right = closeup_project(closeup, sheet_point(sheet, part.x + part.width, y)).x;
    int top = closeup_project(closeup, sheet_point(sheet, x, part.y)).y;
    int bottom = closeup_project(closeup, sheet_point(sheet, x, part.y + part.height)).y;
    return (rect_t){left, top, right - left, bottom - top};
}

void sheet_stamp(canvas_t *canvas, rect_t cell, image_t mark, int opacity)
{
    canvas_blit_faded(canvas, mark, cell.x + (cell.width - mark.width) / 2,
                      cell.y + (cell.height - mark.height) / 2, opacity);
}

void sheet_number(const ui_t *ui, canvas_t *canvas, rect_t cell, font_id_t font, uint32_t ink,
                  int number)
{
    char text[sizeof "-2147483648"];
    snprintf(text, sizeof text, "%d", number);
    ui_text(ui, canvas, cell.x + cell.width / 2, cell.y + cell.height / 2,
            PRINTED(font, ink, ALIGN_CENTRE), text);
}

void pen_aim(pen_t *pen, vector_t target, int linger_ms)
{
    if (pen->in_ms == 0) {
        pen->at = target;
    }
    pen->target = target;
    pen->linger_ms = linger_ms;
}

void pen_tick(pen_t *pen, int speed)
{
    for (int step = 0; step < speed; step++) {
        pen->at = vector_between(pen->at, pen->target, PEN_EASING);
        pen->in_ms =
            clamp_int(pen->in_ms + (pen->linger_ms > 0 ? TICK_MS : -TICK_MS / 2), 0, PEN_ENTRY_MS);
        pen->linger_ms = max_int(pen->linger_ms - TICK_MS, 0);
    }
}

void pen_draw(const pen_t *pen, const closeup_t *closeup, canvas_t *canvas)
{
    if (pen->in_ms > 0) {
        screen_point_t tip = closeup_project(closeup, pen->at);
        hand_draw(hand_reaching(hand_on_screen(pen->gesture, pen->frame, tip.x, tip.y),
                                fixed_smoothstep(pen->in_ms, PEN_ENTRY_MS)),
                  canvas);
    }
}
