// Lays out the controls that have no place of their own: the bar, the corner and the question.
#include "scenes/table/kit.h"

enum { GAP = TABLE_GAP, BUTTON_HEIGHT = 38, SLIM_HEIGHT = 22, UPPER_HEIGHT = 30, SPARE_WIDTH = 12 };
enum { PRIMARY_WIDTH = 168, PRIMARY_HEIGHT = 48, BANK_WIDTH = 156, SLIDER_WIDTH = 150 };
enum { CHIP_PITCH = 42, TIGHTEST_CHIP_PITCH = 34, STEPPER_WIDTH = 26, COLUMN_WIDTH = 124 };
enum { BAR_MIDDLE = TABLE_BAR_TOP + TABLE_BAR_HEIGHT / 2, MOST_IN_GROUP = 16 };

typedef enum {
    GROUP_CHIPS,
    GROUP_STEPPER,
    GROUP_TOOLS,
    GROUP_BUTTONS,
    GROUP_PRIMARY,
    GROUP_CORNER,
    GROUP_QUESTION,
    GROUP_COUNT
} group_id_t;

typedef struct {
    control_t *items[MOST_IN_GROUP];
    int count;
} group_t;

static group_id_t group_of(const control_t *control)
{
    switch (control->action) {
    case TABLE_MOVE_CHIP:
        return GROUP_CHIPS;
    case TABLE_MOVE_STAKE_STEP:
        return GROUP_STEPPER;
    case TABLE_MOVE_UNDO:
    case TABLE_MOVE_CLEAR:
    case TABLE_MOVE_REPEAT:
    case TABLE_MOVE_TAKING:
        return GROUP_TOOLS;
    case TABLE_MOVE_PACE:
    case TABLE_MOVE_ADVICE:
    case TABLE_MOVE_HELP:
    case TABLE_MOVE_LEAVE:
        return GROUP_CORNER;
    case TABLE_MOVE_STAY:
    case TABLE_MOVE_CONFIRM:
        return GROUP_QUESTION;
    default:
        return control->style == CONTROL_PRIMARY ? GROUP_PRIMARY : GROUP_BUTTONS;
    }
}

rect_t table_bank_plate(const table_t *table)
{
    int width = max_int(BANK_WIDTH, ui_bank_width(table->stage->ui, table->show.bank));
    return (rect_t){TABLE_EDGE, TABLE_BAR_TOP, width, TABLE_BAR_HEIGHT};
}

// Gives each the size that it needs, and returns the width of the row.
static int measure(const ui_t *ui, const group_t *group, int height, int spare)
{
    int width = 0;
    for (int index = 0; index < group->count; index++) {
        control_t *control = group->items[index];
        control->rect.height = height;
        control->rect.width =
            control->style == CONTROL_SLIDER ? SLIDER_WIDTH : ui_button_width(ui, control) + spare;
        width += control->rect.width + (index > 0 ? GAP : 0);
    }
    return width;
}

static void line_up(const group_t *group, int x, int middle)
{
    for (int index = 0; index < group->count; index++) {
        rect_t *rect = &group->items[index]->rect;
        rect->x = x;
        rect->y = middle - rect->height / 2;
        x += rect->width + GAP;
    }
}

// Two rows of two, ending at `right`. Returns their left end.
static int arrange_tools(const ui_t *ui, const group_t *tools, int right)
{
    measure(ui, tools, SLIM_HEIGHT, 0);
    for (int column = tools->count / 2 - 1; column >= 0; column--) {
        rect_t *upper = &tools->items[column]->rect;
        rect_t *lower = &tools->items[column + 2]->rect;
        int width = max_int(upper->width, lower->width) + GAP;
        right -= width;
        *upper = (rect_t){right, BAR_MIDDLE - SLIM_HEIGHT - 1, width, SLIM_HEIGHT};
        *lower = (rect_t){right, BAR_MIDDLE + 1, width, SLIM_HEIGHT};
        right -= GAP;
    }
    return right;
}

static int stepper_room(const group_t *groups)
{
    return groups[GROUP_STEPPER].count * (STEPPER_WIDTH + GAP);
}

static void arrange_chips(const group_t *groups, int left, int right)
{
    const group_t *chips = &groups[GROUP_CHIPS];
    const group_t *stepper = &groups[GROUP_STEPPER];
    int room = right - left - stepper_room(groups);
    int pitch = min_int(CHIP_PITCH, room / max_int(chips->count, 1));
    int width = pitch * chips->count;
    int x = (left + right - width) / 2;
    for (int index = 0; index < chips->count; index++) {
        chips->items[index]->rect =
            (rect_t){x + index * pitch, TABLE_BAR_TOP + GAP, pitch, TABLE_BAR_HEIGHT - 2 * GAP};
    }
    for (int index = 0; index < stepper->count; index++) {
        stepper->items[index]->rect =
            (rect_t){index == 0 ? x - GAP - STEPPER_WIDTH : x + width + GAP,
                     BAR_MIDDLE - BUTTON_HEIGHT / 2, STEPPER_WIDTH, BUTTON_HEIGHT};
    }
}

// Buttons that the bar has no room for stand in a row above it. Returns what is left of `right`.
static int arrange_buttons(const ui_t *ui, const group_t *groups, int left, int right)
{
    const group_t *buttons = &groups[GROUP_BUTTONS];
    int chip_room = groups[GROUP_CHIPS].count * TIGHTEST_CHIP_PITCH + stepper_room(groups);
    int width = measure(ui, buttons, BUTTON_HEIGHT, SPARE_WIDTH);
    if (width > right - left - chip_room) {
        width = measure(ui, buttons, UPPER_HEIGHT, 0);
    }
    if (width > right - left - chip_room) {
        width = measure(ui, buttons, UPPER_HEIGHT, GAP);
        line_up(buttons, SCREEN_WIDTH - TABLE_EDGE - width, TABLE_BAR_TOP - GAP - UPPER_HEIGHT / 2);
        return right;
    }
    line_up(buttons, right - width, BAR_MIDDLE);
    return right - width - (buttons->count > 0 ? GAP : 0);
}

// The first that is enabled takes the right end; any other is only a key.
static int arrange_primary(const ui_t *ui, const group_t *primaries)
{
    control_t *shown = NULL;
    for (int index = 0; index < primaries->count; index++) {
        control_t *control = primaries->items[index];
        control->style = CONTROL_AREA;
        shown = !shown || shown->refusal ? control : shown;
    }
    if (!shown) {
        return SCREEN_WIDTH - TABLE_EDGE;
    }
    shown->style = CONTROL_PRIMARY;
    shown->rect.height = PRIMARY_HEIGHT;
    int width = max_int(PRIMARY_WIDTH, ui_button_width(ui, shown) + SPARE_WIDTH);
    shown->rect = (rect_t){SCREEN_WIDTH - TABLE_EDGE - width, BAR_MIDDLE - PRIMARY_HEIGHT / 2,
                           width, PRIMARY_HEIGHT};
    return shown->rect.x - GAP;
}

static void arrange_bar(const table_t *table, const group_t *groups)
{
    const ui_t *ui = table->stage->ui;
    rect_t bank = table_bank_plate(table);
    int left = bank.x + bank.width + GAP + TABLE_STAKE_WIDTH + GAP + TABLE_BAR_PADDING;
    int right = arrange_primary(ui, &groups[GROUP_PRIMARY]) - TABLE_BAR_PADDING;
    if (table->game->is_free) {
        const group_t *buttons = &groups[GROUP_BUTTONS];
        measure(ui, buttons, BUTTON_HEIGHT, SPARE_WIDTH);
        line_up(buttons, TABLE_EDGE + TABLE_BAR_PADDING, BAR_MIDDLE);
        return;
    }
    right = arrange_tools(ui, &groups[GROUP_TOOLS], right);
    right = arrange_buttons(ui, groups, left, right);
    arrange_chips(groups, left, right);
}

static void arrange_corner(const ui_t *ui, const group_t *groups)
{
    const group_t *corner = &groups[GROUP_CORNER];
    line_up(corner, SCREEN_WIDTH - TABLE_EDGE - measure(ui, corner, SLIM_HEIGHT + 2, GAP),
            TABLE_EDGE + SLIM_HEIGHT / 2 + 1);
}

// A column up the right edge. What is not in it, and not on the cabinet, is only a key.
static void arrange_beside_cabinet(const group_t *groups)
{
    rect_t place = {SCREEN_WIDTH - TABLE_EDGE - COLUMN_WIDTH, SCREEN_HEIGHT - GAP, COLUMN_WIDTH,
                    SLIM_HEIGHT + 2};
    for (int group = GROUP_CORNER; group >= 0; group--) {
        for (int index = groups[group].count - 1; index >= 0; index--) {
            control_t *control = groups[group].items[index];
            if (group == GROUP_CORNER || group == GROUP_BUTTONS) {
                place.y -= place.height + GAP;
                control->rect = place;
            } else {
                control->style = CONTROL_AREA;
            }
        }
    }
}

static void arrange_question(const group_t *answers)
{
    enum { WIDTH = 190 };
    for (int index = 0; index < answers->count; index++) {
        answers->items[index]->rect = (rect_t){SCREEN_WIDTH / 2 + (index == 0 ? -WIDTH - GAP : GAP),
                                               TABLE_ANSWERS_TOP, WIDTH, BUTTON_HEIGHT};
    }
}

void table_arrange(const table_t *table, control_list_t *list)
{
    group_t groups[GROUP_COUNT] = {{{NULL}, 0}};
    for (control_t *control = list->items; control < list->items + list->count; control++) {
        group_t *group = &groups[group_of(control)];
        bool wants_place = control->style != CONTROL_AREA || control->action == TABLE_MOVE_CHIP;
        if (wants_place && control->rect.width == 0 && group->count < MOST_IN_GROUP) {
            group->items[group->count++] = control;
        }
    }
    if (table->exit.warning) {
        arrange_question(&groups[GROUP_QUESTION]);
    } else if (table->game->is_cabinet) {
        arrange_beside_cabinet(groups);
    } else {
        arrange_bar(table, groups);
        arrange_corner(table->stage->ui, groups);
    }
}
