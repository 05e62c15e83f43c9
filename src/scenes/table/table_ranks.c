// High stakes: what each rank adds above the limits that anybody may play.
#include "scenes/table/kit.h"

#include "scenes/greetings.h"
#include "scenes/journal/events.h"
#include "scenes/rank_limits.h"

enum { FIRST_HIGH_RANK = RANK_FIRST + 1, CHIPS_TO_LIMIT = 5 };

int64_t table_limit(const table_t *table)
{
    return limit_of_rank(journal_rank(table->stage));
}

// At the first rank it is the second's, and locked.
table_stake_t table_high_chip(const table_t *table)
{
    int rank = max_int(journal_rank(table->stage), FIRST_HIGH_RANK);
    return (table_stake_t){limit_of_rank(rank) / (table_has_layout(table) ? CHIPS_TO_LIMIT : 1),
                           rank};
}

// Once an evening for each rank. A stranger gets only the game's own welcome.
void table_greet(table_t *table)
{
    int rank = journal_rank(table->stage);
    greeting_t greeting = greeting_from(table->stage, table->game->dealer);
    if (rank > max_int(table->greeted_rank, RANK_FIRST) && greeting.key[0]) {
        table->greeted_rank = rank;
        table_say(table, greeting_text(table->stage, greeting).text);
    }
}

void table_draw_padlock(canvas_t *canvas, int x, int y)
{
    enum { OUTLINE = 0x180c08, STEEL = 0xd0d0d8, SHINE = 0xf8e090 };
    static const struct {
        rect_t area;
        uint32_t colour;
    } parts[] = {{{-5, -8, 10, 8}, OUTLINE},  {{-3, -7, 6, 2}, STEEL},
                 {{-4, -6, 2, 5}, STEEL},     {{2, -6, 2, 5}, STEEL},
                 {{-7, -2, 14, 10}, OUTLINE}, {{-6, -1, 12, 8}, INK_BRASS},
                 {{-6, -1, 12, 1}, SHINE},    {{-1, 1, 2, 4}, OUTLINE}};
    for (int index = 0; index < COUNT_OF(parts); index++) {
        rect_t area = parts[index].area;
        area.x += x;
        area.y += y;
        canvas_fill(canvas, area, parts[index].colour, OPAQUE_ALPHA);
    }
}

void table_label_locked(const table_t *table, canvas_t *canvas, int x, int y, const char *stakes,
                        int rank)
{
    enum { HEIGHT = 22, LOCK_WIDTH = 26, PADDING = 8 };
    const stage_t *stage = table->stage;
    phrase_t words =
        STRINGS_FORMAT(stage->strings, "table.locked_label", TEXT_ARGUMENT("stakes", stakes),
                       TEXT_ARGUMENT("rank", journal_rank_name(stage, rank)));
    int width = LOCK_WIDTH + ui_text_width(stage->ui, FONT_SMALL, words.text) + PADDING;
    int left = clamp_int(x - width / 2, TABLE_EDGE, SCREEN_WIDTH - TABLE_EDGE - width);
    ui_tag(canvas, (rect_t){left, y - HEIGHT / 2, width, HEIGHT});
    table_draw_padlock(canvas, left + LOCK_WIDTH / 2, y);
    ui_text(stage->ui, canvas, left + LOCK_WIDTH, y, STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT),
            words.text);
}

void table_help_with_ranks(const table_t *table, help_page_t *page)
{
    const stage_t *stage = table->stage;
    if (!table->game->has_high_stakes) {
        return;
    }
    int next = min_int(journal_rank(stage) + 1, RANK_LAST);
    const char *key = journal_rank(stage) < RANK_LAST ? "table.limit_next" : "table.limit_last";
    help_add_paragraph(page, STRINGS_FORMAT(stage->strings, key,
                                            NUMBER_ARGUMENT("limit", table_limit(table)),
                                            NUMBER_ARGUMENT("next", limit_of_rank(next)),
                                            TEXT_ARGUMENT("rank", journal_rank_name(stage, next)))
                                 .text);
}
