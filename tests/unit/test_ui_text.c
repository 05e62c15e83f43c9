// Lettering with the game's own fonts: coverage, measuring, wrapping and notices.
#include "base/random.h"
#include "base/utf8.h"
#include "check.h"
#include "platform/platform.h"
#include "reporters.h"
#include "ui/notices.h"
#include "ui/skin.h"

#include <stdlib.h>

enum { WIDTH = 400, HEIGHT = 200, LARGEST_TEXT_FILE = 1 << 20 };

static arena_t arena;
static ui_t *ui;
static uint32_t pixels[WIDTH * HEIGHT];

static canvas_t blank_canvas(void)
{
    memset(pixels, 0, sizeof pixels);
    return canvas_over(pixels, WIDTH, HEIGHT);
}

// The smallest rectangle round all that was drawn.
static rect_t inked(void)
{
    int left = WIDTH, top = HEIGHT, right = 0, bottom = 0;
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        if (pixels[at] != 0) {
            left = min_int(left, at % WIDTH);
            right = max_int(right, at % WIDTH + 1);
            top = min_int(top, at / WIDTH);
            bottom = at / WIDTH + 1;
        }
    }
    return (rect_t){left, top, right - left, bottom - top};
}

static void check_has_glyphs(const char *text, const char *source)
{
    for (uint32_t character = utf8_next(&text); character; character = utf8_next(&text)) {
        for (int font = 0; character >= ' ' && font < FONT_COUNT; font++) {
            if (!CHECK(font_glyph(ui->fonts[font], character) != NULL)) {
                printf("    U+%04X in %s\n", character, source);
            }
        }
    }
}

static void check_text_file(void *file_count, const char *name)
{
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "assets/text/%s", name);
    bytes_t contents;
    problem_t problem;
    if (CHECK(platform_read_file(path, LARGEST_TEXT_FILE, &arena, &contents, &problem) ==
              FILE_READ)) {
        check_has_glyphs((const char *)contents.data, path);
        ++*(int *)file_count;
    }
}

static void test_every_character_of_every_string_file_has_a_glyph(void)
{
    int file_count = 0;
    problem_t problem;
    CHECK(platform_list_folder("assets/text", check_text_file, &file_count, &problem));
    CHECK(file_count >= 2 * 3);
}

static void test_names_numbers_and_keycaps_have_glyphs(void)
{
    check_has_glyphs("ЁёЇїЄєҐґЎўЂђӘәÀÿßŁłŠš«»—–−×№…•\xc2\xa0", "names and numbers");
    for (int key = 0; key < KEY_LIMIT; key++) {
        key_caption_t caption = ui_key_caption(ui, (scan_code_t)key);
        check_has_glyphs(caption.text, "a keycap");
    }
    key_caption_t enter = ui_key_caption(ui, KEY_PAD_ENTER);
    key_caption_t letter = ui_key_caption(ui, KEY_W);
    CHECK_TEXT(enter.text, "Num Enter");
    CHECK_TEXT(letter.text, "W");
}

static void test_pairs_are_kerned_and_figures_share_one_width(void)
{
    CHECK(ui_text_width(ui, FONT_BANNER, "AV") <
          ui_text_width(ui, FONT_BANNER, "A") + ui_text_width(ui, FONT_BANNER, "V"));
    for (font_id_t font = FONT_CAPTION; font < FONT_COUNT; font++) {
        CHECK_EQ(ui_text_width(ui, font, "1171"), ui_text_width(ui, font, "8004"));
        CHECK_EQ(ui_text_width(ui, font, "2\xc2\xa0"), ui_text_width(ui, font, "2 "));
        CHECK_EQ(ui_text_width(ui, font, ""), 0);
    }
}

static void test_unknown_and_broken_characters_show_as_question_marks(void)
{
    CHECK_EQ(ui_text_width(ui, FONT_BODY, "1\xff\xf0\x9f\x8e\xb0"),
             ui_text_width(ui, FONT_BODY, "1??"));
}

static void test_capitals_are_centred_on_the_point_given(void)
{
    for (font_id_t font = FONT_CAPTION; font < FONT_PEN; font++) { // Handwriting strays.
        canvas_t canvas = blank_canvas();
        text_style_t style = STYLE(font, INK_GOLD, ALIGN_CENTRE);
        style.no_shadow = true;
        CHECK_EQ(ui_text(ui, &canvas, 200, 100, style, "HНH"), ui_text_width(ui, font, "HНH"));
        rect_t ink = inked();
        CHECK(ink.x + ink.width / 2 >= 199 && ink.x + ink.width / 2 <= 201);
        CHECK(ink.y + ink.height / 2 >= 99 && ink.y + ink.height / 2 <= 100);
    }
}

static int lines_at(const char *widest_line, int slack, const char *text)
{
    int width = ui_text_width(ui, FONT_BODY, widest_line) + slack;
    return ui_paragraph_height(ui, FONT_BODY, width, text) / ui_line_height(ui, FONT_BODY);
}

static void test_lines_break_at_spaces_line_feeds_and_slashes(void)
{
    CHECK_EQ(lines_at("раз два", 0, "раз два"), 1);
    CHECK_EQ(lines_at("раз два", -1, "раз два"), 2);
    CHECK_EQ(lines_at("раз два", 0, "раз два   раз два \nраз"), 3);
    CHECK_EQ(lines_at("раз два", 0, "раз\n\nдва"), 3);
    CHECK_EQ(lines_at("000 000", 0,
                      "000 000\xc2\xa0"
                      "000 000"),
             3);
    CHECK_EQ(lines_at("0000", 0, "0/000/000"), 3);
    CHECK_EQ(lines_at("0000", 0, "000000000"), 3);
    CHECK_EQ(lines_at("", 0, "Щит"), 3);
    CHECK_EQ(lines_at("0000", 0, ""), 0);
}

static void test_the_least_width_evens_the_lines_out(void)
{
    int five = ui_text_width(ui, FONT_BODY, "00 00 00 00 00");
    CHECK_EQ(ui_paragraph_width(ui, FONT_BODY, WIDTH, "00 00 00 00 00"), five);
    CHECK_EQ(ui_paragraph_width(ui, FONT_BODY, five, "00 00 00 00 00 00"),
             ui_text_width(ui, FONT_BODY, "00 00 00"));
}

static void test_no_text_leaves_its_box(void)
{
    static const char *const pieces[] = {"ставка", " ", " ", "WWWWWW", "2\xc2\xa0", "\\", "щ", "."};
    enum { OVERHANG = 3, SLANT = 5 }; // A shadow, and letters that lean out of their advance.
    random_t random = random_stream(1, "text");
    for (int round = 0; round < 200; round++) {
        char text[256] = "0";
        for (int count = random_below(&random, 9); count > 0; count--) {
            utf8_append(text, sizeof text, pieces[random_below(&random, COUNT_OF(pieces))]);
        }
        text_style_t style = {.font = (font_id_t)random_below(&random, FONT_COUNT)};
        style.align = (align_t)random_below(&random, 3);
        rect_t box = {50, 20, random_between(&random, 40, 300), 40};
        canvas_t canvas = blank_canvas();
        if (round % 2) {
            ui_text_in(ui, &canvas, box, style, text);
        } else {
            box.height = ui_paragraph(ui, &canvas, box, style, text);
            CHECK_EQ(box.height, ui_paragraph_height(ui, style.font, box.width, text));
        }
        rect_t ink = inked();
        CHECK(ink.width > 0);
        int overhang = OVERHANG + (style.font >= FONT_PEN ? SLANT : 0);
        CHECK(ink.x >= box.x - overhang && ink.x + ink.width <= box.x + box.width + overhang);
        CHECK(ink.y >= box.y && ink.y + ink.height <= box.y + box.height + OVERHANG);
    }
}

static int ticks_until_gone(notices_t *notices)
{
    int ticks = 0;
    for (; notices->count > 0; ticks++) {
        notices_tick(notices);
    }
    return ticks;
}

static void test_notices_merge_make_room_and_last_long_enough_to_read(void)
{
    static notices_t notices;
    notices_post(&notices, "one");
    notices_post(&notices, "one");
    CHECK_EQ(notices.count, 1);
    notices_post(&notices, "two");
    notices_post(&notices, "three");
    notices_post(&notices, "four");
    CHECK_EQ(notices.count, NOTICES_MOST);
    CHECK_TEXT(notices.items[0].text, "two");
    int brief = ticks_until_gone(&notices);
    CHECK(brief > TICKS_PER_SECOND && brief < 3 * TICKS_PER_SECOND);
    notices_post(&notices, "A save was damaged and has been set aside; its twin was used instead.");
    CHECK(ticks_until_gone(&notices) > 4 * TICKS_PER_SECOND);
}

static void test_the_area_of_notices_is_what_they_cover(void)
{
    enum { SHADOW = 6 };
    static notices_t notices;
    rect_t lane = {0, 0, WIDTH, HEIGHT};
    CHECK_EQ(notices_area(&notices, ui, lane, false).width, 0);
    notices_post(&notices, "one");
    notices_post(&notices, "A save was damaged and has been set aside; its twin was used instead.");
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        notices_tick(&notices);
    }
    canvas_t canvas = blank_canvas();
    notices_draw(&notices, ui, &canvas, lane, false);
    rect_t area = notices_area(&notices, ui, lane, false);
    rect_t ink = inked();
    CHECK(abs(ink.x - area.x) <= SHADOW && abs(ink.width - area.width) <= 2 * SHADOW);
    CHECK(abs(ink.y + ink.height - area.y - area.height) <= SHADOW);
}

static void test_low_notices_rise_and_other_plates_keep_clear(void)
{
    static notices_t notices;
    notices_post(&notices, "one");
    notices_post(&notices, "two");
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        notices_tick(&notices);
    }
    rect_t high = notices.covered = notices_area(&notices, ui, (rect_t){0, 0, WIDTH, 200}, false);
    CHECK(notices_clearance(&notices, high) > high.height);
    CHECK_EQ(notices_clearance(&notices, (rect_t){WIDTH, 0, 50, 50}), 0);
    rect_t low = notices.covered = notices_area(&notices, ui, (rect_t){0, 300, WIDTH, 200}, false);
    CHECK_EQ(low.height, high.height);
    CHECK_EQ(low.y + low.height, 500);
    CHECK(notices_clearance(&notices, low) < -low.height);
    CHECK_EQ(notices_clearance(&notices, high), 0);
}

static void test_each_way_of_clipping_text_is_counted(void)
{
    const int64_t *count = &ui_text_faults(ui)->counts[TEXT_CLIPPED];
    int64_t before = *count;
    text_style_t style = STYLE(FONT_BODY, INK_TEXT, ALIGN_LEFT);
    canvas_t canvas = blank_canvas();
    rect_t narrow = {10, 10, 40, 0};
    canvas_t clipped = canvas_clipped(&canvas, (rect_t){0, 0, 30, HEIGHT});
    canvas_t window = canvas_window(&canvas, clipped.clip);
    ui_text(ui, &canvas, 10, 50, style, "Jackpot");
    ui_text(ui, &window, 10, 50, style, "Jackpot");
    ui_paragraph(ui, &canvas, narrow, style, "one two");
    CHECK_EQ(*count - before, 0);
    ui_text(ui, &canvas, WIDTH - 10, 50, style, "Jackpot");
    ui_text(ui, &canvas, 10, 0, style, "Jackpot");
    ui_text(ui, &clipped, 10, 50, style, "Jackpot");
    ui_text_in(ui, &canvas, narrow, style, "Jackpot");
    ui_paragraph(ui, &canvas, narrow, style, "Jackpot");
    narrow.height = ui_line_height(ui, style.font);
    ui_paragraph(ui, &canvas, narrow, style, "one two");
    CHECK_EQ(*count - before, 6);
}

static void test_only_a_key_that_had_to_exist_counts_as_missing(void)
{
    const string_misses_t *misses = strings_misses(ui->strings);
    int64_t before = misses->count;
    CHECK(!strings_has(ui->strings, "ui.nothing"));
    CHECK_TEXT(strings_get_or(ui->strings, "ui.nothing", "else"), "else");
    strings_get(ui->strings, "ui.not_saved");
    CHECK_EQ(misses->count, before);
    strings_get(ui->strings, "ui.nothing");
    CHECK_EQ(misses->count, before + 1);
    CHECK_TEXT(misses->latest, "ui.nothing");
}

int main(void)
{
    asset_store_t *assets = asset_store_create(NULL, (reporter_t){fail_on_report, NULL});
    strings_t *strings = strings_create(assets, &arena);
    strings_add_group(strings, "ui");
    mixer_t *mixer = mixer_create(assets, 1);
    ui = ui_create(assets, strings, mixer, &arena);
    RUN(test_every_character_of_every_string_file_has_a_glyph);
    RUN(test_names_numbers_and_keycaps_have_glyphs);
    RUN(test_pairs_are_kerned_and_figures_share_one_width);
    RUN(test_unknown_and_broken_characters_show_as_question_marks);
    RUN(test_capitals_are_centred_on_the_point_given);
    RUN(test_lines_break_at_spaces_line_feeds_and_slashes);
    RUN(test_the_least_width_evens_the_lines_out);
    RUN(test_no_text_leaves_its_box);
    RUN(test_notices_merge_make_room_and_last_long_enough_to_read);
    RUN(test_the_area_of_notices_is_what_they_cover);
    RUN(test_low_notices_rise_and_other_plates_keep_clear);
    RUN(test_each_way_of_clipping_text_is_counted);
    RUN(test_only_a_key_that_had_to_exist_counts_as_missing);
    mixer_destroy(mixer);
    asset_store_destroy(assets);
    arena_release(&arena);
    return check_finish();
}
