// Panels, rules, buttons and sliders. Each margin is the room that its picture keeps for a shadow
// or a glow.
#include "ui/skin.h"

enum { PANEL_MARGIN = 6, PANEL_BORDER = 22, PANEL_HAIRLINE_FROM = 45 };
enum { BUTTON_MARGIN = 3, BUTTON_BORDER = 11, BUTTON_PADDING = 7, KEYCAP_GAP = 4 };
enum { FOCUS_MARGIN = 6, FOCUS_BORDER = 13, WELL_BORDER = 6, GROOVE_BORDER = 5 };
enum { DISABLED_OPACITY = 110 };
enum { FULL_SIZE_FROM = 26, LARGE_FROM = 36 }; // Heights of buttons.

// Frames of the button's pack. Each finish is followed by its hovered and its pressed frame.
enum { FINISH_LEATHER = 0, FINISH_RED = 3, FINISH_GOLD = 6, FINISH_DISABLED = 9 };

void skin_panel(const ui_t *ui, canvas_t *canvas, rect_t area, int opacity)
{
    image_t image = skin_image(ui, SKIN_PANEL, area.height < PANEL_HAIRLINE_FROM);
    canvas_nine_slice(canvas, image, PANEL_BORDER, rect_grown(area, PANEL_MARGIN), opacity);
}

void ui_panel(const ui_t *ui, canvas_t *canvas, rect_t area)
{
    skin_panel(ui, canvas, area, OPAQUE_ALPHA);
}

void ui_well(const ui_t *ui, canvas_t *canvas, rect_t area)
{
    canvas_nine_slice(canvas, skin_image(ui, SKIN_WELL, 0), WELL_BORDER, area, OPAQUE_ALPHA);
}

void ui_rule(const ui_t *ui, canvas_t *canvas, int x, int y, int width)
{
    image_t line = skin_image(ui, SKIN_RULE, 0);
    image_t lozenge = skin_image(ui, SKIN_LOZENGE, 0);
    int left = x + (width - lozenge.width) / 2;
    canvas_blit_scaled(canvas, line, (rect_t){x, y, left - x, line.height}, OPAQUE_ALPHA);
    canvas_blit_scaled(canvas, skin_image(ui, SKIN_RULE, 1),
                       (rect_t){left + lozenge.width, y, left - x, line.height}, OPAQUE_ALPHA);
    canvas_blit(canvas, lozenge, left, y - lozenge.height / 2);
}

void ui_focus_ring(const ui_t *ui, canvas_t *canvas, rect_t area)
{
    canvas_nine_slice(canvas, skin_image(ui, SKIN_FOCUS, 0), FOCUS_BORDER,
                      rect_grown(area, FOCUS_MARGIN), OPAQUE_ALPHA);
}

static bool wants_keycap(const ui_t *ui, const control_t *control)
{
    return control->key != KEY_NONE && !control->hides_key && skin_shows_key(ui, control->key);
}

static bool is_slim(const control_t *control)
{
    return control->rect.height < FULL_SIZE_FROM;
}

static int keycap_height(const control_t *control)
{
    return is_slim(control) ? SLIM_KEYCAP_HEIGHT : KEYCAP_HEIGHT;
}

// What the keycap takes from the label's room.
static int keycap_room(const ui_t *ui, const control_t *control)
{
    int width = skin_keycap_width(ui, control->key, keycap_height(control));
    return wants_keycap(ui, control) ? width + KEYCAP_GAP : 0;
}

static font_id_t label_font(const control_t *control)
{
    if (is_slim(control)) {
        return FONT_SMALL;
    }
    return control->rect.height >= LARGE_FROM ? FONT_LARGE : FONT_BODY;
}

int ui_button_width(const ui_t *ui, const control_t *control)
{
    return ui_text_width(ui, label_font(control), control->label) + keycap_room(ui, control) +
           2 * BUTTON_PADDING;
}

bool ui_control_fits(const ui_t *ui, const control_t *control)
{
    bool is_button = control->style == CONTROL_BUTTON || control->style == CONTROL_PRIMARY;
    int needed = ui_text_width(ui, FONT_SMALL, control->label) + keycap_room(ui, control);
    return !is_button || needed <= control->rect.width - 2 * BUTTON_PADDING;
}

static int button_frame(const control_t *control, control_look_t look)
{
    if (control->refusal && !control->selected) {
        return FINISH_DISABLED;
    }
    int finish = control->style == CONTROL_PRIMARY ? FINISH_RED : FINISH_LEATHER;
    finish = control->selected ? FINISH_GOLD : finish;
    if (control->refusal) {
        return finish;
    }
    return finish + (look.pressed ? 2 : look.hovered || look.focused);
}

static text_style_t label_style(const control_t *control, control_look_t look)
{
    enum { INK_LIT = 0xfffbe8 };
    text_style_t style = STYLE(label_font(control), INK_TEXT, ALIGN_CENTRE);
    if (control->selected) {
        style.ink = INK_DARK;
        style.no_shadow = true;
    } else if (control->refusal) {
        style.ink = INK_DISABLED;
    } else if (look.hovered || look.focused || control->style == CONTROL_PRIMARY) {
        style.ink = INK_LIT;
    }
    return style;
}

static void draw_button(const ui_t *ui, canvas_t *canvas, const control_t *control,
                        control_look_t look)
{
    canvas_nine_slice(canvas, skin_image(ui, SKIN_BUTTON, button_frame(control, look)),
                      BUTTON_BORDER, rect_grown(control->rect, BUTTON_MARGIN), OPAQUE_ALPHA);
    text_style_t style = label_style(control, look);
    rect_t face = rect_grown(control->rect, -BUTTON_PADDING);
    face.y += look.pressed;
    if (wants_keycap(ui, control) && ui_control_fits(ui, control)) {
        skin_keycap(ui, canvas, face.x, face.y + face.height / 2, control->key,
                    keycap_height(control), control->refusal ? DISABLED_OPACITY : OPAQUE_ALPHA);
        // The label stays in the middle of the button if it can, so that a column lines up.
        int taken = keycap_room(ui, control);
        bool is_clear = ui_text_width(ui, style.font, control->label) + 3 * taken <= face.width;
        face.x += taken;
        face.width -= is_clear ? 2 * taken : taken;
    }
    ui_text_in(ui, canvas, face, style, control->label);
}

static void draw_slider(const ui_t *ui, canvas_t *canvas, const control_t *control,
                        control_look_t look)
{
    rect_t rect = control->rect;
    int opacity = control->refusal ? DISABLED_OPACITY : OPAQUE_ALPHA;
    int x = control_slider_x(control);
    int y = rect.y + rect.height / 2;
    image_t empty = skin_image(ui, SKIN_GROOVE, 0);
    rect_t groove = {rect.x + 2, y - empty.height / 2, rect.width - 4, empty.height};
    canvas_nine_slice(canvas, empty, GROOVE_BORDER, groove, opacity);
    canvas_t left_part = canvas_clipped(canvas, (rect_t){rect.x, rect.y, x - rect.x, rect.height});
    canvas_nine_slice(&left_part, skin_image(ui, SKIN_GROOVE, 1), GROOVE_BORDER, groove, opacity);
    image_t knob = skin_image(ui, SKIN_KNOB, look.hovered || look.focused);
    canvas_blit_faded(canvas, knob, x - knob.width / 2, y - knob.height / 2, opacity);
}

void ui_control(const ui_t *ui, canvas_t *canvas, const control_t *control, control_look_t look)
{
    if (control->style == CONTROL_SLIDER) {
        draw_slider(ui, canvas, control, look);
    } else if (control->style != CONTROL_AREA) {
        draw_button(ui, canvas, control, look);
    }
    if (look.focused) {
        ui_focus_ring(ui, canvas, control->rect);
    }
}

void ui_controls(const ui_t *ui, canvas_t *canvas, const control_list_t *list,
                 const control_tracker_t *tracker)
{
    for (int at = 0; at < list->count; at++) {
        ui_control(ui, canvas, &list->items[at], control_look(tracker, &list->items[at]));
    }
}
