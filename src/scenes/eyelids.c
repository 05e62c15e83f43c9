#include "scenes/eyelids.h"

enum { LID_SOFTNESS = 51, LID_REACH = 560 }; // Pixels: a lid's blur, and its travel.

static void draw_lids(float open, canvas_t *canvas)
{
    int gaps[SCREEN_WIDTH]; // From the middle row to where a lid begins to darken.
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        float aside = (float)(2 * x - SCREEN_WIDTH) / SCREEN_WIDTH;
        gaps[x] = (int)(open * LID_REACH * (1 - 0.4F * aside * aside * (2 - open))) - LID_SOFTNESS;
    }
    for (int half = 0; half < SCREEN_HEIGHT / 2; half++) {
        uint8_t darkness[SCREEN_WIDTH];
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            int depth = (half - gaps[x]) * (OPAQUE_ALPHA / LID_SOFTNESS);
            darkness[x] = (uint8_t)clamp_int(depth, 0, OPAQUE_ALPHA);
        }
        mask_t row = {darkness, SCREEN_WIDTH, 1, SCREEN_WIDTH};
        canvas_mask(canvas, row, 0, SCREEN_HEIGHT / 2 + half, 0, OPAQUE_ALPHA);
        canvas_mask(canvas, row, 0, SCREEN_HEIGHT / 2 - 1 - half, 0, OPAQUE_ALPHA);
    }
}

void eyelids_draw(float open, int light, canvas_t *canvas)
{
    if (open < 1) {
        draw_lids(open, canvas);
    }
    if (light < OPAQUE_ALPHA) {
        canvas_fill(canvas, (rect_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, 0, OPAQUE_ALPHA - light);
    }
}
