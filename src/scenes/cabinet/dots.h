// Capitals of seven dots, as a picture tube or a dot display shows them.
#ifndef SCENES_CABINET_DOTS_H
#define SCENES_CABINET_DOTS_H
#include "ui/ui.h"

enum { DOTS_HEIGHT = 7 };

typedef struct {
    const animation_t *font;
    uint32_t colour;
    align_t align;
    int size; // Pixels to a dot.
} dots_t;

const animation_t *dots_load(asset_store_t *assets);
int dots_width(dots_t style, const char *text);
// `y` is the top. Small letters are shown as capitals, and what the font lacks as a space.
void dots_draw(canvas_t *canvas, dots_t style, int x, int y, const char *text);
#endif
