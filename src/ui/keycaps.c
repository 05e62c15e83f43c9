// Keys, drawn as they look on a keyboard.
#include "ui/skin.h"

#include <ctype.h>
#include <string.h>

#include "base/key_names.h"
#include "base/utf8.h"

enum { KEYCAP_LARGE_FROM = 28, KEYCAP_BORDER = 6, KEYCAP_PADDING = 6, INK_PAD = 0xfffbe8 };

// Keys whose caption is not their name with a capital letter.
static const struct {
    const char *name, *caption;
} captions[] = {
    {"escape", "Esc"},        {"left", "\xe2\x86\x90"},
    {"up", "\xe2\x86\x91"},   {"right", "\xe2\x86\x92"},
    {"down", "\xe2\x86\x93"}, {"rshift", "R Shift"},
    {"rctrl", "R Ctrl"},      {"ralt", "R Alt"},
    {"capslock", "Caps"},     {"pageup", "PgUp"},
    {"pagedown", "PgDn"},     {"minus", "-"},
    {"equals", "="},          {"leftbracket", "["},
    {"rightbracket", "]"},    {"semicolon", ";"},
    {"quote", "'"},           {"backquote", "`"},
    {"backslash", "\\"},      {"comma", ","},
    {"period", "."},          {"slash", "/"},
    {"padplus", "Num +"},     {"padminus", "Num -"},
    {"padstar", "Num *"},     {"padslash", "Num /"},
    {"padperiod", "Num ."},   {"iso", "<>"},
};

key_caption_t ui_key_caption(const ui_t *ui, scan_code_t key)
{
    key_caption_t caption = {""};
    if (skin_pad_caption(ui, key)) {
        utf8_copy(caption.text, sizeof caption.text, skin_pad_caption(ui, key));
        return caption;
    }
    const char *name = key == KEY_SPACE ? strings_get(ui->strings, "ui.key.space") : key_name(key);
    name = name ? name : "?";
    for (int at = 0; at < COUNT_OF(captions); at++) {
        if (strcmp(name, captions[at].name) == 0) {
            name = captions[at].caption;
            break;
        }
    }
    if (strncmp(name, "pad", 3) == 0) {
        utf8_copy(caption.text, sizeof caption.text, "Num ");
        name += 3;
    }
    char *first = caption.text + strlen(caption.text);
    utf8_append(caption.text, sizeof caption.text, name);
    *first = (char)toupper((unsigned char)*first);
    return caption;
}

static font_id_t font_for(const char *caption, int height)
{
    if (height < KEYCAP_HEIGHT) {
        return FONT_CAPTION;
    }
    return height >= KEYCAP_LARGE_FROM && utf8_length(caption) == 1 ? FONT_LARGE : FONT_SMALL;
}

static int width_for(const ui_t *ui, const char *caption, int height)
{
    if (utf8_length(caption) == 1) {
        return height;
    }
    int padding = height < KEYCAP_HEIGHT ? KEYCAP_PADDING / 2 : KEYCAP_PADDING;
    return ui_text_width(ui, font_for(caption, height), caption) + 2 * padding;
}

int skin_keycap_width(const ui_t *ui, scan_code_t key, int height)
{
    key_caption_t caption = ui_key_caption(ui, key);
    return width_for(ui, caption.text, height);
}

int skin_keycap(const ui_t *ui, canvas_t *canvas, int x, int y, scan_code_t key, int height,
                int opacity)
{
    key_caption_t caption = ui_key_caption(ui, key);
    int width = width_for(ui, caption.text, height);
    // The picture has a pixel of shadow to the right and below.
    rect_t area = {x, y - height / 2, width + 1, height + 1};
    bool is_pad = skin_pad_caption(ui, key) != NULL;
    if (is_pad) {
        skin_pad_button(ui, canvas, (rect_t){x, area.y, width, height}, caption.text, opacity);
    } else {
        canvas_nine_slice(canvas, skin_image(ui, SKIN_KEYCAP, 0), KEYCAP_BORDER, area, opacity);
    }
    text_style_t style =
        STYLE(font_for(caption.text, height), is_pad ? INK_PAD : INK_DARK, ALIGN_CENTRE);
    style.no_shadow = !is_pad;
    ui_text(ui, canvas, x + width / 2, y - !is_pad, style, caption.text);
    return width;
}

int ui_keycap(const ui_t *ui, canvas_t *canvas, int x, int y, scan_code_t key)
{
    return skin_keycap(ui, canvas, x, y, key, KEYCAP_HEIGHT, OPAQUE_ALPHA);
}

int ui_keycap_width(const ui_t *ui, scan_code_t key)
{
    return skin_keycap_width(ui, key, KEYCAP_HEIGHT);
}

void ui_slim_keycap(const ui_t *ui, canvas_t *canvas, int x, int y, scan_code_t key)
{
    if (skin_shows_key(ui, key)) {
        skin_keycap(ui, canvas, x - SLIM_KEYCAP_HEIGHT / 2, y, key, SLIM_KEYCAP_HEIGHT,
                    OPAQUE_ALPHA);
    }
}
