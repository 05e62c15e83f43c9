// The pause menu's page of key bindings and mouse settings.
#include "scenes/pause/pause_menu.h"

#include <stdio.h>

enum { KEY_ROWS = ACTION_COUNT / 2, KEY_HEIGHT = 26, KEY_GAP = 2, COLUMN_GAP = 6 };
enum { LEFT_WIDTH = 180, RIGHT_WIDTH = PAUSE_WIDTH - COLUMN_GAP - LEFT_WIDTH };
enum { KEY_INDENT = 10, KEYCAP_INDENT = 5 };
enum {
    KEYS_TOP = BOARD_TOP - 4,
    NEWS_TOP = KEYS_TOP + PAUSE_HEADING_HEIGHT + KEY_ROWS * (KEY_HEIGHT + KEY_GAP),
    NEWS_HEIGHT = 40,
    MOUSE_TOP = NEWS_TOP + NEWS_HEIGHT,
    NOTE_TOP = MOUSE_TOP + PAUSE_HEADING_HEIGHT + 2 * OPTION_HEIGHT
};

// Down the left column, then down the right.
static const action_t order[ACTION_COUNT] = {ACTION_FORWARD,   ACTION_BACK,       ACTION_LEFT,
                                             ACTION_RIGHT,     ACTION_RUN,        ACTION_MAP,
                                             ACTION_TURN_LEFT, ACTION_TURN_RIGHT, ACTION_LOOK_UP,
                                             ACTION_LOOK_DOWN, ACTION_USE,        ACTION_JOURNAL};

typedef struct {
    char text[CONTROL_ID_CAPACITY];
} binding_id_t;

static binding_id_t id_of(action_t action)
{
    binding_id_t id;
    snprintf(id.text, sizeof id.text, "pause.key.%s", settings_action_name(action));
    return id;
}

void pause_keys_list(const pause_t *pause, const stage_t *stage, control_list_t *list)
{
    (void)pause;
    for (int at = 0; at < ACTION_COUNT; at++) {
        rect_t rect = {PAUSE_LEFT + at / KEY_ROWS * (LEFT_WIDTH + COLUMN_GAP),
                       KEYS_TOP + PAUSE_HEADING_HEIGHT + at % KEY_ROWS * (KEY_HEIGHT + KEY_GAP),
                       at < KEY_ROWS ? LEFT_WIDTH : RIGHT_WIDTH, KEY_HEIGHT};
        binding_id_t id = id_of(order[at]);
        control_t *control = pause_add(stage, list, id.text, PAUSE_BIND, rect);
        control->style = CONTROL_AREA;
        control->argument = (int)order[at];
    }
    int top = MOUSE_TOP + PAUSE_HEADING_HEIGHT;
    pause_option_add(stage, list, OPTION_SENSITIVITY, top);
    pause_option_add(stage, list, OPTION_INVERTED_LOOK, top + OPTION_HEIGHT);
}

void pause_keys_ask(pause_t *pause, stage_t *stage, action_t action)
{
    pause->rebound = action;
    pause->news = BINDING_WAITING;
    stage->is_capturing_key = true;
}

void pause_keys_cancel(pause_t *pause, stage_t *stage)
{
    pause->news = BINDING_HINT;
    stage->is_capturing_key = false;
}

void pause_keys_answer(pause_t *pause, stage_t *stage, scan_code_t key)
{
    settings_t *settings = stage->settings;
    action_t holder = settings_action_of(settings, key);
    bool swaps =
        holder != ACTION_COUNT && holder != pause->rebound && settings->keys[holder] == key;
    // Alt is far more likely to be the start of Alt+Tab or Alt+Enter than an answer.
    bool is_alt = key == KEY_LEFT_ALT || key == KEY_RIGHT_ALT;
    if (is_alt || !settings_bind(settings, pause->rebound, key)) {
        pause->news = BINDING_RESERVED;
        ui_sound(stage->ui, UI_SOUND_REFUSE);
        return;
    }
    stage->is_capturing_key = false;
    pause->news = swaps ? BINDING_SWAPPED : BINDING_HINT;
    pause->displaced = holder;
    ui_sound(stage->ui, UI_SOUND_PRESS);
}

static void draw_binding(const pause_t *pause, const stage_t *stage, const control_t *control,
                         canvas_t *canvas)
{
    const ui_t *ui = stage->ui;
    action_t action = (action_t)control->argument;
    rect_t rect = control->rect;
    int y = rect.y + rect.height / 2;
    int right = rect.x + rect.width - KEYCAP_INDENT;
    if (stage->is_capturing_key && action == pause->rebound) {
        control_t asking = {.rect = rect, .selected = true};
        snprintf(asking.label, sizeof asking.label, "%s",
                 strings_get(stage->strings, "pause.keys.asking"));
        ui_control(ui, canvas, &asking, (control_look_t){.focused = true});
        return;
    }
    ui_well(ui, canvas, rect);
    scan_code_t key = stage->settings->keys[action];
    int keycap_x = right - ui_keycap_width(ui, key);
    ui_keycap(ui, canvas, keycap_x, y, key);
    bool was_displaced = pause->news == BINDING_SWAPPED && action == pause->displaced;
    uint32_t ink = was_displaced || pause_is_lit(stage, control) ? INK_GOLD : INK_TEXT;
    rect_t label = {rect.x + KEY_INDENT, y, keycap_x - rect.x - KEY_INDENT - KEY_GAP, 0};
    ui_text_in(ui, canvas, label, STYLE(FONT_BODY, ink, ALIGN_LEFT), control->label);
}

// Text in the middle of a band across the page.
static void draw_remark(const stage_t *stage, canvas_t *canvas, int top, int bottom, uint32_t ink,
                        const char *text)
{
    int height = ui_paragraph_height(stage->ui, FONT_SMALL, PAUSE_WIDTH, text);
    rect_t box = {PAUSE_LEFT, (top + bottom - height) / 2, PAUSE_WIDTH, height};
    ui_paragraph(stage->ui, canvas, box, STYLE(FONT_SMALL, ink, ALIGN_CENTRE), text);
}

static void draw_news(const pause_t *pause, const stage_t *stage, canvas_t *canvas)
{
    static const struct {
        const char *key;
        uint32_t ink;
    } lines[] = {
        [BINDING_HINT] = {"pause.keys.hint", INK_SECONDARY},
        [BINDING_WAITING] = {"pause.keys.waiting", INK_TEXT},
        [BINDING_RESERVED] = {"pause.keys.reserved", INK_LOSS},
        [BINDING_SWAPPED] = {"pause.keys.swapped", INK_BRASS},
    };
    action_t action = pause->news == BINDING_SWAPPED ? pause->displaced : pause->rebound;
    binding_id_t id = id_of(action);
    key_caption_t key = ui_key_caption(stage->ui, stage->settings->keys[action]);
    phrase_t line = STRINGS_FORMAT(stage->strings, lines[pause->news].key,
                                   TEXT_ARGUMENT("action", strings_get(stage->strings, id.text)),
                                   TEXT_ARGUMENT("key", key.text));
    draw_remark(stage, canvas, NEWS_TOP, MOUSE_TOP, lines[pause->news].ink, line.text);
}

void pause_keys_draw(const pause_t *pause, const stage_t *stage, const control_list_t *list,
                     canvas_t *canvas)
{
    pause_heading(stage, canvas, KEYS_TOP, "pause.heading.keys");
    for (int at = 0; at < list->count; at++) {
        if (list->items[at].action == PAUSE_BIND) {
            draw_binding(pause, stage, &list->items[at], canvas);
        }
    }
    draw_news(pause, stage, canvas);
    pause_heading(stage, canvas, MOUSE_TOP, "pause.heading.mouse");
    pause_options_draw(pause, stage, list, canvas);

    key_caption_t left = ui_key_caption(stage->ui, stage->settings->keys[ACTION_TURN_LEFT]);
    key_caption_t right = ui_key_caption(stage->ui, stage->settings->keys[ACTION_TURN_RIGHT]);
    phrase_t note =
        STRINGS_FORMAT(stage->strings, "pause.touchpad", TEXT_ARGUMENT("left", left.text),
                       TEXT_ARGUMENT("right", right.text));
    draw_remark(stage, canvas, NOTE_TOP, BOARD_BUTTONS_TOP - KEY_GAP, INK_SECONDARY, note.text);
}
