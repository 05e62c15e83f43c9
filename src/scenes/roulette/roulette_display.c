// The board of recent numbers, in seven-segment figures: reds above, blacks below, zero between.
#include "scenes/roulette/roulette_table.h"

enum { GLASS = 0x040404, UNLIT_OPACITY = 12, DIVIDER = 0x40301c };
enum { LATEST_WIDTH = 70, COLUMN_WIDTH = 32, MARGIN = 7 };

static const uint32_t INKS[] = {
    [ROULETTE_GREEN] = 0x40f070, [ROULETTE_RED] = 0xff4030, [ROULETTE_BLACK] = 0xffd880};
// Bits 0 to 6: top, upper right, lower right, bottom, lower left, upper left, middle.
static const uint8_t FIGURES[] = {0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f};

static void paint_figure(canvas_t *screen, rect_t box, int stroke, unsigned lit, uint32_t ink)
{
    int gap = stroke / 2;
    int middle = box.y + (box.height - stroke) / 2;
    int right = box.x + box.width - stroke;
    int across = box.width - 2 * gap;
    int down = middle - box.y + stroke - 2 * gap;
    const rect_t segments[] = {
        {box.x + gap, box.y, across, stroke},
        {right, box.y + gap, stroke, down},
        {right, middle + gap, stroke, down},
        {box.x + gap, box.y + box.height - stroke, across, stroke},
        {box.x, middle + gap, stroke, down},
        {box.x, box.y + gap, stroke, down},
        {box.x + gap, middle, across, stroke},
    };
    for (int index = 0; index < COUNT_OF(segments); index++) {
        canvas_fill(screen, segments[index], ink, lit >> index & 1 ? OPAQUE_ALPHA : UNLIT_OPACITY);
    }
}

static void paint_number(canvas_t *screen, rect_t figure, int stroke, int number)
{
    uint32_t ink = INKS[roulette_colour(number)];
    paint_figure(screen, figure, stroke, number >= 10 ? FIGURES[number / 10] : 0, ink);
    figure.x += figure.width + stroke;
    paint_figure(screen, figure, stroke, FIGURES[number % 10], ink);
}

void roulette_paint_display(const roulette_t *roulette, canvas_t screen)
{
    enum { SMALL_WIDTH = 10, SMALL_HEIGHT = 20, LARGE_WIDTH = 25, LARGE_STROKE = 5 };
    static const int ROWS[] = {[ROULETTE_RED] = 0, [ROULETTE_GREEN] = 1, [ROULETTE_BLACK] = 2};
    int height = screen.height - 2 * MARGIN;
    canvas_fill(&screen, screen.clip, GLASS, OPAQUE_ALPHA);

    paint_number(&screen, (rect_t){MARGIN, MARGIN, LARGE_WIDTH, height}, LARGE_STROKE,
                 roulette->recent[0]);
    for (int age = 1; age < ROULETTE_RECENT; age++) {
        int number = roulette->recent[age];
        rect_t figure = {LATEST_WIDTH + MARGIN + (age - 1) * COLUMN_WIDTH,
                         MARGIN + ROWS[roulette_colour(number)] * (height - SMALL_HEIGHT) / 2,
                         SMALL_WIDTH, SMALL_HEIGHT};
        paint_number(&screen, figure, 2, number);
        canvas_fill(&screen, (rect_t){figure.x - MARGIN + 2, MARGIN, 1, height}, DIVIDER,
                    OPAQUE_ALPHA);
    }
}
