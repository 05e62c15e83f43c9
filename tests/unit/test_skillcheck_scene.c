// The Hook in the running game, for what a script cannot do: press between two ticks, and press
// at a moment that depends on the zone.
#include "app/remote.h"
#include "check.h"

#include <stdlib.h>

enum { MOST_TICKS = 5 * TICKS_PER_SECOND };

static app_t *app;
static uint32_t picture[SCREEN_WIDTH * SCREEN_HEIGHT];

static int number(const char *name)
{
    return (int)strtol(remote_inspect(app, name).value, NULL, 10);
}

static bool is(const char *name, const char *word)
{
    return strcmp(remote_inspect(app, name).value, word) == 0;
}

static void wait_ms(int duration_ms)
{
    for (int tick = 0; tick < duration_ms / TICK_MS; tick++) {
        app_tick(app);
    }
}

static void wait_for_step(const char *step)
{
    for (int tick = 0; tick < MOST_TICKS && !is("skillcheck.step", step); tick++) {
        app_tick(app);
    }
    CHECK(is("skillcheck.step", step));
}

static void tap(scan_code_t key, int since_tick_us)
{
    input_event_t event = {.kind = INPUT_KEY_DOWN, .key = key, .since_tick_us = since_tick_us};
    app_queue_input(app, &event);
    event.kind = INPUT_KEY_UP;
    app_queue_input(app, &event);
    app_handle_input(app);
}

static void press_late_by(int error_us)
{
    wait_for_step("sweep");
    int time_us = number("skillcheck.target_ms") * 1000 + error_us;
    wait_ms(time_us / 1000);
    tap(KEY_SPACE, time_us % (TICK_MS * 1000));
}

static void test_a_press_is_judged_by_its_own_time(void)
{
    tap(KEY_SPACE, 0);
    wait_ms(100);
    tap(KEY_SPACE, 0); // The second half of a double press comes before the needle, and is nothing.
    for (int check = 0; check < 10; check++) {
        int error_us = check < 7 ? 12000 : 12001;
        press_late_by(error_us);
        CHECK_EQ(number("skillcheck.error_us"), error_us);
        CHECK_EQ(number("pending"), check < 9 ? 0 : 20);
    }
    wait_for_step("none");
    CHECK_EQ(number("skillcheck.greats"), 7);
    CHECK_EQ(number("bank"), 2010);
}

static void test_practice_is_free_and_measures_lag(void)
{
    int bank = number("bank");
    tap(KEY_P, 0);
    for (int check = 0; check < 10; check++) {
        press_late_by(check == 4 ? -300000 : 60000); // One wild press must not count for much.
    }
    wait_for_step("none");
    CHECK_EQ(number("skillcheck.misses"), 5);
    CHECK_EQ(number("bank"), bank);
    tap(KEY_C, 0);
    tap(KEY_C, 0);
    CHECK_EQ(profile_number(app_stage(app)->profile, "skillcheck.lag_ms", 0), 60);
    tap(KEY_SPACE, 0);
    press_late_by(60000);
    CHECK_EQ(number("skillcheck.error_us"), 0);
    wait_for_step("fall"); // No press.
    wait_for_step("none");
    CHECK_EQ(number("bank"), bank - 10);
}

// Looks across the top of the dial, above where the question stands.
static bool shows_dial(void)
{
    enum { ROW = 110, LEFT = 272, RIGHT = 528 };
    app_draw(app, picture, 0);
    const uint32_t *row = &picture[ROW * SCREEN_WIDTH];
    return memcmp(&row[LEFT], &row[LEFT + 1], (RIGHT - LEFT) * sizeof *row) != 0;
}

static void test_a_pause_hides_the_dial_and_gives_no_second_try(void)
{
    tap(KEY_SPACE, 0);
    wait_for_step("sweep");
    int target_ms = number("skillcheck.target_ms");
    wait_ms(100);
    CHECK(shows_dial());
    tap(KEY_ESCAPE, 0);
    CHECK(is("skillcheck.exit", "asking") && !shows_dial());
    wait_ms(2000);
    tap(KEY_ESCAPE, 0);
    wait_ms(TICK_MS);
    CHECK(is("skillcheck.step", "warn"));
    CHECK_EQ(number("skillcheck.target_ms"), target_ms);

    wait_for_step("sweep");
    wait_ms(target_ms + 100);
    tap(KEY_F1, 0);
    wait_ms(2000);
    tap(KEY_F1, 0);
    wait_ms(TICK_MS);
    CHECK(is("skillcheck.step", "sweep"));
}

int main(void)
{
    app = app_create(&(app_options_t){.is_scripted = true, .seed = 1, .world = {.threads = 1}});
    problem_t problem;
    if (CHECK(app != NULL) && CHECK(remote_stand_at(app, "skillcheck", &problem))) {
        tap(KEY_E, 0);
        wait_ms(1000);
        RUN(test_a_press_is_judged_by_its_own_time);
        RUN(test_practice_is_free_and_measures_lag);
        RUN(test_a_pause_hides_the_dial_and_gives_no_second_try);
        app_destroy(app);
    }
    return check_finish();
}
