// What is said and written at the sic bo table: the call, the names of bets and the help.
#include <stdio.h>

#include "scenes/sicbo/shaker.h"

typedef struct {
    char text[CONTROL_ID_CAPACITY];
} string_key_t;

static string_key_t key_of(const char *group, const char *name)
{
    string_key_t key;
    snprintf(key.text, sizeof key.text, "sicbo.%s.%s", group, name);
    return key;
}

const char *shaker_text(const shaker_t *shaker, const char *group, const char *name)
{
    string_key_t key = key_of(group, name);
    return strings_get(shaker->table.stage->strings, key.text);
}

const char *shaker_class_of(const int faces[SICBO_DICE])
{
    if (sicbo_is_triple(faces)) {
        return "triple";
    }
    return sicbo_total(faces) > SICBO_HIGHEST_SMALL ? "big" : "small";
}

phrase_t shaker_announce(const shaker_t *shaker, const char *group)
{
    const int *faces = shaker->history[0].faces;
    string_key_t key = key_of(group, shaker_class_of(faces));
    return STRINGS_FORMAT(shaker->table.stage->strings, key.text, NUMBER_ARGUMENT("low", faces[0]),
                          NUMBER_ARGUMENT("middle", faces[1]), NUMBER_ARGUMENT("high", faces[2]),
                          NUMBER_ARGUMENT("total", sicbo_total(faces)));
}

static phrase_t describe(const stage_t *stage, const char *group, sicbo_bet_t bet)
{
    string_key_t key = key_of(group, sicbo_kind_name(bet.kind));
    int mirrored = SICBO_LOWEST_TOTAL + SICBO_HIGHEST_TOTAL - bet.number;
    return STRINGS_FORMAT(stage->strings, key.text, NUMBER_ARGUMENT("number", bet.number),
                          NUMBER_ARGUMENT("other", bet.other ? bet.other : mirrored),
                          NUMBER_ARGUMENT("price", sicbo_price(bet)));
}

phrase_t shaker_name_spot(const void *state, const stage_t *stage, int spot)
{
    (void)state;
    return describe(stage, "spot", sicbo_bet_at(spot));
}

static double edge_of(sicbo_bet_t bet)
{
    return (double)sicbo_edge(bet) / DICE_EDGE_UNIT;
}

void shaker_help(const void *state, const stage_t *stage, help_page_t *page)
{
    static const sicbo_bet_t rows[] = {
        {SICBO_TRIPLE, 1, 0}, {SICBO_TOTAL, 4, 0},  {SICBO_ANY_TRIPLE, 0, 0}, {SICBO_TOTAL, 5, 0},
        {SICBO_TOTAL, 6, 0},  {SICBO_TOTAL, 7, 0},  {SICBO_DOUBLE, 1, 0},     {SICBO_TOTAL, 8, 0},
        {SICBO_TOTAL, 9, 0},  {SICBO_TOTAL, 10, 0}, {SICBO_COMBO, 1, 2},      {SICBO_SINGLE, 1, 0},
        {SICBO_SMALL, 0, 0}};
    const table_t *table = state;
    for (int row = 0; row < COUNT_OF(rows); row++) {
        char price[HELP_CELL_CAPACITY];
        snprintf(price, sizeof price, rows[row].kind == SICBO_SINGLE ? "%d–3:1" : "%d:1",
                 sicbo_price(rows[row]));
        help_add_row(page, describe(stage, "row", rows[row]).text,
                     table_percent(table, edge_of(rows[row])).text, price);
    }
    double edge = edge_of((sicbo_bet_t){.kind = SICBO_SMALL});
    phrase_t share = table_percent(table, 1 - edge);
    help_set_return(
        page,
        STRINGS_FORMAT(stage->strings, "sicbo.return", TEXT_ARGUMENT("return", share.text)).text);
    rebate_help(stage, page, "sicbo", 1 - edge, (1 + edge) / 2); // Even money, and no push.
}
