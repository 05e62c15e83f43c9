// Watching the show from the best table: applause, requests and flowers. Chips go at the order.
#include "scenes/cabaret/cabaret_scene.h"

#include "scenes/cabaret/show.h"
#include "scenes/hands/hand.h"
#include "scenes/journal/events.h"
#include "ui/bubbles.h"
#include "ui/ui.h"
#include "world/cast/applause.h"

#include <stdio.h>

#define PLUMES_HEIGHT MILLIMETRES(2250)
#define BESIDE_COMPERE ((vector_t){MILLIMETRES(560), MILLIMETRES(2200), MILLIMETRES(-280)})

enum { REQUEST_PRICE = 50, FLOWERS_PRICE = 100 };
enum { MOVE_APPLAUD, MOVE_MENU, MOVE_REQUEST, MOVE_FLOWERS, MOVE_VIEW, MOVE_LEAVE };
enum { CLAP_MS = 240, CLAPS_A_PRESS = 4, CLAPS_TO_ROUSE = 7, HANDS_RISE_MS = 200 };
enum { HANDS_Y = 400, HANDS_APART = 62, HANDS_TOUCH = 10 };
enum { THANKS_MS = 4800, VIEW_MS = 700, JOKES_A_NUMBER = 3 };
enum { BUTTON_HEIGHT = 32, BUTTON_GAP = 6, BUTTON_Y = SCREEN_HEIGHT - 10 - BUTTON_HEIGHT };
enum { MENU_WIDTH = 330, MENU_TITLE = 46, MENU_PITCH = BUTTON_HEIGHT + BUTTON_GAP };
enum { MENU_HEIGHT = MENU_TITLE + NUMBER_COUNT * MENU_PITCH + 10, MENU_X = 230 };
enum { MENU_Y = BUTTON_Y - BUTTON_GAP - MENU_HEIGHT };
enum { BUBBLE_WIDTH = 290, NAME_HEIGHT = 20, TITLE_HEIGHT = 36 };

typedef struct {
    const gesture_t *hand;
    bool has_menu, is_close;
    int clapped_ms, clapping_until_ms; // Since the hands began to rise.
    int thanks_ms;                     // Left of the dancer's line.
    int claps, requests, bouquets;
} cabaret_t;

static const char *text_of(const stage_t *stage, const char *subject, const char *kind, int variant)
{
    char key[CONTROL_LABEL_CAPACITY];
    snprintf(key, sizeof key, variant > 0 ? "cabaret.%s.%s.%d" : "cabaret.%s.%s", subject, kind,
             variant);
    return strings_get(stage->strings, key);
}

static void enter(void *state, stage_t *stage)
{
    cabaret_t *cabaret = state;
    world_open_closeup(stage->world, CABARET_ID, strings_language(stage->strings));
    show_open(stage->ambient, stage);
    cabaret->hand = gesture_load(stage->assets, "clap");
    cabaret->has_menu = cabaret->is_close = false;
    cabaret->clapped_ms = cabaret->clapping_until_ms = cabaret->thanks_ms = 0;
}

static void tick(void *state, stage_t *stage)
{
    cabaret_t *cabaret = state;
    cabaret->thanks_ms = max_int(cabaret->thanks_ms - TICK_MS, 0);
    if (cabaret->clapping_until_ms == 0) {
        return;
    }
    cabaret->clapped_ms += TICK_MS;
    if (cabaret->clapped_ms >= cabaret->clapping_until_ms + HANDS_RISE_MS) {
        cabaret->clapped_ms = cabaret->clapping_until_ms = 0;
    } else if (cabaret->clapped_ms % CLAP_MS == 0) {
        cabaret->claps++;
        mixer_play(stage->mixer, "cabaret_clap");
        if (cabaret->clapped_ms == CLAPS_TO_ROUSE * CLAP_MS) {
            show_rouse(stage->ambient, stage);
        }
    }
}

static refusal_t request_refusal(const stage_t *stage, int number)
{
    const show_t *show = stage->ambient;
    if (show->requested != NO_NUMBER ||
        (show->is_by_request && !show_has_dancers(show) && show->ms < show->sheet->last_chord_ms)) {
        return "cabaret.refuse.ordered";
    }
    if (show->sheet && show->number == number && show->ms < show->sheet->last_chord_ms) {
        return "cabaret.refuse.playing";
    }
    return stage->ledger->bank < REQUEST_PRICE ? "cabaret.refuse.chips" : NULL;
}

static refusal_t flowers_refusal(const cabaret_t *cabaret, const stage_t *stage)
{
    if (!show_has_dancers(stage->ambient)) {
        return "cabaret.refuse.curtain";
    }
    if (cabaret->thanks_ms > THANKS_MS / 2) {
        return "cabaret.refuse.wait";
    }
    return stage->ledger->bank < FLOWERS_PRICE ? "cabaret.refuse.chips" : NULL;
}

static void list_menu(const stage_t *stage, control_list_t *list)
{
    for (int number = 0; number < NUMBER_COUNT; number++) {
        char id[CONTROL_ID_CAPACITY];
        snprintf(id, sizeof id, "cabaret.%s", SHOW_NUMBERS[number]);
        rect_t row = {MENU_X + UI_MARGIN, MENU_Y + MENU_TITLE + number * MENU_PITCH,
                      MENU_WIDTH - 2 * UI_MARGIN, BUTTON_HEIGHT};
        control_t *control = control_add(list, id, MOVE_REQUEST, row,
                                         text_of(stage, SHOW_NUMBERS[number], "title", 0));
        control->argument = number;
        control->key = (scan_code_t)(KEY_1 + number);
        control->refusal = request_refusal(stage, number);
    }
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    static const struct {
        const char *id; // Also the key of its label.
        int action, width, price;
        scan_code_t key;
    } BUTTONS[] = {{"cabaret.applaud", MOVE_APPLAUD, 196, 0, KEY_SPACE},
                   {"cabaret.request", MOVE_MENU, 160, REQUEST_PRICE, KEY_R},
                   {"cabaret.flowers", MOVE_FLOWERS, 160, FLOWERS_PRICE, KEY_F},
                   {"cabaret.closer", MOVE_VIEW, 116, 0, KEY_V},
                   {"cabaret.leave", MOVE_LEAVE, 124, 0, KEY_ESCAPE}};
    const cabaret_t *cabaret = state;
    int x = (SCREEN_WIDTH - (COUNT_OF(BUTTONS) - 1) * BUTTON_GAP) / 2;
    for (int index = 0; index < COUNT_OF(BUTTONS); index++) {
        x -= BUTTONS[index].width / 2;
    }
    for (int index = 0; index < COUNT_OF(BUTTONS); index++) {
        int action = BUTTONS[index].action;
        phrase_t label = STRINGS_FORMAT(stage->strings, BUTTONS[index].id,
                                        NUMBER_ARGUMENT("chips", BUTTONS[index].price));
        control_t *control =
            control_add(list, BUTTONS[index].id, action,
                        (rect_t){x, BUTTON_Y, BUTTONS[index].width, BUTTON_HEIGHT}, label.text);
        control->key = BUTTONS[index].key;
        control->style = action == MOVE_APPLAUD ? CONTROL_PRIMARY : CONTROL_BUTTON;
        control->selected = (action == MOVE_MENU && cabaret->has_menu) ||
                            (action == MOVE_VIEW && cabaret->is_close);
        control->refusal = action == MOVE_FLOWERS ? flowers_refusal(cabaret, stage) : NULL;
        x += BUTTONS[index].width + BUTTON_GAP;
    }
    if (cabaret->has_menu) {
        list_menu(stage, list);
    }
}

static void step_out(void *state, stage_t *stage)
{
    cabaret_t *cabaret = state;
    if (!cabaret->has_menu) {
        stage_go(stage, HALL_SCENE_ID);
    }
    cabaret->has_menu = false;
}

static void applaud(cabaret_t *cabaret, stage_t *stage)
{
    if (cabaret->clapping_until_ms == 0 && show_has_dancers(stage->ambient)) {
        journal_count(stage, "cabaret.applause");
    }
    cabaret->clapping_until_ms = (cabaret->clapped_ms / CLAP_MS + CLAPS_A_PRESS) * CLAP_MS;
}

static void activate(void *state, stage_t *stage, const control_t *control)
{
    cabaret_t *cabaret = state;
    if (control->action == MOVE_APPLAUD) {
        applaud(cabaret, stage);
    } else if (control->action == MOVE_MENU) {
        cabaret->has_menu = !cabaret->has_menu;
    } else if (control->action == MOVE_VIEW) {
        cabaret->is_close = !cabaret->is_close;
        closeup_go_to(world_closeup(stage->world), cabaret->is_close ? "close" : "seat", VIEW_MS);
    } else if (control->action == MOVE_LEAVE) {
        step_out(cabaret, stage);
    } else if (control->action == MOVE_REQUEST && ledger_spend(stage->ledger, REQUEST_PRICE)) {
        cabaret->requests++;
        cabaret->has_menu = false;
        mixer_play(stage->mixer, "chips_slide");
        show_request(stage->ambient, stage, control->argument);
    } else if (control->action == MOVE_FLOWERS && ledger_spend(stage->ledger, FLOWERS_PRICE)) {
        cabaret->bouquets++;
        cabaret->thanks_ms = BOUQUET_FLIGHT_MS + THANKS_MS;
        show_throw_bouquet(stage->ambient, stage);
        journal_count(stage, "cabaret.applause");
    }
}

static void draw_hands(const cabaret_t *cabaret, canvas_t *canvas)
{
    if (cabaret->clapping_until_ms == 0) {
        return;
    }
    fixed_t reach = hand_reach(cabaret->clapped_ms, HANDS_RISE_MS,
                               cabaret->clapping_until_ms - HANDS_RISE_MS, HANDS_RISE_MS);
    angle_t swing = (angle_t)(ANGLE_HALF * (cabaret->clapped_ms % CLAP_MS) / CLAP_MS);
    int apart = HANDS_TOUCH + fixed_mul(HANDS_APART, fixed_sin(swing));
    for (int side = -1; side <= 1; side += 2) {
        hand_t hand =
            hand_on_screen(cabaret->hand, gesture_frame_at(cabaret->hand, apart, HANDS_APART),
                           SCREEN_WIDTH / 2 + side * apart, HANDS_Y + side * HANDS_TOUCH);
        hand.is_left = side < 0;
        hand_draw(hand_reaching(hand, reach), canvas);
    }
}

// The size of a spoken line under its speaker's name.
static rect_t line_box(const stage_t *stage, const char *name, const char *line)
{
    int width = max_int(ui_paragraph_width(stage->ui, FONT_BODY, BUBBLE_WIDTH, line),
                        ui_text_width(stage->ui, FONT_NAME, name));
    return (rect_t){0, 0, width,
                    NAME_HEIGHT + ui_paragraph_height(stage->ui, FONT_BODY, width, line)};
}

static void draw_line(const stage_t *stage, canvas_t *canvas, rect_t box, speaker_side_t side,
                      const char *name, const char *line)
{
    box = bubble_draw_behind(canvas, stage->notices, box, side);
    text_style_t style = PRINTED(FONT_NAME, INK_DARK, ALIGN_LEFT);
    ui_text(stage->ui, canvas, box.x, box.y + NAME_HEIGHT / 2, style, name);
    style.font = FONT_BODY;
    box.y += NAME_HEIGHT;
    ui_paragraph(stage->ui, canvas, box, style, line);
}

static void draw_announcement(const show_t *show, const stage_t *stage, canvas_t *canvas)
{
    const char *number = SHOW_NUMBERS[show->number];
    const char *name = text_of(stage, "compere", "name", 0);
    int joke = 1 + show->performances / NUMBER_COUNT % JOKES_A_NUMBER;
    const char *line = show->is_by_request ? text_of(stage, number, "dedication", 0)
                                           : text_of(stage, number, "joke", joke);
    screen_point_t beside = closeup_project(world_closeup(stage->world), BESIDE_COMPERE);
    rect_t box = line_box(stage, name, line);
    box.x = beside.x + UI_MARGIN;
    box.y = beside.y - box.height / 2;
    draw_line(stage, canvas, box, SPEAKER_LEFT, name, line);
}

// The words hang still, clear of the dance; only the arrow follows her.
static void draw_thanks(const show_t *show, const stage_t *stage, canvas_t *canvas)
{
    int dancer = show_bouquet_dancer(max_int(show->bouquets - 1, 0));
    const char *name = text_of(stage, "dancer", "name", 1 + dancer);
    const char *line = text_of(stage, "dancer", "thanks", 1 + dancer);
    rect_t box = line_box(stage, name, line);
    box.x = (SCREEN_WIDTH - box.width) / 2;
    box.y = UI_MARGIN + UI_MARGIN / 2;
    draw_line(stage, canvas, box, SPEAKER_UNSEEN, name, line);
    vector_t place;
    if (show_find_performer(show, dancer, &place)) {
        place.y += PLUMES_HEIGHT;
        screen_point_t top = closeup_project(world_closeup(stage->world), place);
        ui_arrow(canvas, top.x, max_int(top.y, box.y + box.height + 2 * UI_MARGIN));
    }
}

static void draw_lines(const cabaret_t *cabaret, const stage_t *stage, canvas_t *canvas)
{
    const show_t *show = stage->ambient;
    if (show_is_announcing(show)) {
        draw_announcement(show, stage, canvas);
    } else if (cabaret->thanks_ms > 0 && cabaret->thanks_ms < THANKS_MS && show_has_dancers(show)) {
        draw_thanks(show, stage, canvas);
    }
}

static void draw(const void *state, const stage_t *stage, canvas_t *canvas)
{
    const cabaret_t *cabaret = state;
    const show_t *show = stage->ambient;
    draw_hands(cabaret, canvas);
    if (stage->overlay != OVERLAY_NONE) {
        return;
    }
    if (world_glide_progress(stage->world) == FIXED_ONE) {
        draw_lines(cabaret, stage, canvas);
    }
    if (show_has_dancers(show)) {
        const char *title = text_of(stage, SHOW_NUMBERS[show->number], "title", 0);
        int width = ui_text_width(stage->ui, FONT_NAME, title) + 2 * UI_MARGIN;
        ui_panel(stage->ui, canvas, (rect_t){UI_MARGIN, UI_MARGIN, width, TITLE_HEIGHT});
        ui_text(stage->ui, canvas, 2 * UI_MARGIN, UI_MARGIN + TITLE_HEIGHT / 2,
                STYLE(FONT_NAME, INK_TEXT, ALIGN_LEFT), title);
    }
    int bank_width = ui_bank_width(stage->ui, stage->ledger->bank);
    ui_bank(stage->ui, canvas, SCREEN_WIDTH - UI_MARGIN - bank_width, UI_MARGIN, bank_width,
            stage->ledger->bank);
    if (cabaret->has_menu) {
        ui_panel(stage->ui, canvas, (rect_t){MENU_X, MENU_Y, MENU_WIDTH, MENU_HEIGHT});
        ui_text(stage->ui, canvas, MENU_X + MENU_WIDTH / 2, MENU_Y + MENU_TITLE / 2 + 3,
                STYLE(FONT_HEADING, INK_GOLD, ALIGN_CENTRE),
                strings_get(stage->strings, "cabaret.menu"));
    }
    control_list_t list = {.count = 0};
    list_controls(cabaret, stage, &list);
    ui_controls(stage->ui, canvas, &list, stage->tracker);
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    (void)state;
    help_set_title(page, strings_get(stage->strings, "cabaret.title"));
    help_add_paragraph(page, text_of(stage, "help", "show", 0));
    help_add_paragraph(page, STRINGS_FORMAT(stage->strings, "cabaret.help.prices",
                                            NUMBER_ARGUMENT("request", REQUEST_PRICE),
                                            NUMBER_ARGUMENT("flowers", FLOWERS_PRICE))
                                 .text);
    help_add_key(page, KEY_SPACE, text_of(stage, "help", "applaud", 0));
    help_add_key(page, KEY_R, text_of(stage, "help", "request", 0));
    help_add_key(page, KEY_F, text_of(stage, "help", "flowers", 0));
    help_add_key(page, KEY_V, text_of(stage, "help", "closer", 0));
    help_add_key(page, KEY_ESCAPE, strings_get(stage->strings, "cabaret.leave"));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    const cabaret_t *cabaret = state;
    inspect_number(inspector, "cabaret.claps", cabaret->claps);
    inspect_number(inspector, "cabaret.requests", cabaret->requests);
    inspect_number(inspector, "cabaret.bouquets", cabaret->bouquets);
    inspect_number(inspector, "cabaret.ovations",
                   mixer_play_count(stage->mixer, "cabaret_ovation"));
    inspect_number(inspector, "cabaret.applauding", applause_count(world_cast(stage->world)));
    inspect_state(inspector, "menu", cabaret->has_menu);
}

const scene_t cabaret_scene = {
    .state_size = sizeof(cabaret_t),
    .enter = enter,
    .tick = tick,
    .draw = draw,
    .list_controls = list_controls,
    .activate = activate,
    .step_out = step_out,
    .help = help,
    .inspect = inspect,
};
