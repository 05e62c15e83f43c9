// The pause menu's first page: the house's crest, the player's card and the ways on.
#include "scenes/pause/pause_menu.h"

#include <string.h>

enum { CREST_TOP = 72, CARD_TOP = 278 };
enum { BUTTONS_INDENT = 14, BUTTONS_WIDTH = PAUSE_WIDTH - 2 * BUTTONS_INDENT };
enum { RESUME_TOP = 340, RESUME_HEIGHT = 42, BUTTON_HEIGHT = 33, BUTTON_GAP = 6 };

// The buttons under the first, left to right and then down.
static rect_t cell(int index)
{
    int width = (BUTTONS_WIDTH - BUTTON_GAP) / 2;
    int top = RESUME_TOP + RESUME_HEIGHT + BUTTON_GAP;
    return (rect_t){PAUSE_LEFT + BUTTONS_INDENT + index % 2 * (width + BUTTON_GAP),
                    top + index / 2 * (BUTTON_HEIGHT + BUTTON_GAP), width, BUTTON_HEIGHT};
}

void pause_main_list(const pause_t *pause, const stage_t *stage, control_list_t *list)
{
    (void)pause;
    rect_t wide = {PAUSE_LEFT + BUTTONS_INDENT, RESUME_TOP, BUTTONS_WIDTH, RESUME_HEIGHT};
    control_t *resume = pause_add(stage, list, "pause.resume", PAUSE_BACK, wide);
    resume->style = CONTROL_PRIMARY;
    resume->key = KEY_ESCAPE;
    pause_add(stage, list, "pause.settings", PAUSE_OPEN_PAGE, cell(0))->argument = PAGE_SETTINGS;
    pause_add(stage, list, "pause.controls", PAUSE_OPEN_PAGE, cell(1))->argument = PAGE_CONTROLS;
    pause_add(stage, list, "pause.comfort", PAUSE_OPEN_PAGE, cell(2))->argument = PAGE_COMFORT;
    pause_add(stage, list, "pause.help", PAUSE_HELP, cell(3))->key = KEY_F1;
    control_t *journal = pause_add(stage, list, "pause.journal", PAUSE_JOURNAL, cell(4));
    // Its figures could give away a result that a table is holding back.
    journal->refusal = strcmp(stage->scene_id, HALL_SCENE_ID) == 0 ? NULL : "journal.only_in_hall";
    pause_add(stage, list, "pause.quit", PAUSE_QUIT, cell(5));
}

static void draw_name_card(const stage_t *stage, canvas_t *canvas, rect_t card)
{
    enum { CAPTION_Y = 17, NAME_Y = 35 };
    ui_panel(stage->ui, canvas, card);
    rect_t line = {card.x + UI_MARGIN, card.y + NAME_Y, card.width - 2 * UI_MARGIN, 0};
    const char *name = stage->profile->name;
    if (ui_text_width(stage->ui, FONT_SMALL, name) > line.width) { // It takes the caption's line.
        int height = ui_paragraph_height(stage->ui, FONT_CAPTION, line.width, name);
        line.y = card.y + (card.height - height) / 2;
        ui_paragraph(stage->ui, canvas, line, STYLE(FONT_CAPTION, INK_TEXT, ALIGN_LEFT), name);
        return;
    }
    text_style_t caption = STYLE(FONT_CAPTION, INK_SECONDARY, ALIGN_LEFT);
    caption.spacing = 2;
    ui_text(stage->ui, canvas, card.x + UI_MARGIN, card.y + CAPTION_Y, caption,
            strings_get(stage->strings, "pause.player"));
    ui_text_in(stage->ui, canvas, line, STYLE(FONT_HEADING, INK_TEXT, ALIGN_LEFT), name);
}

void pause_main_draw(const pause_t *pause, const stage_t *stage, const control_list_t *list,
                     canvas_t *canvas)
{
    (void)list;
    image_t crest = animation_frame(pause->crest, (int)strings_language(stage->strings));
    canvas_blit(canvas, crest, PAUSE_LEFT + (PAUSE_WIDTH - crest.width) / 2, CREST_TOP);

    // A table shows the bank itself, and may be holding a result back.
    if (strcmp(stage->scene_id, HALL_SCENE_ID) != 0) {
        draw_name_card(stage, canvas, (rect_t){cell(0).x, CARD_TOP, BUTTONS_WIDTH, UI_BANK_HEIGHT});
        return;
    }
    int64_t chips = stage->ledger->bank;
    int bank_width = max_int(cell(1).width, ui_bank_width(stage->ui, chips));
    rect_t card = {cell(0).x, CARD_TOP, BUTTONS_WIDTH - bank_width - BUTTON_GAP, UI_BANK_HEIGHT};
    draw_name_card(stage, canvas, card);
    ui_bank(stage->ui, canvas, card.x + card.width + BUTTON_GAP, CARD_TOP, bank_width, chips);
}
