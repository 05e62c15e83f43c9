// The pause menu's page of what a player may want to be spared.
#include "scenes/pause/pause_menu.h"

enum { SWITCH_COUNT = OPTION_COUNT - OPTION_REDUCED_FLASHING };
enum { NOTE_INDENT = 10, NOTE_HEIGHT = 52, STRIDE = OPTION_HEIGHT + NOTE_HEIGHT };
enum { SWITCHES_TOP = BOARD_TOP + 6, CAP_TOP = SWITCHES_TOP + SWITCH_COUNT * STRIDE };
enum { CAP_BUTTONS_TOP = CAP_TOP + PAUSE_HEADING_HEIGHT + 4, CAP_BUTTON_HEIGHT = 32 };

static void add_frame_caps(const stage_t *stage, control_list_t *list)
{
    static const struct {
        const char *id;
        int frames;
    } caps[] = {{"pause.frame_cap.30", 30},
                {"pause.frame_cap.60", 60},
                {"pause.frame_cap.120", 120},
                {"pause.frame_cap.off", FRAME_CAP_NONE}};
    enum { GAP = 8, CAP_STRIDE = (PAUSE_WIDTH + GAP) / COUNT_OF(caps) };
    for (int at = 0; at < COUNT_OF(caps); at++) {
        rect_t rect = {PAUSE_LEFT + at * CAP_STRIDE, CAP_BUTTONS_TOP, CAP_STRIDE - GAP,
                       CAP_BUTTON_HEIGHT};
        control_t *control = pause_add(stage, list, caps[at].id, PAUSE_FRAME_CAP, rect);
        control->argument = caps[at].frames;
        control->selected = caps[at].frames == stage->settings->frame_cap;
    }
}

void pause_comfort_list(const pause_t *pause, const stage_t *stage, control_list_t *list)
{
    (void)pause;
    for (int row = 0; row < SWITCH_COUNT; row++) {
        pause_option_add(stage, list, (option_t)(OPTION_REDUCED_FLASHING + row),
                         SWITCHES_TOP + row * STRIDE);
    }
    add_frame_caps(stage, list);
}

static void draw_note(const stage_t *stage, canvas_t *canvas, int top, const char *key)
{
    rect_t box = {PAUSE_LEFT + NOTE_INDENT, top + 2, PAUSE_WIDTH - 2 * NOTE_INDENT, NOTE_HEIGHT};
    ui_paragraph(stage->ui, canvas, box, STYLE(FONT_SMALL, INK_SECONDARY, ALIGN_LEFT),
                 strings_get(stage->strings, key));
}

void pause_comfort_draw(const pause_t *pause, const stage_t *stage, const control_list_t *list,
                        canvas_t *canvas)
{
    static const char *const notes[SWITCH_COUNT] = {
        "pause.reduced_flashing.note", "pause.reduced_motion.note", "pause.gun_games.note"};
    pause_options_draw(pause, stage, list, canvas);
    for (int row = 0; row < SWITCH_COUNT; row++) {
        draw_note(stage, canvas, SWITCHES_TOP + row * STRIDE + OPTION_HEIGHT, notes[row]);
    }
    pause_heading(stage, canvas, CAP_TOP, "pause.heading.frame_cap");
    draw_note(stage, canvas, CAP_BUTTONS_TOP + CAP_BUTTON_HEIGHT + 4, "pause.frame_cap.note");
}
