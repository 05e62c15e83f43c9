// Random input, to shake out what no planned test thought of.
#include "app/commands.h"

#include <string.h>

enum { LONGEST_PAUSE_TICKS = 60, OFF_SCREEN_MARGIN = 40, LONGEST_LOOK = 300 };

// Neither F11 nor Alt, which would change a setting.
static const scan_code_t KEYS[] = {
    KEY_W,       KEY_A,         KEY_S,         KEY_D,          KEY_E,      KEY_H,   KEY_Z,
    KEY_V,       KEY_T,         KEY_P,         KEY_F,          KEY_Q,      KEY_1,   KEY_1 + 1,
    KEY_1 + 2,   KEY_1 + 3,     KEY_0,         KEY_MINUS,      KEY_EQUALS, KEY_TAB, KEY_ENTER,
    KEY_SPACE,   KEY_ESCAPE,    KEY_F1,        KEY_LEFT,       KEY_RIGHT,  KEY_UP,  KEY_DOWN,
    KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_BACKSPACE, KEY_LEFT_SHIFT,
};

typedef enum {
    PRANK_TAP,
    PRANK_HOLD,
    PRANK_LET_GO,
    PRANK_CLICK,
    PRANK_DRAG,
    PRANK_MOVE,
    PRANK_WHEEL,
    PRANK_LOOK,
    PRANK_TYPE,
    PRANK_BLINK_FOCUS,
    PRANK_COUNT
} prank_t;

static void tap(script_t *script, scan_code_t key)
{
    script_send_key(script, INPUT_KEY_DOWN, key);
    script_send_key(script, INPUT_KEY_UP, key);
}

static void send_within(script_t *script, input_kind_t kind, rect_t area)
{
    int x = area.x + random_below(&script->monkey, area.width);
    int y = area.y + random_below(&script->monkey, area.height);
    script_send_pointer(script, INPUT_POINTER_MOVE, x, y);
    if (kind != INPUT_POINTER_MOVE) {
        script_send_pointer(script, kind, x, y);
    }
}

static void click_within(script_t *script, rect_t area)
{
    send_within(script, INPUT_POINTER_DOWN, area);
    script_send_pointer(script, INPUT_POINTER_UP, script->pointer_x, script->pointer_y);
}

// False if there is none.
static bool use_a_control(script_t *script)
{
    control_list_t list;
    remote_list_controls(script->app, &list);
    if (list.count == 0) {
        return false;
    }
    const control_t *control = &list.items[random_below(&script->monkey, list.count)];
    if (control->rect.width > 0 && control->rect.height > 0) {
        click_within(script, control->rect);
    } else {
        tap(script, control->key);
    }
    return true;
}

static void play_prank(script_t *script)
{
    static const rect_t ANYWHERE = {-OFF_SCREEN_MARGIN, -OFF_SCREEN_MARGIN,
                                    SCREEN_WIDTH + 2 * OFF_SCREEN_MARGIN,
                                    SCREEN_HEIGHT + 2 * OFF_SCREEN_MARGIN};
    random_t *random = &script->monkey;
    scan_code_t key = KEYS[random_below(random, COUNT_OF(KEYS))];
    input_event_t event = {.x = script->pointer_x, .y = script->pointer_y};
    switch ((prank_t)random_below(random, PRANK_COUNT)) {
    case PRANK_TAP:
        tap(script, key);
        break;
    case PRANK_HOLD:
        script_send_key(script, INPUT_KEY_DOWN, key);
        break;
    case PRANK_LET_GO:
        script_send(script, (input_event_t){.kind = INPUT_RELEASE_ALL});
        break;
    case PRANK_CLICK:
        click_within(script, ANYWHERE);
        break;
    case PRANK_DRAG: // The button stays down, so later moves carry on with it.
        send_within(script, INPUT_POINTER_DOWN, ANYWHERE);
        send_within(script, INPUT_POINTER_MOVE, ANYWHERE);
        break;
    case PRANK_MOVE:
        send_within(script, INPUT_POINTER_MOVE, ANYWHERE);
        break;
    case PRANK_WHEEL:
        event.kind = INPUT_WHEEL;
        event.notches = random_below(random, 2) ? 1 : -1;
        script_send(script, event);
        break;
    case PRANK_LOOK:
        event.kind = INPUT_LOOK;
        event.x = random_between(random, -LONGEST_LOOK, LONGEST_LOOK);
        event.y = random_between(random, -LONGEST_LOOK, LONGEST_LOOK);
        script_send(script, event);
        break;
    case PRANK_TYPE:
        event.kind = INPUT_TEXT;
        event.character = random_between(random, ' ', '~');
        script_send(script, event);
        break;
    default:
        script_send(script, (input_event_t){.kind = INPUT_FOCUS_LOST});
        script_send(script, (input_event_t){.kind = INPUT_FOCUS_GAINED});
    }
}

// The pause menu holds the settings and Quit, so it is closed untouched. STEP_DONE once at home.
static step_t return_home(script_t *script, bool is_finishing)
{
    const stage_t *stage = app_stage(script->app);
    const char *home = script->progress.home;
    bool is_home = strcmp(stage->scene_id, home) == 0;
    bool must_close =
        stage->overlay == OVERLAY_PAUSE || (stage->overlay != OVERLAY_NONE && is_finishing);
    if (must_close || (!is_home && !remote_is_in_hall(script->app))) {
        remote_step_out(script->app);
        return STEP_WAIT;
    }
    if (is_home) {
        return STEP_DONE;
    }
    if (script->progress.is_underway) {
        tap(script, stage->settings->keys[ACTION_USE]);
    } else if (!remote_stand_at(script->app, home, &script->problem)) {
        return STEP_FAILED;
    }
    script->progress.is_underway = !script->progress.is_underway;
    return STEP_WAIT;
}

step_t step_monkey(script_t *script, const command_t *command)
{
    progress_t *progress = &script->progress;
    if (progress->ticks == 0) {
        remote_skip_opening(script->app); // It would create and delete profiles there.
        progress->home = app_stage(script->app)->scene_id;
        script_send(script, (input_event_t){.kind = INPUT_RELEASE_ALL}); // Alt may be down.
    }
    if (progress->pause_ticks > 0) {
        progress->pause_ticks--;
        return STEP_WAIT;
    }
    if (progress->ticks - progress->ticks_at_mark > PATIENCE_TICKS) {
        return script_fail(script, "the monkey could not get back to %s", progress->home);
    }
    bool is_finishing = progress->count == command->numbers[0];
    step_t homing = return_home(script, is_finishing);
    if (homing != STEP_DONE) {
        return homing;
    }
    if (is_finishing) {
        script_send(script, (input_event_t){.kind = INPUT_RELEASE_ALL});
        return STEP_DONE;
    }
    if (progress->count++ % 2 != 0 || !use_a_control(script)) {
        play_prank(script);
    }
    progress->pause_ticks = random_below(&script->monkey, LONGEST_PAUSE_TICKS);
    progress->ticks_at_mark = progress->ticks;
    return STEP_WAIT;
}
