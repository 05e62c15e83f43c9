// Ballpoint, pencil, glue and the cashier's stamp.
#include "render/canvas_posed.h"
#include "scenes/journal/notebook.h"

#include <stdlib.h>

enum { INK_HIGHLIGHTER = 0xffe030, HIGHLIGHTER_OPACITY = 84 };

page_t page_of(const notebook_t *notebook, const stage_t *stage, canvas_t *canvas)
{
    return (page_t){notebook, stage, &stage->profile->journal, canvas};
}

const char *page_text(page_t page, const char *name)
{
    return words_for(page.stage->strings, "journal", name, NULL);
}

void ink_write(page_t page, int x, int y, int width, text_style_t style, const char *text)
{
    ui_text_in(page.stage->ui, page.canvas, (rect_t){x, y, width, 0}, style, text);
}

int ink_paragraph(page_t page, int x, int top, int width, text_style_t style, const char *text)
{
    return ui_paragraph(page.stage->ui, page.canvas, (rect_t){x, top, width, 0}, style, text);
}

static void dot(canvas_t *canvas, int x, int y, uint32_t ink, int opacity)
{
    if (rect_contains(canvas->clip, x, y)) {
        uint32_t *pixel = &canvas->pixels[y * canvas->width + x];
        *pixel = blend_pixel(*pixel, ink, (uint32_t)opacity);
    }
}

// A pixel and a half wide, with soft edges.
void ink_line(canvas_t *canvas, int from_x, int from_y, int to_x, int to_y, uint32_t ink)
{
    enum { CORE = 230, FINE = 256, EDGE = 150 };
    bool is_steep = abs(to_y - from_y) > abs(to_x - from_x);
    int steps = max_int(abs(is_steep ? to_y - from_y : to_x - from_x), 1);
    for (int step = 0; step <= steps; step++) {
        int x = from_x * FINE + (to_x - from_x) * FINE * step / steps + FINE / 2;
        int y = from_y * FINE + (to_y - from_y) * FINE * step / steps + FINE / 2;
        int share = (is_steep ? x : y) % FINE;
        share = share * share / FINE;
        int rest = FINE - (is_steep ? x : y) % FINE;
        dot(canvas, x / FINE, y / FINE, ink, CORE);
        dot(canvas, x / FINE + is_steep, y / FINE + !is_steep, ink, EDGE * share / FINE);
        dot(canvas, x / FINE - is_steep, y / FINE - !is_steep, ink,
            EDGE * rest / FINE * rest / FINE);
    }
}

void ink_heading(page_t page, int x, const char *text)
{
    enum { BELOW = 15 };
    ink_write(page, x, HEADING_Y, PAGE_WIDTH, PEN(FONT_PEN_TITLE, INK_BALLPOINT, ALIGN_LEFT), text);
    int width = min_int(ui_text_width(page.stage->ui, FONT_PEN_TITLE, text), PAGE_WIDTH);
    ink_line(page.canvas, x - 2, HEADING_Y + BELOW + 1, x + width + 6, HEADING_Y + BELOW - 1,
             INK_RED);
}

void ink_count(page_t page, int x, int64_t done, int64_t goal)
{
    ink_write(page, x, HEADING_Y, PAGE_WIDTH, PEN(FONT_PEN_BOLD, INK_RED, ALIGN_RIGHT),
              STRINGS_FORMAT(page.stage->strings, "journal.count", NUMBER_ARGUMENT("done", done),
                             NUMBER_ARGUMENT("goal", goal))
                  .text);
}

void ink_entry(page_t page, int x, int y, const char *name, uint32_t ink, const char *value)
{
    enum { GAP = 8, DOT_STEP = 6, DOT_DROP = 6, DOT_OPACITY = 150 };
    const ui_t *ui = page.stage->ui;
    int right =
        x + PAGE_WIDTH - GAP -
        ui_text(ui, page.canvas, x + PAGE_WIDTH, y, PEN(FONT_PEN_BOLD, ink, ALIGN_RIGHT), value);
    ink_write(page, x, y, right - x, BALLPOINT, name);
    for (int at = right; at > x + ui_text_width(ui, FONT_PEN, name) + GAP; at -= DOT_STEP) {
        dot(page.canvas, at, y + DOT_DROP, INK_BALLPOINT, DOT_OPACITY);
    }
}

void ink_tally(page_t page, int x, int y, const char *tally)
{
    const strings_t *strings = page.stage->strings;
    ink_entry(page, x, y, words_for(strings, "journal.tally", tally, NULL), INK_BALLPOINT,
              strings_number(strings, tally_value(page.journal, tally)).text);
}

void ink_gauge(page_t page, rect_t box, int64_t progress, int64_t goal)
{
    enum { HATCH_STEP = 4, WASH = 50 };
    int right = box.x + box.width;
    int bottom = box.y + box.height;
    rect_t done = box;
    done.width = progress < goal ? (int)(box.width * progress / goal) : box.width;
    canvas_fill(page.canvas, done, INK_RED, WASH);
    canvas_t hatched = canvas_clipped(page.canvas, done);
    for (int x = box.x - box.height; x < done.x + done.width; x += HATCH_STEP) {
        ink_line(&hatched, x, bottom, x + box.height * 2 / 3, box.y, INK_RED);
    }
    ink_line(page.canvas, box.x - 1, box.y, right + 1, box.y, INK_BALLPOINT);
    ink_line(page.canvas, box.x, bottom, right + 2, bottom, INK_BALLPOINT);
    ink_line(page.canvas, box.x, box.y, box.x, bottom + 1, INK_BALLPOINT);
    ink_line(page.canvas, right, box.y - 1, right, bottom, INK_BALLPOINT);
}

// Strokes of a chisel-tipped marker, whose ends do not quite line up.
void ink_highlight(page_t page, rect_t area)
{
    enum { STROKE = 22, SLANT = 5, STRAY = 3 };
    for (int row = 0; row < area.height; row++) {
        int shift = SLANT / 2 - row % STROKE * SLANT / STROKE + row / STROKE % 2 * STRAY;
        canvas_fill(page.canvas, (rect_t){area.x + shift, area.y + row, area.width, 1},
                    INK_HIGHLIGHTER, HIGHLIGHTER_OPACITY);
    }
}

uint32_t ink_for_net(int64_t net)
{
    if (net == 0) {
        return INK_BALLPOINT;
    }
    return net > 0 ? INK_GREEN : INK_RED;
}

void ink_paste(page_t page, notebook_art_t art, int frame, int x, int y)
{
    image_t image = animation_frame(page.notebook->art[art], frame);
    canvas_blit(page.canvas, image, x - image.width / 2, y - image.height / 2);
}

// The darker a pixel, the more graphite. A picture's shadow is too faint to be traced.
void ink_sketch(page_t page, image_t image, int x, int y)
{
    enum { SOLID = 170, PRESSURE = 215 };
    for (int row = 0; row < image.height; row++) {
        for (int column = 0; column < image.width; column++) {
            uint32_t pixel = image.pixels[row * image.width + column];
            int light = (int)((pixel >> 16 & 0xff) + 2 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 4;
            int dark = (OPAQUE_ALPHA - light) * (OPAQUE_ALPHA - light) / OPAQUE_ALPHA;
            int grain = (row + column) % 3 == 0 ? PRESSURE : PRESSURE * 2 / 3;
            if (pixel >> 24 >= SOLID) {
                dot(page.canvas, x - image.width / 2 + column, y - image.height / 2 + row,
                    INK_PENCIL, dark * grain / OPAQUE_ALPHA);
            }
        }
    }
}

static void draw_claim_label(page_t page, int64_t chips, int right, int y)
{
    enum { PADDING = 10, HEIGHT = 22, LABEL_INK = 0xc42828, LABEL_EDGE = 0x701010, SHADOW = 60 };
    phrase_t words =
        STRINGS_FORMAT(page.stage->strings, "journal.claim", NUMBER_ARGUMENT("chips", chips));
    int width = ui_text_width(page.stage->ui, FONT_BODY, words.text) + 2 * PADDING;
    rect_t label = {right - width, y - HEIGHT / 2, width, HEIGHT};
    canvas_fill(page.canvas, (rect_t){label.x + 2, label.y + 2, width, HEIGHT}, 0, SHADOW);
    canvas_fill(page.canvas, label, LABEL_EDGE, OPAQUE_ALPHA);
    canvas_fill(page.canvas, (rect_t){label.x + 1, label.y + 1, width - 2, HEIGHT - 2}, LABEL_INK,
                OPAQUE_ALPHA);
    canvas_fill(page.canvas, (rect_t){label.x + 1, label.y + 1, width - 2, HEIGHT / 2}, INK_TEXT,
                SHADOW / 2);
    ui_text_in(page.stage->ui, page.canvas, label, STYLE(FONT_BODY, INK_TEXT, ALIGN_CENTRE),
               words.text);
}

void ink_reward(page_t page, int reward, int64_t chips, aim_state_t state, int right, int y)
{
    enum { STAMP_LEFT = 104, TILT_STEP = 260, TILTS = 5 };
    int left_ms = page.notebook->stamp_ms[reward];
    if (state == AIM_EARNED || left_ms >= STAMPING_MS) {
        draw_claim_label(page, chips, right, y);
        return;
    }
    ui_text(page.stage->ui, page.canvas, right, y,
            PEN(FONT_PEN_BOLD, state == AIM_OPEN ? INK_PENCIL : INK_GREEN, ALIGN_RIGHT),
            strings_signed(page.stage->strings, chips).text);
    if (state == AIM_CLAIMED) {
        placing_t placing = placing_at(right - STAMP_LEFT - reward * 7 % 11, y + 4);
        placing.across = placing.down = FIXED_ONE * 7 / 8 + FIXED_ONE * left_ms / STAMPING_MS;
        placing.turn = (angle_t)((1 + reward * 3 % TILTS) * TILT_STEP);
        placing.opacity = OPAQUE_ALPHA - OPAQUE_ALPHA * left_ms / STAMPING_MS;
        canvas_blit_posed(page.canvas,
                          animation_frame(page.notebook->art[ART_STAMP],
                                          (int)strings_language(page.stage->strings)),
                          placing);
    }
}
