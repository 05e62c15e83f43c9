// Sets text from the pack that tools/art/cabinets/pixel_font.py makes.
#include "scenes/cabinet/dots.h"

#include "base/utf8.h"

enum { CYRILLIC_A = 0x410, CYRILLIC_LETTERS = 32, CYRILLIC_IE = 0x415 };
enum { CYRILLIC_IO = 0x401, CYRILLIC_SMALL_IO = 0x451, TIMES = 0xd7, MINUS = 0x2212 };
enum {
    FIRST_CYRILLIC_FRAME = 'Z' - ' ' + 1,
    TIMES_FRAME = FIRST_CYRILLIC_FRAME + CYRILLIC_LETTERS
};

const animation_t *dots_load(asset_store_t *assets)
{
    return asset_animation(assets, "cabinets/dots.anm");
}

static int frame_of(int character)
{
    if (character == CYRILLIC_IO || character == CYRILLIC_SMALL_IO) {
        character = CYRILLIC_IE;
    } else if (character == MINUS) {
        character = '-';
    } else if (character >= 'a' && character <= 'z') {
        character += 'A' - 'a';
    }
    if (character >= CYRILLIC_A && character < CYRILLIC_A + 2 * CYRILLIC_LETTERS) {
        return FIRST_CYRILLIC_FRAME + (character - CYRILLIC_A) % CYRILLIC_LETTERS;
    }
    if (character == TIMES) {
        return TIMES_FRAME;
    }
    return character > ' ' && character <= 'Z' ? character - ' ' : 0;
}

static image_t next_glyph(dots_t style, const char **text)
{
    return animation_frame(style.font, frame_of((int)utf8_next(text)));
}

// A glyph's last row is a bar as long as its advance.
static int advance_of(image_t glyph)
{
    int dots = 0;
    for (int x = 0; x < glyph.width; x++) {
        dots += glyph.pixels[(glyph.height - 1) * glyph.width + x] != 0;
    }
    return dots;
}

int dots_width(dots_t style, const char *text)
{
    int dots = -1;
    while (*text) {
        dots += advance_of(next_glyph(style, &text));
    }
    return max_int(dots, 0) * style.size;
}

void dots_draw(canvas_t *canvas, dots_t style, int x, int y, const char *text)
{
    if (style.align != ALIGN_LEFT) {
        x -= dots_width(style, text) / (style.align == ALIGN_CENTRE ? 2 : 1);
    }
    while (*text) {
        image_t glyph = next_glyph(style, &text);
        for (int dot = 0; dot < (glyph.height - 1) * glyph.width; dot++) {
            if (glyph.pixels[dot] != 0) {
                rect_t area = {x + dot % glyph.width * style.size,
                               y + dot / glyph.width * style.size, style.size, style.size};
                canvas_fill(canvas, area, style.colour, OPAQUE_ALPHA);
            }
        }
        x += advance_of(glyph) * style.size;
    }
}
