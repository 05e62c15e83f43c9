// Fills help pages. On a full page a new entry replaces the last one.
#include "ui/help.h"

#include "base/utf8.h"

static int claim(int *count, int most)
{
    *count = min_int(*count + 1, most);
    return *count - 1;
}

void help_set_title(help_page_t *page, const char *title)
{
    utf8_copy(page->title, sizeof page->title, title);
}

void help_set_return(help_page_t *page, const char *line)
{
    utf8_copy(page->return_line, sizeof page->return_line, line);
}

void help_add_paragraph(help_page_t *page, const char *text)
{
    int at = claim(&page->paragraph_count, HELP_MOST_PARAGRAPHS);
    utf8_copy(page->paragraphs[at], HELP_PARAGRAPH_CAPACITY, text);
}

help_row_t *help_add_row(help_page_t *page, const char *label, const char *chance,
                         const char *prize)
{
    help_row_t *row = &page->rows[claim(&page->row_count, HELP_MOST_ROWS)];
    *row = (help_row_t){0};
    utf8_copy(row->label, sizeof row->label, label);
    utf8_copy(row->chance, sizeof row->chance, chance);
    utf8_copy(row->prize, sizeof row->prize, prize);
    return row;
}

help_key_t *help_add_key(help_page_t *page, scan_code_t key, const char *label)
{
    help_key_t *entry = &page->keys[claim(&page->key_count, HELP_MOST_KEYS)];
    *entry = (help_key_t){.keys = {key}};
    utf8_copy(entry->label, sizeof entry->label, label);
    return entry;
}
