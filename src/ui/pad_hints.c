// Draws a gamepad's buttons and its pointer.
#include "ui/skin.h"

#include "render/canvas_posed.h"

#include <string.h>

enum { POINTER_TIP = 3 };

void ui_set_pad_hints(ui_t *ui, const pad_hint_t *hints, int count)
{
    ui->pad_hint_count = min_int(count, MOST_PAD_HINTS);
    for (int hint = 0; hint < ui->pad_hint_count; hint++) {
        ui->pad_hints[hint] = hints[hint];
    }
}

bool ui_shows_pad(const ui_t *ui)
{
    return ui->pad_hint_count > 0;
}

const char *skin_pad_caption(const ui_t *ui, scan_code_t key)
{
    for (int hint = 0; hint < ui->pad_hint_count; hint++) {
        if (ui->pad_hints[hint].key == key) {
            return ui->pad_hints[hint].caption;
        }
    }
    return NULL;
}

bool skin_shows_key(const ui_t *ui, scan_code_t key)
{
    return !ui_shows_pad(ui) || skin_pad_caption(ui, key);
}

void skin_pad_button(const ui_t *ui, canvas_t *canvas, rect_t area, const char *caption,
                     int opacity)
{
    static const char ROUND[] = "ABXY";
    const char *round = caption[1] ? NULL : strchr(ROUND, caption[0]);
    if (!round) {
        ui_tag(canvas, area);
        return;
    }
    image_t disc = skin_image(ui, SKIN_PAD_BUTTON, (int)(round - ROUND));
    placing_t placing = placing_at(area.x + area.width / 2, area.y + area.height / 2);
    placing.across = placing.down = (area.height + 2) * FIXED_ONE / disc.height;
    placing.opacity = opacity;
    canvas_blit_posed(canvas, disc, placing);
}

void ui_pad_pointer(const ui_t *ui, canvas_t *canvas, int x, int y)
{
    canvas_blit(canvas, skin_image(ui, SKIN_PAD_POINTER, 0), x - POINTER_TIP, y - POINTER_TIP);
}
