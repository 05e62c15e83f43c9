// The rows and buttons of each sheet.
#include "scenes/guards/porch.h"

#include <stdio.h>

enum { BUTTONS_TOP = 408, MAIN_HEIGHT = 42, BUTTON_HEIGHT = 30, BUTTON_GAP = 5 };
enum {
    PAGER_WIDTH = 34,
    PAGER_HEIGHT = 26,
    PAGER_REACH = 58,
    NICKNAME_ROW = 3,
    NICKNAME_INDENT = 40
};
enum { SCAN_N = 0x31, SCAN_DELETE = KEY_EXTENDED | 0x53 };

rect_t porch_row(int row)
{
    return (rect_t){PAPER_LEFT, ROWS_TOP + row * ROW_HEIGHT, PAPER_WIDTH, ROW_HEIGHT};
}

// Line 0 is the tall red button.
static rect_t button_line(int line)
{
    if (line == 0) {
        return (rect_t){PAPER_LEFT, BUTTONS_TOP, PAPER_WIDTH, MAIN_HEIGHT};
    }
    int top = BUTTONS_TOP + MAIN_HEIGHT + BUTTON_GAP + (line - 1) * (BUTTON_HEIGHT + BUTTON_GAP);
    return (rect_t){PAPER_LEFT, top, PAPER_WIDTH, BUTTON_HEIGHT};
}

static control_t *add_button(const stage_t *stage, control_list_t *list, const char *id,
                             porch_action_t action, rect_t rect, scan_code_t key)
{
    control_t *button = control_add(list, id, action, rect, strings_get(stage->strings, id));
    button->key = key;
    button->style = rect.y == BUTTONS_TOP ? CONTROL_PRIMARY : CONTROL_BUTTON;
    return button;
}

static void list_pager(const porch_t *porch, control_list_t *list)
{
    int page = porch->selected / ROWS_A_PAGE;
    int last_page = (porch->list.count - 1) / ROWS_A_PAGE;
    for (int way = -1; last_page > 0 && way <= 1; way += 2) {
        rect_t rect = {PAPER_LEFT + (PAPER_WIDTH - PAGER_WIDTH) / 2 + way * PAGER_REACH,
                       FOOTER_Y - PAGER_HEIGHT / 2, PAGER_WIDTH, PAGER_HEIGHT};
        control_t *turn = control_add(list, way < 0 ? "guards.previous" : "guards.next",
                                      PORCH_TURN_PAGE, rect, way < 0 ? "←" : "→");
        turn->argument = (page + way + last_page + 1) % (last_page + 1);
        turn->key = way < 0 ? KEY_LEFT : KEY_RIGHT;
        turn->other_key = way < 0 ? KEY_PAGE_UP : KEY_PAGE_DOWN;
        turn->hides_key = true;
    }
}

static void list_rows(const porch_t *porch, control_list_t *list)
{
    int first = porch->selected - porch->selected % ROWS_A_PAGE;
    for (int row = 0; row < ROWS_A_PAGE && first + row < porch->list.count; row++) {
        char id[CONTROL_ID_CAPACITY];
        snprintf(id, sizeof id, "guards.row.%d", row + 1);
        control_t *control = control_add(list, id, PORCH_PICK, porch_row(row), "");
        control->style = CONTROL_AREA;
        control->argument = first + row;
    }
}

static void list_choices(const porch_t *porch, const stage_t *stage, control_list_t *list)
{
    enum { NEW_WIDTH = 152 };
    const guest_t *guest = porch_selected(porch);
    control_t *enter =
        add_button(stage, list, "guards.enter", PORCH_ENTER, button_line(0), KEY_ENTER);
    enter->refusal = porch_obstacle(guest);
    if (guest->is_account && !enter->refusal) {
        utf8_copy(enter->label, sizeof enter->label, strings_get(stage->strings, "guards.import"));
    }
    rect_t rect = button_line(1);
    rect.width = NEW_WIDTH;
    add_button(stage, list, "guards.new", PORCH_SHOW_SHEET, rect, SCAN_N)->argument = SHEET_NAME;
    rect.x += NEW_WIDTH + BUTTON_GAP;
    rect.width = PAPER_WIDTH - NEW_WIDTH - BUTTON_GAP;
    control_t *strike =
        add_button(stage, list, "guards.delete", PORCH_SHOW_SHEET, rect, SCAN_DELETE);
    strike->argument = SHEET_DELETE;
    strike->refusal = guest->is_account || enter->refusal ? "guards.not_ours" : NULL;
    add_button(stage, list, "guards.preview", PORCH_PREVIEW, button_line(2), KEY_P);
    list_pager(porch, list);
    list_rows(porch, list);
}

// Letters are the name's, so no button here has one for its key.
static void list_signing(const porch_t *porch, const stage_t *stage, control_list_t *list)
{
    add_button(stage, list, "guards.sign", PORCH_SIGN, button_line(0), KEY_ENTER);
    int line = 1;
    if (porch->list.count > 0) {
        add_button(stage, list, "guards.back", PORCH_SHOW_SHEET, button_line(line++), KEY_ESCAPE);
    }
    add_button(stage, list, "guards.preview", PORCH_PREVIEW, button_line(line), KEY_F1 + 1);
    rect_t row = porch_row(NICKNAME_ROW);
    rect_t rect = {row.x + NICKNAME_INDENT, row.y + (ROW_HEIGHT - BUTTON_HEIGHT) / 2,
                   row.width - 2 * NICKNAME_INDENT, BUTTON_HEIGHT};
    add_button(stage, list, "guards.nickname", PORCH_NICKNAME, rect, KEY_F1 + 2);
}

void porch_list_controls(const porch_t *porch, const stage_t *stage, control_list_t *list)
{
    if (porch->sheet == SHEET_NAME) {
        list_signing(porch, stage, list);
    } else if (porch->sheet == SHEET_DELETE) {
        // Neither a second click nor a second press lands on the confirmation.
        list->is_menu = true;
        add_button(stage, list, "guards.keep", PORCH_SHOW_SHEET, button_line(0), KEY_ESCAPE);
        add_button(stage, list, "guards.confirm", PORCH_DELETE, button_line(2), KEY_NONE);
    } else if (porch->list.count > 0) {
        list_choices(porch, stage, list);
    }
}
