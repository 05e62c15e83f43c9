// What the pause menu's pages share.
#ifndef SCENES_PAUSE_PAUSE_MENU_H
#define SCENES_PAUSE_PAUSE_MENU_H
#include "scenes/scene.h"
#include "ui/board.h"

enum { PAUSE_LEFT = BOARD_LEFT + BOARD_INSET, PAUSE_WIDTH = 388, PAUSE_HEADING_HEIGHT = 24 };

typedef enum { PAGE_MAIN, PAGE_SETTINGS, PAGE_CONTROLS, PAGE_COMFORT, PAGE_COUNT } page_t;

typedef enum {
    OPTION_MASTER_VOLUME,
    OPTION_EFFECTS_VOLUME,
    OPTION_MUSIC_VOLUME,
    OPTION_BRIGHTNESS,
    OPTION_FIELD_OF_VIEW,
    OPTION_HEAD_BOB,
    OPTION_FOUR_COLOURS,
    OPTION_FULL_SCREEN,
    OPTION_SENSITIVITY,
    OPTION_INVERTED_LOOK,
    OPTION_REDUCED_FLASHING,
    OPTION_REDUCED_MOTION,
    OPTION_GUN_GAMES,
    OPTION_COUNT
} option_t;

// A control's action. PAUSE_OPTION is the first of a run, one for each option_t.
enum {
    PAUSE_BACK,
    PAUSE_OPEN_PAGE,
    PAUSE_HELP,
    PAUSE_JOURNAL,
    PAUSE_QUIT,
    PAUSE_RESET,
    PAUSE_LANGUAGE,
    PAUSE_BIND,
    PAUSE_FRAME_CAP,
    PAUSE_OPTION
};

// What the line under the key bindings says.
typedef enum { BINDING_HINT, BINDING_WAITING, BINDING_RESERVED, BINDING_SWAPPED } binding_news_t;

typedef struct {
    board_t board;
    const animation_t *crest, *toggle;
    page_t page;
    binding_news_t news;
    action_t rebound;   // The action that is waiting for a key, or was given one last.
    action_t displaced; // After a swap, the action that lost its key.
} pause_t;

// Each page lists its controls, and draws what ui_controls does not.
void pause_main_list(const pause_t *pause, const stage_t *stage, control_list_t *list);
void pause_main_draw(const pause_t *pause, const stage_t *stage, const control_list_t *list,
                     canvas_t *canvas);
void pause_settings_list(const pause_t *pause, const stage_t *stage, control_list_t *list);
void pause_settings_draw(const pause_t *pause, const stage_t *stage, const control_list_t *list,
                         canvas_t *canvas);
void pause_keys_list(const pause_t *pause, const stage_t *stage, control_list_t *list);
void pause_keys_draw(const pause_t *pause, const stage_t *stage, const control_list_t *list,
                     canvas_t *canvas);
void pause_comfort_list(const pause_t *pause, const stage_t *stage, control_list_t *list);
void pause_comfort_draw(const pause_t *pause, const stage_t *stage, const control_list_t *list,
                        canvas_t *canvas);

// Rebinding: waits for a key, takes it, or gives up.
void pause_keys_ask(pause_t *pause, stage_t *stage, action_t action);
void pause_keys_answer(pause_t *pause, stage_t *stage, scan_code_t key);
void pause_keys_cancel(pause_t *pause, stage_t *stage);

// A row with a slider or a switch. Its label has OPTION_LABEL_WIDTH.
enum { OPTION_HEIGHT = 31, OPTION_LABEL_WIDTH = 156 };
void pause_option_add(const stage_t *stage, control_list_t *list, option_t option, int top);
// Draws the rows of all the options in the list.
void pause_options_draw(const pause_t *pause, const stage_t *stage, const control_list_t *list,
                        canvas_t *canvas);
int pause_option_get(const settings_t *settings, option_t option);
void pause_option_set(settings_t *settings, option_t option, int value);

// Whether the pointer or the focus is on a control.
bool pause_is_lit(const stage_t *stage, const control_t *control);
void pause_heading(const stage_t *stage, canvas_t *canvas, int top, const char *key);
// A control whose ID is also the key of its label.
control_t *pause_add(const stage_t *stage, control_list_t *list, const char *id, int action,
                     rect_t rect);
#endif
