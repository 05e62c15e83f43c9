// Lists of controls.
#include "ui/controls.h"

#include <string.h>

#include "base/utf8.h"

control_t *control_add(control_list_t *list, const char *id, int action, rect_t rect,
                       const char *label)
{
    // On a full list the new control replaces the last one.
    list->count = min_int(list->count + 1, CONTROL_LIST_CAPACITY);
    control_t *control = &list->items[list->count - 1];
    *control = (control_t){.action = action, .rect = rect};
    utf8_copy(control->id, sizeof control->id, id);
    utf8_copy(control->label, sizeof control->label, label ? label : "");
    return control;
}

const control_t *control_find(const control_list_t *list, const char *id)
{
    for (int at = 0; at < list->count; at++) {
        if (strcmp(list->items[at].id, id) == 0) {
            return &list->items[at];
        }
    }
    return NULL;
}

const control_t *control_at(const control_list_t *list, int x, int y)
{
    for (int at = list->count - 1; at >= 0; at--) {
        if (rect_contains(list->items[at].rect, x, y)) {
            return &list->items[at];
        }
    }
    return NULL;
}

static int travel_of(const control_t *slider)
{
    return max_int(slider->rect.width - 2 * CONTROL_SLIDER_INSET, 1);
}

int control_slider_x(const control_t *slider)
{
    int range = max_int(slider->highest - slider->lowest, 1);
    int along = clamp_int(slider->argument - slider->lowest, 0, range);
    return slider->rect.x + CONTROL_SLIDER_INSET + (along * travel_of(slider) + range / 2) / range;
}

int control_slider_value(const control_t *slider, int x)
{
    int travel = travel_of(slider);
    int along = clamp_int(x - slider->rect.x - CONTROL_SLIDER_INSET, 0, travel);
    int step = max_int(slider->step, 1);
    int step_count = (slider->highest - slider->lowest + step - 1) / step;
    int steps = (along * step_count + travel / 2) / travel;
    return min_int(slider->lowest + steps * step, slider->highest);
}
