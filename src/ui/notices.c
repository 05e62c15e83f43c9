// Keeps, ages and draws notices.
#include "ui/notices.h"

#include <string.h>

#include "base/utf8.h"
#include "ui/skin.h"

enum { FADE_TICKS = 160 / TICK_MS, SHORTEST_TICKS = 1800 / TICK_MS };
enum { TICKS_PER_CHARACTER = 48 / TICK_MS }; // A little slower than people read.
enum { WIDEST_TEXT = 440, TEXT_INDENT = 44, PADDING = 9, TOP = 14, GAP = 6, SLIDE = 10 };
enum { TRIM = TEXT_INDENT + UI_MARGIN + 2, MOST_PLATES = NOTICES_MOST + 1, LEAST_PITCH = 44 };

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

bool notices_lane_is_low(rect_t lane)
{
    return lane.y >= SCREEN_HEIGHT / 2;
}

typedef struct {
    const char *text;
    bool is_alarm;
    int opacity;
    font_id_t font;
    rect_t rect;
} plate_t;

static void fit(const ui_t *ui, rect_t lane, plate_t *plate)
{
    int widest = min_int(WIDEST_TEXT, lane.width - TRIM - 2 * TOP);
    // A long notice is set smaller, to hide less of the table.
    plate->font = ui_text_width(ui, FONT_BODY, plate->text) > widest ? FONT_SMALL : FONT_BODY;
    int width = ui_paragraph_width(ui, plate->font, widest, plate->text);
    plate->rect = (rect_t){lane.x + (lane.width - width - TRIM) / 2, 0, width + TRIM,
                           ui_paragraph_height(ui, plate->font, width, plate->text) + 2 * PADDING};
}

// Returns how many plates there are. One that is fading takes less height from those below it.
static int lay_out(const notices_t *notices, const ui_t *ui, rect_t lane, bool is_unsaved,
                   plate_t plates[MOST_PLATES])
{
    int count = 0;
    if (is_unsaved) {
        plates[count++] = (plate_t){strings_get(ui->strings, "ui.not_saved"), .is_alarm = true,
                                    .opacity = OPAQUE_ALPHA};
    }
    // A shallow lane shows only the newest.
    int room = max_int(lane.height / LEAST_PITCH, 1);
    for (int at = max_int(notices->count - room, 0); at < notices->count; at++) {
        const notice_t *notice = &notices->items[at];
        int from_an_end = min_int(notice->age_ticks, notice->life_ticks - notice->age_ticks);
        plates[count++] = (plate_t){notice->text, .opacity = min_int(from_an_end, FADE_TICKS) *
                                                             OPAQUE_ALPHA / FADE_TICKS};
    }
    int depth = TOP + notices->reserved_height;
    for (plate_t *plate = plates; plate < plates + count; plate++) {
        fit(ui, lane, plate);
        int start = depth - SLIDE * (OPAQUE_ALPHA - plate->opacity) / OPAQUE_ALPHA;
        plate->rect.y =
            lane.y + (notices_lane_is_low(lane) ? lane.height - start - plate->rect.height : start);
        depth += (plate->rect.height + GAP) * plate->opacity / OPAQUE_ALPHA;
    }
    return count;
}

static void draw_plate(const ui_t *ui, canvas_t *canvas, const plate_t *plate)
{
    rect_t rect = plate->rect;
    skin_panel(ui, canvas, rect, plate->opacity);
    image_t sign = skin_image(ui, SKIN_WARNING, plate->is_alarm);
    canvas_blit_faded(canvas, sign, rect.x + (TEXT_INDENT + 6 - sign.width) / 2,
                      rect.y + (rect.height - sign.height) / 2, plate->opacity);
    text_style_t style = STYLE(plate->font, plate->is_alarm ? INK_LOSS : INK_TEXT, ALIGN_LEFT);
    style.fade = OPAQUE_ALPHA - plate->opacity;
    ui_paragraph(ui, canvas, (rect_t){rect.x + TEXT_INDENT, rect.y + PADDING, rect.width - TRIM, 0},
                 style, plate->text);
}

void notices_draw(const notices_t *notices, const ui_t *ui, canvas_t *canvas, rect_t lane,
                  bool is_unsaved)
{
    plate_t plates[MOST_PLATES];
    int count = lay_out(notices, ui, lane, is_unsaved, plates);
    for (int at = 0; at < count; at++) {
        draw_plate(ui, canvas, &plates[at]);
    }
}

rect_t notices_area(const notices_t *notices, const ui_t *ui, rect_t lane, bool is_unsaved)
{
    plate_t plates[MOST_PLATES];
    int count = lay_out(notices, ui, lane, is_unsaved, plates);
    bool is_low = notices_lane_is_low(lane);
    int foot = lane.y + lane.height;
    rect_t area = {0, lane.y, notices->reserved_height > 0 ? lane.width - 2 * TOP : 0,
                   notices->reserved_height > 0 ? TOP + notices->reserved_height : 0};
    for (int at = 0; at < count; at++) {
        rect_t rect = plates[at].rect;
        area.width = max_int(area.width, rect.width);
        area.height = max_int(area.height, is_low ? foot - rect.y : rect.y + rect.height - lane.y);
    }
    area.x = lane.x + (lane.width - area.width) / 2;
    area.y = is_low ? foot - area.height : lane.y;
    return area;
}

int notices_clearance(const notices_t *notices, rect_t plate)
{
    rect_t covered = notices->covered;
    int down = covered.y + covered.height + GAP - plate.y;
    int up = plate.y + plate.height + GAP - covered.y;
    if (covered.width == 0 || plate.x >= covered.x + covered.width ||
        covered.x >= plate.x + plate.width || down <= 0 || up <= 0) {
        return 0;
    }
    return covered.y + covered.height > SCREEN_HEIGHT * 3 / 4 ? -up : down;
}
