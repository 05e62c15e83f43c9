// A player with nothing but a gamepad, and no idea of the rules, finishes a round of every game.
#include "app_fixture.h"
#include "check.h"

enum { MOST_STEPS = 40, MOST_MOVES = 3000 };

static app_t *app;
static control_list_t list;

static void hold(gamepad_t pad, int ms)
{
    app_set_pad(app, pad);
    app_wait(app, ms);
    app_set_pad(app, (gamepad_t){0});
    app_tick(app);
    remote_list_controls(app, &list);
}

static void tap(pad_button_t button)
{
    hold((gamepad_t){.buttons = 1U << button}, TICK_MS);
}

static const control_t *pointed_at(void)
{
    return app->pad.is_pointing ? control_at(&list, app->pad.x / FIXED_ONE, app->pad.y / FIXED_ONE)
                                : NULL;
}

// Anything but what leaves the table, opens the help, or changes the stake or the kind of game.
static bool is_worth_pressing(const control_t *control)
{
    static const char *const SPARED[] = {
        ".leave",     ".help",     ".chip",   ".more",   ".most",  ".mode", ".practice",
        ".calibrate", ".cash_out", ".length", ".rerack", ".sheet", ".pace", ".auto"};
    for (int part = 0; part < COUNT_OF(SPARED); part++) {
        if (strstr(control->id, SPARED[part])) {
            return false;
        }
    }
    return !control->refusal && control->key != KEY_ESCAPE;
}

static void press_something(random_t *random)
{
    for (int step = 0; step < MOST_STEPS; step++) {
        tap((pad_button_t)random_between(random, PAD_UP, PAD_RIGHT));
        const control_t *under = pointed_at();
        if (under && is_worth_pressing(under) && random_below(random, 2)) {
            tap(PAD_A);
            return;
        }
    }
}

static void press_if_there(random_t *random, const char *ending)
{
    bool is_there = false;
    for (int at = 0; at < list.count; at++) {
        is_there |= strstr(list.items[at].id, ending) != NULL;
    }
    for (int step = 0; is_there && step < MOST_MOVES; step++) {
        tap((pad_button_t)random_between(random, PAD_UP, PAD_RIGHT));
        const control_t *under = pointed_at();
        if (under && strstr(under->id, ending)) {
            tap(PAD_A);
            return;
        }
    }
}

static bool may_play_on(void)
{
    for (int at = 0; at < list.count; at++) {
        if (list.items[at].key == KEY_SPACE && !list.items[at].refusal) {
            return true;
        }
    }
    return false;
}

static void make_a_move(random_t *random)
{
    if (may_play_on() && random_below(random, 8) > 0) {
        if (random_below(random, 2)) { // Aim and power, where there are any.
            hold((gamepad_t){.right = {STICK_FULL, 0}}, random_below(random, 400));
            hold((gamepad_t){.right = {0, -STICK_FULL}}, 100);
        }
        tap(PAD_X);
    } else {
        press_something(random);
    }
    hold((gamepad_t){0}, random_between(random, 100, 700));
}

static void test_a_round_of_every_game_is_played_by_pad_alone(void)
{
    const stage_t *stage = app_stage(app);
    for (const place_t *place = stage->places; place < stage->places + stage->place_count;
         place++) {
        if (!place->is_game && strcmp(place->id, "tournament") != 0) {
            continue;
        }
        problem_t problem;
        random_t random = random_stream(1, place->id);
        CHECK(remote_choose_profile(app, place->id, &problem) &&
              remote_stand_at(app, place->id, &problem));
        tap(PAD_A);
        hold((gamepad_t){0}, 1000);
        CHECK_TEXT(stage->scene_id, place->id);
        press_if_there(&random, ".pace");
        press_if_there(&random, ".length"); // A single deal of dominoes.
        int moves = 0;
        for (; stage->ledger->rounds == 0 && moves < MOST_MOVES; moves++) {
            make_a_move(&random);
        }
        if (!CHECK(stage->ledger->rounds > 0)) {
            printf("    \"%s\" cannot be finished by pad: list each move as a control\n",
                   place->id);
        }
    }
}

// Breadth first, putting the pointer back on each control to try the four ways from it.
static void check_the_dpad_reaches_everything(void)
{
    pad_driver_t stops[CONTROL_LIST_CAPACITY];
    bool is_reached[CONTROL_LIST_CAPACITY] = {false};
    tap(PAD_UP);
    stops[0] = app->pad;
    for (int stop = 0, count = 1; stop < count; stop++) {
        for (int way = 0; way < 4; way++) {
            static const scan_code_t ARROWS[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
            app->pad = stops[stop];
            pad_pointer_step(app, &list, ARROWS[way]);
            if (pointed_at() && !is_reached[pointed_at() - list.items]) {
                is_reached[pointed_at() - list.items] = true;
                stops[count++] = app->pad;
            }
        }
    }
    for (int at = 0; at < list.count; at++) {
        CHECK_TEXT(is_reached[at] || list.items[at].rect.width == 0 ? "reached" : list.items[at].id,
                   "reached");
    }
}

static void test_the_dpad_reaches_every_control_of_every_place_and_the_map(void)
{
    const stage_t *stage = app_stage(app);
    problem_t problem;
    for (const place_t *place = stage->places; place < stage->places + stage->place_count;
         place++) {
        CHECK(remote_choose_profile(app, "D-pad", &problem) &&
              remote_stand_at(app, place->id, &problem));
        tap(PAD_A);
        hold((gamepad_t){0}, 2000);
        if (!list.is_menu) {
            check_the_dpad_reaches_everything();
        }
    }
    CHECK(remote_stand_at(app, "coin", &problem));
    tap(PAD_X);
    CHECK_EQ(stage->overlay, OVERLAY_MAP);
    check_the_dpad_reaches_everything();
}

static void test_a_stick_has_a_round_dead_zone_and_reaches_full_before_its_rim(void)
{
    stick_t resting = stick_from_axes(5000, -5000);
    stick_t up = stick_from_axes(0, 32100);
    stick_t corner = stick_from_axes(-32768, -32768);
    CHECK(resting.right == 0 && resting.down == 0);
    CHECK(up.right == 0 && up.down == -STICK_FULL);
    CHECK(corner.right == -70 && corner.down == 70);
}

int main(void)
{
    app = app_for_test();
    RUN(test_a_round_of_every_game_is_played_by_pad_alone);
    RUN(test_the_dpad_reaches_every_control_of_every_place_and_the_map);
    RUN(test_a_stick_has_a_round_dead_zone_and_reaches_full_before_its_rim);
    app_destroy(app);
    return check_finish();
}
