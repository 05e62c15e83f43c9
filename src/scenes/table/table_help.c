// The part of the F1 page that every game shares.
#include "scenes/table/kit.h"

#include <math.h>
#include <stdio.h>

phrase_t table_percent(const table_t *table, double share)
{
    enum { PLACES = 2, SCALE = 10000 };
    const strings_t *strings = table->stage->strings;
    phrase_t number = strings_decimal(strings, llround(share * SCALE), PLACES);
    return STRINGS_FORMAT(strings, "table.percent", TEXT_ARGUMENT("number", number.text));
}

void table_help_return(const table_t *table, help_page_t *page, double share)
{
    phrase_t returned = table_percent(table, share);
    phrase_t edge = table_percent(table, 1 - share);
    phrase_t line =
        STRINGS_FORMAT(table->stage->strings, "table.return",
                       TEXT_ARGUMENT("return", returned.text), TEXT_ARGUMENT("edge", edge.text));
    help_set_return(page, line.text);
}

static void add_staking_keys(const table_t *table, help_page_t *page)
{
    const strings_t *strings = table->stage->strings;
    const char *row = table_has_layout(table) ? "table.key.chip" : "table.key.stake";
    help_key_t *digits = help_add_key(page, KEY_1, strings_get(strings, row));
    digits->keys[1] = (scan_code_t)(KEY_1 + table_choices(table).count - 1);
    digits->is_range = true;
    if (!table_has_layout(table)) {
        help_add_key(page, KEY_MINUS, strings_get(strings, "table.key.step"))->keys[1] = KEY_EQUALS;
        return;
    }
    help_add_key(page, KEY_NONE, strings_get(strings, "table.key.click"));
    help_key_t *arrows = help_add_key(page, KEY_LEFT, strings_get(strings, "table.key.cursor"));
    arrows->keys[1] = KEY_RIGHT;
    arrows->keys[2] = KEY_ENTER;
    help_add_key(page, KEY_BACKSPACE, strings_get(strings, "table.key.undo"));
    help_add_key(page, KEY_X, strings_get(strings, "table.key.take"));
    help_add_key(page, KEY_R, strings_get(strings, "table.key.repeat"))->keys[1] = KEY_C;
}

static void add_last_keys(const table_t *table, help_page_t *page)
{
    const strings_t *strings = table->stage->strings;
    if (table->game->has_practice) {
        help_add_key(page, KEY_P, strings_get(strings, "table.key.practice"));
    }
    if (table->game->has_auto) {
        help_add_key(page, KEY_A, strings_get(strings, "table.key.auto"));
    }
    if (!table->game->is_dexterity) {
        help_add_key(page, KEY_F, strings_get(strings, "table.key.pace"));
    }
    help_add_key(page, KEY_H, strings_get(strings, "table.advice"));
    help_add_key(page, KEY_ESCAPE, strings_get(strings, "table.leave"));
}

void table_scene_help(const void *state, const stage_t *stage, help_page_t *page)
{
    const table_t *table = state;
    help_set_title(page, table_text(table, "title"));
    for (int number = 1; number <= HELP_MOST_PARAGRAPHS; number++) {
        char name[TABLE_NAME_CAPACITY];
        snprintf(name, sizeof name, "help.%d", number);
        if (*table_text(table, name)) {
            help_add_paragraph(page, table_text(table, name));
        }
    }
    help_add_key(page, KEY_SPACE, table_text(table, "play"));
    if (table->game->help) {
        table->game->help(table, stage, page);
    }
    talisman_help(stage, page, table->game->id);
    table_help_with_ranks(table, page);
    if (!table->game->is_free) {
        add_staking_keys(table, page);
    }
    add_last_keys(table, page);
}
