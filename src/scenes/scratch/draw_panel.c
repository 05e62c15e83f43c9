// The panel beside the mat, and the catalogue that drops from its top.
#include "scenes/scratch/counter.h"

#include "ui/ui.h"

enum { PANEL_Y = 8, PANEL_HEIGHT = 466, BANK_Y = 480 };
enum { TABLE_Y = 84, TABLE_HEIGHT = 161, PRICE_LABEL_Y = 257, READOUT_Y = 303 };
enum { READOUT_HEIGHT = 45, LINE_PITCH = 20, PADDING = 7 };
enum { PIP_HEIGHT = 8, PIP_EMPTY = 0x40282c, PIP_SHINE = 0xfff0b0 };
enum { SHADE = 0x060308, SHADE_OPACITY = 120 };

static void draw_thumbnail(const counter_t *counter, const stage_t *stage, canvas_t *canvas,
                           scratch_kind_t kind, int x, int y)
{
    int frame = (int)kind * LANGUAGE_COUNT + (int)strings_language(stage->strings);
    canvas_blit(canvas, animation_frame(counter->art.thumbnails, frame), x, y);
}

static void draw_chevron(canvas_t *canvas, int x, int y, bool points_up, uint32_t ink)
{
    enum { ROWS = 5 };
    for (int row = 0; row < ROWS; row++) {
        int half = points_up ? row : ROWS - 1 - row;
        canvas_fill(canvas, (rect_t){x - half, y + row, 2 * half + 1, 1}, ink, OPAQUE_ALPHA);
    }
}

static void draw_picker(const counter_t *counter, const stage_t *stage, canvas_t *canvas,
                        const control_t *picker)
{
    rect_t rect = picker->rect;
    int x = rect.x + counter->art.thumbnails->width + 11;
    int right = rect.x + rect.width - PADDING;
    draw_thumbnail(counter, stage, canvas, counter->kind, rect.x + 5, rect.y + 6);
    ui_text(stage->ui, canvas, x, rect.y + 12, STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT),
            strings_get(stage->strings, "scratch.catalogue"));
    draw_chevron(canvas, right - 5, rect.y + 10, counter->is_catalogue_open,
                 picker->refusal ? INK_DISABLED : INK_BRASS);
    ui_text_in(stage->ui, canvas, (rect_t){x, rect.y + 21, right - x, 17},
               STYLE(FONT_NAME, INK_GOLD, ALIGN_LEFT),
               counter_ticket_text(stage, counter->kind, "upper"));
    ui_text_in(stage->ui, canvas, (rect_t){x, rect.y + 37, right - x, 17},
               STYLE(FONT_NAME, INK_GOLD, ALIGN_LEFT),
               counter_ticket_text(stage, counter->kind, "lower"));
}

static void draw_reading(const stage_t *stage, canvas_t *canvas, int line, const char *key,
                         const char *value, uint32_t ink)
{
    int y = READOUT_Y + 13 + line * LINE_PITCH;
    ui_text(stage->ui, canvas, COLUMN_X + PADDING, y, STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT),
            strings_get(stage->strings, key));
    ui_text(stage->ui, canvas, COLUMN_X + COLUMN_WIDTH - PADDING, y,
            STYLE(FONT_NAME, ink, ALIGN_RIGHT), value);
}

// A pip for each field, which fills as the field is scraped.
static void draw_progress(const counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    const foil_t *foil = &counter->foil;
    phrase_t count = STRINGS_FORMAT(stage->strings, "scratch.of",
                                    NUMBER_ARGUMENT("open", counter_open_fields(counter)),
                                    NUMBER_ARGUMENT("all", foil->panel_count));
    draw_reading(stage, canvas, 0, "scratch.open", count.text, INK_TEXT);
    int span = COLUMN_WIDTH - 2 * PADDING + 2;
    for (int field = 0; field < foil->panel_count; field++) {
        const foil_panel_t *panel = &foil->panels[field];
        int left = span * field / foil->panel_count;
        rect_t pip = {COLUMN_X + PADDING + left, READOUT_Y + LINE_PITCH + 8,
                      span * (field + 1) / foil->panel_count - left - 2, PIP_HEIGHT};
        canvas_fill(canvas, pip, PIP_EMPTY, OPAQUE_ALPHA);
        pip.width = panel->area ? pip.width * panel->removed / panel->area : pip.width;
        canvas_fill(canvas, pip, INK_BRASS, OPAQUE_ALPHA);
        pip.height = 2;
        canvas_fill(canvas, pip, PIP_SHINE, OPAQUE_ALPHA);
    }
}

static void draw_readout(const counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    const strings_t *strings = stage->strings;
    ui_well(stage->ui, canvas, (rect_t){COLUMN_X, READOUT_Y, COLUMN_WIDTH, READOUT_HEIGHT});
    if (counter->phase == PHASE_RESULT) {
        int payout = counter->result.payout;
        int64_t net = payout + counter->rebate.chips - counter->result.price;
        uint32_t net_ink = net > 0 ? INK_WIN : INK_LOSS;
        if (counter->rebate.chips > 0) { // No prize is less than the price, so there is none.
            draw_reading(stage, canvas, 0, "talismans.repaid",
                         strings_number(strings, counter->rebate.chips).text, INK_WIN);
        } else {
            draw_reading(stage, canvas, 0, "scratch.payout", strings_number(strings, payout).text,
                         payout ? INK_GOLD : INK_TEXT);
        }
        draw_reading(stage, canvas, 1, "scratch.net", strings_signed(strings, net).text,
                     net ? net_ink : INK_TEXT);
    } else if (counter->phase == PHASE_CHOOSING) {
        draw_reading(stage, canvas, 0, "scratch.fields",
                     strings_number(strings, scratch_design(counter->kind)->field_count).text,
                     INK_TEXT);
        draw_reading(stage, canvas, 1, "scratch.return",
                     counter_return_text(stage, counter->kind).text, INK_TEXT);
    } else {
        draw_progress(counter, stage, canvas);
    }
}

static void draw_catalogue_row(const counter_t *counter, const stage_t *stage, canvas_t *canvas,
                               control_t row, scratch_kind_t kind)
{
    const ui_t *ui = stage->ui;
    rect_t rect = row.rect;
    ui_control(ui, canvas, &row, control_look(stage->tracker, &row));
    ui_keycap(ui, canvas, rect.x + 9, rect.y + rect.height / 2, row.key);
    draw_thumbnail(counter, stage, canvas, kind, rect.x + 38, rect.y + 5);
    int x = rect.x + 46 + counter->art.thumbnails->width;
    int right = rect.x + rect.width - 10;
    uint32_t minor_ink = kind == counter->kind ? INK_TEXT : INK_SECONDARY;
    ui_text(ui, canvas, x, rect.y + 20, STYLE(FONT_HEADING, INK_GOLD, ALIGN_LEFT),
            counter_ticket_text(stage, kind, "name"));
    ui_text(ui, canvas, x, rect.y + 40, STYLE(FONT_SMALL, minor_ink, ALIGN_LEFT),
            counter_ticket_text(stage, kind, "brief"));
    phrase_t share = counter_return_text(stage, kind);
    phrase_t returns =
        STRINGS_FORMAT(stage->strings, "scratch.returns", TEXT_ARGUMENT("return", share.text));
    ui_text(ui, canvas, right, rect.y + 40, STYLE(FONT_SMALL, INK_TEXT, ALIGN_RIGHT), returns.text);
}

static void draw_catalogue(const counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    control_list_t list = {0};
    counter_list_catalogue(counter, stage, &list);
    rect_t first = list.items[0].rect;
    rect_t last = list.items[SCRATCH_KIND_COUNT - 1].rect;
    ui_panel(stage->ui, canvas,
             (rect_t){first.x - PANEL_INSET, first.y - PANEL_INSET, first.width + 2 * PANEL_INSET,
                      last.y + last.height - first.y + 2 * PANEL_INSET});
    for (int kind = 0; kind < SCRATCH_KIND_COUNT; kind++) {
        draw_catalogue_row(counter, stage, canvas, list.items[kind], kind);
    }
}

void counter_draw_panel(const counter_t *counter, const stage_t *stage, canvas_t *canvas)
{
    const control_tracker_t idle = {0};
    const ui_t *ui = stage->ui;
    control_list_t list = {0};
    counter_list_panel(counter, stage, &list);
    ui_panel(ui, canvas, (rect_t){PANEL_X, PANEL_Y, PANEL_WIDTH, PANEL_HEIGHT});
    ui_controls(ui, canvas, &list, counter->is_catalogue_open ? &idle : stage->tracker);
    counter_draw_pay_table(counter, stage, canvas,
                           (rect_t){COLUMN_X, TABLE_Y, COLUMN_WIDTH, TABLE_HEIGHT});
    ui_text(ui, canvas, COLUMN_X + 2, PRICE_LABEL_Y, STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT),
            strings_get(stage->strings, "scratch.price"));
    draw_readout(counter, stage, canvas);
    ui_bank(ui, canvas, PANEL_X, BANK_Y, PANEL_WIDTH, counter_shown_bank(counter, stage));
    talisman_draw_worn(stage, canvas,
                       (rect_t){PANEL_X, BANK_Y + TALISMAN_ICON_SIDE / 2, PANEL_WIDTH, 0},
                       SCRATCH_ID);
    if (counter->is_catalogue_open) {
        canvas_fill(canvas, (rect_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, SHADE, SHADE_OPACITY);
        draw_catalogue(counter, stage, canvas);
    }
    draw_picker(counter, stage, canvas, control_find(&list, "scratch.catalogue"));
}
