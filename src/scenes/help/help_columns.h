// The help page's three columns. Each is a list of items that runs over as many pages as it needs.
#ifndef SCENES_HELP_HELP_COLUMNS_H
#define SCENES_HELP_HELP_COLUMNS_H
#include "scenes/scene.h"
#include "ui/board.h"

enum { HELP_LEFT = BOARD_LEFT + BOARD_INSET, HELP_WIDTH = SCREEN_WIDTH - 2 * HELP_LEFT };

typedef struct {
    const animation_t *paper, *tailpiece, *felt, *mouse;
} help_art_t;

int help_page_count(const stage_t *stage);
// A column that has fewer pages stays on its last one.
void help_draw_columns(const help_art_t *art, const stage_t *stage, int page, canvas_t *canvas);
#endif
