// The table's buttons, the cards and talismans as things to click, the keys and the help page.
#include "scenes/fortune/fortune.h"

#include "ui/ui.h"

#include <stdio.h>

enum { GAP = 6, MAIN_WIDTH = 190, MAIN_HEIGHT = 48, BUTTON_HEIGHT = 36, SLIM_HEIGHT = 24 };
enum { RIGHT = SCREEN_WIDTH - FORTUNE_EDGE, MAIN_TOP = FORTUNE_BAR_TOP + 2 };
enum { CARD_WIDTH = 34, CARD_HEIGHT = 56, NEST_WIDTH = 58, NEST_HEIGHT = 38, HELD_SIDE = 200 };

static rect_t rect_about(const fortune_t *fortune, vector_t point, int width, int height)
{
    screen_point_t at = closeup_project(fortune->closeup, point);
    return (rect_t){at.x - width / 2, at.y - height / 2, width, height};
}

// The strip that the next card in the fan leaves uncovered.
static rect_t fortune_card_rect(const fortune_t *fortune, int place)
{
    enum { COVERED = 10 };
    rect_t rect = rect_about(fortune, fortune->spread.cards[place].to.at, CARD_WIDTH, CARD_HEIGHT);
    rect.x -= COVERED;
    rect.width += place == OMEN_COUNT - 1 ? 2 * COVERED : 0;
    return rect;
}

rect_t fortune_nest_rect(const fortune_t *fortune, talisman_t talisman)
{
    vector_t nest = vector_add(closeup_spot(fortune->closeup, "case_open")->centre,
                               fortune_spot(fortune, "nest", talisman)->centre);
    return rect_about(fortune, nest, NEST_WIDTH, NEST_HEIGHT);
}

static control_t *add_area(control_list_t *list, const char *id, int action, int argument,
                           rect_t rect)
{
    control_t *area = control_add(list, id, action, rect, "");
    area->style = CONTROL_AREA;
    area->argument = argument;
    return area;
}

static control_t *add_button(const fortune_t *fortune, control_list_t *list, const char *id,
                             int action, rect_t rect, scan_code_t key)
{
    control_t *button =
        control_add(list, id, action, rect, strings_get(fortune->stage->strings, id));
    button->key = key;
    button->style = key == KEY_SPACE ? CONTROL_PRIMARY : CONTROL_BUTTON;
    return button;
}

static void list_fan(const fortune_t *fortune, control_list_t *list)
{
    for (int place = 0; place < OMEN_COUNT; place++) {
        char id[CONTROL_ID_CAPACITY];
        snprintf(id, sizeof id, "fortune.card%d", place + 1);
        if (!spread_is_picked(&fortune->spread, place)) {
            control_t *card =
                add_area(list, id, FORTUNE_PICK, place, fortune_card_rect(fortune, place));
            card->is_cell = true;
            card->key = place == fortune->spread.cursor ? KEY_ENTER : KEY_NONE;
        }
    }
}

static void list_case(const fortune_t *fortune, control_list_t *list)
{
    const showcase_t *showcase = &fortune->showcase;
    for (int talisman = 0; talisman < TALISMAN_COUNT; talisman++) {
        char id[CONTROL_ID_CAPACITY];
        snprintf(id, sizeof id, "fortune.%s", talisman_designs[talisman].id);
        add_area(list, id, FORTUNE_HOLD, talisman, fortune_nest_rect(fortune, (talisman_t)talisman))
            ->is_cell = true;
    }
    vector_t held = closeup_spot(fortune->closeup, "held")->centre;
    add_area(list, "fortune.held", FORTUNE_TURN, 0,
             rect_about(fortune, held, HELD_SIDE, HELD_SIDE));

    rect_t rect = {LABEL_X + UI_MARGIN, LABEL_Y + LABEL_HEIGHT - UI_MARGIN - BUTTON_HEIGHT,
                   LABEL_WIDTH - 2 * UI_MARGIN, BUTTON_HEIGHT};
    // Buy stays enabled without the chips, so that she can answer for herself.
    const char *id = showcase->worn == showcase->held     ? "fortune.take_off"
                     : showcase->is_owned[showcase->held] ? "fortune.wear"
                                                          : "fortune.buy";
    control_t *take = add_button(fortune, list, id, FORTUNE_TAKE, rect, KEY_ENTER);
    take->style = showcase->worn == showcase->held ? CONTROL_BUTTON : CONTROL_PRIMARY;
    bool is_selling = showcase->unsaved != TALISMAN_NONE ||
                      (showcase->sale_left_ms > 0 && showcase->sold == showcase->held);
    take->refusal = is_selling ? "fortune.refusal.busy" : NULL;

    rect = (rect_t){LABEL_X, MAIN_TOP + GAP, (LABEL_WIDTH - GAP) / 2, BUTTON_HEIGHT};
    add_button(fortune, list, "fortune.turn", FORTUNE_TURN, rect, KEY_R);
    rect.x += rect.width + GAP;
    add_button(fortune, list, "fortune.back", FORTUNE_BACK, rect, KEY_T)->other_key = KEY_BACKSPACE;
}

static void list_cards(const fortune_t *fortune, control_list_t *list)
{
    rect_t rect = {RIGHT - MAIN_WIDTH, MAIN_TOP, MAIN_WIDTH, MAIN_HEIGHT};
    if (fortune->step == FORTUNE_SHUFFLING || fortune->step == FORTUNE_PICKING) {
        control_t *any = add_button(fortune, list, "fortune.any", FORTUNE_PICK, rect, KEY_SPACE);
        any->argument = -1;
        any->refusal = fortune->step == FORTUNE_SHUFFLING ? "fortune.refusal.shuffling" : NULL;
    } else if (fortune->step == FORTUNE_READING && fortune->spread.lines_read < READING_LINES) {
        add_button(fortune, list, "fortune.go_on", FORTUNE_GO_ON, rect, KEY_SPACE)->other_key =
            KEY_ENTER;
    } else {
        add_button(fortune, list, "fortune.read", FORTUNE_READ, rect, KEY_SPACE);
        add_area(list, "fortune.talk", FORTUNE_CHAT, 0,
                 closeup_rect(fortune->closeup, closeup_spot(fortune->closeup, "teller")))
            ->key = KEY_E;
    }
    if (fortune->step == FORTUNE_PICKING) {
        list_fan(fortune, list);
    }
    rect = (rect_t){rect.x, MAIN_TOP - GAP - BUTTON_HEIGHT, MAIN_WIDTH, BUTTON_HEIGHT};
    add_button(fortune, list, "fortune.case", FORTUNE_OPEN_CASE, rect, KEY_T);
}

static void add_to_corner(const fortune_t *fortune, control_list_t *list, const char *id,
                          int action, scan_code_t key, int *right)
{
    control_t *button =
        add_button(fortune, list, id, action, (rect_t){0, FORTUNE_EDGE, 0, SLIM_HEIGHT}, key);
    button->rect.width = ui_button_width(fortune->stage->ui, button) + GAP;
    button->rect.x = *right - button->rect.width;
    *right = button->rect.x - GAP;
}

void fortune_list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const fortune_t *fortune = state;
    list->guards_double_click = true;
    if (fortune->step == FORTUNE_BROWSING) {
        list_case(fortune, list);
    } else {
        list_cards(fortune, list);
    }
    int right = RIGHT;
    add_to_corner(fortune, list, "fortune.leave", FORTUNE_LEAVE, KEY_ESCAPE, &right);
    add_to_corner(fortune, list, "fortune.help", FORTUNE_HELP, KEY_F1, &right);
}

static void close_case(fortune_t *fortune)
{
    showcase_shut(fortune);
    fortune_go(fortune, FORTUNE_WAITING);
    fortune->teller.line.key[0] = '\0';
    closeup_go_to(fortune->closeup, "seat", SALE_MS);
}

void fortune_activate(void *state, stage_t *stage, const control_t *control)
{
    fortune_t *fortune = state;
    switch ((fortune_action_t)control->action) {
    case FORTUNE_READ:
        spread_shuffle(fortune);
        break;
    case FORTUNE_PICK:
        spread_pick(fortune, control->argument);
        break;
    case FORTUNE_GO_ON:
        spread_go_on(fortune);
        break;
    case FORTUNE_OPEN_CASE:
        showcase_open(fortune);
        break;
    case FORTUNE_HOLD:
        showcase_hold(fortune, (talisman_t)control->argument);
        break;
    case FORTUNE_TURN:
        showcase_turn(fortune);
        break;
    case FORTUNE_TAKE:
        stage_refuse(stage, showcase_take(fortune));
        break;
    case FORTUNE_CHAT:
        teller_remark(fortune, TOPIC_CHAT, 0);
        break;
    case FORTUNE_BACK:
        close_case(fortune);
        break;
    case FORTUNE_HELP:
        stage_show_overlay(stage, OVERLAY_HELP);
        break;
    case FORTUNE_LEAVE:
        stage_go(stage, HALL_SCENE_ID);
        break;
    }
}

static void move_cursor(spread_t *spread, int step)
{
    spread->cursor = spread->cursor < 0 ? OMEN_COUNT / 2 - step : spread->cursor;
    do {
        spread->cursor = (spread->cursor + OMEN_COUNT + step) % OMEN_COUNT;
    } while (spread_is_picked(spread, spread->cursor));
}

void fortune_input(void *state, stage_t *stage, const input_event_t *event)
{
    (void)stage;
    fortune_t *fortune = state;
    scan_code_t key = event->kind == INPUT_KEY_DOWN ? event->key : KEY_NONE;
    int step = (key == KEY_RIGHT) - (key == KEY_LEFT);
    if (fortune->step == FORTUNE_BROWSING) {
        step += key == KEY_UP || key == KEY_DOWN ? TALISMAN_COUNT / 2 : 0;
        int next = (fortune->showcase.held + TALISMAN_COUNT + step) % TALISMAN_COUNT;
        showcase_hold(fortune, (talisman_t)next);
    } else if (fortune->step == FORTUNE_PICKING && step != 0) {
        move_cursor(&fortune->spread, step);
    }
}

int fortune_pointed_at(const fortune_t *fortune, fortune_action_t action)
{
    control_list_t list = {.count = 0};
    fortune_list_controls(fortune, fortune->stage, &list);
    for (const control_t *control = list.items; control < list.items + list.count; control++) {
        if (control->action == (int)action && control->is_cell &&
            control_look(fortune->stage->tracker, control).hovered) {
            return control->argument;
        }
    }
    return -1;
}

void fortune_help(const void *state, const stage_t *stage, help_page_t *page)
{
    static const struct {
        const char *label;
        scan_code_t first, second;
    } KEYS[] = {
        {"fortune.key.read", KEY_SPACE, KEY_NONE}, {"fortune.key.choose", KEY_LEFT, KEY_RIGHT},
        {"fortune.key.take", KEY_ENTER, KEY_NONE}, {"fortune.case", KEY_T, KEY_NONE},
        {"fortune.turn", KEY_R, KEY_NONE},         {"fortune.key.talk", KEY_E, KEY_NONE},
        {"fortune.leave", KEY_ESCAPE, KEY_NONE},
    };
    (void)state;
    const strings_t *strings = stage->strings;
    help_set_title(page, strings_get(strings, "fortune.title"));
    help_add_paragraph(page, strings_get(strings, "fortune.help.reading"));
    help_add_paragraph(page, strings_get(strings, "fortune.help.talismans"));
    help_add_paragraph(page, strings_get(strings, "fortune.help.rebates"));
    page->rows_heading = "fortune.case";
    for (int talisman = 0; talisman < TALISMAN_COUNT; talisman++) {
        help_row_t *row =
            help_add_row(page, talisman_name(stage, (talisman_t)talisman), "",
                         strings_number(strings, talisman_designs[talisman].price).text);
        row->icons = talisman_icons(stage);
        row->icon_frames[row->icon_count++] = talisman;
    }
    for (int row = 0; row < COUNT_OF(KEYS); row++) {
        help_add_key(page, KEYS[row].first, strings_get(strings, KEYS[row].label))->keys[1] =
            KEYS[row].second;
    }
}
