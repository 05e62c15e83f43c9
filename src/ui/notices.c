// Keeps, ages and draws notices.
#include "ui/notices.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/skin.h"

enum { FADE_TICKS = 160 / TICK_MS, SHORTEST_TICKS = 1800 / TICK_MS };
enum { TICKS_PER_CHARACTER = 48 / TICK_MS }; // A little slower than people read.
enum { WIDEST_TEXT = 440, TEXT_INDENT = 44, PADDING = 9, TOP = 14, GAP = 6, SLIDE = 10 };

static void remove_notice(notices_t *notices, int index)
{
    notices->count--;
    memmove(&notices->items[index], &notices->items[index + 1],
            (size_t)(notices->count - index) * sizeof(notice_t));
}

void notices_post(notices_t *notices, const char *text)
{
    notice_t fresh = {0};
    utf8_copy(fresh.text, sizeof fresh.text, text);
    fresh.life_ticks = SHORTEST_TICKS + utf8_length(fresh.text) * TICKS_PER_CHARACTER;
    for (int at = 0; at < notices->count; at++) {
        notice_t *notice = &notices->items[at];
        if (strcmp(notice->text, fresh.text) == 0) {
            notice->age_ticks = min_int(notice->age_ticks, FADE_TICKS);
            return;
        }
    }
    if (notices->count == NOTICES_MOST) {
        remove_notice(notices, 0);
    }
    notices->items[notices->count++] = fresh;
}

void notices_tick(notices_t *notices)
{
    for (int at = notices->count - 1; at >= 0; at--) {
        if (++notices->items[at].age_ticks >= notices->items[at].life_ticks) {
            remove_notice(notices, at);
        }
    }
}

// Returns the height that it takes from the notices below, which shrinks as it fades.
static int draw_notice(const ui_t *ui, canvas_t *canvas, rect_t lane, const char *text,
                       bool is_alarm, int opacity)
{
    const int trim = TEXT_INDENT + UI_MARGIN + 2;
    int widest = min_int(WIDEST_TEXT, lane.width - trim - 2 * TOP);
    // A long notice is set smaller, to hide less of the table.
    font_id_t font = ui_text_width(ui, FONT_BODY, text) > widest ? FONT_SMALL : FONT_BODY;
    int text_width = ui_paragraph_width(ui, font, widest, text);
    int height = ui_paragraph_height(ui, font, text_width, text) + 2 * PADDING;
    int width = text_width + trim;
    int fade = OPAQUE_ALPHA - opacity;
    rect_t plate = {lane.x + (lane.width - width) / 2, lane.y - SLIDE * fade / OPAQUE_ALPHA, width,
                    height};
    skin_panel(ui, canvas, plate, opacity);
    image_t sign = skin_image(ui, SKIN_WARNING, is_alarm);
    canvas_blit_faded(canvas, sign, plate.x + (TEXT_INDENT + 6 - sign.width) / 2,
                      plate.y + (height - sign.height) / 2, opacity);
    text_style_t style = STYLE(font, is_alarm ? INK_LOSS : INK_TEXT, ALIGN_LEFT);
    style.fade = fade;
    ui_paragraph(ui, canvas, (rect_t){plate.x + TEXT_INDENT, plate.y + PADDING, text_width, 0},
                 style, text);
    return (height + GAP) * opacity / OPAQUE_ALPHA;
}

void notices_draw(const notices_t *notices, const ui_t *ui, canvas_t *canvas, rect_t lane,
                  bool is_unsaved)
{
    lane.y += TOP;
    if (is_unsaved) {
        const char *text = strings_get(ui->strings, "ui.not_saved");
        lane.y += draw_notice(ui, canvas, lane, text, true, OPAQUE_ALPHA);
    }
    for (int at = 0; at < notices->count; at++) {
        const notice_t *notice = &notices->items[at];
        int from_an_end = min_int(notice->age_ticks, notice->life_ticks - notice->age_ticks);
        int opacity = min_int(from_an_end, FADE_TICKS) * OPAQUE_ALPHA / FADE_TICKS;
        lane.y += draw_notice(ui, canvas, lane, notice->text, false, opacity);
    }
}
