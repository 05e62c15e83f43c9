// Commands that stand in for the keyboard and the mouse. A tap, a click and a look take one tick,
// so that scenes see them as they would a player's.
#include "app/commands.h"

#include "base/text_builder.h"

static bool is_first_step(const script_t *script)
{
    return script->progress.ticks == 0;
}

step_t step_key(script_t *script, const command_t *command)
{
    bool is_first = is_first_step(script);
    script_send_key(script, is_first ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                    (scan_code_t)command->numbers[0]);
    return is_first ? STEP_WAIT : STEP_DONE;
}

step_t step_down(script_t *script, const command_t *command)
{
    script_send_key(script, INPUT_KEY_DOWN, (scan_code_t)command->numbers[0]);
    return STEP_DONE;
}

step_t step_up(script_t *script, const command_t *command)
{
    script_send_key(script, INPUT_KEY_UP, (scan_code_t)command->numbers[0]);
    return STEP_DONE;
}

step_t step_type(script_t *script, const command_t *command)
{
    for (const char *next = command->text; *next;) {
        script_send(script, (input_event_t){.kind = INPUT_TEXT, .character = utf8_next(&next)});
    }
    return STEP_DONE;
}

step_t step_move(script_t *script, const command_t *command)
{
    script_send_pointer(script, INPUT_POINTER_MOVE, command->numbers[0], command->numbers[1]);
    return STEP_DONE;
}

static step_t press_at(script_t *script, int x, int y)
{
    script_send_pointer(script, INPUT_POINTER_MOVE, x, y);
    script_send_pointer(script, INPUT_POINTER_DOWN, x, y);
    return STEP_WAIT;
}

static step_t release(script_t *script)
{
    script_send_pointer(script, INPUT_POINTER_UP, script->pointer_x, script->pointer_y);
    return STEP_DONE;
}

step_t step_click(script_t *script, const command_t *command)
{
    return is_first_step(script) ? press_at(script, command->numbers[0], command->numbers[1])
                                 : release(script);
}

step_t step_drag(script_t *script, const command_t *command)
{
    enum { FROM_X, FROM_Y, TO_X, TO_Y, DURATION_MS };
    const int *numbers = command->numbers;
    if (is_first_step(script)) {
        return press_at(script, numbers[FROM_X], numbers[FROM_Y]);
    }
    int64_t ticks = script->progress.ticks;
    int duration = max_int(1, (numbers[DURATION_MS] + TICK_MS - 1) / TICK_MS);
    int x = numbers[FROM_X] + (int)((numbers[TO_X] - numbers[FROM_X]) * ticks / duration);
    int y = numbers[FROM_Y] + (int)((numbers[TO_Y] - numbers[FROM_Y]) * ticks / duration);
    script_send_pointer(script, INPUT_POINTER_MOVE, x, y);
    return ticks < duration ? STEP_WAIT : release(script);
}

step_t step_wheel(script_t *script, const command_t *command)
{
    if (command->numbers[0] != 0) {
        script_send(script, (input_event_t){.kind = INPUT_WHEEL,
                                            .x = script->pointer_x,
                                            .y = script->pointer_y,
                                            .notches = command->numbers[0]});
    }
    return STEP_DONE;
}

step_t step_look(script_t *script, const command_t *command)
{
    if (!is_first_step(script)) {
        return STEP_DONE;
    }
    const int *counts = command->numbers;
    script_send(script, (input_event_t){.kind = INPUT_LOOK, .x = counts[0], .y = counts[1]});
    return STEP_WAIT;
}

step_t step_press(script_t *script, const command_t *command)
{
    if (!is_first_step(script)) {
        return release(script);
    }
    control_list_t list;
    remote_list_controls(script->app, &list);
    char visible[sizeof script->problem.text];
    text_builder_t builder = text_builder_over(visible, sizeof visible);
    for (const control_t *control = list.items; control < list.items + list.count; control++) {
        rect_t rect = control->rect;
        if (rect.width <= 0 || rect.height <= 0) {
            continue;
        }
        if (utf8_equal_ignoring_case(control->id, command->text)) {
            return press_at(script, rect.x + rect.width / 2, rect.y + rect.height / 2);
        }
        text_builder_add(&builder, "%s%s", builder.size ? ", " : "", control->id);
    }
    return script_fail(script, "no control \"%.60s\" is visible; there are: %s", command->text,
                       builder.size ? visible : "none");
}

step_t step_focus(script_t *script, const command_t *command)
{
    script_send(script, (input_event_t){.kind = command->numbers[0] ? INPUT_FOCUS_GAINED
                                                                    : INPUT_FOCUS_LOST});
    return STEP_DONE;
}

static step_t set_button(script_t *script, const command_t *command, bool is_down)
{
    unsigned bit = 1U << command->numbers[0];
    script->pad.buttons = is_down ? script->pad.buttons | bit : script->pad.buttons & ~bit;
    app_set_pad(script->app, script->pad);
    return STEP_WAIT;
}

step_t step_pad(script_t *script, const command_t *command)
{
    return script->progress.ticks < 2 ? set_button(script, command, is_first_step(script))
                                      : STEP_DONE;
}

step_t step_pad_down(script_t *script, const command_t *command)
{
    return is_first_step(script) ? set_button(script, command, true) : STEP_DONE;
}

step_t step_pad_up(script_t *script, const command_t *command)
{
    return is_first_step(script) ? set_button(script, command, false) : STEP_DONE;
}

step_t step_stick(script_t *script, const command_t *command)
{
    const int *numbers = command->numbers;
    *(numbers[0] ? &script->pad.right : &script->pad.left) = (stick_t){numbers[1], numbers[2]};
    app_set_pad(script->app, script->pad);
    return is_first_step(script) ? STEP_WAIT : STEP_DONE;
}
