// Measures, wraps and draws text.
#include "ui/skin.h"

#include <string.h>

#include "base/utf8.h"

enum { SHADOW_INK = 0x0c0608 };
static const char ellipsis[] = "\xe2\x80\xa6";

typedef struct {
    const char *start, *end;
} span_t;

// Walks along a span, one glyph at a time.
typedef struct {
    const font_t *font;
    span_t rest;
    int spacing;
    const glyph_t *glyph; // The one reached last.
    int x;                // Where it stands.
} cursor_t;

static span_t whole(const char *text)
{
    return (span_t){text, text + strlen(text)};
}

static const glyph_t *glyph_for(const font_t *font, uint32_t character)
{
    static const glyph_t nothing = {0};
    const glyph_t *glyph = font_glyph(font, character < ' ' ? ' ' : character);
    glyph = glyph ? glyph : font_glyph(font, '?');
    return glyph ? glyph : &nothing;
}

static bool advance(cursor_t *cursor)
{
    if (cursor->rest.start >= cursor->rest.end) {
        return false;
    }
    const glyph_t *next = glyph_for(cursor->font, utf8_next(&cursor->rest.start));
    const glyph_t *last = cursor->glyph;
    if (last) {
        int kerning = last->kerning_count > 0 ? glyph_kerning(last, next->character) : 0;
        cursor->x += last->advance + kerning + cursor->spacing;
    }
    cursor->glyph = next;
    return true;
}

static int width_so_far(const cursor_t *cursor)
{
    return cursor->glyph ? cursor->x + cursor->glyph->advance : 0;
}

static int span_width(const font_t *font, span_t span, int spacing)
{
    cursor_t cursor = {.font = font, .rest = span, .spacing = spacing};
    while (advance(&cursor)) {
    }
    return width_so_far(&cursor);
}

// The end of the longest beginning that is no wider than `width`.
static const char *fitting_end(const font_t *font, span_t span, int spacing, int width)
{
    cursor_t cursor = {.font = font, .rest = span, .spacing = spacing};
    const char *end = span.start;
    while (advance(&cursor) && width_so_far(&cursor) <= width) {
        end = cursor.rest.start;
    }
    return end;
}

static void draw_glyph(const ui_t *ui, canvas_t *canvas, const glyph_t *glyph, int x, int baseline,
                       const text_style_t *style)
{
    mask_t mask = {glyph->coverage, glyph->width, glyph->height, glyph->width};
    int left = x + glyph->left;
    int top = baseline - glyph->top;
    int opacity = OPAQUE_ALPHA - style->fade;
    if (!style->no_shadow) {
        canvas_mask(canvas, mask, left + 1, top + 1, SHADOW_INK, opacity);
    }
    if (style->ink != INK_GOLD) {
        canvas_mask(canvas, mask, left, top, style->ink, opacity);
        return;
    }
    uint32_t colours[FONT_TALLEST];
    int height = ui->fonts[style->font]->capital_height;
    for (int row = 0; row < glyph->height; row++) {
        colours[row] = ui->gold[style->font][clamp_int(height - glyph->top + row, 0, height - 1)];
    }
    canvas_mask_shaded(canvas, mask, left, top, colours, opacity);
}

static bool is_cut(const canvas_t *canvas, const glyph_t *glyph, int x, int baseline)
{
    int left = x + glyph->left;
    int top = baseline - glyph->top;
    return glyph->width > 0 && !canvas->is_window &&
           !(rect_contains(canvas->clip, left, top) &&
             rect_contains(canvas->clip, left + glyph->width - 1, top + glyph->height - 1));
}

static int draw_span(const ui_t *ui, canvas_t *canvas, int x, int y, text_style_t style,
                     span_t span)
{
    const font_t *font = ui->fonts[style.font];
    if (style.align != ALIGN_LEFT) {
        int width = span_width(font, span, style.spacing);
        x -= style.align == ALIGN_CENTRE ? width / 2 : width;
    }
    cursor_t cursor = {.font = font, .rest = span, .spacing = style.spacing};
    int baseline = y + font->capital_height / 2;
    bool is_clipped = false;
    for (const char *source = span.start; advance(&cursor); source = cursor.rest.start) {
        draw_glyph(ui, canvas, cursor.glyph, x + cursor.x, baseline, &style);
        is_clipped = is_clipped || is_cut(canvas, cursor.glyph, x + cursor.x, baseline);
        if (*source == '{') {
            text_faults_count(ui->faults, TEXT_UNFILLED, span.start);
        } else if (cursor.glyph->character == '?' && *source != '?') {
            text_faults_count(ui->faults, TEXT_MISSING_GLYPH, span.start);
        }
    }
    if (is_clipped) {
        text_faults_count(ui->faults, TEXT_CLIPPED, span.start);
    }
    rect_t capitals = {x, baseline - font->capital_height, width_so_far(&cursor),
                       font->capital_height};
    text_faults_add_line(ui->faults, canvas, capitals, span.start);
    return capitals.width;
}

int ui_text(const ui_t *ui, canvas_t *canvas, int x, int y, text_style_t style, const char *text)
{
    return draw_span(ui, canvas, x, y, style, whole(text));
}

int ui_text_width(const ui_t *ui, font_id_t font, const char *text)
{
    return span_width(ui->fonts[font], whole(text), 0);
}

int ui_line_height(const ui_t *ui, font_id_t font)
{
    return ui->fonts[font]->line_height;
}

static int anchor_of(rect_t box, align_t align)
{
    if (align == ALIGN_LEFT) {
        return box.x;
    }
    return box.x + (align == ALIGN_CENTRE ? box.width / 2 : box.width);
}

void ui_text_in(const ui_t *ui, canvas_t *canvas, rect_t box, text_style_t style, const char *text)
{
    static const font_id_t smaller[FONT_COUNT] = {
        [FONT_CAPTION] = FONT_CAPTION, [FONT_SMALL] = FONT_SMALL,       [FONT_BODY] = FONT_SMALL,
        [FONT_LARGE] = FONT_BODY,      [FONT_NAME] = FONT_SMALL,        [FONT_HEADING] = FONT_NAME,
        [FONT_TITLE] = FONT_HEADING,   [FONT_BANNER] = FONT_TITLE,      [FONT_PEN] = FONT_PEN,
        [FONT_PEN_BOLD] = FONT_PEN,    [FONT_PEN_TITLE] = FONT_PEN_BOLD};
    span_t span = whole(text);
    int y = box.y + box.height / 2;
    while (span_width(ui->fonts[style.font], span, style.spacing) > box.width) {
        if (smaller[style.font] == style.font) {
            int room = box.width - ui_text_width(ui, style.font, ellipsis) - style.spacing;
            span.end = fitting_end(ui->fonts[style.font], span, style.spacing, room);
            style.align = ALIGN_LEFT;
            int width = draw_span(ui, canvas, box.x, y, style, span);
            ui_text(ui, canvas, box.x + width + style.spacing, y, style, ellipsis);
            text_faults_count(ui->faults, TEXT_CLIPPED, text);
            return;
        }
        style.font = smaller[style.font];
    }
    draw_span(ui, canvas, anchor_of(box, style.align), y, style, span);
}

// A line may end before a space, or after a slash so that a path breaks between its folders.
static bool can_break_at(const char *at)
{
    return *at == ' ' || at[-1] == '/' || at[-1] == '\\';
}

// Cuts the next line off the text. A word that is wider than a line is split.
static span_t take_line(const font_t *font, const char **text, int spacing, int width)
{
    span_t line = {*text, *text + strcspn(*text, "\n")};
    const char *end = fitting_end(font, line, spacing, width);
    if (end == line.end) {
        *text = *end == '\n' ? end + 1 : end;
        return line;
    }
    const char *gap = end;
    while (gap > line.start && !can_break_at(gap)) {
        gap--;
    }
    if (gap > line.start) {
        end = gap;
    } else if (end == line.start) {
        utf8_next(&end);
    }
    *text = end + strspn(end, " ");
    *text += **text == '\n';
    while (end > line.start && end[-1] == ' ') {
        end--;
    }
    return (span_t){line.start, end};
}

int ui_paragraph(const ui_t *ui, canvas_t *canvas, rect_t box, text_style_t style, const char *text)
{
    const font_t *font = ui->fonts[style.font];
    int height = 0;
    while (*text) {
        span_t line = take_line(font, &text, style.spacing, box.width);
        int y = box.y + height + font->line_height / 2;
        draw_span(ui, canvas, anchor_of(box, style.align), y, style, line);
        height += font->line_height;
        bool is_split = text == line.end && *text && !can_break_at(text);
        if (is_split || (box.height > 0 && height > box.height)) {
            text_faults_count(ui->faults, TEXT_CLIPPED, line.start);
        }
    }
    return height;
}

int ui_paragraph_height(const ui_t *ui, font_id_t font, int width, const char *text)
{
    int height = 0;
    while (*text) {
        take_line(ui->fonts[font], &text, 0, width);
        height += ui->fonts[font]->line_height;
    }
    return height;
}

int ui_paragraph_width(const ui_t *ui, font_id_t font, int widest, const char *text)
{
    int height = ui_paragraph_height(ui, font, widest, text);
    int too_narrow = 0;
    while (widest - too_narrow > 1) {
        int middle = (too_narrow + widest) / 2;
        if (ui_paragraph_height(ui, font, middle, text) > height) {
            too_narrow = middle;
        } else {
            widest = middle;
        }
    }
    return widest;
}
