// Draws a hand row by row at any size. Below its picture the sleeve's last rows are read back
// ever more slowly, which draws its creases out into long folds. It widens and darkens as it comes
// out of the lamplight toward the viewer.
#include "scenes/hands/hand.h"

enum { LEAST_SCALE = FIXED_ONE / 16, LARGEST_SCALE = FIXED_ONE * 16, FARTHEST = 4096 };
enum { DRAPE_ROWS = 170, DOUBLING_ROWS = 620, DUSK_ROWS = 420, DUSK_SHADE = 120 };

// How one row of the screen reads the picture.
typedef struct {
    fixed_t row;
    fixed_t column; // Under the grip.
    fixed_t step;   // Columns to a screen pixel.
    int shade;
} reading_t;

static fixed_t sleeve_middle(const gesture_frame_t *frame, fixed_t rows_down)
{
    int64_t slant = frame->sleeve_bottom - frame->sleeve_top;
    return frame->sleeve_top * FIXED_ONE + (fixed_t)(slant * rows_down / (GESTURE_SLEEVE_ROWS - 1));
}

static reading_t read_row(const hand_t *hand, const gesture_frame_t *frame, int y)
{
    fixed_t step = fixed_div(FIXED_ONE, hand->scale);
    int64_t row = (int64_t)frame->grip_y * FIXED_ONE + (int64_t)(y - hand->y) * step;
    row = row < -FIXED_ONE ? -FIXED_ONE : row > FARTHEST * FIXED_ONE ? FARTHEST * FIXED_ONE : row;
    reading_t reading = {(fixed_t)row, frame->grip_x * FIXED_ONE, step, hand->shade};
    fixed_t last = (hand->gesture->height - 1) * FIXED_ONE;
    fixed_t beyond = reading.row - last;
    if (beyond <= 0) {
        return reading;
    }
    fixed_t span = (GESTURE_SLEEVE_ROWS - 1) * FIXED_ONE;
    fixed_t widening = FIXED_ONE + beyond / DOUBLING_ROWS;
    fixed_t back = (fixed_t)((int64_t)span * beyond / (beyond + DRAPE_ROWS * FIXED_ONE));
    fixed_t off_middle = reading.column - sleeve_middle(frame, span + beyond);
    reading.row = last - back;
    reading.column = sleeve_middle(frame, span - back) + fixed_div(off_middle, widening);
    reading.step = fixed_div(step, widening);
    int dusk = min_int(beyond / FIXED_ONE, DUSK_ROWS) * DUSK_SHADE / DUSK_ROWS;
    reading.shade += dusk * (OPAQUE_ALPHA - hand->shade) / OPAQUE_ALPHA;
    return reading;
}

// How far a coordinate is toward the next texel, in 256ths. Steep, so that pixels stay crisp.
static inline uint32_t share_of(fixed_t coordinate)
{
    return (uint32_t)clamp_int(((coordinate >> 8) & 255) * 3 / 2 - 64, 0, 256);
}

static void draw_row(const hand_t *hand, const uint8_t *picture, reading_t reading, int y,
                     canvas_t *canvas)
{
    const gesture_t *gesture = hand->gesture;
    int row = reading.row / FIXED_ONE;
    const uint8_t *upper = picture + (ptrdiff_t)row * gesture->width;
    const uint8_t *lower = row + 1 < gesture->height ? upper + gesture->width : upper;
    int64_t limit = (int64_t)(gesture->width - 1) * FIXED_ONE;
    int before = reading.column / reading.step + 1;
    int after = (int)((limit - reading.column) / reading.step) + 1;
    int left = max_int(hand->x - (hand->is_left ? after : before), canvas->clip.x);
    int right = min_int(hand->x + (hand->is_left ? before : after),
                        canvas->clip.x + canvas->clip.width - 1);
    int64_t step = hand->is_left ? -reading.step : reading.step;
    uint32_t *out = canvas->pixels + (ptrdiff_t)y * canvas->width;
    const uint32_t *palette = gesture->palette;
    for (int x = left; x <= right; x++) {
        int64_t column = reading.column + (x - hand->x) * step;
        int at = (int)(column / FIXED_ONE);
        if (column < 0 || column >= limit ||
            !(upper[at] | upper[at + 1] | lower[at] | lower[at + 1])) {
            continue;
        }
        const uint32_t above[2] = {palette[upper[at]], palette[upper[at + 1]]};
        const uint32_t below[2] = {palette[lower[at]], palette[lower[at + 1]]};
        uint64_t mixed =
            blend_among(above, below, share_of((fixed_t)column), share_of(reading.row));
        // Clear texels are black, so the mixture is already scaled by its alpha.
        uint64_t under =
            blend_between(blend_spread(out[x]), 0, (uint32_t)(mixed >> 48) * 256 / OPAQUE_ALPHA);
        uint64_t sum = under + blend_between(mixed, 0, (uint32_t)reading.shade);
        out[x] = ALPHA_MASK | blend_gathered(sum);
    }
}

static void draw_rows(canvas_t *canvas, const void *context)
{
    const hand_t *hand = context;
    const gesture_t *gesture = hand->gesture;
    const uint8_t *picture =
        gesture->pixels + (ptrdiff_t)hand->frame * gesture->width * gesture->height;
    for (int y = canvas->clip.y; y < canvas->clip.y + canvas->clip.height; y++) {
        reading_t reading = read_row(hand, &gesture->frames[hand->frame], y);
        if (reading.row >= 0) {
            draw_row(hand, picture, reading, y, canvas);
        }
    }
}

void hand_draw(hand_t hand, canvas_t *canvas)
{
    const gesture_t *gesture = hand.gesture;
    if (!gesture->pixels || hand.scale < LEAST_SCALE || hand.scale > LARGEST_SCALE) {
        return;
    }
    hand.frame = clamp_int(hand.frame, 0, gesture->frame_count - 1);
    hand.shade = clamp_int(hand.shade, 0, OPAQUE_ALPHA);
    int top = max_int(hand.y - fixed_mul(gesture->frames[hand.frame].grip_y, hand.scale) - 2, 0);
    canvas_share(canvas, (rect_t){0, top, canvas->width, canvas->height}, draw_rows, &hand);
}
