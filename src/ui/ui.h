// The interface kit: lettering, brass panels, buttons and the plates that hang over the room.
#ifndef UI_UI_H
#define UI_UI_H
#include "assets/strings.h"
#include "audio/mixer.h"
#include "render/canvas.h"
#include "ui/controls.h"

typedef struct ui ui_t;

// Loads the fonts, the skin and the interface's sounds, so that drawing never has to.
ui_t *ui_create(asset_store_t *assets, const strings_t *strings, mixer_t *mixer, arena_t *arena);

typedef enum {
    UI_SOUND_HOVER,  // For CONTROL_REACHED.
    UI_SOUND_PRESS,  // For CONTROL_ACTIVATED.
    UI_SOUND_REFUSE, // For any refusal.
    UI_SOUND_OPEN,   // Overlays play these two themselves.
    UI_SOUND_CLOSE,
    UI_SOUND_COUNT
} ui_sound_t;

void ui_sound(const ui_t *ui, ui_sound_t sound);

typedef enum {
    FONT_CAPTION,   // Sans 12. Only for what no decision depends on.
    FONT_SMALL,     // Sans 14.
    FONT_BODY,      // Sans 16.
    FONT_LARGE,     // Sans 18.
    FONT_NAME,      // Serif 16.
    FONT_HEADING,   // Serif 19.
    FONT_TITLE,     // Serif 23.
    FONT_BANNER,    // Serif 36.
    FONT_PEN,       // Handwriting 17, for paper.
    FONT_PEN_BOLD,  // Handwriting 18, pressed harder.
    FONT_PEN_TITLE, // Handwriting 27.
    FONT_COUNT
} font_id_t;

enum {
    INK_TEXT = 0xf0e2c0,
    INK_SECONDARY = 0xc0a070,
    INK_DISABLED = 0x80685c,
    INK_BRASS = 0xe0b048,
    INK_WIN = 0x98dc70,
    INK_LOSS = 0xf88868,
    INK_DARK = 0x2c1408, // For paper and gold; use it with PRINTED.
    INK_GOLD = 0x1000000 // Not a colour: a metal fill.
};

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } align_t;

typedef struct {
    font_id_t font;
    uint32_t ink;
    align_t align;
    bool no_shadow;
    int fade;    // 0 is solid, OPAQUE_ALPHA invisible.
    int spacing; // Extra pixels between letters.
} text_style_t;

// Such as STYLE(FONT_TITLE, INK_GOLD, ALIGN_CENTRE).
#define STYLE(font_id, colour, alignment)                                                          \
    ((text_style_t){.font = (font_id), .ink = (colour), .align = (alignment)})
// The same without a shadow: ink on paper, or lamps on a board.
#define PRINTED(font_id, colour, alignment)                                                        \
    ((text_style_t){.font = (font_id), .ink = (colour), .align = (alignment), .no_shadow = true})

// Text is UTF-8. `x` is its left end, middle or right end, and `y` the middle of its capitals, so
// the centre of a rectangle centres it. Returns the width.
int ui_text(const ui_t *ui, canvas_t *canvas, int x, int y, text_style_t style, const char *text);
int ui_text_width(const ui_t *ui, font_id_t font, const char *text);
int ui_line_height(const ui_t *ui, font_id_t font);
// One line, aligned in the box and centred in its height. What is too long is set in a smaller
// font, down to 14 pixels, and then cut short with an ellipsis.
void ui_text_in(const ui_t *ui, canvas_t *canvas, rect_t box, text_style_t style, const char *text);

// Wraps at spaces and line feeds to the box's width, from its top. Both return the height used.
// A height of 0 leaves the box open below.
int ui_paragraph(const ui_t *ui, canvas_t *canvas, rect_t box, text_style_t style,
                 const char *text);
int ui_paragraph_height(const ui_t *ui, font_id_t font, int width, const char *text);
// The least width that takes no more lines than `widest` does, which evens the lines out.
int ui_paragraph_width(const ui_t *ui, font_id_t font, int widest, const char *text);

// Leather in a brass frame, with its shadow. Keep contents UI_MARGIN from the edge.
enum { UI_MARGIN = 16 };
void ui_panel(const ui_t *ui, canvas_t *canvas, rect_t area);
// A sunken field inside a panel, for a list or a read-out.
void ui_well(const ui_t *ui, canvas_t *canvas, rect_t area);
// A small dark plate for a word or a number that stands in the room.
void ui_tag(canvas_t *canvas, rect_t area);
// Paper for a spoken line. ui/bubbles.h places it and gives it a tail.
enum { UI_PAPER = 0xf2e6c4, UI_PAPER_EDGE = 0x3c2010 };
void ui_paper(canvas_t *canvas, rect_t area);
// A gold arrowhead that points down at (x, y).
void ui_arrow(canvas_t *canvas, int x, int y);
// A brass line with a lozenge in its middle.
void ui_rule(const ui_t *ui, canvas_t *canvas, int x, int y, int width);

// `x` is the left end and `y` the middle. Both return the width.
int ui_keycap(const ui_t *ui, canvas_t *canvas, int x, int y, scan_code_t key);
int ui_keycap_width(const ui_t *ui, scan_code_t key);
// A smaller one for a letter or a digit, centred on the point.
void ui_slim_keycap(const ui_t *ui, canvas_t *canvas, int x, int y, scan_code_t key);

// What is printed on a key: "W", "Esc", "Shift". For use inside a sentence.
typedef struct {
    char text[32];
} key_caption_t;

key_caption_t ui_key_caption(const ui_t *ui, scan_code_t key);

// Buttons look best from 28 to 44 pixels tall; from 22 to 25 they are set in a slim style.
void ui_control(const ui_t *ui, canvas_t *canvas, const control_t *control, control_look_t look);
// False if a button's label would be cut short, or its keycap left out for lack of room.
bool ui_control_fits(const ui_t *ui, const control_t *control);
// What a button of this height needs for its keycap and its label at full size.
int ui_button_width(const ui_t *ui, const control_t *control);
// The glow round whatever has the keyboard's focus.
void ui_focus_ring(const ui_t *ui, canvas_t *canvas, rect_t area);
void ui_controls(const ui_t *ui, canvas_t *canvas, const control_list_t *list,
                 const control_tracker_t *tracker);

// The chips held, on a plate UI_BANK_HEIGHT tall that grows past `width` if the sum needs it.
enum { UI_BANK_WIDTH = 176, UI_BANK_HEIGHT = 54 };
void ui_bank(const ui_t *ui, canvas_t *canvas, int x, int y, int width, int64_t chips);
int ui_bank_width(const ui_t *ui, int64_t chips); // The least that the sum needs.
// What a key would do, at the bottom centre of the screen. `detail` may be empty.
void ui_prompt(const ui_t *ui, canvas_t *canvas, scan_code_t key, const char *action,
               const char *detail);
// The room's name and the time, at the top left of the screen.
void ui_room_plate(const ui_t *ui, canvas_t *canvas, const char *name, int minute_of_day);
#endif
