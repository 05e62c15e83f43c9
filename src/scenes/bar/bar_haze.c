// A drink's passing effect: the room turns warm, and drifts apart into two.
#include "scenes/bar/bar_scene.h"

enum { THICKEST_TICKS = 30 * TICKS_PER_SECOND, DRIFT_TICKS = 5 * TICKS_PER_SECOND };
enum {
    WIDEST_DRIFT = 11,
    GHOST_OPACITY = 84,
    WARMTH = 0xff9030,
    WARMTH_OPACITY = 44,
    BAND = 6,
    BANDS = 24
};

// Each row borrows from further along itself, so no copy of the picture is needed.
static void see_double(canvas_t *canvas, int drift, int opacity)
{
    image_t picture = {canvas->width, canvas->height, canvas->pixels};
    if (drift > 0) {
        canvas_blit_part(canvas, picture, (rect_t){drift, 0, canvas->width - drift, canvas->height},
                         0, 0, opacity);
    }
}

void bar_draw_haze(const stage_t *stage, canvas_t *canvas)
{
    int64_t left = stage->tipsy_until - stage->tick;
    if (left <= 0) {
        return;
    }
    fixed_t strength =
        fixed_smoothstep(left < THICKEST_TICKS ? (int)left : THICKEST_TICKS, THICKEST_TICKS);
    if (!stage->settings->reduced_motion) {
        angle_t phase = (angle_t)(stage->tick % DRIFT_TICKS * ANGLE_TURN / DRIFT_TICKS);
        fixed_t apart = fixed_mul(strength, (FIXED_ONE + fixed_sin(phase)) / 2);
        see_double(canvas, fixed_mul(apart, WIDEST_DRIFT), fixed_mul(strength, GHOST_OPACITY));
    }
    for (int band = 0; band < BANDS; band++) {
        int opacity = fixed_mul(strength, WARMTH_OPACITY * (BANDS - band) / BANDS);
        canvas_fill(canvas, (rect_t){0, band * BAND, SCREEN_WIDTH, BAND}, WARMTH, opacity);
        canvas_fill(canvas, (rect_t){0, SCREEN_HEIGHT - (band + 1) * BAND, SCREEN_WIDTH, BAND},
                    WARMTH, opacity);
    }
}
