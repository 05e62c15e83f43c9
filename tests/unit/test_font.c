// The FNT1 loader, on a font small enough to write out, whole and damaged.
#include "assets/font.h"
#include "check.h"

enum { CAPITAL_AT = 4, GLYPH_COUNT_AT = 12, FIRST_GLYPH_AT = 24, KERNINGS_AT = 44 };

// clang-format off
static const uint8_t sample[] = {
    'F', 'N', 'T', '1',  2, 0, 0, 0,  3, 0, 0, 0,  2, 0, 0, 0,  2, 0, 0, 0,  5, 0, 0, 0,
    'A', 0,      2, 2,  0xff, 2,  3, 0,  2, 0, // 2x2, one pixel to the left, two kernings
    0x16, 0x21,  1, 1,  0, 1,     9, 0,  0, 0, // The numero sign, beyond the index
    'A', 0, 1, 0,  0x16, 0x21, 0xfe, 0xff,
    10, 20, 30, 40,  50};
// clang-format on

static arena_t arena;
static problem_t problem;

static const font_t *parse_changed(size_t size, size_t offset, int value)
{
    uint8_t *copy = arena_allocate(&arena, size);
    memcpy(copy, sample, size < sizeof sample ? size : sizeof sample);
    if (offset < size) {
        copy[offset] = (uint8_t)value;
    }
    problem.text[0] = '\0';
    return font_parse((bytes_t){copy, size}, &arena, &problem);
}

static void test_metrics_coverage_and_kerning_are_read(void)
{
    const font_t *font = parse_changed(sizeof sample, 0, 'F');
    if (!CHECK(font != NULL)) {
        return;
    }
    const glyph_t *letter = font_glyph(font, 'A');
    CHECK_EQ(font->line_height, 3);
    CHECK_EQ(letter->left, -1);
    CHECK_EQ(letter->advance, 3);
    CHECK_EQ(letter->coverage[3], 40);
    CHECK_EQ(font_glyph(font, 0x2116)->coverage[0], 50);
    CHECK_EQ(glyph_kerning(letter, 'A'), 1);
    CHECK_EQ(glyph_kerning(letter, 0x2116), -2);
    CHECK_EQ(glyph_kerning(letter, 'B'), 0);
    CHECK(font_glyph(font, 'B') == NULL);
    CHECK(font_glyph(font, 0x1f3b0) == NULL);
}

static void test_each_kind_of_damage_is_named(void)
{
    static const struct {
        int offset, value;
        const char *cause;
    } cases[] = {
        {3, '2', "FNT1"},
        {CAPITAL_AT, 0, "heights"},
        {CAPITAL_AT, 4, "heights"},
        {GLYPH_COUNT_AT, 0, "glyph count"},
        {GLYPH_COUNT_AT + 3, 0x80, "glyph count"},
        {GLYPH_COUNT_AT, 3, "size does not match"},
        {FIRST_GLYPH_AT + 1, 0x30, "U+2116 is out of order"},
        {FIRST_GLYPH_AT + 2, 200, "U+0041 runs past"},
        {FIRST_GLYPH_AT + 8, 3, "U+0041 runs past"},
        {FIRST_GLYPH_AT + 2, 1, "belongs to no glyph"},
        {KERNINGS_AT + 1, 0x30, "kerning of U+0041"},
    };
    for (int at = 0; at < COUNT_OF(cases); at++) {
        CHECK(parse_changed(sizeof sample, cases[at].offset, cases[at].value) == NULL);
        CHECK_CONTAINS(problem.text, cases[at].cause);
    }
}

static void test_a_file_of_any_other_length_is_refused(void)
{
    for (size_t size = 0; size < sizeof sample + 4; size++) {
        CHECK_EQ(parse_changed(size, 0, 'F') != NULL, size == sizeof sample);
    }
}

static void test_any_changed_byte_is_refused_or_harmless(void)
{
    for (size_t offset = 0; offset < sizeof sample; offset++) {
        for (int value = 0; value < 256; value++) {
            const font_t *font = parse_changed(sizeof sample, offset, value);
            CHECK_EQ(font == NULL, problem.text[0] != '\0');
            int area = 0;
            for (int at = 0; font && at < font->glyph_count; at++) {
                area += font->glyphs[at].width * font->glyphs[at].height;
            }
            CHECK(!font || area == 5);
            arena_release(&arena);
        }
    }
}

int main(void)
{
    RUN(test_metrics_coverage_and_kerning_are_read);
    RUN(test_each_kind_of_damage_is_named);
    RUN(test_a_file_of_any_other_length_is_refused);
    RUN(test_any_changed_byte_is_refused_or_harmless);
    return check_finish();
}
