// The bestiary: an album of photographs on the left, and the marked person's entry on the right.
#include "assets/figure_shelf.h"
#include "render/canvas_posed.h"
#include "scenes/journal/notebook.h"

#include <stdio.h>

enum { COLUMNS = 4, PER_SPREAD = 12, CELL_WIDTH = 94, CELL_HEIGHT = 130 };
enum { PORTRAIT_WIDTH = 160, PORTRAIT_HEIGHT = 184, ENTRY_PHOTO_Y = 156, HABITS_TOP = 270 };

static int count_spreads(const stage_t *stage)
{
    (void)stage;
    return (people_count() + PER_SPREAD - 1) / PER_SPREAD;
}

static int first_spread_with_a_face(const stage_t *stage)
{
    for (int person = 0; person < people_count(); person++) {
        if (people_have_met(&stage->profile->journal, people_at(person))) {
            return person / PER_SPREAD;
        }
    }
    return 0;
}

static int end_of_spread(const notebook_t *notebook)
{
    return min_int((notebook->spread + 1) * PER_SPREAD, people_count());
}

static rect_t cell_of(int person)
{
    int place = person % PER_SPREAD;
    return (rect_t){LEFT_PAGE - 5 + place % COLUMNS * CELL_WIDTH,
                    PAGE_TOP + 4 + place / COLUMNS * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT};
}

// A studio's painted cloth, lit from behind the head, in one of the three colours it owned.
static void paint_backdrop(uint32_t *pixels, int person)
{
    static const uint32_t CLOTHS[] = {0x35505c, 0x5c4434, 0x445038};
    enum { GLOW = 0xd8d0b0, STRONGEST = 140, FALL = 90 };
    for (int y = 0; y < PORTRAIT_HEIGHT; y++) {
        for (int x = 0; x < PORTRAIT_WIDTH; x++) {
            int across = x - PORTRAIT_WIDTH * 2 / 5;
            int down = y - PORTRAIT_HEIGHT * 2 / 5;
            int glow = max_int(STRONGEST - (across * across + down * down) / FALL, 0);
            pixels[y * PORTRAIT_WIDTH + x] =
                blend_pixel(CLOTHS[person % COUNT_OF(CLOTHS)], GLOW, (uint32_t)glow);
        }
    }
}

static void paint_face(stage_t *stage, const char *figure, uint32_t *pixels)
{
    arena_t arena = {0};
    char path[2 * JOURNAL_NAME_CAPACITY];
    snprintf(path, sizeof path, "people/%s/portrait.anm", figure);
    const figure_pack_t *pack = figure_pack_load(stage->assets, path, &arena);
    if (pack->width == PORTRAIT_WIDTH && pack->height == PORTRAIT_HEIGHT) {
        figure_plane_t plane =
            figure_shelf_get(figure_shelf_create(FIGURE_SMALLEST_SHELF, &arena), pack, 0);
        for (int y = 0; y < plane.bounds.height; y++) {
            uint32_t *row = &pixels[(plane.bounds.y + y) * PORTRAIT_WIDTH + plane.bounds.x];
            for (int x = 0; x < plane.bounds.width; x++) {
                uint8_t index = plane.indices[y * plane.stride + x];
                row[x] = index ? pack->palette[index] : row[x];
            }
        }
    }
    arena_release(&arena);
}

// The print has yellowed, and its small copy is the mean of every four pixels.
static photograph_t develop(notebook_t *notebook, stage_t *stage, int person)
{
    enum { AGED = 0xe8c888, AGEING = 26, HALF = OPAQUE_ALPHA / 2 };
    enum { AREA = PORTRAIT_WIDTH * PORTRAIT_HEIGHT, SMALL_WIDTH = PORTRAIT_WIDTH / 2 };
    uint32_t *large = ARENA_NEW(&notebook->arena, uint32_t, AREA);
    uint32_t *small = ARENA_NEW(&notebook->arena, uint32_t, AREA / 4);
    paint_backdrop(large, person);
    paint_face(stage, people_at(person)->figure, large);
    for (int at = 0; at < AREA; at++) {
        large[at] = blend_pixel(large[at], AGED, AGEING);
    }
    for (int at = 0; at < AREA / 4; at++) {
        const uint32_t *four = &large[2 * (at / SMALL_WIDTH * PORTRAIT_WIDTH + at % SMALL_WIDTH)];
        small[at] =
            blend_pixel(blend_pixel(four[0], four[1], HALF),
                        blend_pixel(four[PORTRAIT_WIDTH], four[PORTRAIT_WIDTH + 1], HALF), HALF);
    }
    return (photograph_t){{PORTRAIT_WIDTH, PORTRAIT_HEIGHT, large},
                          {SMALL_WIDTH, PORTRAIT_HEIGHT / 2, small}};
}

// Marks the first person who has been met.
static void open_spread(notebook_t *notebook, stage_t *stage)
{
    notebook->item = notebook->spread * PER_SPREAD;
    for (int person = end_of_spread(notebook) - 1; person >= notebook->spread * PER_SPREAD;
         person--) {
        if (people_have_met(&stage->profile->journal, people_at(person))) {
            notebook->item = person;
            if (!notebook->photographs[person].large.pixels) {
                notebook->photographs[person] = develop(notebook, stage, person);
            }
        }
    }
}

static void list_items(const notebook_t *notebook, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    for (int person = notebook->spread * PER_SPREAD; person < end_of_spread(notebook); person++) {
        notebook_add_item(list, "person", people_at(person)->id, person, cell_of(person));
    }
}

static const char *entry_text(page_t page, int person, const char *what)
{
    return words_for(page.stage->strings, "bestiary", people_at(person)->id, what);
}

static void draw_cell(page_t page, int person)
{
    enum { PHOTO_Y = 53, CAPTION_Y = 116 };
    rect_t cell = cell_of(person);
    int x = cell.x + cell.width / 2;
    int y = cell.y + PHOTO_Y + person * 5 % 3 - 1;
    if (person == page.notebook->item) {
        ink_highlight(page, (rect_t){cell.x - 2, cell.y - 2, cell.width + 2, cell.height});
    }
    image_t photo = page.notebook->photographs[person].small;
    ink_paste(page, photo.pixels ? ART_SMALL_PRINT : ART_STRANGER, 0, x, y);
    if (photo.pixels) {
        canvas_blit(page.canvas, photo, x - photo.width / 2, y - photo.height / 2);
    }
    ink_write(page, cell.x, cell.y + CAPTION_Y, cell.width,
              PEN(FONT_PEN, photo.pixels ? INK_BALLPOINT : INK_PENCIL, ALIGN_CENTRE),
              photo.pixels ? entry_text(page, person, "name") : "?");
}

static void draw_habits(page_t page, int person)
{
    enum { INDENT = 16, GAP = 7 };
    int top = HABITS_TOP;
    for (int index = 0; index < people_at(person)->habit_count; index++) {
        habit_t habit = people_habit(page.journal, people_at(person), index);
        phrase_t hint = STRINGS_FORMAT(
            page.stage->strings, habit.is_by_playing ? "journal.habit.play" : "journal.habit.talk",
            NUMBER_ARGUMENT("count", habit.missing));
        text_style_t style = PEN(FONT_PEN, habit.missing ? INK_PENCIL : INK_BALLPOINT, ALIGN_LEFT);
        ink_paragraph(page, RIGHT_PAGE, top, INDENT, style, "–");
        top +=
            GAP + ink_paragraph(page, RIGHT_PAGE + INDENT, top, PAGE_WIDTH - INDENT - GAP, style,
                                habit.missing ? hint.text
                                              : words_numbered(page.stage->strings, "bestiary",
                                                               people_at(person)->id, index + 1));
    }
}

static void draw_entry(page_t page, int person)
{
    enum {
        PHOTO_X = RIGHT_PAGE + 86,
        WORDS_LEFT = RIGHT_PAGE + 188,
        WORDS_WIDTH = PAGE_WIDTH - 184
    };
    const acquaintance_t *known = people_at(person);
    image_t photo = page.notebook->photographs[person].large;
    text_style_t pencil = PEN(FONT_PEN, INK_PENCIL, ALIGN_LEFT);
    if (!photo.pixels) {
        placing_t placing = placing_at(PHOTO_X, ENTRY_PHOTO_Y);
        placing.across = placing.down = 2 * FIXED_ONE;
        canvas_blit_posed(page.canvas, animation_frame(page.notebook->art[ART_STRANGER], 0),
                          placing);
        ink_paragraph(page, WORDS_LEFT, HEADING_Y, WORDS_WIDTH,
                      PEN(FONT_PEN_TITLE, INK_PENCIL, ALIGN_LEFT), page_text(page, "stranger"));
        ink_paragraph(page, RIGHT_PAGE, HABITS_TOP, PAGE_WIDTH, pencil,
                      entry_text(page, person, "where"));
        return;
    }
    ink_paste(page, ART_PRINT, 0, PHOTO_X, ENTRY_PHOTO_Y);
    canvas_blit(page.canvas, photo, PHOTO_X - photo.width / 2, ENTRY_PHOTO_Y - photo.height / 2);
    ink_paste(page, ART_CLIP, 0, PHOTO_X + 62, ENTRY_PHOTO_Y - 92);
    ink_write(page, WORDS_LEFT, HEADING_Y + 10, WORDS_WIDTH,
              PEN(FONT_PEN_TITLE, INK_BALLPOINT, ALIGN_LEFT), entry_text(page, person, "name"));
    int top = HEADING_Y + 30;
    top += ink_paragraph(page, WORDS_LEFT, top, WORDS_WIDTH, PEN(FONT_PEN, INK_RED, ALIGN_LEFT),
                         words_for(page.stage->strings, "cast", known->voice, "about"));
    ink_paragraph(page, WORDS_LEFT, top + 8, WORDS_WIDTH, pencil,
                  entry_text(page, person, "where"));
    draw_habits(page, person);
}

static void draw(const notebook_t *notebook, const stage_t *stage, canvas_t *canvas)
{
    page_t page = page_of(notebook, stage, canvas);
    ink_heading(page, LEFT_PAGE, page_text(page, "people"));
    ink_count(page, LEFT_PAGE, tally_value(page.journal, "people"), people_count());
    for (int person = notebook->spread * PER_SPREAD; person < end_of_spread(notebook); person++) {
        draw_cell(page, person);
    }
    draw_entry(page, notebook->item);
}

const chapter_t people_chapter = {.id = "people",
                                  .count_spreads = count_spreads,
                                  .tab_spread = first_spread_with_a_face,
                                  .open = open_spread,
                                  .list_items = list_items,
                                  .draw = draw};
