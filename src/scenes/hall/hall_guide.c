// Lays out the hall's key hints and help.
#include "scenes/hall/hall_guide.h"

#include "ui/ui.h"

enum { WALKING_TICKS_TO_LEARN = 6 * TICKS_PER_SECOND, LEAVING_TICKS = 300 / TICK_MS };
enum { SCREEN_MARGIN = 16, PLATE_HEIGHT = 72, REMINDER_HEIGHT = 40, REMINDER_MARGIN = 12 };
enum { KEY_GAP = 2, LABEL_GAP = 6, HINT_GAP = 16 };

// Some keys and what they do.
typedef struct {
    const char *label_key;
    int key_count;
    scan_code_t keys[HELP_MOST_KEYCAPS];
} hint_t;

enum { HINT_WALK, HINT_TURN, HINT_RUN, HINT_LOOK, HINT_USE, HINT_HELP, HINT_MENU, HINT_COUNT };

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
        [HINT_HELP] = {"hall.key.help", 1, {KEY_F1}},
        [HINT_MENU] = {"hall.key.menu", 1, {KEY_ESCAPE}},
    };
    return hints[kind];
}

// Draws hints first to last in a line, or only measures them when there is no canvas.
static int lay_out_hints(const stage_t *stage, canvas_t *canvas, int left, int y, int first,
                         int last)
{
    int x = left;
    for (int kind = first; kind <= last; kind++) {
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

void hall_guide_tick(hall_guide_t *guide, bool is_walking)
{
    if (guide->walked_ticks < WALKING_TICKS_TO_LEARN) {
        guide->walked_ticks += is_walking;
    } else if (guide->leaving_ticks < LEAVING_TICKS) {
        guide->leaving_ticks++;
    }
}

void hall_guide_dismiss(hall_guide_t *guide)
{
    *guide = (hall_guide_t){WALKING_TICKS_TO_LEARN, LEAVING_TICKS};
}

void hall_guide_draw(const hall_guide_t *guide, const stage_t *stage, canvas_t *canvas)
{
    if (guide->leaving_ticks == LEAVING_TICKS) {
        return;
    }
    const char *goal = strings_get(stage->strings, "hall.goal");
    int hints_width = lay_out_hints(stage, NULL, 0, 0, HINT_WALK, HINT_RUN);
    int width = max_int(hints_width, ui_text_width(stage->ui, FONT_NAME, goal)) + 2 * UI_MARGIN + 8;
    int sunk = fixed_mul(fixed_smoothstep(guide->leaving_ticks, LEAVING_TICKS),
                         PLATE_HEIGHT + 2 * SCREEN_MARGIN);
    int top = SCREEN_HEIGHT - SCREEN_MARGIN - PLATE_HEIGHT + sunk;
    ui_panel(stage->ui, canvas, (rect_t){(SCREEN_WIDTH - width) / 2, top, width, PLATE_HEIGHT});
    ui_text(stage->ui, canvas, SCREEN_WIDTH / 2, top + 22, STYLE(FONT_NAME, INK_TEXT, ALIGN_CENTRE),
            goal);
    lay_out_hints(stage, canvas, (SCREEN_WIDTH - hints_width) / 2, top + 48, HINT_WALK, HINT_RUN);
}

void hall_guide_draw_reminder(const stage_t *stage, canvas_t *canvas)
{
    int width = lay_out_hints(stage, NULL, 0, 0, HINT_HELP, HINT_MENU);
    rect_t plate = {.width = width + 2 * REMINDER_MARGIN, .height = REMINDER_HEIGHT};
    plate.x = SCREEN_WIDTH - SCREEN_MARGIN - plate.width;
    plate.y = SCREEN_HEIGHT - SCREEN_MARGIN - plate.height;
    ui_panel(stage->ui, canvas, plate);
    lay_out_hints(stage, canvas, plate.x + REMINDER_MARGIN, plate.y + plate.height / 2, HINT_HELP,
                  HINT_MENU);
}

void hall_guide_fill_help(const stage_t *stage, help_page_t *page)
{
    static const char *const PARAGRAPHS[] = {"hall.help.welcome", "hall.help.games",
                                             "hall.help.people", "hall.help.saving",
                                             "hall.help.touchpad"};
    help_set_title(page, strings_get(stage->strings, "hall.help.title"));
    for (int index = 0; index < COUNT_OF(PARAGRAPHS); index++) {
        help_add_paragraph(page, strings_get(stage->strings, PARAGRAPHS[index]));
    }
    help_add_key(page, KEY_NONE, strings_get(stage->strings, "hall.key.mouse"));
    for (int kind = 0; kind < HINT_COUNT; kind++) {
        hint_t hint = hint_for(kind, stage->settings);
        help_key_t *row = help_add_key(page, KEY_NONE, strings_get(stage->strings, hint.label_key));
        for (int key = 0; key < hint.key_count; key++) {
            row->keys[key] = hint.keys[key];
        }
    }
    help_add_key(page, KEY_F11, strings_get(stage->strings, "hall.key.full_screen"));
}
