// The help overlay's scene: its board, its buttons and the turning of its pages.
#include "scenes/help/help.h"

#include "scenes/help/help_columns.h"

#include <string.h>

enum { HELP_CLOSE, HELP_TURN };
enum { ROOM_SHADE = 220 }; // Only slivers show round the board, and they would distract.
enum { CLOSE_WIDTH = 200, TURN_WIDTH = 44, COUNTER_WIDTH = 80, TURN_LEFT = HELP_LEFT + 78 };

typedef struct {
    board_t board;
    help_art_t art;
    int page, page_count;
} help_t;

static void enter(void *state, stage_t *stage)
{
    help_t *help = state;
    *help = (help_t){.board = board_open(stage->ui, stage->assets, "interface/help.anm")};
    help->art.paper = asset_animation(stage->assets, "interface/paper.anm");
    help->art.tailpiece = asset_animation(stage->assets, "interface/tailpiece.anm");
    help->art.felt = asset_animation(stage->assets, "interface/felt.anm");
    help->art.mouse = asset_animation(stage->assets, "interface/mouse.anm");
    help->page_count = help_page_count(stage);
}

static void exit_help(void *state, stage_t *stage)
{
    (void)state;
    ui_sound(stage->ui, UI_SOUND_CLOSE);
}

static void tick(void *state, stage_t *stage)
{
    board_tick(&((help_t *)state)->board, ROOM_SHADE, stage->settings->reduced_flashing);
}

static void add_turn(const help_t *help, control_list_t *list, int direction)
{
    bool is_next = direction > 0;
    rect_t rect = {TURN_LEFT + is_next * (TURN_WIDTH + COUNTER_WIDTH), BOARD_BUTTONS_TOP,
                   TURN_WIDTH, BOARD_BUTTON_HEIGHT};
    control_t *turn = control_add(list, is_next ? "help.next" : "help.previous", HELP_TURN, rect,
                                  is_next ? "\xe2\x86\x92" : "\xe2\x86\x90");
    turn->argument = (help->page + help->page_count + direction) % help->page_count;
    turn->key = is_next ? KEY_RIGHT : KEY_LEFT;
    turn->other_key = is_next ? KEY_PAGE_DOWN : KEY_PAGE_UP;
    turn->hides_key = true;
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    const help_t *help = state;
    list->is_menu = true;
    rect_t rect = {(SCREEN_WIDTH - CLOSE_WIDTH) / 2, BOARD_BUTTONS_TOP, CLOSE_WIDTH,
                   BOARD_BUTTON_HEIGHT};
    control_t *close = control_add(list, "help.close", HELP_CLOSE, rect,
                                   strings_get(stage->strings, "ui.help.close"));
    close->style = CONTROL_PRIMARY;
    close->key = KEY_ESCAPE;
    close->other_key = KEY_F1;
    if (help->page_count > 1) {
        add_turn(help, list, -1);
        add_turn(help, list, 1);
    }
}

static void step_out(void *state, stage_t *stage)
{
    (void)state;
    stage_show_overlay(stage, OVERLAY_NONE);
}

static void activate(void *state, stage_t *stage, const control_t *control)
{
    help_t *help = state;
    if (control->action == HELP_TURN) {
        help->page = control->argument;
    } else {
        step_out(help, stage);
    }
}

static void input(void *state, stage_t *stage, const input_event_t *event)
{
    (void)stage;
    help_t *help = state;
    if (event->kind == INPUT_WHEEL) {
        int turns = -clamp_int(event->notches, -1, 1);
        help->page = clamp_int(help->page + turns, 0, help->page_count - 1);
    }
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const help_t *help = state;
    board_draw(&help->board, stage->ui, canvas, stage->help_page->title);
    help_draw_columns(&help->art, stage, help->page, canvas);
    if (help->page_count > 1) {
        phrase_t counter =
            STRINGS_FORMAT(stage->strings, "ui.help.page", NUMBER_ARGUMENT("page", help->page + 1),
                           NUMBER_ARGUMENT("pages", help->page_count));
        rect_t box = {TURN_LEFT + TURN_WIDTH, BOARD_BUTTONS_TOP, COUNTER_WIDTH,
                      BOARD_BUTTON_HEIGHT};
        ui_text_in(stage->ui, canvas, box, STYLE(FONT_BODY, INK_TEXT, ALIGN_CENTRE), counter.text);
    }
    control_list_t list = {0};
    list_controls(help, stage, &list);
    ui_controls(stage->ui, canvas, &list, stage->tracker);
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    const help_t *help = state;
    bool is_open = stage->overlay == OVERLAY_HELP;
    inspect_number(inspector, "help.page", is_open ? help->page + 1 : 0);
    inspect_number(inspector, "help.pages", is_open ? help->page_count : 0);
    const char *last_line = strrchr(stage->help_page->return_line, '\n');
    inspect_word(inspector, "help.return", is_open && last_line ? last_line + 1 : "none");
}

const scene_t help_scene = {
    .notice_lane = {0, BOARD_TOP - UI_MARGIN, SCREEN_WIDTH, BOARD_BOTTOM - BOARD_TOP},
    .state_size = sizeof(help_t),
    .enter = enter,
    .exit = exit_help,
    .tick = tick,
    .draw = draw,
    .list_controls = list_controls,
    .activate = activate,
    .input = input,
    .step_out = step_out,
    .inspect = inspect,
};
