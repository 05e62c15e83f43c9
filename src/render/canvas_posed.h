// Pictures that turn and change size as they move. They are filtered, so that slow motion does not
// crawl, and come out pixel for pixel when they are at rest on whole pixels.
#ifndef RENDER_CANVAS_POSED_H
#define RENDER_CANVAS_POSED_H
#include "base/fixed.h"
#include "render/canvas.h"

typedef struct {
    fixed_t x, y;         // Where the middle of the picture lands.
    fixed_t across, down; // Scales along the picture's own axes. Below 1/64 nothing is drawn.
    angle_t turn;         // Clockwise.
    int opacity;
    int shade;     // Darkens, up to black at OPAQUE_ALPHA.
    bool is_light; // Adds to what is under it instead of covering it.
} placing_t;

// Upright, opaque and at its own size.
placing_t placing_at(int x, int y);
void canvas_blit_posed(canvas_t *canvas, image_t image, placing_t placing);

// Adds a colour, scaled by `alpha`, to a pixel. Each channel stops at 255.
static inline uint32_t blend_light(uint32_t under, uint32_t colour, uint32_t alpha)
{
    uint32_t light = blend_pixel(0, colour, alpha);
    uint32_t outer = (under & 0x00ff00ff) + (light & 0x00ff00ff);
    uint32_t inner = (under & 0x0000ff00) + (light & 0x0000ff00);
    uint32_t carries = (outer & 0x01000100) | (inner & 0x00010000);
    return ALPHA_MASK | (outer & 0x00ff00ff) | (inner & 0x0000ff00) | (carries - (carries >> 8));
}
#endif
