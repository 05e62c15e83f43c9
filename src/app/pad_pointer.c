// The pointer that the left stick moves, and the D-pad sends from control to control.
#include "app/machine.h"

#include "ui/steps.h"

#define FASTEST (720 * FIXED_ONE / TICKS_PER_SECOND) // Pixels a tick.

enum { WARM_UP_TICKS = 240 / TICK_MS, PERCENT_OVER_CONTROL = 55 };

static void send(app_t *app, input_kind_t kind)
{
    pad_driver_send(
        app,
        (input_event_t){.kind = kind, .x = app->pad.x / FIXED_ONE, .y = app->pad.y / FIXED_ONE});
}

// A pixel of the control that no other covers, near its middle if may be. False if there is none.
static bool find_target(const control_list_t *list, const control_t *control, rect_t *target)
{
    static const int EIGHTHS[] = {4, 2, 6, 1, 7};
    rect_t rect = control->rect;
    for (int probe = 0; rect.width > 0 && probe < COUNT_OF(EIGHTHS) * COUNT_OF(EIGHTHS); probe++) {
        int x = rect.x + rect.width * EIGHTHS[probe % COUNT_OF(EIGHTHS)] / 8;
        int y = rect.y + rect.height * EIGHTHS[probe / COUNT_OF(EIGHTHS)] / 8;
        if (rect_contains((rect_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, x, y) &&
            control_at(list, x, y) == control) {
            *target = (rect_t){x - rect.width / 2, y - rect.height / 2, rect.width, rect.height};
            return true;
        }
    }
    return false;
}

static void put_on(pad_driver_t *driver, rect_t rect)
{
    driver->x = (rect.x + rect.width / 2) * FIXED_ONE;
    driver->y = (rect.y + rect.height / 2) * FIXED_ONE;
}

// It comes out on the cell that is selected, or else on the control nearest the screen's middle.
static void bring_out(pad_driver_t *driver, const control_list_t *list)
{
    rect_t best = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    int least = INT32_MAX;
    for (const control_t *control = list->items; control < list->items + list->count; control++) {
        rect_t target;
        if (find_target(list, control, &target)) {
            int off = fixed_length(2 * target.x + target.width - SCREEN_WIDTH,
                                   2 * target.y + target.height - SCREEN_HEIGHT);
            off = control->is_cell && control->selected ? -1 : off;
            best = off < least ? target : best;
            least = min_int(off, least);
        }
    }
    put_on(driver, best);
    driver->is_pointing = driver->is_active = true;
}

void pad_pointer_step(app_t *app, const control_list_t *list, scan_code_t arrow)
{
    pad_driver_t *driver = &app->pad;
    if (!driver->is_pointing) {
        bring_out(driver, list);
        arrow = KEY_NONE;
    }
    rect_t from = {driver->x / FIXED_ONE, driver->y / FIXED_ONE, 0, 0};
    const control_t *under = control_at(list, from.x, from.y);
    int least = INT32_MAX;
    for (const control_t *control = list->items;
         arrow != KEY_NONE && control < list->items + list->count; control++) {
        rect_t target;
        if (control != under && find_target(list, control, &target) &&
            control_step_cost(from, target, arrow) < least) {
            least = control_step_cost(from, target, arrow);
            put_on(driver, target);
        }
    }
    send(app, INPUT_POINTER_MOVE);
}

// Slow for a small push, at first, and over a control, so that it is easy to stop on one.
void pad_pointer_steer(app_t *app, const control_list_t *list)
{
    pad_driver_t *driver = &app->pad;
    stick_t stick = driver->pad.left;
    int push = min_int(fixed_length(stick.right, stick.down), STICK_FULL);
    driver->moving_ticks = push > 0 ? min_int(driver->moving_ticks + 1, WARM_UP_TICKS) : 0;
    if (push == 0) {
        return;
    }
    if (!driver->is_pointing) {
        pad_pointer_step(app, list, KEY_NONE);
    }
    int x = driver->x / FIXED_ONE;
    int y = driver->y / FIXED_ONE;
    fixed_t speed = FASTEST * push / STICK_FULL * (WARM_UP_TICKS + 2 * driver->moving_ticks) /
                    (3 * WARM_UP_TICKS);
    speed = control_at(list, x, y) ? speed * PERCENT_OVER_CONTROL / 100 : speed;
    driver->x =
        clamp_int(driver->x + speed * stick.right / STICK_FULL, 0, (SCREEN_WIDTH - 1) * FIXED_ONE);
    driver->y =
        clamp_int(driver->y + speed * stick.down / STICK_FULL, 0, (SCREEN_HEIGHT - 1) * FIXED_ONE);
    if (driver->x / FIXED_ONE != x || driver->y / FIXED_ONE != y) {
        send(app, INPUT_POINTER_MOVE);
    }
}

void pad_pointer_click(app_t *app, bool is_down)
{
    if (is_down != app->pad.is_clicking) {
        app->pad.is_clicking = is_down;
        send(app, is_down ? INPUT_POINTER_DOWN : INPUT_POINTER_UP);
    }
}
