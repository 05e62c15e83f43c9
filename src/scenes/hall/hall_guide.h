// The hall's key hints and its help page.
#ifndef SCENES_HALL_GUIDE_H
#define SCENES_HALL_GUIDE_H
#include "scenes/scene.h"

typedef enum {
    HINT_MOUSE,
    HINT_TURN,
    HINT_WALK,
    HINT_RUN,
    HINT_LOOK,
    HINT_USE,
    HINT_MAP,
    HINT_JOURNAL,
    HINT_HELP,
    HINT_MENU,
    HINT_COUNT
} hint_kind_t;

// Draws hints first to last in a line, or only measures them when there is no canvas. Returns the
// width.
int hall_guide_hints(const stage_t *stage, canvas_t *canvas, int left, int y, hint_kind_t first,
                     hint_kind_t last);
void hall_guide_draw_reminder(const stage_t *stage, canvas_t *canvas);
void hall_guide_fill_help(const stage_t *stage, help_page_t *page);
#endif
