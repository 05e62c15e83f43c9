// The counter's buttons and keys. A control that stands for a move is disabled by the very check
// that would refuse the move.
#include "scenes/scratch/counter.h"

#include <stdio.h>

enum { PICKER_Y = 20, PICKER_HEIGHT = 60 };
enum { TIER_Y = 268, TIER_HEIGHT = 30, TIER_GAP = 4 };
enum { BUY_Y = 352, BUY_HEIGHT = 38, ALL_Y = 393, LEAVE_Y = 428, BUTTON_HEIGHT = 32 };
enum { STRIP_X = 16, STRIP_Y = 508, STRIP_HEIGHT = 28, STRIP_GAP = 6 };
enum { ROW_X = 540, ROW_Y = 102, ROW_WIDTH = COLUMN_X + COLUMN_WIDTH - ROW_X, ROW_PITCH = 60 };

// What the controls of one list have in common.
typedef struct {
    const counter_t *counter;
    const stage_t *stage;
    control_list_t *list;
} lister_t;

// A control's argument holds a choice of both ticket and price.
static int choice_of(int kind, int price)
{
    return price * SCRATCH_KIND_COUNT + kind;
}

static move_t move_of(const control_t *control)
{
    return (move_t){control->action, control->argument % SCRATCH_KIND_COUNT,
                    control->argument / SCRATCH_KIND_COUNT};
}

// The ID is also the key of the label.
static control_t *add_button(const lister_t *lister, const char *id, int action, rect_t rect,
                             scan_code_t key)
{
    control_t *control =
        control_add(lister->list, id, action, rect, strings_get(lister->stage->strings, id));
    control->key = key;
    return control;
}

static control_t *offer(const lister_t *lister, control_t *control, int choice)
{
    control->argument = choice;
    control->refusal = counter_check(lister->counter, lister->stage, move_of(control));
    return control;
}

static control_t *add_key(const lister_t *lister, const char *id, int action, scan_code_t key)
{
    control_t *control = control_add(lister->list, id, action, (rect_t){0}, "");
    control->style = CONTROL_AREA;
    control->key = key;
    return control;
}

static void list_choices(const lister_t *lister)
{
    const counter_t *counter = lister->counter;
    int kind = (int)counter->kind;
    rect_t rect = {COLUMN_X, PICKER_Y, COLUMN_WIDTH, PICKER_HEIGHT};
    control_t *picker = control_add(lister->list, "scratch.catalogue", REQUEST_CATALOGUE, rect, "");
    picker->key = KEY_T;
    picker->hides_key = true;
    picker->refusal =
        counter_check(counter, lister->stage, (move_t){MOVE_CHOOSE, kind, counter->price});
    offer(lister, add_key(lister, "scratch.previous_ticket", MOVE_CHOOSE, KEY_LEFT),
          choice_of((kind + SCRATCH_KIND_COUNT - 1) % SCRATCH_KIND_COUNT, counter->price));
    offer(lister, add_key(lister, "scratch.next_ticket", MOVE_CHOOSE, KEY_RIGHT),
          choice_of((kind + 1) % SCRATCH_KIND_COUNT, counter->price));

    int pitch = (COLUMN_WIDTH + TIER_GAP) / SCRATCH_TIER_COUNT;
    for (int tier = 0; tier < SCRATCH_TIER_COUNT; tier++) {
        int price = scratch_price(tier);
        char id[CONTROL_ID_CAPACITY];
        snprintf(id, sizeof id, "scratch.price.%d", price);
        rect = (rect_t){COLUMN_X + tier * pitch, TIER_Y, pitch - TIER_GAP, TIER_HEIGHT};
        phrase_t label = strings_number(lister->stage->strings, price);
        control_t *control = control_add(lister->list, id, MOVE_CHOOSE, rect, label.text);
        control->key = (scan_code_t)(KEY_1 + tier);
        control->hides_key = true;
        control->selected = price == counter->price;
        offer(lister, control, choice_of(kind, price));
    }
}

static void list_play(const lister_t *lister)
{
    const counter_t *counter = lister->counter;
    rect_t rect = {COLUMN_X, BUY_Y, COLUMN_WIDTH, BUY_HEIGHT};
    control_t *buy = add_button(lister, "scratch.buy", MOVE_BUY, rect, KEY_SPACE);
    offer(lister, buy, choice_of((int)counter->kind, counter->price));

    rect = (rect_t){COLUMN_X, ALL_Y, COLUMN_WIDTH, BUTTON_HEIGHT};
    control_t *all =
        offer(lister, add_button(lister, "scratch.all", MOVE_SCRATCH_ALL, rect, KEY_F), 0);
    // Not sooner, or a doubled press on Buy would scratch the new ticket unseen.
    all->other_key = counter->phase == PHASE_SCRATCHING ? KEY_SPACE : KEY_NONE;
    (counter_holds_ticket(counter) ? all : buy)->style = CONTROL_PRIMARY;
    offer(lister, add_key(lister, "scratch.next", MOVE_SCRATCH_NEXT, KEY_ENTER), 0);

    rect.y = LEAVE_Y;
    add_button(lister, "scratch.leave", REQUEST_LEAVE, rect, KEY_ESCAPE);
}

// The next place in the row of buttons under the mat.
static rect_t strip_place(int *x, int width)
{
    rect_t rect = {*x, STRIP_Y, width, STRIP_HEIGHT};
    *x += width + STRIP_GAP;
    return rect;
}

static void list_strip(const lister_t *lister)
{
    const counter_t *counter = lister->counter;
    const strings_t *strings = lister->stage->strings;
    int x = STRIP_X;
    add_button(lister, "scratch.help", REQUEST_HELP, strip_place(&x, 124), KEY_F1);
    add_button(lister, "scratch.advice", REQUEST_ADVICE, strip_place(&x, 104), KEY_H);
    const char *pace = counter->is_fast ? "scratch.pace.fast" : "scratch.pace.normal";
    control_add(lister->list, "scratch.pace", REQUEST_PACE, strip_place(&x, 170),
                strings_get(strings, pace))
        ->key = KEY_P;
    if (counter_can_zoom(counter)) {
        const char *label = counter->wants_enlarged ? "scratch.zoom.out" : "scratch.zoom.in";
        control_t *zoom = control_add(lister->list, "scratch.zoom", REQUEST_ZOOM,
                                      strip_place(&x, 170), strings_get(strings, label));
        zoom->key = KEY_Z;
        zoom->refusal = counter_zoom_refusal(counter);
    }
}

void counter_list_panel(const counter_t *counter, const stage_t *stage, control_list_t *list)
{
    const lister_t lister = {counter, stage, list};
    list_choices(&lister);
    list_play(&lister);
    list_strip(&lister);
}

void counter_list_catalogue(const counter_t *counter, const stage_t *stage, control_list_t *list)
{
    const lister_t lister = {counter, stage, list};
    list->is_menu = true;
    for (int kind = 0; kind < SCRATCH_KIND_COUNT; kind++) {
        char id[CONTROL_ID_CAPACITY];
        snprintf(id, sizeof id, "scratch.ticket.%s", scratch_design(kind)->id);
        rect_t rect = {ROW_X, ROW_Y + kind * ROW_PITCH, ROW_WIDTH, ROW_PITCH - 2};
        control_t *row = control_add(list, id, MOVE_CHOOSE, rect, "");
        row->key = (scan_code_t)(KEY_1 + kind);
        row->hides_key = true;
        // A menu's focus starts on its primary control.
        row->style = kind == (int)counter->kind ? CONTROL_PRIMARY : CONTROL_BUTTON;
        offer(&lister, row, choice_of(kind, counter->price));
    }
    add_key(&lister, "scratch.catalogue", REQUEST_CATALOGUE, KEY_T);
}

void counter_step_out(counter_t *counter, stage_t *stage)
{
    if (counter->is_catalogue_open) {
        counter->is_catalogue_open = false;
    } else {
        stage_go(stage, HALL_SCENE_ID); // Costs nothing: a paid ticket waits on the mat.
    }
}

void counter_activate(counter_t *counter, stage_t *stage, const control_t *control)
{
    if (control->action != REQUEST_ZOOM) {
        counter->coin.grip = GRIP_LIFTED;
    }
    switch (control->action) {
    case REQUEST_CATALOGUE:
        counter->is_catalogue_open = !counter->is_catalogue_open;
        break;
    case REQUEST_ZOOM:
        counter_zoom(counter, !counter->wants_enlarged);
        break;
    case REQUEST_PACE:
        counter_toggle_pace(counter, stage);
        break;
    case REQUEST_ADVICE:
        counter->advice_left_ms = counter->advice_left_ms > 0 ? 0 : ADVICE_MS;
        break;
    case REQUEST_HELP:
        stage_show_overlay(stage, OVERLAY_HELP);
        break;
    case REQUEST_LEAVE:
        counter_step_out(counter, stage);
        break;
    default:
        stage_refuse(stage, counter_submit(counter, stage, move_of(control)));
    }
}

static void zoom_by_key(counter_t *counter, scan_code_t key)
{
    if (key == KEY_EQUALS || key == KEY_PAD_PLUS) {
        counter_zoom(counter, true);
    } else if (key == KEY_MINUS || key == KEY_PAD_MINUS) {
        counter_zoom(counter, false);
    }
}

void counter_input(counter_t *counter, stage_t *stage, const input_event_t *event)
{
    if (counter->is_catalogue_open) { // It is modal: a click beside its rows only closes it.
        counter->is_catalogue_open = event->kind != INPUT_POINTER_DOWN;
        return;
    }
    switch (event->kind) {
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_UP:
        counter_point(counter, stage, event);
        break;
    case INPUT_WHEEL:
        if (event->notches != 0) {
            counter_zoom(counter, event->notches > 0);
        }
        break;
    case INPUT_KEY_DOWN:
        zoom_by_key(counter, event->key);
        break;
    case INPUT_RELEASE_ALL:
    case INPUT_FOCUS_LOST:
        counter->coin.grip = GRIP_LIFTED;
        break;
    default:
        break;
    }
}
