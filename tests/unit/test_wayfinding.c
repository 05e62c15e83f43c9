// The map, the trail and the empty glasses, held against the house as it is today.
#include "app_fixture.h"
#include "check.h"
#include "scenes/glasses/glasses.h"
#include "scenes/map/map.h"

static app_t *app;
static stage_t *stage;
static const plan_t *plan;

static void check_of(bool holds, const char *name, int number)
{
    if (!CHECK(holds)) {
        printf("    %s %d\n", name, number);
    }
}

static void test_every_place_has_an_icon_that_overlaps_no_other(void)
{
    map_layout_t layout;
    map_lay_out(&layout, stage);
    for (int place = 0; place < stage->place_count; place++) {
        const char *id = stage->places[place].id;
        int pins = 0;
        for (int pin = 0; pin < layout.pin_count; pin++) {
            pins += strcmp(layout.pins[pin].place->id, id) == 0;
        }
        check_of(pins == (strcmp(id, "bar") == 0 ? 2 : 1), id, pins);
    }
    for (int pin = 0; pin < layout.pin_count; pin++) {
        dot_t at = layout.pins[pin].at;
        CHECK(rect_contains((rect_t){36, 36, CARD_LEFT - 62, SCREEN_HEIGHT - 72}, at.x, at.y));
        dot_t spot = map_dot(&layout, point_of(layout.pins[pin].place->spot));
        check_of(fixed_length(at.x - spot.x, at.y - spot.y) < 3 * MAP_ICON_SIDE,
                 layout.pins[pin].place->id, pin);
        for (int other = 0; other < pin; other++) {
            CHECK(max_int(abs(at.x - layout.pins[other].at.x),
                          abs(at.y - layout.pins[other].at.y)) >= MAP_ICON_SIDE);
        }
    }
}

static void test_the_arrows_lead_from_any_icon_to_every_other(void)
{
    static const scan_code_t ARROWS[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
    map_layout_t layout;
    map_lay_out(&layout, stage);
    for (int from = 0; from < layout.pin_count; from++) {
        uint64_t reached = UINT64_C(1) << from;
        for (int step = 0; step < layout.pin_count * layout.pin_count * 4; step++) {
            int pin = step / 4 % layout.pin_count;
            reached |= (reached >> pin & 1) << map_pin_toward(&layout, pin, ARROWS[step % 4]);
        }
        check_of(reached == (UINT64_C(1) << layout.pin_count) - 1, layout.pins[from].place->id,
                 from);
    }
}

static void test_the_way_to_every_place_is_shown_within_a_second(void)
{
    for (int place = 0; place < stage->place_count; place++) {
        problem_t problem;
        CHECK(remote_stand(app, plan->entrance, &problem));
        stage->guided_to = stage->places[place].id;
        app_wait(app, 1000);
        check_of(app_number(app, "hall.way_metres") > 0, stage->places[place].id, 0);
        CHECK(remote_stand_at(app, stage->places[place].id, &problem));
        app_tick(app);
        CHECK(stage->guided_to == NULL);
    }
}

// Stands the glass and, for the rest, those that follow it in the plan.
static void stand_glass(int mark)
{
    int64_t standing = 0;
    for (int next = 0; next < 10; next++) {
        standing |= INT64_C(1) << (mark + next) % plan->mark_count;
    }
    profile_set_number(stage->profile, "glasses.standing", standing);
    profile_set_number(stage->profile, "glasses.tray", 0);
}

static void test_every_glass_can_be_walked_to_and_taken_and_hides_no_game(void)
{
    ledger_set_bank(stage->ledger, 0);
    for (int mark = 0; mark < plan->mark_count; mark++) {
        problem_t problem;
        pose_t stance = plan->entrance;
        stand_glass(mark);
        check_of(glasses_find_stance(stage->world, mark, &stance) &&
                     remote_stand(app, stance, &problem) && glasses_faced(stage) == mark,
                 "glass", mark);
        stage->guided_to = "bar";
        app_wait(app, 1000);
        check_of(!stage->guided_to || app_number(app, "hall.way_metres") > 0, "way from glass",
                 mark);
        for (int place = 0; place < plan->place_count; place++) {
            world_stand_at(stage->world, plan->places[place].spot);
            check_of(glasses_faced(stage) != mark, plan->places[place].id, mark);
        }
    }
}

static void test_chips_parked_in_a_round_earn_nothing(void)
{
    problem_t problem;
    ledger_set_bank(stage->ledger, BROKE_BELOW);
    CHECK_EQ(glasses_standing(stage), 0);
    ledger_set_bank(stage->ledger, BROKE_BELOW - 1);
    stand_glass(0);
    CHECK(glasses_take(stage, 0));
    CHECK(ledger_open_round(stage->ledger, "scratch", 50, 0));
    CHECK_EQ(glasses_standing(stage), 0);
    CHECK(remote_stand_at(app, "bar", &problem));
    app_tap(app, KEY_E);
    CHECK_EQ(stage->ledger->credits, 0);
    ledger_settle(stage->ledger, "scratch", 0);
    CHECK(remote_stand_at(app, "bar", &problem));
    app_tap(app, KEY_E);
    app_tap(app, KEY_E);
    CHECK_EQ(stage->ledger->credits, 10);
    CHECK_EQ(tally_value(&stage->profile->journal, "bar.glass"), 1);
}

static void test_whatever_numbers_a_profile_holds_a_tray_is_a_tray(void)
{
    random_t random = random_stream(1, "trays");
    ledger_set_bank(stage->ledger, 0);
    for (int trial = 0; trial < 500; trial++) {
        profile_set_number(stage->profile, "glasses.tray", (int64_t)random_next(&random));
        profile_set_number(stage->profile, "glasses.standing", (int64_t)random_next(&random));
        tray_t tray = glasses_tray(stage);
        CHECK(tray.count <= TRAY_CAPACITY && tray.kinds[0] >= 0 && tray.kinds[0] < GLASS_KINDS);
        CHECK(glasses_standing(stage) != 0 && glasses_standing(stage) >> plan->mark_count == 0);
    }
}

// Games that cost nothing play on. Any that refuses says where chips can be earned.
static void test_a_broke_player_is_told_of_the_glasses_at_every_game(void)
{
    for (int place = 0; place < stage->place_count; place++) {
        problem_t problem;
        CHECK(remote_choose_profile(app, stage->places[place].id, &problem));
        ledger_set_bank(stage->ledger, 0);
        CHECK(remote_stand_at(app, stage->places[place].id, &problem));
        app_tap(app, KEY_E);
        app_wait(app, 1500);
        app->notices.count = 0;
        control_list_t list;
        remote_list_controls(app, &list);
        for (int at = 0; at < list.count; at++) {
            if (list.items[at].is_cell) { // Some games want a spot or a number first.
                app_click(app, list.items[at].rect);
                break;
            }
        }
        app_tap(app, KEY_SPACE);
        bool is_told = false;
        for (int notice = 0; notice < app->notices.count; notice++) {
            is_told |= strstr(app->notices.items[notice].text, "glasses") != NULL;
        }
        check_of(is_told || app->notices.count == 0 || !stage->places[place].is_game,
                 stage->places[place].id, 0);
    }
}

int main(void)
{
    app = app_for_test();
    stage = app_stage(app);
    plan = world_obstacles(stage->world)->plan;
    RUN(test_every_place_has_an_icon_that_overlaps_no_other);
    RUN(test_the_arrows_lead_from_any_icon_to_every_other);
    RUN(test_the_way_to_every_place_is_shown_within_a_second);
    RUN(test_every_glass_can_be_walked_to_and_taken_and_hides_no_game);
    RUN(test_chips_parked_in_a_round_earn_nothing);
    RUN(test_whatever_numbers_a_profile_holds_a_tray_is_a_tray);
    RUN(test_a_broke_player_is_told_of_the_glasses_at_every_game);
    app_destroy(app);
    return check_finish();
}
