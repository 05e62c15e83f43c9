// The quirks of keyboards and mice, replayed as Windows reports them.
#include "check.h"
#include "platform/translator.h"

static translator_t translator;
static char heard[256]; // The events so far, a word each.

static void write_down(void *context, const input_event_t *event)
{
    (void)context;
    char *end = heard + strlen(heard);
    size_t room = sizeof heard - strlen(heard);
    if (event->kind == INPUT_KEY_DOWN || event->kind == INPUT_KEY_UP) {
        snprintf(end, room, "%c%x ", event->kind == INPUT_KEY_DOWN ? '+' : '-', event->key);
    } else if (event->kind == INPUT_TEXT) {
        snprintf(end, room, "U+%x ", (unsigned)event->character);
    } else if (event->kind == INPUT_WHEEL) {
        snprintf(end, room, "wheel%+d ", event->notches);
    } else if (event->kind != INPUT_RELEASE_ALL) {
        snprintf(end, room, "%d,%d ", event->x, event->y);
    }
}

static void start(void)
{
    translator = (translator_t){.listener = {.input = write_down}};
    heard[0] = '\0';
}

static void key(scan_code_t code, bool is_down, uint32_t time_ms)
{
    translator_key(&translator,
                   (key_report_t){.key = code, .is_down = is_down, .time_ms = time_ms});
}

static void test_auto_repeat_is_one_press(void)
{
    start();
    key(KEY_W, true, 1);
    translator_key(&translator, (key_report_t){.key = KEY_W, .is_down = true, .is_repeat = true});
    key(KEY_W, false, 2);
    CHECK_TEXT(heard, "+11 -11 ");
}

static void test_presses_and_releases_always_alternate(void)
{
    start();
    key(KEY_W, false, 1); // Pressed in another window.
    key(KEY_W, true, 2);
    key(KEY_W, true, 3); // Its release went missing.
    translator_signal(&translator, INPUT_RELEASE_ALL);
    key(KEY_W, false, 4);
    CHECK_TEXT(heard, "+11 -11 +11 ");
}

static void test_alt_gr_is_not_control(void)
{
    start();
    key(KEY_LEFT_CONTROL, true, 10);
    key(KEY_RIGHT_ALT, true, 10);
    key(KEY_LEFT_CONTROL, false, 90);
    key(KEY_RIGHT_ALT, false, 90);
    translator_flush(&translator);
    CHECK_TEXT(heard, "+138 -138 ");
}

static void test_a_real_control_gets_through_in_order(void)
{
    start();
    key(KEY_LEFT_CONTROL, true, 10);
    key(KEY_RIGHT_ALT, true, 26);
    CHECK_TEXT(heard, "+1d +138 ");
    start();
    key(KEY_LEFT_CONTROL, true, 10);
    translator_flush(&translator);
    CHECK_TEXT(heard, "+1d ");
}

static void test_alt_enter_is_f11_and_never_enter(void)
{
    start();
    translator_key(&translator,
                   (key_report_t){.key = KEY_ENTER, .is_down = true, .is_alt_held = true});
    key(KEY_ENTER, false, 2);
    CHECK_TEXT(heard, "+57 -57 ");
}

static void test_text_is_whole_printable_characters(void)
{
    static const uint16_t units[] = {0x42f, '\r', 0xd83c, 0xdfb2, 0x7f, 0xdc00, 0xd800, 'a'};
    start();
    for (int i = 0; i < COUNT_OF(units); i++) {
        translator_text(&translator, units[i]);
    }
    CHECK_TEXT(heard, "U+42f U+1f3b2 U+61 ");
}

static void test_small_wheel_turns_add_up_to_notches(void)
{
    static const int amounts[] = {50, 50, 50, 90, 240, 119, -60, -60};
    start();
    for (int i = 0; i < COUNT_OF(amounts); i++) {
        translator_wheel(&translator, amounts[i], (window_point_t){0, 0});
    }
    CHECK_TEXT(heard, "wheel+1 wheel+1 wheel+2 wheel-1 ");
}

static void test_a_move_within_one_pixel_is_dropped_but_a_click_is_not(void)
{
    start();
    translator_pointer(&translator, INPUT_POINTER_MOVE, (window_point_t){5, -6});
    translator_pointer(&translator, INPUT_POINTER_MOVE, (window_point_t){5, -6});
    translator_pointer(&translator, INPUT_POINTER_DOWN, (window_point_t){5, -6});
    CHECK_TEXT(heard, "5,-6 5,-6 ");
}

static void test_absolute_positions_become_movement_without_jumps(void)
{
    static const window_point_t positions[] = {
        {32768, 32768}, {33088, 32640}, {60000, 100}, {60032, 100}};
    start();
    for (int i = 0; i < COUNT_OF(positions); i++) {
        translator_absolute_look(&translator, positions[i], 2048, 1024);
    }
    CHECK_TEXT(heard, "10,-2 1,0 ");
}

int main(void)
{
    RUN(test_auto_repeat_is_one_press);
    RUN(test_presses_and_releases_always_alternate);
    RUN(test_alt_gr_is_not_control);
    RUN(test_a_real_control_gets_through_in_order);
    RUN(test_alt_enter_is_f11_and_never_enter);
    RUN(test_text_is_whole_printable_characters);
    RUN(test_small_wheel_turns_add_up_to_notches);
    RUN(test_a_move_within_one_pixel_is_dropped_but_a_click_is_not);
    RUN(test_absolute_positions_become_movement_without_jumps);
    return check_finish();
}
