// The plates that hang over the room: the bank, the prompt and the room's name.
#include "ui/skin.h"

#include <stdio.h>

enum { PLATE_TOP = 14, ROOM_PLATE_HEIGHT = 32, PROMPT_HEIGHT = UI_BANK_HEIGHT };
enum { PROMPT_KEYCAP_HEIGHT = 30, PROMPT_WIDEST_TEXT = 400, PLATE_GAP = 12 };
enum { SUM_INDENT = 55, CHIP_MIDDLE = 30 };

int ui_bank_width(const ui_t *ui, int64_t chips)
{
    phrase_t sum = strings_number(ui->strings, chips);
    return SUM_INDENT + ui_text_width(ui, FONT_TITLE, sum.text) + UI_MARGIN;
}

void ui_bank(const ui_t *ui, canvas_t *canvas, int x, int y, int width, int64_t chips)
{
    enum { CAPTION_Y = 17, SUM_Y = 34 };
    phrase_t sum = strings_number(ui->strings, chips);
    ui_panel(ui, canvas, (rect_t){x, y, max_int(width, ui_bank_width(ui, chips)), UI_BANK_HEIGHT});
    image_t chip = skin_image(ui, SKIN_CHIP, 0);
    canvas_blit(canvas, chip, x + CHIP_MIDDLE - chip.width / 2,
                y + (UI_BANK_HEIGHT - chip.height) / 2);
    text_style_t caption = STYLE(FONT_CAPTION, INK_SECONDARY, ALIGN_LEFT);
    caption.spacing = 2;
    caption.no_shadow = true;
    ui_text(ui, canvas, x + SUM_INDENT + 1, y + CAPTION_Y, caption,
            strings_get(ui->strings, "ui.chips"));
    ui_text(ui, canvas, x + SUM_INDENT, y + SUM_Y, STYLE(FONT_TITLE, INK_GOLD, ALIGN_LEFT),
            sum.text);
}

void ui_prompt(const ui_t *ui, canvas_t *canvas, scan_code_t key, const char *action,
               const char *detail)
{
    enum { KEYCAP_INDENT = 14, ACTION_RAISE = 8, DETAIL_DROP = 11 };
    int text_width =
        max_int(ui_text_width(ui, FONT_HEADING, action), ui_text_width(ui, FONT_SMALL, detail));
    text_width = min_int(text_width, PROMPT_WIDEST_TEXT);
    int indent = KEYCAP_INDENT + skin_keycap_width(ui, key, PROMPT_KEYCAP_HEIGHT) + PLATE_GAP;
    int width = indent + text_width + UI_MARGIN + 4;
    rect_t plate = {(SCREEN_WIDTH - width) / 2, SCREEN_HEIGHT - UI_MARGIN - PROMPT_HEIGHT, width,
                    PROMPT_HEIGHT};
    ui_panel(ui, canvas, plate);
    skin_keycap(ui, canvas, plate.x + KEYCAP_INDENT, plate.y + plate.height / 2, key,
                PROMPT_KEYCAP_HEIGHT, OPAQUE_ALPHA);

    rect_t line = {plate.x + indent, plate.y, text_width, plate.height};
    line.y -= *detail ? ACTION_RAISE : 0;
    ui_text_in(ui, canvas, line, STYLE(FONT_HEADING, INK_TEXT, ALIGN_LEFT), action);
    line.y = plate.y + DETAIL_DROP;
    text_style_t small = STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT);
    small.no_shadow = true;
    ui_text_in(ui, canvas, line, small, detail);
}

void ui_room_plate(const ui_t *ui, canvas_t *canvas, const char *name, int minute_of_day)
{
    char time[32];
    snprintf(time, sizeof time, "%02d:%02d", minute_of_day / 60, minute_of_day % 60);
    int width = ui_text_width(ui, FONT_NAME, name) + PLATE_GAP +
                ui_text_width(ui, FONT_SMALL, time) + 2 * UI_MARGIN;
    rect_t plate = {UI_MARGIN, PLATE_TOP, max_int(width, UI_BANK_WIDTH), ROOM_PLATE_HEIGHT};
    int y = plate.y + plate.height / 2;
    ui_panel(ui, canvas, plate);
    ui_text(ui, canvas, plate.x + UI_MARGIN, y, STYLE(FONT_NAME, INK_TEXT, ALIGN_LEFT), name);
    ui_text(ui, canvas, plate.x + plate.width - UI_MARGIN, y,
            STYLE(FONT_SMALL, INK_BRASS, ALIGN_RIGHT), time);
}
