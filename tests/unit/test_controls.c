// The control tracker, fed as the state machine feeds it.
#include "check.h"
#include "ui/controls.h"

static control_list_t list;
static control_tracker_t tracker;
static control_t result;

//  [ buy (Space)       ]
//  [ left ]  [ right ]     right is disabled
//  [ ----- volume ---- ]   0 to 100 in fives, one pixel a unit
static void start(bool is_menu)
{
    list = (control_list_t){.is_menu = is_menu};
    tracker = (control_tracker_t){0};
    control_t *buy = control_add(&list, "buy", 1, (rect_t){100, 100, 120, 30}, "Buy");
    buy->style = CONTROL_PRIMARY;
    buy->key = KEY_SPACE;
    control_add(&list, "left", 2, (rect_t){100, 140, 55, 30}, "Left")->other_key = KEY_Q;
    control_t *right = control_add(&list, "right", 3, (rect_t){165, 140, 55, 30}, "Right");
    right->refusal = "why";
    right->key = KEY_E;
    control_add(&list, "unseen", 4, (rect_t){0}, "")->key = KEY_H;
    control_t *volume = control_add(&list, "volume", 5, (rect_t){100, 180, 120, 20}, "");
    volume->style = CONTROL_SLIDER;
    volume->highest = 100;
    volume->step = 5;
    volume->argument = 95;
}

static control_outcome_t pointer(input_kind_t kind, int x, int y)
{
    return control_tracker_feed(&tracker, &list, &(input_event_t){.kind = kind, .x = x, .y = y},
                                &result);
}

static control_outcome_t key_event(input_kind_t kind, scan_code_t key)
{
    return control_tracker_feed(&tracker, &list, &(input_event_t){.kind = kind, .key = key},
                                &result);
}

static control_outcome_t key(scan_code_t code)
{
    return key_event(INPUT_KEY_DOWN, code);
}

static control_look_t look(const char *id)
{
    return control_look(&tracker, control_find(&list, id));
}

static void test_a_click_belongs_to_where_it_was_pressed(void)
{
    start(false);
    pointer(INPUT_POINTER_MOVE, 110, 150);
    CHECK_EQ(pointer(INPUT_POINTER_DOWN, 110, 110), CONTROL_ACTIVATED);
    CHECK_TEXT(result.id, "buy");
    CHECK_EQ(pointer(INPUT_POINTER_MOVE, 110, 150), CONTROL_TAKEN);
    CHECK(look("buy").pressed && !look("left").hovered);
    CHECK_EQ(pointer(INPUT_POINTER_UP, 110, 150), CONTROL_TAKEN);

    CHECK_EQ(pointer(INPUT_POINTER_DOWN, -5, 110), CONTROL_IGNORED);
    CHECK_EQ(pointer(INPUT_POINTER_UP, 110, 110), CONTROL_IGNORED);
}

static void test_hover_is_announced_once_and_never_for_a_disabled_control(void)
{
    start(false);
    CHECK_EQ(pointer(INPUT_POINTER_MOVE, 100, 100), CONTROL_REACHED);
    CHECK_EQ(pointer(INPUT_POINTER_MOVE, 219, 129), CONTROL_IGNORED);
    CHECK(look("buy").hovered);
    CHECK_EQ(pointer(INPUT_POINTER_MOVE, 220, 129), CONTROL_IGNORED);
    CHECK(!look("buy").hovered);
    CHECK_EQ(pointer(INPUT_POINTER_MOVE, 170, 150), CONTROL_IGNORED);
}

static void test_a_stroke_that_began_elsewhere_lights_no_control(void)
{
    start(false);
    pointer(INPUT_POINTER_DOWN, 10, 10);
    CHECK_EQ(pointer(INPUT_POINTER_MOVE, 110, 110), CONTROL_IGNORED);
    CHECK(!look("buy").hovered);
    pointer(INPUT_POINTER_UP, 110, 110);
    CHECK(look("buy").hovered);
}

static void test_a_disabled_control_gives_its_reason_to_clicks_and_keys(void)
{
    start(false);
    CHECK_EQ(pointer(INPUT_POINTER_DOWN, 170, 150), CONTROL_REFUSED);
    CHECK_TEXT(result.refusal, "why");
    CHECK(!look("right").pressed);
    CHECK_EQ(key(KEY_E), CONTROL_REFUSED);
    control_add(&list, "spare", 6, (rect_t){0}, "")->key = KEY_E;
    CHECK_EQ(key(KEY_E), CONTROL_ACTIVATED);
    CHECK_TEXT(result.id, "spare");
}

static void test_a_key_presses_its_button_briefly(void)
{
    start(false);
    CHECK_EQ(key(KEY_Q), CONTROL_ACTIVATED);
    CHECK(look("left").pressed);
    for (int tick = 0; tick < TICKS_PER_SECOND / 4; tick++) {
        control_tracker_tick(&tracker);
    }
    CHECK(!look("left").pressed);
    CHECK_EQ(key(KEY_W), CONTROL_IGNORED);
    CHECK_EQ(key(KEY_NONE), CONTROL_IGNORED);
}

static void test_a_slider_follows_a_drag_past_its_ends_until_release(void)
{
    start(false);
    CHECK_EQ(pointer(INPUT_POINTER_DOWN, 100 + CONTROL_SLIDER_INSET + 42, 190), CONTROL_ACTIVATED);
    CHECK_EQ(result.argument, 40);
    CHECK_EQ(control_slider_x(&result), 100 + CONTROL_SLIDER_INSET + 40);
    CHECK_EQ(pointer(INPUT_POINTER_MOVE, -300, 0), CONTROL_ACTIVATED);
    CHECK_EQ(result.argument, 0);
    CHECK_EQ(pointer(INPUT_POINTER_MOVE, 2000, 900), CONTROL_ACTIVATED);
    CHECK_EQ(result.argument, 100);
    key_event(INPUT_RELEASE_ALL, KEY_NONE);
    CHECK_EQ(pointer(INPUT_POINTER_MOVE, 0, 0), CONTROL_IGNORED);
}

static void test_a_held_arrow_keeps_moving_a_slider(void)
{
    start(true);
    key(KEY_UP);
    CHECK_EQ(key(KEY_RIGHT), CONTROL_ACTIVATED);
    CHECK_EQ(result.argument, 100);
    CHECK_EQ(key(KEY_LEFT), CONTROL_ACTIVATED);
    CHECK_EQ(result.argument, 90);
    int repeats[3] = {0}; // In a short tap, the rest of a second, and after the release.
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        if (tick == TICKS_PER_SECOND) {
            key_event(INPUT_KEY_UP, KEY_LEFT);
        }
        control_tracker_tick(&tracker);
        int phase = (tick >= TICKS_PER_SECOND / 4) + (tick >= TICKS_PER_SECOND);
        repeats[phase] += control_tracker_repeats(&tracker, &list, &result);
    }
    CHECK_EQ(repeats[0], 0);
    CHECK(repeats[1] >= 8 && repeats[1] <= 20);
    CHECK_EQ(repeats[2], 0);
}

static void test_arrows_walk_a_menu_by_its_layout(void)
{
    static const struct {
        scan_code_t key;
        const char *focus;
    } steps[] = {{KEY_DOWN, "left"},   {KEY_RIGHT, "right"}, {KEY_RIGHT, "right"},
                 {KEY_DOWN, "volume"}, {KEY_DOWN, "buy"},    {KEY_UP, "volume"}};
    start(true);
    CHECK_EQ(key(KEY_PAD_ENTER), CONTROL_ACTIVATED);
    CHECK_TEXT(result.id, "buy");
    for (int at = 0; at < COUNT_OF(steps); at++) {
        key(steps[at].key);
        CHECK(look(steps[at].focus).focused);
    }
    pointer(INPUT_POINTER_MOVE, 110, 150);
    CHECK(!look("volume").focused);
    CHECK_EQ(key(KEY_SPACE), CONTROL_ACTIVATED);
    CHECK_TEXT(result.id, "left");
}

static void test_at_a_table_only_tab_starts_the_focus(void)
{
    static const char *const order[] = {"buy", "left", "right", "volume", "buy", "left"};
    start(false);
    CHECK_EQ(key(KEY_DOWN), CONTROL_IGNORED);
    CHECK_EQ(key(KEY_ENTER), CONTROL_IGNORED);
    for (int at = 0; at < COUNT_OF(order); at++) {
        key(KEY_TAB);
        CHECK(look(order[at]).focused);
    }
    CHECK_EQ(key(KEY_ENTER), CONTROL_ACTIVATED);
    CHECK_TEXT(result.id, "left");
    CHECK_EQ(key(KEY_SPACE), CONTROL_ACTIVATED);
    CHECK_TEXT(result.id, "buy");
    pointer(INPUT_POINTER_MOVE, 0, 0);
    CHECK_EQ(key(KEY_ENTER), CONTROL_IGNORED);
}

static void test_a_control_may_vanish_while_it_is_held(void)
{
    start(true);
    pointer(INPUT_POINTER_DOWN, 150, 190);
    list.count = 0;
    CHECK_EQ(pointer(INPUT_POINTER_MOVE, 160, 190), CONTROL_TAKEN);
    CHECK_EQ(key(KEY_TAB), CONTROL_IGNORED);
    CHECK_EQ(key(KEY_DOWN), CONTROL_IGNORED);
}

int main(void)
{
    RUN(test_a_click_belongs_to_where_it_was_pressed);
    RUN(test_hover_is_announced_once_and_never_for_a_disabled_control);
    RUN(test_a_stroke_that_began_elsewhere_lights_no_control);
    RUN(test_a_disabled_control_gives_its_reason_to_clicks_and_keys);
    RUN(test_a_key_presses_its_button_briefly);
    RUN(test_a_slider_follows_a_drag_past_its_ends_until_release);
    RUN(test_a_held_arrow_keeps_moving_a_slider);
    RUN(test_arrows_walk_a_menu_by_its_layout);
    RUN(test_at_a_table_only_tab_starts_the_focus);
    RUN(test_a_control_may_vanish_while_it_is_held);
    return check_finish();
}
