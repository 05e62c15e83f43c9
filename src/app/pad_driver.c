// What each button and stick does while walking, in a menu, and everywhere else.
#include "app/machine.h"

#include "ui/pad_hints.h"

#include <stdlib.h>

enum { PUSHED = 38, LET_GO = 28, KEY_F3 = KEY_F1 + 2 };
enum { REPEAT_DELAY_TICKS = 360 / TICK_MS, REPEAT_EVERY_TICKS = 120 / TICK_MS };
enum { TURN_COUNTS_PER_TICK = 8, LOOK_COUNTS_PER_TICK = 3, DIRECTION_COUNT = 4 };

static const scan_code_t ARROWS[DIRECTION_COUNT] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};

void pad_driver_send(app_t *app, input_event_t event)
{
    app->pad.is_sending = true;
    app_queue_input(app, &event);
    app->pad.is_sending = false;
    app_handle_input(app);
}

static void show_hints(app_t *app)
{
    const scan_code_t *keys = app->stage.settings->keys;
    const pad_hint_t walking[] = {{KEY_ESCAPE, "B"},
                                  {KEY_F1, "LB"},
                                  {KEY_F12, "RS"},
                                  {keys[ACTION_USE], "A"},
                                  {keys[ACTION_MAP], "X"},
                                  {keys[ACTION_JOURNAL], "Y"},
                                  {keys[ACTION_RUN], "RT"},
                                  {keys[ACTION_FORWARD], "L↑"},
                                  {keys[ACTION_BACK], "L↓"},
                                  {keys[ACTION_LEFT], "L←"},
                                  {keys[ACTION_RIGHT], "L→"},
                                  {keys[ACTION_TURN_LEFT], "R←"},
                                  {keys[ACTION_TURN_RIGHT], "R→"},
                                  {keys[ACTION_LOOK_UP], "R↑"},
                                  {keys[ACTION_LOOK_DOWN], "R↓"}};
    static const pad_hint_t SEATED[] = {
        {KEY_ESCAPE, "B"},  {KEY_F1, "LB"},         {KEY_SPACE, "X"},      {KEY_ENTER, "X"},
        {KEY_H, "Y"},       {KEY_F3, "Y"},          {KEY_BACKSPACE, "RB"}, {KEY_MINUS, "LT"},
        {KEY_EQUALS, "RT"}, {KEY_LEFT_SHIFT, "LS"}, {KEY_UP, "R↑"},        {KEY_DOWN, "R↓"},
        {KEY_LEFT, "R←"},   {KEY_RIGHT, "R→"}};
    enum { IN_PAUSE_MENU = 2 }; // Its other keycaps are the keyboard's bindings.
    overlay_t overlay = app->stage.overlay;
    if (app->current->scene->is_walking && (overlay == OVERLAY_NONE || overlay == OVERLAY_HELP)) {
        ui_set_pad_hints(app->stage.ui, walking, COUNT_OF(walking));
    } else {
        ui_set_pad_hints(app->stage.ui, SEATED,
                         overlay == OVERLAY_PAUSE ? IN_PAUSE_MENU : COUNT_OF(SEATED));
    }
}

void pad_driver_notice(app_t *app, const input_event_t *event)
{
    pad_driver_t *driver = &app->pad;
    if (driver->is_sending) {
        return;
    }
    // Windows reports a move whenever the cursor is hidden or shown.
    bool has_moved = event->kind == INPUT_POINTER_MOVE &&
                     (event->x != driver->mouse_x || event->y != driver->mouse_y);
    if (has_moved) {
        driver->mouse_x = event->x;
        driver->mouse_y = event->y;
    }
    if (has_moved || event->kind == INPUT_KEY_DOWN || event->kind == INPUT_POINTER_DOWN) {
        driver->is_active = driver->is_pointing = false;
        ui_set_pad_hints(app->stage.ui, NULL, 0);
    }
}

static scan_code_t walking_key(const settings_t *settings, int input)
{
    static const action_t STEPS[DIRECTION_COUNT] = {ACTION_FORWARD, ACTION_BACK, ACTION_LEFT,
                                                    ACTION_RIGHT};
    const scan_code_t *keys = settings->keys;
    const scan_code_t buttons[PAD_BUTTON_COUNT] = {
        [PAD_UP] = keys[ACTION_FORWARD],     [PAD_DOWN] = keys[ACTION_BACK],
        [PAD_LEFT] = keys[ACTION_TURN_LEFT], [PAD_RIGHT] = keys[ACTION_TURN_RIGHT],
        [PAD_A] = keys[ACTION_USE],          [PAD_B] = KEY_ESCAPE,
        [PAD_X] = keys[ACTION_MAP],          [PAD_BACK] = keys[ACTION_MAP],
        [PAD_Y] = keys[ACTION_JOURNAL],      [PAD_LB] = KEY_F1,
        [PAD_RT] = keys[ACTION_RUN],         [PAD_LS] = keys[ACTION_RUN]};
    if (input >= PAD_RIGHT_STICK) {
        return KEY_NONE;
    }
    return input < PAD_LEFT_STICK ? buttons[input] : keys[STEPS[input - PAD_LEFT_STICK]];
}

static bool has_key(const control_list_t *list, scan_code_t key)
{
    for (const control_t *control = list->items; control < list->items + list->count; control++) {
        if (control->key == key || control->other_key == key) {
            return true;
        }
    }
    return false;
}

static scan_code_t seated_key(const app_t *app, const control_list_t *list, int input)
{
    static const scan_code_t BUTTONS[PAD_BUTTON_COUNT] = {
        [PAD_B] = KEY_ESCAPE, [PAD_LB] = KEY_F1,     [PAD_RB] = KEY_BACKSPACE,
        [PAD_LT] = KEY_MINUS, [PAD_RT] = KEY_EQUALS, [PAD_LS] = KEY_LEFT_SHIFT};
    const scan_code_t *keys = app->stage.settings->keys;
    if (input >= PAD_LEFT_STICK || input <= PAD_RIGHT) {
        return input >= PAD_RIGHT_STICK || list->is_menu ? ARROWS[input % DIRECTION_COUNT]
                                                         : KEY_NONE;
    }
    if (input == PAD_X || input == PAD_A) {
        return has_key(list, KEY_ENTER) && !has_key(list, KEY_SPACE) ? KEY_ENTER : KEY_SPACE;
    }
    if (input == PAD_Y && !app->overlay) {
        return has_key(list, KEY_F3) ? KEY_F3 : KEY_H;
    }
    if (input == PAD_Y || input == PAD_BACK) {
        return app->overlay ? keys[input == PAD_Y ? ACTION_JOURNAL : ACTION_MAP] : KEY_NONE;
    }
    return BUTTONS[input];
}

static void put_down(app_t *app, int input, scan_code_t key)
{
    app->pad.held[input] = key;
    if (key != KEY_NONE) {
        pad_driver_send(app, (input_event_t){.kind = INPUT_KEY_DOWN, .key = key});
    }
}

static void let_up(app_t *app, int input)
{
    scan_code_t key = app->pad.held[input];
    app->pad.held[input] = KEY_NONE;
    if (key != KEY_NONE) {
        pad_driver_send(app, (input_event_t){.kind = INPUT_KEY_UP, .key = key});
    }
    if (input == PAD_A) {
        pad_pointer_click(app, false);
    }
}

static void press(app_t *app, int input)
{
    pad_driver_t *driver = &app->pad;
    slot_t *slot = machine_top(app);
    control_list_t list;
    machine_list_controls(app, slot, &list);
    if (app->stage.is_capturing_key) { // A pad cannot answer, so it cancels.
        put_down(app, input, input < PAD_LEFT_STICK ? KEY_ESCAPE : KEY_NONE);
    } else if (input == PAD_START) {
        stage_show_overlay(&app->stage, app->overlay ? OVERLAY_NONE : OVERLAY_PAUSE);
        machine_follow_up(app);
    } else if (input == PAD_RS) {
        screenshot_take(app);
    } else if (slot->scene->is_walking) {
        put_down(app, input, walking_key(app->stage.settings, input));
    } else if (!list.is_menu && input <= PAD_RIGHT) {
        pad_pointer_step(app, &list, ARROWS[input]);
    } else if (!list.is_menu && input == PAD_A && driver->is_pointing) {
        pad_pointer_click(app, true);
    } else if (!list.is_menu && input == PAD_A && slot->is_place) {
        pad_pointer_step(app, &list, KEY_NONE); // The A that sat down must not also bet.
    } else {
        put_down(app, input, seated_key(app, &list, input));
    }
}

// A direction lets go later than it takes hold, so that a stick on the edge does not chatter.
static unsigned directions_of(stick_t stick, unsigned before, bool is_one_way)
{
    const int pushes[DIRECTION_COUNT] = {-stick.down, stick.down, -stick.right, stick.right};
    int strongest = max_int(abs(stick.down), abs(stick.right));
    unsigned directions = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        bool was_on = before >> way & 1;
        bool may_start =
            !is_one_way || (pushes[way] == strongest && !(before & 0xf) && !directions);
        directions |= (unsigned)(was_on ? pushes[way] > LET_GO : may_start && pushes[way] > PUSHED)
                      << way;
    }
    return directions;
}

// The square of the push, for a fine aim and a quick turn.
static int counts_for(int push, int most, int *rest)
{
    enum { SCALE = STICK_FULL * STICK_FULL };
    *rest += push * abs(push) * most;
    int counts = *rest / SCALE;
    *rest %= SCALE;
    return counts;
}

static void follow_sticks(app_t *app)
{
    pad_driver_t *driver = &app->pad;
    slot_t *slot = machine_top(app);
    stick_t right = driver->pad.right;
    if (slot->scene->is_walking) {
        input_event_t look = {.kind = INPUT_LOOK};
        look.x = counts_for(right.right, TURN_COUNTS_PER_TICK, &driver->look_rest.right);
        look.y = counts_for(right.down, LOOK_COUNTS_PER_TICK, &driver->look_rest.down);
        if (look.x || look.y) {
            pad_driver_send(app, look);
        }
    } else if (driver->pad.left.right || driver->pad.left.down || driver->moving_ticks) {
        control_list_t list;
        machine_list_controls(app, slot, &list);
        if (!list.is_menu) {
            pad_pointer_steer(app, &list);
        }
    }
}

// A held direction steps on and on. A slider repeats by itself, and so does walking.
static void repeat_directions(app_t *app, unsigned pressed)
{
    const slot_t *slot = machine_top(app);
    int overdue = ++app->pad.repeat_ticks - REPEAT_DELAY_TICKS;
    if (overdue < 0 || overdue % REPEAT_EVERY_TICKS != 0 || slot->scene->is_walking ||
        slot->tracker.held_arrow != KEY_NONE) {
        return;
    }
    for (int way = 0; way < 2 * DIRECTION_COUNT; way++) {
        int input = way < DIRECTION_COUNT ? way : PAD_LEFT_STICK + way - DIRECTION_COUNT;
        if (pressed >> input & 1) {
            let_up(app, input);
            press(app, input);
        }
    }
}

// The pointer starts hidden in each scene, and a stick that is still pushed walks on.
static void follow_scene(app_t *app)
{
    pad_driver_t *driver = &app->pad;
    const slot_t *slot = machine_top(app);
    if (slot != driver->slot) {
        driver->slot = slot;
        driver->is_pointing = false;
        for (int way = 0; slot->scene->is_walking && way < DIRECTION_COUNT; way++) {
            let_up(app, PAD_LEFT_STICK + way);
            driver->pressed &= ~(1U << (PAD_LEFT_STICK + way));
        }
    }
    if (driver->is_active) {
        show_hints(app);
    }
    if (driver->is_active && slot->is_place && !driver->has_explained) {
        driver->has_explained = true;
        notices_post(&app->notices, strings_get(app->stage.strings, "app.pad.pointer"));
    }
}

void pad_driver_tick(app_t *app)
{
    pad_driver_t *driver = &app->pad;
    if (!app->has_focus) {
        driver->pad = (gamepad_t){0};
    }
    follow_scene(app);
    gamepad_t pad = driver->pad;
    bool is_one_way = !machine_top(app)->scene->is_walking;
    unsigned pressed =
        pad.buttons |
        directions_of(pad.left, driver->pressed >> PAD_LEFT_STICK, is_one_way) << PAD_LEFT_STICK |
        directions_of(pad.right, driver->pressed >> PAD_RIGHT_STICK, is_one_way) << PAD_RIGHT_STICK;
    unsigned changed = pressed ^ driver->pressed;
    driver->pressed = pressed;
    driver->is_active |= (changed & pressed) != 0;
    driver->repeat_ticks = changed || !pressed ? 0 : driver->repeat_ticks;
    for (int input = 0; changed >> input; input++) {
        if (changed >> input & 1) {
            (pressed >> input & 1 ? press : let_up)(app, input);
        }
    }
    repeat_directions(app, pressed);
    follow_sticks(app);
    follow_scene(app);
}
