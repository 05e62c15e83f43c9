// The score, chalked on a slate: each pair's totals, with the old ones struck out.
#include <string.h>

#include "base/hash.h"
#include "scenes/dominoes/yard.h"
#include "scenes/draws/sheet.h"

enum { SLATE_GROUND = 0x161c1c, CHALK = 0xf0f0e8, OLD_CHALK = 0x909890, RED_CHALK = 0xf89078 };
enum { MARGIN = 8, ROW_HEIGHT = 34, NAME_WIDTH = 78, OLD_WIDTH = 34, NEW_WIDTH = 66 };

void slate_wipe(slate_t *slate)
{
    *slate = (slate_t){.newest_pair = DOMINO_NOBODY, .goat = DOMINO_NOBODY};
}

bool slate_record(slate_t *slate, const domino_table_t *table)
{
    int pair = table->losing_pair;
    slate->eggs = table->eggs;
    slate->goat = domino_match_is_over(table) ? pair : DOMINO_NOBODY;
    if (pair == DOMINO_NOBODY || table->is_ignored) {
        return pair == DOMINO_NOBODY;
    }
    int *totals = slate->totals[pair];
    if (slate->counts[pair] == SLATE_ROWS) {
        memmove(totals, totals + 1, --slate->counts[pair] * sizeof *totals);
    }
    totals[slate->counts[pair]++] = table->scores[pair];
    slate->newest_pair = pair;
    slate->newest_ms = 0;
    return true;
}

// A level line drawn by hand, which drifts by a pixel now and then.
static void chalk_line(canvas_t *canvas, rect_t area, uint32_t ink)
{
    for (int along = 0; along < area.width; along++) {
        int drift = (along / 23 % 3 == 1) - along / 90;
        canvas_fill(canvas, (rect_t){area.x + along, area.y + drift, 1, area.height}, ink,
                    OPAQUE_ALPHA);
    }
}

static void paint_row(const yard_t *yard, const ui_t *ui, canvas_t *canvas, int pair)
{
    const slate_t *slate = &yard->slate;
    rect_t cell = {MARGIN, pair * ROW_HEIGHT + 1, NAME_WIDTH, ROW_HEIGHT};
    bool is_goat = pair == slate->goat;
    const char *heading = is_goat ? "goats" : pair == PLAYER_PAIR ? "we" : "they";
    uint32_t ink = is_goat ? RED_CHALK : CHALK;
    ui_text_in(ui, canvas, cell, PRINTED(FONT_TITLE, ink, ALIGN_LEFT),
               table_text(&yard->table, heading));
    cell.x += NAME_WIDTH;
    cell.width = OLD_WIDTH;
    int count = slate->counts[pair];
    for (int old = 0; old < count - 1; old++, cell.x += OLD_WIDTH) {
        sheet_number(ui, canvas, cell, FONT_HEADING, OLD_CHALK, slate->totals[pair][old]);
        chalk_line(canvas, (rect_t){cell.x + 3, cell.y + ROW_HEIGHT / 2, OLD_WIDTH - 6, 2},
                   OLD_CHALK);
    }
    cell.x = canvas->width - MARGIN - NEW_WIDTH;
    cell.width = NEW_WIDTH;
    rect_t written = cell;
    if (pair == slate->newest_pair) {
        written.width = cell.width * slate->newest_ms / YARD_CHALK_MS;
    }
    canvas_t clipped = canvas_window(canvas, written);
    sheet_number(ui, &clipped, cell, FONT_BANNER, ink, count ? slate->totals[pair][count - 1] : 0);
}

// The slate shows through the chalk, and keeps the smears of old scores.
static void roughen(canvas_t *canvas)
{
    uint32_t grit = 1;
    for (int y = 0; y < canvas->height; y++) {
        int wave = fixed_mul(9, fixed_sin((angle_t)(y * 1900)));
        for (int x = 0; x < canvas->width; x++) {
            uint32_t *pixel = &canvas->pixels[y * canvas->width + x];
            grit = grit * 1664525U + 1013904223U;
            uint32_t smear = (uint32_t)(((x + y / 2 + wave + 64) / 8 % 9 < 4) * 7) + (grit >> 30);
            *pixel = blend_pixel(blend_pixel(*pixel, SLATE_GROUND, grit >> 25), CHALK, smear);
        }
    }
}

void slate_paint(const yard_t *yard, const stage_t *stage)
{
    uint64_t contents = hash_bytes(HASH_START, &yard->slate, sizeof yard->slate);
    contents =
        hash_integer(hash_integer(contents, yard->is_one_deal), strings_language(stage->strings));
    if (!closeup_screen_changes(yard->table.closeup, yard->slate_screen, contents)) {
        return;
    }
    canvas_t canvas = closeup_screen(yard->table.closeup, yard->slate_screen);
    canvas_fill(&canvas, canvas.clip, SLATE_GROUND, OPAQUE_ALPHA);
    for (int pair = 0; pair < DOMINO_PAIRS; pair++) {
        paint_row(yard, stage->ui, &canvas, pair);
        chalk_line(&canvas,
                   (rect_t){MARGIN, (pair + 1) * ROW_HEIGHT + 1, canvas.width - 2 * MARGIN, 1},
                   CHALK);
    }
    int eggs = yard->slate.eggs;
    const char *usual = yard->is_one_deal ? "dominoes.one_deal" : "dominoes.length";
    phrase_t foot = STRINGS_FORMAT(stage->strings, eggs ? "dominoes.slate_eggs" : usual,
                                   NUMBER_ARGUMENT("points", eggs));
    ui_text(stage->ui, &canvas, canvas.width / 2, ROW_HEIGHT + canvas.height / 2,
            PRINTED(FONT_NAME, eggs ? RED_CHALK : CHALK, ALIGN_CENTRE), foot.text);
    roughen(&canvas);
}
