// Routes each event: to the window's own keys, then the controls, then Escape and help, and what
// is left to the scene.
#include "app/machine.h"

#include "scenes/hall/hall_scene.h"

void app_queue_input(app_t *app, const input_event_t *event)
{
    if (app->queue_count == INPUT_QUEUE_CAPACITY) {
        app_handle_input(app);
    }
    pad_driver_notice(app, event);
    app->queue[app->queue_count++] = *event;
}

static bool is_key_down(const input_event_t *event, scan_code_t key)
{
    return event->kind == INPUT_KEY_DOWN && event->key == key;
}

// True if a control took the event.
static bool offer_to_controls(app_t *app, slot_t *slot, const input_event_t *event)
{
    control_list_t list;
    machine_list_controls(app, slot, &list);
    control_t control;
    control_outcome_t outcome = control_tracker_feed(&slot->tracker, &list, event, &control);
    if (outcome == CONTROL_REACHED) {
        ui_sound(app->stage.ui, UI_SOUND_HOVER);
    } else if (outcome == CONTROL_REFUSED) {
        stage_refuse(&app->stage, control.refusal);
    } else if (outcome == CONTROL_ACTIVATED && slot->scene->activate) {
        if (!control.is_cell) {
            ui_sound(app->stage.ui, UI_SOUND_PRESS);
        }
        slot->scene->activate(slot->state, machine_stage_for(app, slot), &control);
    }
    return outcome != CONTROL_IGNORED;
}

// "?" is typed differently in each layout, so both the character and its US key ask for help;
// but not in the opening, where it may be part of a name.
static bool asks_for_help(const app_t *app, const input_event_t *event)
{
    bool is_slash_free = settings_action_of(app->stage.settings, KEY_SLASH) == ACTION_COUNT;
    bool is_question =
        (event->kind == INPUT_TEXT && event->character == '?') || is_key_down(event, KEY_SLASH);
    return is_key_down(event, KEY_F1) ||
           (is_question && is_slash_free && !app->current->is_opening);
}

static bool take_escape_or_help(app_t *app, const input_event_t *event)
{
    stage_t *stage = &app->stage;
    if (is_key_down(event, KEY_ESCAPE)) {
        if (machine_top(app)->scene->is_walking) {
            stage_show_overlay(stage, OVERLAY_PAUSE);
        } else {
            machine_step_out(app);
        }
        return true;
    }
    if (!asks_for_help(app, event)) {
        return false;
    }
    bool closes = stage->overlay == OVERLAY_HELP && is_key_down(event, KEY_F1);
    stage_show_overlay(stage, closes ? OVERLAY_NONE : OVERLAY_HELP);
    return true;
}

// The keys of the map and the journal open them in the hall, and close them or swap one for the
// other.
static bool take_map_or_journal(app_t *app, const input_event_t *event)
{
    stage_t *stage = &app->stage;
    action_t action = event->kind == INPUT_KEY_DOWN
                          ? settings_action_of(stage->settings, event->key)
                          : ACTION_COUNT;
    bool is_at_hand = machine_top(app)->scene == &hall_scene || stage->overlay == OVERLAY_MAP ||
                      stage->overlay == OVERLAY_JOURNAL;
    if (!is_at_hand || (action != ACTION_MAP && action != ACTION_JOURNAL)) {
        return false;
    }
    overlay_t wanted = action == ACTION_MAP ? OVERLAY_MAP : OVERLAY_JOURNAL;
    stage_show_overlay(stage, stage->overlay == wanted ? OVERLAY_NONE : wanted);
    return true;
}

static void route_to_scene(app_t *app, const input_event_t *event)
{
    slot_t *slot = machine_top(app);
    bool is_captured = app->stage.is_capturing_key && event->kind == INPUT_KEY_DOWN;
    if (!is_captured) {
        bool is_taken = offer_to_controls(app, slot, event) ||
                        (!app->stage.is_capturing_key && take_escape_or_help(app, event)) ||
                        take_map_or_journal(app, event);
        // A scene that follows the pointer or holds a key must hear of these in any case.
        bool is_shared = event->kind == INPUT_POINTER_MOVE || event->kind == INPUT_POINTER_UP ||
                         event->kind == INPUT_KEY_UP || event->kind == INPUT_RELEASE_ALL;
        if (is_taken && !is_shared) {
            return;
        }
    }
    machine_send(app, slot, event);
}

static void release_all(app_t *app, const input_event_t *cause)
{
    input_event_t release = {.kind = INPUT_RELEASE_ALL, .time_us = cause->time_us};
    app->is_alt_held = false;
    route_to_scene(app, &release);
}

// A pause that only the loss of focus caused ends when the focus returns.
static void change_focus(app_t *app, const input_event_t *event)
{
    app->has_focus = event->kind == INPUT_FOCUS_GAINED;
    if (!app->has_focus) {
        release_all(app, event);
    }
    if (!app->has_focus && !app->overlay) {
        stage_show_overlay(&app->stage, OVERLAY_PAUSE);
        app->is_paused_by_focus = true;
    } else if (app->has_focus && app->is_paused_by_focus) {
        stage_show_overlay(&app->stage, OVERLAY_NONE);
        app->is_paused_by_focus = false;
    }
}

static bool toggles_full_screen(const app_t *app, const input_event_t *event)
{
    bool is_enter = is_key_down(event, KEY_ENTER) || is_key_down(event, KEY_PAD_ENTER);
    return is_key_down(event, KEY_F11) || (is_enter && app->is_alt_held);
}

// F12 can be bound like any other key, and is then that action's alone.
static bool takes_screenshot(const app_t *app, const input_event_t *event)
{
    return is_key_down(event, KEY_F12) && !app->stage.is_capturing_key &&
           settings_action_of(app->stage.settings, KEY_F12) == ACTION_COUNT;
}

static void handle_event(app_t *app, const input_event_t *event)
{
    bool is_key = event->kind == INPUT_KEY_DOWN || event->kind == INPUT_KEY_UP;
    if (is_key && (event->key == KEY_LEFT_ALT || event->key == KEY_RIGHT_ALT)) {
        app->is_alt_held = event->kind == INPUT_KEY_DOWN;
    }
    if (event->kind == INPUT_KEY_DOWN || event->kind == INPUT_POINTER_DOWN) {
        app->is_paused_by_focus = false;
    }
    if (event->kind == INPUT_CLOSE) {
        stage_quit(&app->stage);
    } else if (event->kind == INPUT_FOCUS_LOST || event->kind == INPUT_FOCUS_GAINED) {
        change_focus(app, event);
    } else if (event->kind == INPUT_RELEASE_ALL) {
        release_all(app, event);
    } else if (toggles_full_screen(app, event)) {
        app->stage.settings->full_screen = !app->stage.settings->full_screen;
    } else if (takes_screenshot(app, event)) {
        screenshot_take(app);
    } else {
        route_to_scene(app, event);
    }
}

void app_handle_input(app_t *app)
{
    for (int index = 0; index < app->queue_count; index++) {
        app->stage.since_tick_us = app->queue[index].since_tick_us;
        handle_event(app, &app->queue[index]);
        app->stage.since_tick_us = 0;
        machine_follow_up(app);
        if (app->stage.passes_event_on) {
            app->stage.passes_event_on = false;
            route_to_scene(app, &app->queue[index]);
            machine_follow_up(app);
        }
    }
    app->queue_count = 0;
}
