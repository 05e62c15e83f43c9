// What F1 shows. A scene fills the page in the player's language; the help overlay lays it out.
#ifndef UI_HELP_H
#define UI_HELP_H
#include "assets/image.h"
#include "base/input.h"

enum { HELP_MOST_PARAGRAPHS = 8, HELP_MOST_ROWS = 24, HELP_MOST_KEYS = 20 };
enum { HELP_MOST_ICONS = 3, HELP_MOST_KEYCAPS = 4 };
enum { HELP_PARAGRAPH_CAPACITY = 768, HELP_LINE_CAPACITY = 192, HELP_CELL_CAPACITY = 32 };

typedef struct {
    const animation_t *icons; // NULL for none. Frames up to 26 pixels tall are drawn unscaled.
    int icon_frames[HELP_MOST_ICONS];
    int icon_count;
    char label[HELP_LINE_CAPACITY];
    char chance[HELP_CELL_CAPACITY]; // Such as "1 in 250"; may be empty.
    char prize[HELP_CELL_CAPACITY];
} help_row_t;

typedef struct {
    scan_code_t keys[HELP_MOST_KEYCAPS]; // Unused ones are KEY_NONE; none at all draws a mouse.
    bool is_range;                       // The first two keys stand for all between them.
    char label[HELP_LINE_CAPACITY];
} help_key_t;

typedef struct { // All zeroes is an empty page.
    char title[HELP_LINE_CAPACITY];
    char paragraphs[HELP_MOST_PARAGRAPHS][HELP_PARAGRAPH_CAPACITY];
    int paragraph_count;
    help_row_t rows[HELP_MOST_ROWS]; // The pay table, best prize first.
    int row_count;
    const char *rows_heading;                 // A string's key, if the rows are not a pay table.
    char return_line[2 * HELP_LINE_CAPACITY]; // The true return, in words; may be empty.
    help_key_t keys[HELP_MOST_KEYS];
    int key_count;
} help_page_t;

// All of these copy their text. The last two return the new entry, for icons or further keys.
void help_set_title(help_page_t *page, const char *title);
void help_set_return(help_page_t *page, const char *line);
void help_add_paragraph(help_page_t *page, const char *text);
help_row_t *help_add_row(help_page_t *page, const char *label, const char *chance,
                         const char *prize);
help_key_t *help_add_key(help_page_t *page, scan_code_t key, const char *label);
#endif
