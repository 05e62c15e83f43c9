// The pause menu's page of sound, picture and language.
#include "scenes/pause/pause_menu.h"

enum { SOUND_ROWS = OPTION_BRIGHTNESS - OPTION_MASTER_VOLUME };
enum { PICTURE_ROWS = OPTION_SENSITIVITY - OPTION_BRIGHTNESS };
enum {
    SECTION_GAP = 5,
    SOUND_TOP = BOARD_TOP - 4,
    PICTURE_TOP = SOUND_TOP + PAUSE_HEADING_HEIGHT + SOUND_ROWS * OPTION_HEIGHT + SECTION_GAP,
    LANGUAGE_TOP = PICTURE_TOP + PAUSE_HEADING_HEIGHT + PICTURE_ROWS * OPTION_HEIGHT + SECTION_GAP
};

static void add_section(const stage_t *stage, control_list_t *list, int top, int first, int count)
{
    for (int row = 0; row < count; row++) {
        pause_option_add(stage, list, (option_t)(first + row),
                         top + PAUSE_HEADING_HEIGHT + row * OPTION_HEIGHT);
    }
}

static void add_languages(const stage_t *stage, control_list_t *list)
{
    static const char *const ids[LANGUAGE_CHOICE_COUNT] = {
        [LANGUAGE_CHOICE_SYSTEM] = "pause.language.system",
        [LANGUAGE_CHOICE_RUSSIAN] = "pause.language.ru",
        [LANGUAGE_CHOICE_ENGLISH] = "pause.language.en",
    };
    enum { GAP = 8, HEIGHT = 32, STRIDE = (PAUSE_WIDTH + GAP) / LANGUAGE_CHOICE_COUNT };
    for (int choice = 0; choice < LANGUAGE_CHOICE_COUNT; choice++) {
        rect_t rect = {PAUSE_LEFT + choice * STRIDE, LANGUAGE_TOP + PAUSE_HEADING_HEIGHT + 2,
                       STRIDE - GAP, HEIGHT};
        control_t *control = pause_add(stage, list, ids[choice], PAUSE_LANGUAGE, rect);
        control->argument = choice;
        control->selected = choice == (int)stage_language_choice(stage);
    }
}

void pause_settings_list(const pause_t *pause, const stage_t *stage, control_list_t *list)
{
    (void)pause;
    add_section(stage, list, SOUND_TOP, OPTION_MASTER_VOLUME, SOUND_ROWS);
    add_section(stage, list, PICTURE_TOP, OPTION_BRIGHTNESS, PICTURE_ROWS);
    add_languages(stage, list);
}

void pause_settings_draw(const pause_t *pause, const stage_t *stage, const control_list_t *list,
                         canvas_t *canvas)
{
    pause_heading(stage, canvas, SOUND_TOP, "pause.heading.sound");
    pause_heading(stage, canvas, PICTURE_TOP, "pause.heading.picture");
    pause_heading(stage, canvas, LANGUAGE_TOP, "pause.heading.language");
    pause_options_draw(pause, stage, list, canvas);
}
