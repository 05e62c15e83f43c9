// The pause menu's scene: turns its pages and carries out what their controls ask for.
#include "scenes/pause/pause.h"

#include <string.h>

#include "scenes/pause/pause_menu.h"

enum { ROOM_SHADE = 120, BOARD_RIGHT = PAUSE_LEFT + PAUSE_WIDTH + BOARD_INSET };

static const struct {
    const char *name, *title;
    option_t first_option, end_of_options; // Those that its reset restores.
    void (*list)(const pause_t *pause, const stage_t *stage, control_list_t *list);
    void (*draw)(const pause_t *pause, const stage_t *stage, const control_list_t *list,
                 canvas_t *canvas);
} pages[PAGE_COUNT] = {
    [PAGE_MAIN] = {"main", "pause.title", OPTION_COUNT, OPTION_COUNT, pause_main_list,
                   pause_main_draw},
    [PAGE_SETTINGS] = {"settings", "pause.settings", OPTION_MASTER_VOLUME, OPTION_FULL_SCREEN,
                       pause_settings_list, pause_settings_draw},
    [PAGE_CONTROLS] = {"controls", "pause.controls", OPTION_SENSITIVITY, OPTION_REDUCED_FLASHING,
                       pause_keys_list, pause_keys_draw},
    [PAGE_COMFORT] = {"comfort", "pause.comfort", OPTION_REDUCED_FLASHING, OPTION_COUNT,
                      pause_comfort_list, pause_comfort_draw},
};

control_t *pause_add(const stage_t *stage, control_list_t *list, const char *id, int action,
                     rect_t rect)
{
    return control_add(list, id, action, rect, strings_get(stage->strings, id));
}

bool pause_is_lit(const stage_t *stage, const control_t *control)
{
    control_look_t look = control_look(stage->tracker, control);
    return !stage->is_capturing_key && (look.hovered || look.focused);
}

void pause_heading(const stage_t *stage, canvas_t *canvas, int top, const char *key)
{
    board_heading(stage->ui, canvas, (rect_t){PAUSE_LEFT, top, PAUSE_WIDTH, PAUSE_HEADING_HEIGHT},
                  strings_get(stage->strings, key));
}

static void list_page(const pause_t *pause, const stage_t *stage, control_list_t *list)
{
    enum { INDENT = 14, GAP = 10, WIDTH = (PAUSE_WIDTH - GAP) / 2 - INDENT };
    list->is_menu = true;
    list->guards_double_click = true;
    pages[pause->page].list(pause, stage, list);
    if (pause->page != PAGE_MAIN) {
        rect_t rect = {PAUSE_LEFT + INDENT, BOARD_BUTTONS_TOP, WIDTH, BOARD_BUTTON_HEIGHT};
        control_t *back = pause_add(stage, list, "pause.back", PAUSE_BACK, rect);
        back->style = CONTROL_PRIMARY;
        back->key = KEY_ESCAPE;
        rect.x += WIDTH + GAP;
        pause_add(stage, list, "pause.reset", PAUSE_RESET, rect);
    }
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    // Any key may be the answer, Tab and Enter included, so no control may take it first.
    if (!stage->is_capturing_key) {
        list_page(state, stage, list);
    }
}

static void enter(void *state, stage_t *stage)
{
    pause_t *pause = state;
    *pause = (pause_t){.board = board_open(stage->ui, stage->assets, "interface/pause.anm")};
    pause->crest = asset_animation(stage->assets, "interface/crest.anm");
    pause->toggle = asset_animation(stage->assets, "interface/switch.anm");
}

static void exit_menu(void *state, stage_t *stage)
{
    pause_keys_cancel(state, stage);
    ui_sound(stage->ui, UI_SOUND_CLOSE);
}

static void step_out(void *state, stage_t *stage)
{
    pause_t *pause = state;
    if (stage->is_capturing_key) {
        pause_keys_cancel(pause, stage);
    } else if (pause->page != PAGE_MAIN) {
        pause->page = PAGE_MAIN;
    } else {
        stage_show_overlay(stage, OVERLAY_NONE);
    }
}

// The language and the full screen stay: a player who loses those is lost.
static void reset_page(const pause_t *pause, stage_t *stage)
{
    const settings_t defaults = settings_default();
    for (option_t option = pages[pause->page].first_option;
         option < pages[pause->page].end_of_options; option++) {
        pause_option_set(stage->settings, option, pause_option_get(&defaults, option));
    }
    if (pause->page == PAGE_CONTROLS) {
        memcpy(stage->settings->keys, defaults.keys, sizeof defaults.keys);
    } else if (pause->page == PAGE_COMFORT) {
        stage->settings->frame_cap = defaults.frame_cap;
    }
}

static void activate(void *state, stage_t *stage, const control_t *control)
{
    pause_t *pause = state;
    pause->news = BINDING_HINT;
    switch (control->action) {
    case PAUSE_BACK:
        step_out(pause, stage);
        break;
    case PAUSE_OPEN_PAGE:
        pause->page = (page_t)control->argument;
        break;
    case PAUSE_JOURNAL:
        stage_show_overlay(stage, OVERLAY_JOURNAL);
        break;
    case PAUSE_HELP:
        stage_show_overlay(stage, OVERLAY_HELP);
        break;
    case PAUSE_QUIT:
        stage_quit(stage);
        break;
    case PAUSE_RESET:
        reset_page(pause, stage);
        break;
    case PAUSE_LANGUAGE:
        stage->settings->language = (language_choice_t)control->argument;
        stage->language_override = LANGUAGE_CHOICE_SYSTEM; // The player outranks --lang.
        break;
    case PAUSE_FRAME_CAP:
        stage->settings->frame_cap = control->argument;
        break;
    case PAUSE_BIND:
        pause_keys_ask(pause, stage, (action_t)control->argument);
        break;
    default:
        pause_option_set(stage->settings, (option_t)(control->action - PAUSE_OPTION),
                         control->argument);
    }
}

static void input(void *state, stage_t *stage, const input_event_t *event)
{
    if (!stage->is_capturing_key) {
        return;
    }
    if (event->kind == INPUT_KEY_DOWN && event->key != KEY_ESCAPE) {
        pause_keys_answer(state, stage, event->key);
    } else if (event->kind == INPUT_KEY_DOWN || event->kind == INPUT_POINTER_DOWN ||
               event->kind == INPUT_RELEASE_ALL) {
        pause_keys_cancel(state, stage);
    }
}

static void tick(void *state, stage_t *stage)
{
    pause_t *pause = state;
    // Brightness and the field of view are judged by the room as it really looks.
    board_tick(&pause->board, pause->page == PAGE_SETTINGS ? 0 : ROOM_SHADE,
               stage->settings->reduced_flashing);
    if (stage->tracker->held_arrow != KEY_NONE) {
        control_list_t list = {0};
        control_t slider;
        list_controls(pause, stage, &list);
        if (control_tracker_repeats(stage->tracker, &list, &slider)) {
            activate(pause, stage, &slider);
            ui_sound(stage->ui, UI_SOUND_HOVER);
        }
    }
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const pause_t *pause = state;
    control_list_t list = {0};
    list_page(pause, stage, &list);
    board_draw(&pause->board, stage->ui, canvas,
               strings_get(stage->strings, pages[pause->page].title));
    pages[pause->page].draw(pause, stage, &list, canvas);
    const control_tracker_t idle = {0};
    ui_controls(stage->ui, canvas, &list, stage->is_capturing_key ? &idle : stage->tracker);
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    const pause_t *pause = state;
    bool is_open = stage->overlay == OVERLAY_PAUSE;
    inspect_word(inspector, "pause.page", is_open ? pages[pause->page].name : "none");
}

const scene_t pause_scene = {
    .state_size = sizeof(pause_t),
    .notice_lane = {BOARD_RIGHT, 0, SCREEN_WIDTH - BOARD_RIGHT, SCREEN_HEIGHT},
    .enter = enter,
    .exit = exit_menu,
    .tick = tick,
    .draw = draw,
    .list_controls = list_controls,
    .activate = activate,
    .input = input,
    .step_out = step_out,
    .inspect = inspect,
};
