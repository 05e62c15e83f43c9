// The settings that are a slider or a switch, and the rows that show them.
#include "scenes/pause/pause_menu.h"

enum { LABEL_INDENT = 10, VALUE_WIDTH = 58, SLIDER_HEIGHT = 24, ROW_GAP = 3 };
enum { SWITCH_LABEL_WIDTH = 260 };

// A switch has no step. The ID is also the key of the label.
static const struct {
    const char *id;
    size_t offset; // In settings_t: of an int for a slider, of a bool for a switch.
    int lowest, highest, step;
    const char *unit;
} options[OPTION_COUNT] = {
    [OPTION_MASTER_VOLUME] = {"pause.master_volume", offsetof(settings_t, master_volume), 0,
                              VOLUME_HIGHEST, 5, "pause.percent"},
    [OPTION_EFFECTS_VOLUME] = {"pause.effects_volume", offsetof(settings_t, effects_volume), 0,
                               VOLUME_HIGHEST, 5, "pause.percent"},
    [OPTION_MUSIC_VOLUME] = {"pause.music_volume", offsetof(settings_t, music_volume), 0,
                             VOLUME_HIGHEST, 5, "pause.percent"},
    [OPTION_BRIGHTNESS] = {"pause.brightness", offsetof(settings_t, brightness_percent),
                           BRIGHTNESS_LOWEST, BRIGHTNESS_HIGHEST, 5, "pause.percent"},
    [OPTION_FIELD_OF_VIEW] = {"pause.field_of_view", offsetof(settings_t, field_of_view_degrees),
                              FIELD_OF_VIEW_LOWEST, FIELD_OF_VIEW_HIGHEST, 2, "pause.degrees"},
    [OPTION_HEAD_BOB] = {.id = "pause.head_bob", .offset = offsetof(settings_t, head_bob)},
    [OPTION_FOUR_COLOURS] = {.id = "pause.four_colours",
                             .offset = offsetof(settings_t, four_colour_deck)},
    [OPTION_FULL_SCREEN] = {.id = "pause.full_screen", .offset = offsetof(settings_t, full_screen)},
    [OPTION_SENSITIVITY] = {"pause.sensitivity", offsetof(settings_t, sensitivity_percent),
                            SENSITIVITY_LOWEST, SENSITIVITY_HIGHEST, 10, "pause.percent"},
    [OPTION_INVERTED_LOOK] = {.id = "pause.inverted_look",
                              .offset = offsetof(settings_t, inverted_look)},
    [OPTION_REDUCED_FLASHING] = {.id = "pause.reduced_flashing",
                                 .offset = offsetof(settings_t, reduced_flashing)},
    [OPTION_REDUCED_MOTION] = {.id = "pause.reduced_motion",
                               .offset = offsetof(settings_t, reduced_motion)},
    [OPTION_GUN_GAMES] = {.id = "pause.gun_games", .offset = offsetof(settings_t, gun_games)},
};

static bool is_switch(option_t option)
{
    return options[option].step == 0;
}

int pause_option_get(const settings_t *settings, option_t option)
{
    const void *field = (const char *)settings + options[option].offset;
    return is_switch(option) ? *(const bool *)field : *(const int *)field;
}

void pause_option_set(settings_t *settings, option_t option, int value)
{
    void *field = (char *)settings + options[option].offset;
    if (is_switch(option)) {
        *(bool *)field = value != 0;
    } else {
        *(int *)field = value;
    }
}

// The row that is centred on a control.
static rect_t row_around(rect_t rect)
{
    int height = OPTION_HEIGHT - ROW_GAP;
    return (rect_t){PAUSE_LEFT, rect.y + (rect.height - height) / 2, PAUSE_WIDTH, height};
}

void pause_option_add(const stage_t *stage, control_list_t *list, option_t option, int top)
{
    int indent = LABEL_INDENT + OPTION_LABEL_WIDTH;
    rect_t slider = {PAUSE_LEFT + indent, top + (OPTION_HEIGHT - SLIDER_HEIGHT) / 2,
                     PAUSE_WIDTH - indent - VALUE_WIDTH, SLIDER_HEIGHT};
    int value = pause_option_get(stage->settings, option);
    control_t *control =
        pause_add(stage, list, options[option].id, PAUSE_OPTION + (int)option, slider);
    if (is_switch(option)) {
        control->style = CONTROL_AREA;
        control->rect = row_around(slider);
        control->argument = !value; // What a press will make it.
        return;
    }
    control->style = CONTROL_SLIDER;
    control->argument = value;
    control->lowest = options[option].lowest;
    control->highest = options[option].highest;
    control->step = options[option].step;
}

static void draw_row(const pause_t *pause, const stage_t *stage, const control_t *control,
                     canvas_t *canvas)
{
    option_t option = (option_t)(control->action - PAUSE_OPTION);
    int value = pause_option_get(stage->settings, option);
    bool is_lit = pause_is_lit(stage, control);
    rect_t row = row_around(control->rect);
    int right = row.x + row.width - LABEL_INDENT;
    int y = row.y + row.height / 2;
    ui_well(stage->ui, canvas, row);
    rect_t label = {row.x + LABEL_INDENT, y,
                    is_switch(option) ? SWITCH_LABEL_WIDTH : OPTION_LABEL_WIDTH, 0};
    ui_text_in(stage->ui, canvas, label, STYLE(FONT_BODY, is_lit ? INK_GOLD : INK_TEXT, ALIGN_LEFT),
               control->label);

    text_style_t style = STYLE(FONT_BODY, value ? INK_BRASS : INK_SECONDARY, ALIGN_RIGHT);
    if (is_switch(option)) {
        image_t toggle = animation_frame(pause->toggle, 2 * value + is_lit);
        canvas_blit(canvas, toggle, row.x + row.width - VALUE_WIDTH - toggle.width,
                    y - toggle.height / 2);
        ui_text(stage->ui, canvas, right, y, style,
                strings_get(stage->strings, value ? "pause.on" : "pause.off"));
        return;
    }
    phrase_t amount =
        STRINGS_FORMAT(stage->strings, options[option].unit, NUMBER_ARGUMENT("value", value));
    ui_text(stage->ui, canvas, right, y, style, amount.text);
}

void pause_options_draw(const pause_t *pause, const stage_t *stage, const control_list_t *list,
                        canvas_t *canvas)
{
    for (int at = 0; at < list->count; at++) {
        if (list->items[at].action >= PAUSE_OPTION) {
            draw_row(pause, stage, &list->items[at], canvas);
        }
    }
}
