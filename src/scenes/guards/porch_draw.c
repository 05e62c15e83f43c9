// Draws the clipboard with what is written on it, and what the guards say.
#include "scenes/guards/porch.h"

#include <string.h>

enum { INK_PEN = 0x1c2460, INK_PRINT = 0x40301c, INK_RED = 0x9c1418, INK_FADED = 0x6c5c44 };
enum { TEXT_INDENT = 38, TEXT_WIDTH = PAPER_WIDTH - TEXT_INDENT - 12, TITLE_Y = PAPER_TOP + 48 };
enum { NAME_ROW = 1 }; // On the sheets for signing and for deleting.
enum { HOVER_OPACITY = 90, BOARD_TRAVEL = SCREEN_HEIGHT + BOARD_SHADOW };
enum { PENCIL_POINT_X = 4, PENCIL_POINT_Y = 4, STAMP_FALL_TICKS = 90 / TICK_MS };
enum { REMARK_LEFT = 16, REMARK_WIDTH = 588, REMARK_HEIGHT = 88, TICKS_A_LETTER = 4 };

// Everything on the clipboard is drawn `drop` pixels below its place at rest.
typedef struct {
    const porch_t *porch;
    const stage_t *stage;
    canvas_t *canvas;
    int drop;
} page_t;

static const char *text_of(const page_t *page, const char *key)
{
    return strings_get(page->stage->strings, key);
}

// The part of a row that lies right of the red margin.
static rect_t writing_space(const page_t *page, int row)
{
    return (rect_t){PAPER_LEFT + TEXT_INDENT, porch_row(row).y + page->drop, TEXT_WIDTH,
                    ROW_HEIGHT};
}

static void write_in(const page_t *page, rect_t box, text_style_t style, const char *text)
{
    ui_text_in(page->stage->ui, page->canvas, box, style, text);
}

// Two lines to a row, so that the text sits between the rules.
static void write_note(const page_t *page, int row, uint32_t colour, const char *text)
{
    rect_t box = writing_space(page, row);
    int height = ui_paragraph_height(page->stage->ui, FONT_SMALL, box.width, text);
    box.y += max_int((ROW_HEIGHT - height) / 2, 0) + 1;
    ui_paragraph(page->stage->ui, page->canvas, box, PRINTED(FONT_SMALL, colour, ALIGN_LEFT), text);
}

static void highlight(const page_t *page, int row, int opacity)
{
    image_t marker = animation_frame(page->porch->marker, 0);
    canvas_blit_faded(page->canvas, marker, PAPER_LEFT + (PAPER_WIDTH - marker.width) / 2,
                      writing_space(page, row).y + 2, opacity);
}

static int width_of(const page_t *page, font_id_t font, const char *text)
{
    return ui_text_width(page->stage->ui, font, text);
}

// Names keep to the serif fonts, however long they are.
static font_id_t font_for_name(const page_t *page, const char *name, int width)
{
    return width_of(page, FONT_HEADING, name) <= width ? FONT_HEADING : FONT_NAME;
}

static void write_name(const page_t *page, rect_t line, uint32_t colour, const char *name)
{
    static const char ELLIPSIS[] = "\xe2\x80\xa6";
    font_id_t font = font_for_name(page, name, line.width);
    phrase_t shown;
    utf8_copy(shown.text, sizeof shown.text, name);
    for (size_t room = strlen(shown.text);
         room > 0 && width_of(page, font, shown.text) > line.width; room--) {
        utf8_copy(shown.text, min_int((int)room, (int)(sizeof shown.text - sizeof ELLIPSIS)), name);
        memcpy(shown.text + strlen(shown.text), ELLIPSIS, sizeof ELLIPSIS);
    }
    write_in(page, line, PRINTED(font, colour, ALIGN_LEFT), shown.text);
}

// A long name pushes the bank down to a second line. Returns the middle of the name's line.
static int draw_guest(const page_t *page, int row, const guest_t *guest)
{
    enum { FIRST_LINE = 24, GAP = 10 };
    const strings_t *strings = page->stage->strings;
    const char *obstacle = porch_obstacle(guest);
    const char *name = obstacle && guest->file[0] ? guest->file : guest->name;
    phrase_t bank = strings_number(strings, guest->bank);
    int bank_width = obstacle ? 0 : width_of(page, FONT_NAME, bank.text) + GAP;
    rect_t line = writing_space(page, row);
    rect_t below = {line.x, line.y + FIRST_LINE - 2, line.width, ROW_HEIGHT - FIRST_LINE};
    bool is_long = !obstacle && width_of(page, FONT_NAME, name) > line.width - bank_width;
    bool has_note = obstacle || guest->is_account;
    if (is_long || has_note) {
        line.height = FIRST_LINE + 2;
    }
    if (!obstacle) {
        rect_t *shared = is_long ? &below : &line;
        write_in(page, *shared, PRINTED(FONT_NAME, INK_PRINT, ALIGN_RIGHT), bank.text);
        shared->width -= bank_width;
    }
    if (has_note) {
        phrase_t source =
            STRINGS_FORMAT(strings, "guards.from_file", TEXT_ARGUMENT("file", guest->file));
        write_in(page, below, PRINTED(FONT_SMALL, obstacle ? INK_RED : INK_FADED, ALIGN_LEFT),
                 obstacle ? text_of(page, obstacle) : source.text);
    }
    write_name(page, line, obstacle ? INK_FADED : INK_PEN, name);
    return line.y + line.height / 2;
}

static void draw_list(const page_t *page, const control_list_t *controls)
{
    const porch_t *porch = page->porch;
    const stage_t *stage = page->stage;
    for (const control_t *row = controls->items; row < controls->items + controls->count; row++) {
        bool is_outshone =
            porch->stamp_ticks > 0 && (porch->is_onlooker || row->argument != porch->selected);
        if (row->action != PORCH_PICK || is_outshone) {
            continue;
        }
        int place = row->argument % ROWS_A_PAGE;
        control_look_t look = control_look(stage->tracker, row);
        if (row->argument == porch->selected || look.hovered || look.focused) {
            highlight(page, place, row->argument == porch->selected ? OPAQUE_ALPHA : HOVER_OPACITY);
        }
        ui_text(stage->ui, page->canvas, PAPER_LEFT + TEXT_INDENT / 2 - 2,
                writing_space(page, place).y + ROW_HEIGHT / 2,
                PRINTED(FONT_SMALL, INK_FADED, ALIGN_CENTRE),
                strings_number(stage->strings, row->argument + 1).text);
        draw_guest(page, place, &porch->list.guests[row->argument]);
    }
    if (porch->list.count > ROWS_A_PAGE) {
        phrase_t pages =
            STRINGS_FORMAT(stage->strings, "guards.page",
                           NUMBER_ARGUMENT("page", porch->selected / ROWS_A_PAGE + 1),
                           NUMBER_ARGUMENT("pages", (porch->list.count - 1) / ROWS_A_PAGE + 1));
        ui_text(stage->ui, page->canvas, PAPER_LEFT + PAPER_WIDTH / 2, FOOTER_Y + page->drop,
                PRINTED(FONT_SMALL, INK_PRINT, ALIGN_CENTRE), pages.text);
    }
}

static void draw_signing(const page_t *page)
{
    enum { BLINK_TICKS = 500 / TICK_MS, CARET_HEIGHT = 22 };
    const name_entry_t *entry = &page->porch->entry;
    const strings_t *strings = page->stage->strings;
    write_note(page, 0, INK_PRINT, text_of(page, "guards.name_prompt"));
    highlight(page, NAME_ROW, OPAQUE_ALPHA);
    rect_t line = writing_space(page, NAME_ROW);
    font_id_t font = font_for_name(page, entry->text, line.width);
    const char *tail = entry->text; // What is being typed stays in sight.
    while (width_of(page, font, tail) > line.width) {
        utf8_next(&tail);
    }
    write_in(page, line, PRINTED(font, INK_PEN, ALIGN_LEFT), tail);
    if (entry->fault) {
        write_note(
            page, NAME_ROW + 1, INK_RED,
            STRINGS_FORMAT(strings, entry->fault, NUMBER_ARGUMENT("most", PROFILE_LONGEST_NAME))
                .text);
    }
    if (page->porch->stamp_ticks > 0) {
        return;
    }
    write_note(
        page, 4, INK_FADED,
        STRINGS_FORMAT(strings, "guards.gift", NUMBER_ARGUMENT("chips", STARTING_BANK)).text);
    write_note(page, 5, INK_FADED, text_of(page, "guards.preview_note"));
    int end = line.x + width_of(page, font, tail) + 2;
    int top = line.y + (ROW_HEIGHT - CARET_HEIGHT) / 2;
    if (entry->idle_ticks / BLINK_TICKS % 2 == 0) {
        canvas_fill(page->canvas, (rect_t){end, top, 2, CARET_HEIGHT}, INK_PEN, OPAQUE_ALPHA);
    }
    if (entry->fault) { // The pencil would lie across it.
        return;
    }
    // The pencil dips to the paper with each letter and lifts again.
    int lift = min_int(entry->idle_ticks / 8, 4);
    canvas_blit(page->canvas, animation_frame(page->porch->pencil, 0),
                end + 5 + lift - PENCIL_POINT_X, top + CARET_HEIGHT - 4 + lift - PENCIL_POINT_Y);
}

static void draw_deleting(const page_t *page)
{
    const guest_t *guest = porch_selected(page->porch);
    int middle = draw_guest(page, NAME_ROW, guest);
    rect_t line = writing_space(page, NAME_ROW);
    canvas_fill(page->canvas, (rect_t){line.x - 4, middle, line.width + 8, 2}, INK_RED, 200);
    write_note(page, 2, INK_RED, text_of(page, "guards.delete_warning"));
}

// It comes down from above the page, so it shrinks as it darkens.
static void draw_stamp(const page_t *page)
{
    enum { GROWTH_PERCENT = 60, MIDDLE_ROW = ROWS_A_PAGE / 2 };
    int name_row =
        page->porch->sheet == SHEET_LIST ? page->porch->selected % ROWS_A_PAGE : NAME_ROW;
    int row = name_row < MIDDLE_ROW ? name_row + 2 : name_row - 2;
    image_t stamp =
        animation_frame(page->porch->stamp, (int)strings_language(page->stage->strings));
    int left = max_int(STAMP_FALL_TICKS - page->porch->stamp_ticks, 0);
    int percent = 100 + GROWTH_PERCENT * left / STAMP_FALL_TICKS;
    rect_t area = {.width = stamp.width * percent / 100, .height = stamp.height * percent / 100};
    area.x = PAPER_LEFT + (PAPER_WIDTH - area.width) / 2;
    area.y = writing_space(page, row).y + (ROW_HEIGHT - area.height) / 2;
    canvas_blit_scaled(page->canvas, stamp, area,
                       OPAQUE_ALPHA - OPAQUE_ALPHA * left / STAMP_FALL_TICKS);
}

void porch_draw_clipboard(const porch_t *porch, const stage_t *stage, canvas_t *canvas)
{
    static const char *const TITLES[] = {[SHEET_LIST] = "guards.list_title",
                                         [SHEET_NAME] = "guards.name_title",
                                         [SHEET_DELETE] = "guards.delete_title"};
    if (porch->board_ticks == 0) {
        return;
    }
    fixed_t hidden = FIXED_ONE - fixed_smoothstep(porch->board_ticks, BOARD_SLIDE_TICKS);
    canvas_t sliding = canvas_window(canvas, canvas->clip);
    canvas = hidden > 0 ? &sliding : canvas;
    page_t page = {porch, stage, canvas, hidden * BOARD_TRAVEL / FIXED_ONE};
    canvas_blit(canvas, animation_frame(porch->clipboard, 0), BOARD_LEFT - BOARD_SHADOW,
                BOARD_TOP - BOARD_SHADOW + page.drop);
    text_style_t title = PRINTED(FONT_HEADING, INK_PRINT, ALIGN_CENTRE);
    title.spacing = 2;
    ui_text(stage->ui, canvas, PAPER_LEFT + PAPER_WIDTH / 2, TITLE_Y + page.drop, title,
            text_of(&page, TITLES[porch->sheet]));

    control_list_t controls = {0};
    porch_list_controls(porch, stage, &controls);
    if (porch->sheet == SHEET_LIST) {
        draw_list(&page, &controls);
    } else if (porch->sheet == SHEET_NAME) {
        draw_signing(&page);
    } else {
        draw_deleting(&page);
    }
    for (int index = 0; index < controls.count; index++) {
        controls.items[index].rect.y += page.drop;
    }
    ui_controls(stage->ui, canvas, &controls, stage->tracker);
    if (porch->stamp_ticks > 0) {
        draw_stamp(&page);
    }
}

void porch_draw_remark(const porch_t *porch, const stage_t *stage, canvas_t *canvas)
{
    enum { SPEAKER_Y = 20, LINE_TOP = 31 };
    const remark_t *remark = &porch->remark;
    if (!remark->line) {
        return;
    }
    rect_t plate = {REMARK_LEFT, SCREEN_HEIGHT - REMARK_HEIGHT - 12, REMARK_WIDTH, REMARK_HEIGHT};
    ui_panel(stage->ui, canvas, plate);
    rect_t box = {plate.x + UI_MARGIN + 2, plate.y + LINE_TOP, plate.width - 2 * UI_MARGIN, 0};
    ui_text(stage->ui, canvas, box.x, plate.y + SPEAKER_Y, STYLE(FONT_NAME, INK_BRASS, ALIGN_LEFT),
            strings_get(stage->strings, remark->speaker));

    phrase_t line =
        STRINGS_FORMAT(stage->strings, remark->line, TEXT_ARGUMENT("name", porch->admitted));
    const char *end = line.text;
    for (int spoken = remark->ticks / TICKS_A_LETTER; spoken > 0 && *end; spoken--) {
        utf8_next(&end);
    }
    line.text[end - line.text] = '\0';
    ui_paragraph(stage->ui, canvas, box, STYLE(FONT_LARGE, INK_TEXT, ALIGN_LEFT), line.text);
}
