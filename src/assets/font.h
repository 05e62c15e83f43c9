// Baked fonts, in the FNT1 format of docs/interface.md.
#ifndef ASSETS_FONT_H
#define ASSETS_FONT_H
#include "assets/store.h"

enum { FONT_SIZE_LIMIT = 4 << 20, FONT_TALLEST = 255 };
enum { FONT_INDEXED_CHARACTERS = 0x460 }; // Latin and Russian are found without a search.

typedef struct {
    uint32_t next; // The character that follows.
    int adjustment;
} kerning_t;

typedef struct {
    uint32_t character;
    int width, height;
    int left, top; // From the pen, rightwards and upwards, to the bitmap's corner.
    int advance;
    const uint8_t *coverage;
    const kerning_t *kernings; // In order of `next`.
    int kerning_count;
} glyph_t;

typedef struct {
    int capital_height, line_height;
    const glyph_t *glyphs; // In order of character.
    int glyph_count;
    const glyph_t *index[FONT_INDEXED_CHARACTERS];
} font_t;

// The font points into `contents`. NULL, with the problem set, if they are invalid.
font_t *font_parse(bytes_t contents, arena_t *arena, problem_t *problem);
// Never NULL: without a valid file it is a font with no glyphs.
const font_t *asset_font(asset_store_t *store, const char *path);

const glyph_t *font_glyph(const font_t *font, uint32_t character); // NULL if it has none.
// Pixels to add to the glyph's advance when `next` follows it.
int glyph_kerning(const glyph_t *glyph, uint32_t next);
#endif
