// The framed leather board that a menu is laid out on, with its title in a ring of running lamps.
#ifndef UI_BOARD_H
#define UI_BOARD_H
#include "ui/ui.h"

// A board is as tall as the screen allows and starts BOARD_LEFT from its left edge. Contents keep
// BOARD_INSET from its sides and lie between BOARD_TOP and BOARD_BOTTOM, above a row of buttons.
enum { BOARD_LEFT = 14, BOARD_INSET = 32, BOARD_TOP = 86, BOARD_BOTTOM = 454 };
enum { BOARD_BUTTONS_TOP = 463, BOARD_BUTTON_HEIGHT = 34 };

typedef struct {
    const animation_t *picture, *sign, *lamp;
    int age_ticks;
    int shade; // How far the room behind is darkened, as an opacity.
} board_t;

// Plays the opening sound. The board keeps its own time from here on.
board_t board_open(const ui_t *ui, asset_store_t *assets, const char *picture_path);
// Fades the room towards the shade, an opacity of black. Steady lamps do not run.
void board_tick(board_t *board, int wanted_shade, bool is_steady);
void board_draw(const board_t *board, const ui_t *ui, canvas_t *canvas, const char *title);
// A heading between two brass lines, across `line`.
void board_heading(const ui_t *ui, canvas_t *canvas, rect_t line, const char *text);
#endif
