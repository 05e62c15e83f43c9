// The opening's one control and its hint.
#include "scenes/skipping.h"

#include "ui/ui.h"

#include <stdio.h>

enum { LABEL_GAP = 8 };

static const rect_t HINT_AREA = {16, 496, 170, 30};

void skipping_list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)state;
    char id[CONTROL_ID_CAPACITY];
    snprintf(id, sizeof id, "%s.skip", stage->scene_id);
    control_t *skip = control_add(list, id, 0, HINT_AREA, strings_get(stage->strings, "app.skip"));
    skip->style = CONTROL_AREA;
    skip->key = KEY_ENTER;
}

void skipping_activate(void *state, stage_t *stage, const control_t *control)
{
    (void)state;
    (void)control;
    stage_go(stage, GUARDS_SCENE_ID);
}

// The arrow would spoil the picture, so it appears only once the mouse has moved.
bool skipping_draws_pointer(const void *state, const stage_t *stage)
{
    (void)state;
    return !stage->tracker->is_pointing;
}

void skipping_draw_hint(const stage_t *stage, canvas_t *canvas)
{
    bool is_hovered =
        rect_contains(HINT_AREA, stage->tracker->pointer_x, stage->tracker->pointer_y);
    int y = HINT_AREA.y + HINT_AREA.height / 2;
    int x = HINT_AREA.x + ui_keycap(stage->ui, canvas, HINT_AREA.x, y, KEY_ENTER) + LABEL_GAP;
    ui_text(stage->ui, canvas, x, y,
            STYLE(FONT_SMALL, is_hovered ? INK_BRASS : INK_TEXT, ALIGN_LEFT),
            strings_get(stage->strings, "app.skip"));
}
