// What stands among things on a table: tags, slips of paper and an arrow.
#include "ui/ui.h"

enum { TAG_INK = 0x140a0a, TAG_OPACITY = 215, TAG_EDGE = 0x8c6830 };
enum { SHADOW_OPACITY = 90 };

// How far each of the first rows of a rounded corner starts from the side.
static const int CORNER[] = {4, 2, 1, 1};

static void fill_rounded(canvas_t *canvas, rect_t area, uint32_t colour, int opacity)
{
    for (int row = 0; row < COUNT_OF(CORNER); row++) {
        rect_t line = {area.x + CORNER[row], area.y + row, area.width - 2 * CORNER[row], 1};
        canvas_fill(canvas, line, colour, opacity);
        line.y = area.y + area.height - 1 - row;
        canvas_fill(canvas, line, colour, opacity);
    }
    area.y += COUNT_OF(CORNER);
    area.height -= 2 * COUNT_OF(CORNER);
    canvas_fill(canvas, area, colour, opacity);
}

void ui_tag(canvas_t *canvas, rect_t area)
{
    fill_rounded(canvas, area, TAG_EDGE, TAG_OPACITY);
    fill_rounded(canvas, rect_grown(area, -1), TAG_INK, TAG_OPACITY);
}

void ui_paper(canvas_t *canvas, rect_t area)
{
    fill_rounded(canvas, (rect_t){area.x + 1, area.y + 3, area.width, area.height}, 0,
                 SHADOW_OPACITY);
    fill_rounded(canvas, area, UI_PAPER_EDGE, OPAQUE_ALPHA);
    fill_rounded(canvas, rect_grown(area, -1), UI_PAPER, OPAQUE_ALPHA);
}

void ui_arrow(canvas_t *canvas, int x, int y)
{
    enum { HEIGHT = 12, LIT = 0xffe890, SHADED = 0xe0a030 };
    canvas_fill(canvas, (rect_t){x - HEIGHT, y - HEIGHT - 1, 2 * HEIGHT, 1}, TAG_INK, OPAQUE_ALPHA);
    for (int half = 0; half < HEIGHT; half++) {
        int row = y - 1 - half;
        canvas_fill(canvas, (rect_t){x - half - 1, row, 2 * half + 2, 1}, TAG_INK, OPAQUE_ALPHA);
        canvas_fill(canvas, (rect_t){x - half + 1, row, half - 1, 1}, LIT, OPAQUE_ALPHA);
        canvas_fill(canvas, (rect_t){x, row, half - 1, 1}, SHADED, OPAQUE_ALPHA);
    }
}
