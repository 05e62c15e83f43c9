// Lays the rules out on paper, the pay table on felt and the keys on the board's leather.
#include "scenes/help/help_columns.h"

enum { COLUMN_GAP = 8, PAPER_WIDTH = 320, FELT_WIDTH = 300, LONE_PAPER_WIDTH = 520 };
enum { SHEET_BORDER = 32, PAPER_PADDING = 23, FELT_PADDING = 14, KEYS_PADDING = 15 };
enum { HEADING_TOP = 17, HEADING_HEIGHT = 30, BOTTOM_PADDING = 16 };
enum { PARAGRAPH_GAP = 8, ICON_SIZE = 26, CELL_GAP = 8, ROW_PADDING = 4, MOUSE_WIDTH = 22 };
enum { ROOMIEST_ROW = 34, KEYCAP_GAP = 3 };
enum { PRIZE_GAP = 20 }; // Any closer, and a chance and its prize read as one number.
enum { INK_PRINT = 0x30200f, INK_RUBRIC = 0x8a1420, INK_CHALK = 0xb0d4a0 };

typedef struct column column_t;

struct column {
    const stage_t *stage;
    const help_page_t *page;
    const help_art_t *art;
    rect_t sheet, text; // All of the column, and where its items go.
    int count;
    font_id_t font;
    int least_height; // Of an item.
    int (*measure)(const column_t *column, int item);
    void (*draw)(const column_t *column, int item, rect_t area, canvas_t *canvas);
};

static column_t column_at(const stage_t *stage, int x, int width, int padding)
{
    rect_t sheet = {x, BOARD_TOP, width, BOARD_BOTTOM - BOARD_TOP};
    int top = HEADING_TOP + HEADING_HEIGHT;
    rect_t text = {x + padding, sheet.y + top, width - 2 * padding,
                   sheet.height - top - BOTTOM_PADDING};
    return (column_t){
        .stage = stage, .page = stage->help_page, .sheet = sheet, .text = text, .font = FONT_SMALL};
}

static int height_of(const column_t *column, int item)
{
    return max_int(column->measure(column, item), column->least_height);
}

// The item after the last one of the page that starts at `first`.
static int end_of_page(const column_t *column, int first)
{
    int item = first;
    for (int used = 0; item < column->count; item++) {
        used += height_of(column, item);
        if (used > column->text.height && item > first) {
            break;
        }
    }
    return item;
}

static int pages_of(const column_t *column)
{
    int pages = 1;
    for (int end = end_of_page(column, 0); end < column->count; end = end_of_page(column, end)) {
        pages++;
    }
    return pages;
}

// Gives the rows as much air as one page allows.
static void space_rows(column_t *column)
{
    column->least_height = ROOMIEST_ROW;
    while (column->least_height > ICON_SIZE && end_of_page(column, 0) < column->count) {
        column->least_height -= 2;
    }
}

// Returns where the items end.
static int draw_items(const column_t *column, int page, canvas_t *canvas)
{
    int first = 0;
    for (int turns = min_int(page, pages_of(column) - 1); turns > 0; turns--) {
        first = end_of_page(column, first);
    }
    canvas_t sheet = canvas_clipped(canvas, column->sheet);
    rect_t area = column->text;
    for (int item = first, end = end_of_page(column, first); item < end; item++) {
        area.height = height_of(column, item);
        column->draw(column, item, area, &sheet);
        area.y += area.height;
    }
    return area.y;
}

// Wrapped text, centred in the area's height.
static void draw_label(const column_t *column, rect_t area, const char *text, canvas_t *canvas)
{
    const ui_t *ui = column->stage->ui;
    area.y += (area.height - ui_paragraph_height(ui, column->font, area.width, text)) / 2;
    ui_paragraph(ui, canvas, area, STYLE(column->font, INK_TEXT, ALIGN_LEFT), text);
}

static int measure_label(const column_t *column, rect_t area, const char *text)
{
    return ui_paragraph_height(column->stage->ui, column->font, area.width, text) + ROW_PADDING;
}

// ---- Rules

static int measure_paragraph(const column_t *column, int item)
{
    return ui_paragraph_height(column->stage->ui, column->font, column->text.width,
                               column->page->paragraphs[item]) +
           PARAGRAPH_GAP;
}

static void draw_paragraph(const column_t *column, int item, rect_t area, canvas_t *canvas)
{
    text_style_t style = PRINTED(column->font, INK_PRINT, ALIGN_LEFT);
    ui_paragraph(column->stage->ui, canvas, area, style, column->page->paragraphs[item]);
}

static bool has_pay_table(const help_page_t *page)
{
    return page->row_count > 0 || page->return_line[0];
}

static column_t rules_column(const stage_t *stage)
{
    int width = has_pay_table(stage->help_page) ? PAPER_WIDTH : LONE_PAPER_WIDTH;
    column_t column = column_at(stage, HELP_LEFT, width, PAPER_PADDING);
    column.text.height += PARAGRAPH_GAP; // The last paragraph needs none.
    column.count = column.page->paragraph_count;
    column.measure = measure_paragraph;
    column.draw = draw_paragraph;
    // The largest type that keeps the rules on one page.
    static const font_id_t fonts[] = {FONT_LARGE, FONT_BODY, FONT_SMALL};
    for (int at = 0; at < COUNT_OF(fonts) && (at == 0 || pages_of(&column) > 1); at++) {
        column.font = fonts[at];
    }
    return column;
}

// ---- Pay table

// Where a row's label goes, between the table's widest icons and its widest chance and prize. A
// row with no chance has that room too.
static rect_t row_label_area(const column_t *column, int item, rect_t area, int *prize_width)
{
    const ui_t *ui = column->stage->ui;
    int chance_width = 0;
    int icon_count = 0;
    *prize_width = 0;
    for (int at = 0; at < column->count; at++) {
        const help_row_t *row = &column->page->rows[at];
        icon_count = max_int(icon_count, row->icons ? row->icon_count : 0);
        chance_width = max_int(chance_width, ui_text_width(ui, FONT_SMALL, row->chance));
        *prize_width = max_int(*prize_width, ui_text_width(ui, FONT_NAME, row->prize));
    }
    chance_width = column->page->rows[item].chance[0] ? chance_width : 0;
    int indent = ROW_PADDING + (icon_count > 0 ? icon_count * ICON_SIZE + CELL_GAP : 0);
    area.x += indent;
    area.width -= indent + chance_width + *prize_width + CELL_GAP + PRIZE_GAP + ROW_PADDING;
    return area;
}

static int measure_row(const column_t *column, int item)
{
    int prize_width = 0;
    rect_t label = row_label_area(column, item, column->text, &prize_width);
    return measure_label(column, label, column->page->rows[item].label);
}

static void draw_icon(image_t icon, int x, int y, canvas_t *canvas)
{
    int side = max_int(max_int(icon.width, icon.height), ICON_SIZE);
    int width = icon.width * ICON_SIZE / side;
    int height = icon.height * ICON_SIZE / side;
    rect_t area = {x + (ICON_SIZE - width) / 2, y - height / 2, width, height};
    canvas_blit_scaled(canvas, icon, area, OPAQUE_ALPHA);
}

static void draw_row(const column_t *column, int item, rect_t area, canvas_t *canvas)
{
    enum { STRIPE_OPACITY = 64 };
    const ui_t *ui = column->stage->ui;
    const help_row_t *row = &column->page->rows[item];
    int y = area.y + area.height / 2;
    if (item % 2 == 0) {
        canvas_fill(canvas, area, 0, STRIPE_OPACITY);
    }
    for (int at = 0; row->icons && at < min_int(row->icon_count, HELP_MOST_ICONS); at++) {
        draw_icon(animation_frame(row->icons, row->icon_frames[at]),
                  area.x + ROW_PADDING + at * ICON_SIZE, y, canvas);
    }
    int prize_width = 0;
    draw_label(column, row_label_area(column, item, area, &prize_width), row->label, canvas);
    int right = area.x + area.width - ROW_PADDING;
    ui_text(ui, canvas, right, y, STYLE(FONT_NAME, INK_GOLD, ALIGN_RIGHT), row->prize);
    ui_text(ui, canvas, right - prize_width - PRIZE_GAP, y,
            STYLE(FONT_SMALL, INK_CHALK, ALIGN_RIGHT), row->chance);
}

static column_t pay_column(const stage_t *stage)
{
    column_t column =
        column_at(stage, HELP_LEFT + PAPER_WIDTH + COLUMN_GAP, FELT_WIDTH, FELT_PADDING);
    column.count = column.page->row_count;
    column.measure = measure_row;
    column.draw = draw_row;
    column.text.height -= measure_label(&column, column.text, column.page->return_line) + CELL_GAP;
    space_rows(&column);
    return column;
}

// ---- Keys

enum { RANGE_DASH_WIDTH = 12 };

static int keycaps_width(const column_t *column, int item)
{
    const help_key_t *entry = &column->page->keys[item];
    int width = 0;
    for (int at = 0; at < HELP_MOST_KEYCAPS && entry->keys[at] != KEY_NONE; at++) {
        width += ui_keycap_width(column->stage->ui, entry->keys[at]) + KEYCAP_GAP;
    }
    width += entry->is_range ? RANGE_DASH_WIDTH : 0;
    return max_int(width, MOUSE_WIDTH + KEYCAP_GAP);
}

// Labels line up after the widest keycaps, unless those would take much of the column.
static rect_t key_label_area(const column_t *column, int item, rect_t area)
{
    int indent = keycaps_width(column, item);
    for (int at = 0; at < column->count; at++) {
        int width = keycaps_width(column, at);
        indent = 5 * width <= 2 * area.width ? max_int(indent, width) : indent;
    }
    area.x += indent + CELL_GAP - KEYCAP_GAP;
    area.width -= indent + CELL_GAP - KEYCAP_GAP;
    return area;
}

static int measure_key(const column_t *column, int item)
{
    rect_t label = key_label_area(column, item, column->text);
    return measure_label(column, label, column->page->keys[item].label);
}

static void draw_key(const column_t *column, int item, rect_t area, canvas_t *canvas)
{
    const help_key_t *entry = &column->page->keys[item];
    int x = area.x;
    int y = area.y + area.height / 2;
    if (entry->keys[0] == KEY_NONE) {
        image_t mouse = animation_frame(column->art->mouse, 0);
        canvas_blit(canvas, mouse, x + (MOUSE_WIDTH - mouse.width) / 2, y - mouse.height / 2);
    }
    for (int at = 0; at < HELP_MOST_KEYCAPS && entry->keys[at] != KEY_NONE; at++) {
        x += ui_keycap(column->stage->ui, canvas, x, y, entry->keys[at]) + KEYCAP_GAP;
        if (entry->is_range && at == 0) {
            ui_text(column->stage->ui, canvas, x + (RANGE_DASH_WIDTH - KEYCAP_GAP) / 2, y,
                    STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_CENTRE), "\xe2\x80\x93");
            x += RANGE_DASH_WIDTH;
        }
    }
    draw_label(column, key_label_area(column, item, area), entry->label, canvas);
}

static column_t keys_column(const stage_t *stage)
{
    int taken =
        has_pay_table(stage->help_page) ? PAPER_WIDTH + COLUMN_GAP + FELT_WIDTH : LONE_PAPER_WIDTH;
    taken += COLUMN_GAP;
    column_t column = column_at(stage, HELP_LEFT + taken, HELP_WIDTH - taken, KEYS_PADDING);
    column.count = column.page->key_count;
    column.measure = measure_key;
    column.draw = draw_key;
    column.font = has_pay_table(column.page) ? FONT_SMALL : FONT_BODY;
    space_rows(&column);
    return column;
}

// ---- The whole page

int help_page_count(const stage_t *stage)
{
    column_t rules = rules_column(stage);
    column_t pays = pay_column(stage);
    column_t keys = keys_column(stage);
    return max_int(pages_of(&rules), max_int(pages_of(&pays), pages_of(&keys)));
}

static rect_t heading_of(const column_t *column)
{
    return (rect_t){column->text.x, column->sheet.y + HEADING_TOP, column->text.width,
                    HEADING_HEIGHT - ROW_PADDING};
}

static void draw_rules(const help_art_t *art, const stage_t *stage, int page, canvas_t *canvas)
{
    column_t rules = rules_column(stage);
    canvas_nine_slice(canvas, animation_frame(art->paper, 0), SHEET_BORDER, rules.sheet,
                      OPAQUE_ALPHA);
    text_style_t rubric = STYLE(FONT_HEADING, INK_RUBRIC, ALIGN_CENTRE);
    rubric.no_shadow = true;
    ui_text_in(stage->ui, canvas, heading_of(&rules), rubric,
               strings_get(stage->strings, "ui.help.rules"));
    int end = draw_items(&rules, page, canvas);
    image_t ornament = animation_frame(art->tailpiece, 0);
    int spare = rules.text.y + rules.text.height - end - ornament.height - PARAGRAPH_GAP;
    if (spare >= 0) {
        canvas_blit(canvas, ornament, rules.text.x + (rules.text.width - ornament.width) / 2,
                    end + spare / 2);
    }
}

static void draw_pays(const help_art_t *art, const stage_t *stage, int page, canvas_t *canvas)
{
    column_t pays = pay_column(stage);
    const char *heading = pays.page->rows_heading;
    canvas_nine_slice(canvas, animation_frame(art->felt, 0), SHEET_BORDER, pays.sheet,
                      OPAQUE_ALPHA);
    board_heading(stage->ui, canvas, heading_of(&pays),
                  strings_get(stage->strings, heading ? heading : "ui.help.pays"));
    draw_items(&pays, page, canvas);
    if (!pays.page->return_line[0]) {
        return;
    }
    rect_t foot = pays.text;
    foot.y += foot.height + CELL_GAP;
    ui_rule(stage->ui, canvas, foot.x, foot.y - 1, foot.width);
    foot.y += CELL_GAP;
    ui_paragraph(stage->ui, canvas, foot, STYLE(FONT_SMALL, INK_TEXT, ALIGN_CENTRE),
                 pays.page->return_line);
}

void help_draw_columns(const help_art_t *art, const stage_t *stage, int page, canvas_t *canvas)
{
    draw_rules(art, stage, page, canvas);
    if (has_pay_table(stage->help_page)) {
        draw_pays(art, stage, page, canvas);
    }
    column_t keys = keys_column(stage);
    keys.art = art;
    ui_panel(stage->ui, canvas, keys.sheet);
    board_heading(stage->ui, canvas, heading_of(&keys),
                  strings_get(stage->strings, "ui.help.keys"));
    draw_items(&keys, page, canvas);
}
