// Validates FNT1 files and looks glyphs up.
#include "assets/font.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 24, GLYPH_SIZE = 10, KERNING_SIZE = 4, MOST_GLYPHS = 0xffff };

// Where the next record of each section is, and where the section ends.
typedef struct {
    const uint8_t *glyph;
    const uint8_t *kerning, *kernings_end;
    const uint8_t *coverage, *coverage_end;
} sections_t;

static int read_signed(const uint8_t *byte)
{
    return *byte < 128 ? *byte : *byte - 256;
}

static bool read_header(bytes_t contents, font_t *font, sections_t *sections, problem_t *problem)
{
    if (contents.size < HEADER_SIZE || memcmp(contents.data, "FNT1", 4) != 0) {
        return problem_set(problem, "not a font: it does not begin with an FNT1 header");
    }
    uint32_t capital_height = read_le32(contents.data + 4);
    uint32_t line_height = read_le32(contents.data + 8);
    uint64_t glyph_count = read_le32(contents.data + 12);
    uint64_t kerning_count = read_le32(contents.data + 16);
    uint64_t coverage_size = read_le32(contents.data + 20);
    if (capital_height == 0 || capital_height > line_height || line_height > FONT_TALLEST) {
        return problem_set(problem, "capital and line heights must be in order, from 1 to %d",
                           FONT_TALLEST);
    }
    if (glyph_count == 0 || glyph_count > MOST_GLYPHS) {
        return problem_set(problem, "the glyph count must be from 1 to %d", MOST_GLYPHS);
    }
    if (HEADER_SIZE + glyph_count * GLYPH_SIZE + kerning_count * KERNING_SIZE + coverage_size !=
        contents.size) {
        return problem_set(problem, "the file's size does not match its header");
    }
    font->capital_height = (int)capital_height;
    font->line_height = (int)line_height;
    font->glyph_count = (int)glyph_count;
    sections->glyph = contents.data + HEADER_SIZE;
    sections->kerning = sections->glyph + glyph_count * GLYPH_SIZE;
    sections->kernings_end = sections->kerning + kerning_count * KERNING_SIZE;
    sections->coverage = sections->kernings_end;
    sections->coverage_end = contents.data + contents.size;
    return true;
}

static bool read_glyph(sections_t *sections, glyph_t *glyph, kerning_t *kernings,
                       problem_t *problem)
{
    const uint8_t *record = sections->glyph;
    *glyph = (glyph_t){.character = read_le16(record),
                       .width = record[2],
                       .height = record[3],
                       .left = read_signed(record + 4),
                       .top = read_signed(record + 5),
                       .advance = read_le16(record + 6),
                       .kerning_count = read_le16(record + 8),
                       .kernings = kernings,
                       .coverage = sections->coverage};
    ptrdiff_t area = (ptrdiff_t)glyph->width * glyph->height;
    if (area > sections->coverage_end - sections->coverage ||
        glyph->kerning_count > (sections->kernings_end - sections->kerning) / KERNING_SIZE) {
        return problem_set(problem, "glyph U+%04X runs past the end of its data", glyph->character);
    }
    sections->glyph += GLYPH_SIZE;
    sections->coverage += area;
    for (int at = 0; at < glyph->kerning_count; at++) {
        kernings[at].next = read_le16(sections->kerning);
        kernings[at].adjustment = (int16_t)read_le16(sections->kerning + 2);
        sections->kerning += KERNING_SIZE;
        if (at > 0 && kernings[at].next <= kernings[at - 1].next) {
            return problem_set(problem, "the kerning of U+%04X is out of order", glyph->character);
        }
    }
    return true;
}

static bool read_glyphs(sections_t *sections, font_t *font, arena_t *arena, problem_t *problem)
{
    glyph_t *glyphs = ARENA_NEW(arena, glyph_t, font->glyph_count);
    kerning_t *kernings =
        ARENA_NEW(arena, kerning_t, (sections->kernings_end - sections->kerning) / KERNING_SIZE);
    font->glyphs = glyphs;
    for (int at = 0; at < font->glyph_count; at++) {
        glyph_t *glyph = &glyphs[at];
        if (!read_glyph(sections, glyph, kernings, problem)) {
            return false;
        }
        if (at > 0 && glyph->character <= glyphs[at - 1].character) {
            return problem_set(problem, "glyph U+%04X is out of order", glyph->character);
        }
        kernings += glyph->kerning_count;
        if (glyph->character < FONT_INDEXED_CHARACTERS) {
            font->index[glyph->character] = glyph;
        }
    }
    if (sections->kerning != sections->kernings_end ||
        sections->coverage != sections->coverage_end) {
        return problem_set(problem, "there is data that belongs to no glyph");
    }
    return true;
}

font_t *font_parse(bytes_t contents, arena_t *arena, problem_t *problem)
{
    font_t *font = ARENA_NEW(arena, font_t, 1);
    sections_t sections = {0};
    bool is_valid = read_header(contents, font, &sections, problem) &&
                    read_glyphs(&sections, font, arena, problem);
    return is_valid ? font : NULL;
}

static void *parse(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    (void)context;
    return font_parse(contents, arena, problem);
}

const font_t *asset_font(asset_store_t *store, const char *path)
{
    static const asset_format_t format = {.size_limit = FONT_SIZE_LIMIT, .parse = parse};
    static const font_t blank = {.capital_height = 1, .line_height = 1};
    const font_t *font = asset_load(store, path, &format, NULL);
    return font ? font : &blank;
}

// Glyphs and kernings both begin with the character that they are sorted by.
static int compare_characters(const void *wanted, const void *entry)
{
    return (int)*(const uint32_t *)wanted - (int)*(const uint32_t *)entry;
}

const glyph_t *font_glyph(const font_t *font, uint32_t character)
{
    if (character < FONT_INDEXED_CHARACTERS) {
        return font->index[character];
    }
    if (font->glyph_count == 0) {
        return NULL;
    }
    return bsearch(&character, font->glyphs, font->glyph_count, sizeof(glyph_t),
                   compare_characters);
}

int glyph_kerning(const glyph_t *glyph, uint32_t next)
{
    const kerning_t *found = bsearch(&next, glyph->kernings, glyph->kerning_count,
                                     sizeof(kerning_t), compare_characters);
    return found ? found->adjustment : 0;
}
