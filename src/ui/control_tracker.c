// Follows hover, press and keyboard focus, and decides which events belong to a control.
#include "ui/controls.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum { FLASH_TICKS = 100 / TICK_MS };
enum { DOUBLE_CLICK_TICKS = 400 / TICK_MS, DOUBLE_CLICK_PIXELS = 3 };
enum { REPEAT_DELAY_TICKS = 320 / TICK_MS, REPEAT_EVERY_TICKS = 60 / TICK_MS };

enum { WRAP_COST = 4 * SCREEN_HEIGHT }; // More than any step that does not wrap round.

// One event, and all that is needed to answer it.
typedef struct {
    control_tracker_t *tracker;
    const control_list_t *list;
    const input_event_t *event;
    control_t *result;
} feed_t;

static void remember(char id[CONTROL_ID_CAPACITY], const control_t *control)
{
    utf8_copy(id, CONTROL_ID_CAPACITY, control ? control->id : "");
}

static bool can_focus(const control_t *control)
{
    return control->rect.width > 0 && control->rect.height > 0;
}

static const control_t *focus_of(const control_tracker_t *tracker, const control_list_t *list)
{
    const control_t *focus = control_find(list, tracker->focused);
    for (int at = 0; !focus && list->is_menu && at < list->count; at++) {
        if (list->items[at].style == CONTROL_PRIMARY) {
            focus = &list->items[at];
        }
    }
    return focus;
}

static control_outcome_t press(const feed_t *feed, const control_t *control)
{
    *feed->result = *control;
    if (control->refusal) {
        return CONTROL_REFUSED;
    }
    remember(feed->tracker->pressed, control);
    feed->tracker->flash_ticks = FLASH_TICKS;
    return CONTROL_ACTIVATED;
}

static control_outcome_t slide(const control_t *slider, int value, control_t *result)
{
    *result = *slider;
    if (slider->refusal) {
        return CONTROL_REFUSED;
    }
    result->argument = clamp_int(value, slider->lowest, slider->highest);
    return result->argument == slider->argument ? CONTROL_TAKEN : CONTROL_ACTIVATED;
}

static control_outcome_t nudge(const control_t *slider, scan_code_t arrow, control_t *result)
{
    int change = arrow == KEY_LEFT ? -slider->step : slider->step;
    return slide(slider, slider->argument + change, result);
}

// Moves the pointer to the event's position and gives the control under it.
static const control_t *point(const feed_t *feed)
{
    control_tracker_t *tracker = feed->tracker;
    tracker->pointer_x = feed->event->x;
    tracker->pointer_y = feed->event->y;
    tracker->is_pointing = true;
    const control_t *under = control_at(feed->list, feed->event->x, feed->event->y);
    if (!feed->list->is_menu) {
        remember(tracker->focused, NULL);
    } else if (under && !tracker->is_held) {
        remember(tracker->focused, under);
    }
    return under;
}

static control_outcome_t pointer_moved(const feed_t *feed)
{
    const control_tracker_t *tracker = feed->tracker;
    const control_t *before = control_at(feed->list, tracker->pointer_x, tracker->pointer_y);
    const control_t *under = point(feed);
    if (tracker->is_held) {
        const control_t *held = control_find(feed->list, tracker->pressed);
        if (held && held->style == CONTROL_SLIDER && !held->refusal) {
            return slide(held, control_slider_value(held, feed->event->x), feed->result);
        }
        return CONTROL_TAKEN;
    }
    if (!under || under == before || tracker->is_stroking || under->refusal || under->is_cell) {
        return CONTROL_IGNORED;
    }
    *feed->result = *under;
    return CONTROL_REACHED;
}

// True for the second half of a double click, once its first half has changed what is under it.
static bool is_stray_click(const feed_t *feed, const control_t *under)
{
    const control_click_t *last = &feed->tracker->last_click;
    return feed->list->guards_double_click && last->ticks_left > 0 &&
           abs(feed->event->x - last->x) <= DOUBLE_CLICK_PIXELS &&
           abs(feed->event->y - last->y) <= DOUBLE_CLICK_PIXELS && strcmp(last->id, under->id) != 0;
}

static control_outcome_t pointer_pressed(const feed_t *feed)
{
    feed->tracker->is_held = false;
    const control_t *under = point(feed);
    feed->tracker->is_stroking = !under;
    if (!under) {
        return CONTROL_IGNORED;
    }
    if (is_stray_click(feed, under)) {
        return CONTROL_TAKEN;
    }
    control_click_t *click = &feed->tracker->last_click;
    *click = (control_click_t){"", feed->event->x, feed->event->y, DOUBLE_CLICK_TICKS};
    memcpy(click->id, under->id, sizeof click->id);
    control_outcome_t outcome = press(feed, under);
    feed->tracker->is_held = outcome == CONTROL_ACTIVATED;
    if (under->style == CONTROL_SLIDER) {
        return slide(under, control_slider_value(under, feed->event->x), feed->result);
    }
    return outcome;
}

static control_outcome_t pointer_released(const feed_t *feed)
{
    bool was_held = feed->tracker->is_held;
    feed->tracker->is_held = feed->tracker->is_stroking = false;
    point(feed);
    return was_held ? CONTROL_TAKEN : CONTROL_IGNORED;
}

static const control_t *next_in_order(const control_list_t *list, const control_t *from)
{
    int start = from ? (int)(from - list->items) + 1 : 0;
    for (int passed = 0; passed < list->count; passed++) {
        const control_t *control = &list->items[(start + passed) % list->count];
        if (can_focus(control) && !control->is_cell) {
            return control;
        }
    }
    return NULL;
}

// How far apart two spans are; 0 if they overlap.
static int gap_between(int start, int size, int other_start, int other_size)
{
    return max_int(0,
                   max_int(other_start - (start + size), start - (other_start + other_size)) + 1);
}

// Negative if the arrow cannot lead there. Sideways it keeps to its row; up and down it takes the
// nearest row and wraps round.
static int cost_of_step(rect_t from, rect_t to, scan_code_t arrow)
{
    bool shares_row = gap_between(from.y, from.height, to.y, to.height) == 0;
    int right = (2 * to.x + to.width) - (2 * from.x + from.width);
    int down = (2 * to.y + to.height) - (2 * from.y + from.height);
    if (arrow == KEY_LEFT || arrow == KEY_RIGHT) {
        int ahead = arrow == KEY_RIGHT ? right : -right;
        return shares_row && ahead > 0 ? ahead : -1;
    }
    int ahead = arrow == KEY_DOWN ? down : -down;
    return shares_row ? -1 : (ahead > 0 ? ahead : WRAP_COST + ahead) * SCREEN_WIDTH + abs(right);
}

static const control_t *neighbour(const control_list_t *list, const control_t *from,
                                  scan_code_t arrow)
{
    const control_t *best = from;
    int best_cost = INT32_MAX;
    for (int at = 0; at < list->count; at++) {
        const control_t *control = &list->items[at];
        int cost = cost_of_step(from->rect, control->rect, arrow);
        if (can_focus(control) && cost >= 0 && cost < best_cost) {
            best = control;
            best_cost = cost;
        }
    }
    return best;
}

static control_outcome_t move_focus(const feed_t *feed, const control_t *target)
{
    if (!target) {
        return CONTROL_IGNORED;
    }
    bool is_new = strcmp(feed->tracker->focused, target->id) != 0;
    remember(feed->tracker->focused, target);
    feed->tracker->is_pointing = false;
    *feed->result = *target;
    return is_new && !target->refusal ? CONTROL_REACHED : CONTROL_TAKEN;
}

static control_outcome_t arrow_pressed(const feed_t *feed, const control_t *focus, scan_code_t key)
{
    if (focus && focus->style == CONTROL_SLIDER && (key == KEY_LEFT || key == KEY_RIGHT)) {
        move_focus(feed, focus);
        feed->tracker->held_arrow = key;
        feed->tracker->held_arrow_ticks = 0;
        return nudge(focus, key, feed->result);
    }
    if (!feed->list->is_menu) {
        return CONTROL_IGNORED;
    }
    return move_focus(feed,
                      focus ? neighbour(feed->list, focus, key) : next_in_order(feed->list, NULL));
}

// Of several controls with one key, the first that is enabled.
static const control_t *owner_of_key(const control_list_t *list, scan_code_t key)
{
    const control_t *owner = NULL;
    for (int at = 0; key != KEY_NONE && at < list->count; at++) {
        const control_t *control = &list->items[at];
        bool has_key = control->key == key || control->other_key == key;
        if (has_key && (!owner || (owner->refusal && !control->refusal))) {
            owner = control;
        }
    }
    return owner;
}

static control_outcome_t key_pressed(const feed_t *feed)
{
    scan_code_t key = feed->event->key;
    const control_t *owner = owner_of_key(feed->list, key);
    if (!owner && key == KEY_PAD_ENTER) {
        key = KEY_ENTER;
        owner = owner_of_key(feed->list, key);
    }
    const control_t *focus = focus_of(feed->tracker, feed->list);
    feed->tracker->held_arrow = KEY_NONE;
    if (focus && (key == KEY_ENTER || (key == KEY_SPACE && feed->list->is_menu))) {
        return focus->style == CONTROL_SLIDER ? CONTROL_TAKEN : press(feed, focus);
    }
    if (owner) {
        return press(feed, owner);
    }
    if (key == KEY_TAB) {
        return move_focus(feed, next_in_order(feed->list, focus));
    }
    bool is_arrow = key == KEY_LEFT || key == KEY_RIGHT || key == KEY_UP || key == KEY_DOWN;
    return is_arrow ? arrow_pressed(feed, focus, key) : CONTROL_IGNORED;
}

control_outcome_t control_tracker_feed(control_tracker_t *tracker, const control_list_t *list,
                                       const input_event_t *event, control_t *control)
{
    const feed_t feed = {tracker, list, event, control};
    switch (event->kind) {
    case INPUT_POINTER_MOVE:
        return pointer_moved(&feed);
    case INPUT_POINTER_DOWN:
        return pointer_pressed(&feed);
    case INPUT_POINTER_UP:
        return pointer_released(&feed);
    case INPUT_KEY_DOWN:
        return key_pressed(&feed);
    case INPUT_KEY_UP:
        if (event->key == tracker->held_arrow) {
            tracker->held_arrow = KEY_NONE;
        }
        return CONTROL_IGNORED;
    case INPUT_RELEASE_ALL:
    case INPUT_FOCUS_LOST:
        tracker->is_held = tracker->is_stroking = false;
        tracker->held_arrow = KEY_NONE;
        return CONTROL_IGNORED;
    default:
        return CONTROL_IGNORED;
    }
}

void control_tracker_tick(control_tracker_t *tracker)
{
    tracker->flash_ticks = max_int(tracker->flash_ticks - 1, 0);
    tracker->last_click.ticks_left = max_int(tracker->last_click.ticks_left - 1, 0);
    if (tracker->held_arrow != KEY_NONE) {
        tracker->held_arrow_ticks++;
    }
}

bool control_tracker_repeats(const control_tracker_t *tracker, const control_list_t *list,
                             control_t *control)
{
    int overdue = tracker->held_arrow_ticks - REPEAT_DELAY_TICKS;
    if (tracker->held_arrow == KEY_NONE || overdue < 0 || overdue % REPEAT_EVERY_TICKS != 0) {
        return false;
    }
    const control_t *focus = control_find(list, tracker->focused);
    return focus && focus->style == CONTROL_SLIDER &&
           nudge(focus, tracker->held_arrow, control) == CONTROL_ACTIVATED;
}

void control_tracker_reset(control_tracker_t *tracker)
{
    *tracker = (control_tracker_t){.pointer_x = tracker->pointer_x,
                                   .pointer_y = tracker->pointer_y,
                                   .is_pointing = tracker->is_pointing,
                                   .last_click = tracker->last_click};
}

control_look_t control_look(const control_tracker_t *tracker, const control_t *control)
{
    bool is_pressed = strcmp(tracker->pressed, control->id) == 0;
    bool is_under = !tracker->is_stroking &&
                    rect_contains(control->rect, tracker->pointer_x, tracker->pointer_y);
    return (control_look_t){
        .hovered = tracker->is_held ? is_pressed : tracker->is_pointing && is_under,
        .pressed = is_pressed && (tracker->is_held || tracker->flash_ticks > 0),
        .focused = !tracker->is_pointing && strcmp(tracker->focused, control->id) == 0};
}
