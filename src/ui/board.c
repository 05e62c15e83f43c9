// Draws a menu's board, its sign and its headings.
#include "ui/board.h"

#include "ui/skin.h"

enum { SHADE_STEP = 5, SHADE_INK = 0x08040a };
enum { SIGN_TOP = 2, SIGN_TEXT_WIDTH = 290 };
enum { LAMPS_IN_ROW = 17, LAMP_SPACING = 18, LAMP_RISE = 23 };
enum { LAMP_PHASES = 3, LAMP_STEP_TICKS = 240 / TICK_MS };

board_t board_open(const ui_t *ui, asset_store_t *assets, const char *picture_path)
{
    ui_sound(ui, UI_SOUND_OPEN);
    board_t board = {0};
    board.picture = asset_animation(assets, picture_path);
    board.sign = asset_animation(assets, "interface/sign.anm");
    board.lamp = asset_animation(assets, "interface/lamp.anm");
    return board;
}

void board_tick(board_t *board, int wanted_shade, bool is_steady)
{
    board->age_ticks = (board->age_ticks + !is_steady) % (LAMP_PHASES * LAMP_STEP_TICKS);
    board->shade += clamp_int(wanted_shade - board->shade, -SHADE_STEP, SHADE_STEP);
}

// The light runs clockwise: rightwards along the top, leftwards along the bottom.
static void draw_lamps(const board_t *board, canvas_t *canvas, int middle_x, int middle_y)
{
    int step = board->age_ticks / LAMP_STEP_TICKS;
    for (int lamp = 0; lamp < 2 * LAMPS_IN_ROW; lamp++) {
        int side = lamp < LAMPS_IN_ROW ? 1 : -1;
        int x = middle_x + side * (lamp % LAMPS_IN_ROW - LAMPS_IN_ROW / 2) * LAMP_SPACING;
        int y = middle_y - side * LAMP_RISE;
        image_t image = animation_frame(board->lamp, (lamp + LAMP_PHASES - step) % LAMP_PHASES);
        canvas_blit(canvas, image, x - image.width / 2, y - image.height / 2);
    }
}

void board_draw(const board_t *board, const ui_t *ui, canvas_t *canvas, const char *title)
{
    canvas_fill(canvas, (rect_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, SHADE_INK, board->shade);
    canvas_blit(canvas, animation_frame(board->picture, 0), 0, 0);
    image_t sign = animation_frame(board->sign, 0);
    int middle_x = board->picture->width / 2;
    int middle_y = SIGN_TOP + sign.height / 2;
    canvas_blit(canvas, sign, middle_x - sign.width / 2, SIGN_TOP);
    draw_lamps(board, canvas, middle_x, middle_y);
    ui_text_in(ui, canvas, (rect_t){middle_x - SIGN_TEXT_WIDTH / 2, middle_y, SIGN_TEXT_WIDTH, 0},
               STYLE(FONT_TITLE, INK_GOLD, ALIGN_CENTRE), title);
}

void board_heading(const ui_t *ui, canvas_t *canvas, rect_t line, const char *text)
{
    enum { GAP = 10 };
    int y = line.y + line.height / 2;
    int width = ui_text(ui, canvas, line.x + line.width / 2, y,
                        STYLE(FONT_NAME, INK_GOLD, ALIGN_CENTRE), text);
    int length = (line.width - width) / 2 - GAP;
    for (int half = 0; half < 2; half++) {
        image_t rule = skin_image(ui, SKIN_RULE, half);
        rect_t area = {line.x + half * (line.width - length), y, length, rule.height};
        canvas_blit_scaled(canvas, rule, area, OPAQUE_ALPHA);
    }
}
