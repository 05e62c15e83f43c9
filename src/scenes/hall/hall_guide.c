// Lays out the hall's key hints and help.
#include "scenes/hall/hall_guide.h"

#include "ui/ui.h"

enum { REMINDER_HINTS = 4, REMINDER_HEIGHT = 66, REMINDER_PITCH = 25, REMINDER_MARGIN = 11 };
enum { KEY_GAP = 2, LABEL_GAP = 6, HINT_GAP = 16 };

// Some keys and what they do.
typedef struct {
    const char *label_key;
    int key_count;
    scan_code_t keys[HELP_MOST_KEYCAPS];
} hint_t;

static hint_t hint_for(int kind, const settings_t *settings)
{
    const scan_code_t *keys = settings->keys;
    const hint_t hints[HINT_COUNT] = {
        [HINT_WALK] = {"hall.key.walk",
                       4,
                       {keys[ACTION_FORWARD], keys[ACTION_LEFT], keys[ACTION_BACK],
                        keys[ACTION_RIGHT]}},
        [HINT_TURN] = {"hall.key.turn", 2, {keys[ACTION_TURN_LEFT], keys[ACTION_TURN_RIGHT]}},
        [HINT_RUN] = {"hall.key.run", 1, {keys[ACTION_RUN]}},
        [HINT_LOOK] = {"hall.key.look", 2, {keys[ACTION_LOOK_UP], keys[ACTION_LOOK_DOWN]}},
        [HINT_USE] = {"hall.key.use", 1, {keys[ACTION_USE]}},
        [HINT_MOUSE] = {"hall.key.mouse_or", 0, {KEY_NONE}},
        [HINT_MAP] = {"hall.key.map", 1, {keys[ACTION_MAP]}},
        [HINT_JOURNAL] = {"hall.key.journal", 1, {keys[ACTION_JOURNAL]}},
        [HINT_HELP] = {"hall.key.help", 1, {KEY_F1}},
        [HINT_MENU] = {"hall.key.menu", 1, {KEY_ESCAPE}},
    };
    return hints[kind];
}

int hall_guide_hints(const stage_t *stage, canvas_t *canvas, int left, int y, hint_kind_t first,
                     hint_kind_t last)
{
    int x = left;
    for (int kind = (int)first; kind <= (int)last; kind++) {
        hint_t hint = hint_for(kind, stage->settings);
        for (int key = 0; key < hint.key_count; key++) {
            x += KEY_GAP + (canvas ? ui_keycap(stage->ui, canvas, x, y, hint.keys[key])
                                   : ui_keycap_width(stage->ui, hint.keys[key]));
        }
        const char *label = strings_get(stage->strings, hint.label_key);
        x += LABEL_GAP - KEY_GAP;
        x += HINT_GAP + (canvas ? ui_text(stage->ui, canvas, x, y,
                                          STYLE(FONT_SMALL, INK_TEXT, ALIGN_LEFT), label)
                                : ui_text_width(stage->ui, FONT_SMALL, label));
    }
    return x - HINT_GAP - left;
}

// Two columns: the map over help, and the journal over the menu.
void hall_guide_draw_reminder(const stage_t *stage, canvas_t *canvas)
{
    int columns[2] = {0, 0};
    for (int at = 0; at < REMINDER_HINTS; at++) {
        hint_kind_t kind = (hint_kind_t)(HINT_MAP + at);
        columns[at % 2] = max_int(columns[at % 2], hall_guide_hints(stage, NULL, 0, 0, kind, kind));
    }
    rect_t plate = {.width = columns[0] + columns[1] + 3 * REMINDER_MARGIN,
                    .height = REMINDER_HEIGHT};
    plate.x = SCREEN_WIDTH - UI_MARGIN - plate.width;
    plate.y = SCREEN_HEIGHT - UI_MARGIN - plate.height;
    ui_panel(stage->ui, canvas, plate);
    for (int at = 0; at < REMINDER_HINTS; at++) {
        hint_kind_t kind = (hint_kind_t)(HINT_MAP + at);
        hall_guide_hints(
            stage, canvas, plate.x + REMINDER_MARGIN + at % 2 * (columns[0] + REMINDER_MARGIN),
            plate.y + (plate.height - REMINDER_PITCH) / 2 + at / 2 * REMINDER_PITCH, kind, kind);
    }
}

void hall_guide_fill_help(const stage_t *stage, help_page_t *page)
{
    static const char *const PARAGRAPHS[] = {"hall.help.welcome", "hall.help.games",
                                             "hall.help.people",  "hall.help.saving",
                                             "hall.help.glasses", "hall.help.touchpad"};
    help_set_title(page, strings_get(stage->strings, "hall.help.title"));
    for (int index = 0; index < COUNT_OF(PARAGRAPHS); index++) {
        help_add_paragraph(page, strings_get(stage->strings, PARAGRAPHS[index]));
    }
    help_add_key(page, KEY_NONE, strings_get(stage->strings, "hall.key.mouse"));
    for (int kind = HINT_TURN; kind < HINT_HELP; kind++) {
        hint_t hint = hint_for(kind, stage->settings);
        help_key_t *row = help_add_key(page, KEY_NONE, strings_get(stage->strings, hint.label_key));
        for (int key = 0; key < hint.key_count; key++) {
            row->keys[key] = hint.keys[key];
        }
    }
    help_add_key(page, KEY_F11, strings_get(stage->strings, "hall.key.full_screen"));
    help_add_key(page, KEY_F12, strings_get(stage->strings, "hall.key.screenshot"));
}
