// What the interface kit holds. Private to src/ui/; tools/art/interface/ paints it.
#ifndef UI_SKIN_H
#define UI_SKIN_H
#include "assets/font.h"
#include "ui/pad_hints.h"
#include "ui/text_faults.h"

typedef enum {
    SKIN_PANEL, // With an inner hairline; without.
    SKIN_WELL,
    SKIN_BUTTON, // Leather, red and gold, each at rest, hovered and pressed; disabled.
    SKIN_FOCUS,
    SKIN_KEYCAP,
    SKIN_GROOVE, // Empty; filled.
    SKIN_KNOB,   // At rest; hovered.
    SKIN_RULE,   // Left half; right half.
    SKIN_LOZENGE,
    SKIN_CHIP,
    SKIN_WARNING,    // Brass; red.
    SKIN_PAD_BUTTON, // A, B, X and Y.
    SKIN_PAD_POINTER,
    SKIN_PIECE_COUNT
} skin_piece_t;

enum { KEYCAP_HEIGHT = 22, SLIM_KEYCAP_HEIGHT = 16 };

struct ui {
    const font_t *fonts[FONT_COUNT];
    const animation_t *pieces[SKIN_PIECE_COUNT];
    // INK_GOLD in each font, by rows from the top of the capitals to the baseline.
    uint32_t gold[FONT_COUNT][FONT_TALLEST];
    const strings_t *strings;
    mixer_t *mixer;
    text_faults_t *faults;
    pad_hint_t pad_hints[MOST_PAD_HINTS];
    int pad_hint_count;
};

static inline image_t skin_image(const ui_t *ui, skin_piece_t piece, int frame)
{
    return animation_frame(ui->pieces[piece], frame);
}

// A keycap of any height, with the font that suits it. The first returns its width too.
int skin_keycap(const ui_t *ui, canvas_t *canvas, int x, int y, scan_code_t key, int height,
                int opacity);
int skin_keycap_width(const ui_t *ui, scan_code_t key, int height);
void skin_panel(const ui_t *ui, canvas_t *canvas, rect_t area, int opacity);

// The pad's button for a key; NULL if it has none, or no pad is in use.
const char *skin_pad_caption(const ui_t *ui, scan_code_t key);
bool skin_shows_key(const ui_t *ui, scan_code_t key);
// Without its caption.
void skin_pad_button(const ui_t *ui, canvas_t *canvas, rect_t area, const char *caption,
                     int opacity);
#endif
