// Plots histories on graph paper, against rounds played.
#include "scenes/journal/notebook.h"

enum { PAPER_HEIGHT = 216, PLOT_LEFT = 62, PLOT_WIDTH = 280, PLOT_TOP = 28, PLOT_HEIGHT = 160 };
enum { DIVISIONS = 4, TAPE_INSET = 8 };

typedef struct {
    int64_t lowest, step;
} scale_t;

static int64_t value_at(const curve_t *curve, int point)
{
    if (point == 0) {
        return curve->first;
    }
    return point <= curve->trace->count ? curve->trace->samples[point - 1] : curve->last;
}

// Every division is 1, 2 or 5 followed by noughts, and one of them falls on zero.
static scale_t fit_scale(const curve_t *curves, int curve_count, int64_t level)
{
    int64_t lowest = level;
    int64_t highest = level;
    for (const curve_t *curve = curves; curve < curves + curve_count; curve++) {
        for (int point = 0; point <= curve->trace->count + 1; point++) {
            int64_t value = value_at(curve, point);
            lowest = value < lowest ? value : lowest;
            highest = value > highest ? value : highest;
        }
    }
    // A large sum is labelled in thousands or millions, as all its figures would not fit.
    enum { LARGE = 100000 };
    int64_t largest = highest > -lowest ? highest : -lowest;
    int64_t finest = largest < LARGE ? 0 : largest / 100;
    scale_t scale = {0, 10};
    for (int tries = 0;; tries++) {
        scale.lowest = lowest - (lowest % scale.step + scale.step) % scale.step;
        if (scale.step >= finest && scale.lowest + DIVISIONS * scale.step >= highest) {
            return scale;
        }
        scale.step = tries % 3 == 1 ? scale.step * 5 / 2 : scale.step * 2;
    }
}

static int height_of(scale_t scale, int top, int64_t value)
{
    return top + PLOT_TOP + PLOT_HEIGHT -
           (int)((value - scale.lowest) * PLOT_HEIGHT / (DIVISIONS * scale.step));
}

static phrase_t short_number(const strings_t *strings, int64_t number, int64_t step)
{
    enum { THOUSAND = 1000, MILLION = 1000000 };
    if (number == 0 || step < 10 * THOUSAND) {
        return strings_number(strings, number);
    }
    bool is_huge = step >= MILLION;
    return STRINGS_FORMAT(strings, is_huge ? "journal.millions" : "journal.thousands",
                          NUMBER_ARGUMENT("number", number / (is_huge ? MILLION : THOUSAND)));
}

// Three ballpoint strokes side by side, so that it is as thick at any slope.
static void draw_felt_tip_line(canvas_t *canvas, int x, int y, int to_x, int to_y, uint32_t ink)
{
    ink_line(canvas, x, y, to_x, to_y, ink);
    ink_line(canvas, x + 1, y, to_x + 1, to_y, ink);
    ink_line(canvas, x, y + 1, to_x, to_y + 1, ink);
}

// Returns the rounds that it spans.
static int64_t draw_curve(page_t page, int left, int top, scale_t scale, const curve_t *curve)
{
    const trace_t *trace = curve->trace;
    int64_t rounds = ((int64_t)trace->count << trace->doublings) + trace->skipped;
    int x = left;
    int y = height_of(scale, top, curve->first);
    for (int point = 1; rounds > 0 && point <= trace->count + 1; point++) {
        int64_t round = point <= trace->count ? (int64_t)point << trace->doublings : rounds;
        int next_x = left + (int)(PLOT_WIDTH * round / rounds);
        int next_y = height_of(scale, top, value_at(curve, point));
        draw_felt_tip_line(page.canvas, x, y, next_x, next_y, curve->ink);
        x = next_x;
        y = next_y;
    }
    canvas_fill(page.canvas, (rect_t){x - 2, y - 2, 6, 6}, curve->ink, OPAQUE_ALPHA);
    return rounds;
}

void graph_draw(page_t page, int x, int top, const curve_t *curves, int curve_count, int64_t level)
{
    const strings_t *strings = page.stage->strings;
    ink_paste(page, ART_GRAPH, 0, x + PAGE_WIDTH / 2, top + PAPER_HEIGHT / 2);
    ink_paste(page, ART_TAPE, 0, x + TAPE_INSET, top + TAPE_INSET / 2);
    ink_paste(page, ART_TAPE, 1, x + PAGE_WIDTH - TAPE_INSET, top + TAPE_INSET / 2);
    scale_t scale = fit_scale(curves, curve_count, level);
    int left = x + PLOT_LEFT;
    int bottom = top + PLOT_TOP + PLOT_HEIGHT;
    ink_line(page.canvas, left, top + PLOT_TOP - 8, left, bottom + 4, INK_PENCIL);
    ink_line(page.canvas, left - 4, height_of(scale, top, level), left + PLOT_WIDTH + 8,
             height_of(scale, top, level), INK_PENCIL);
    for (int division = 0; division <= DIVISIONS; division++) {
        int64_t value = scale.lowest + division * scale.step;
        ink_write(page, x + 2, height_of(scale, top, value), PLOT_LEFT - 8,
                  PEN(FONT_SMALL, INK_PENCIL, ALIGN_RIGHT),
                  short_number(strings, value, scale.step).text);
    }
    int64_t rounds = 0;
    for (int index = 0; index < curve_count; index++) {
        rounds = draw_curve(page, left, top, scale, &curves[index]);
    }
    ink_write(
        page, left, bottom + 15, PLOT_WIDTH, PEN(FONT_SMALL, INK_PENCIL, ALIGN_RIGHT),
        STRINGS_FORMAT(strings, "journal.graph.rounds", NUMBER_ARGUMENT("rounds", rounds)).text);
}
