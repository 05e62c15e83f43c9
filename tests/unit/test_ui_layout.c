// Every screen's controls, in both languages: labels fit, and nothing is hidden or out of reach.
#include "app/machine.h"
#include "app/remote.h"
#include "check.h"
#include "scenes/help/help.h"
#include "scenes/pause/pause_menu.h"

#include <stdlib.h>

static app_t *app;
static control_list_t list;

static void send(input_event_t event)
{
    app_queue_input(app, &event);
    app_tick(app);
    machine_list_controls(app, machine_top(app), &list);
}

static void tap(scan_code_t key)
{
    send((input_event_t){.kind = INPUT_KEY_DOWN, .key = key});
    send((input_event_t){.kind = INPUT_KEY_UP, .key = key});
}

static void click(rect_t rect)
{
    input_event_t event = {
        .kind = INPUT_POINTER_DOWN, .x = rect.x + rect.width / 2, .y = rect.y + rect.height / 2};
    send(event);
    event.kind = INPUT_POINTER_UP;
    send(event);
}

static void check_that(bool holds, const control_t *control, const char *fault)
{
    if (!CHECK(holds) && check_failures < CHECK_MOST_REPORTS) {
        printf("    %s \"%s\" %s\n", control->id, control->label, fault);
    }
}

static bool is_uncovered(const control_t *control)
{
    rect_t rect = control->rect;
    return control_at(&list, rect.x, rect.y) == control &&
           control_at(&list, rect.x + rect.width - 1, rect.y + rect.height - 1) == control;
}

static void check_controls(void)
{
    for (int at = 0; at < list.count; at++) {
        const control_t *control = &list.items[at];
        rect_t rect = control->rect;
        check_that(control_find(&list, control->id) == control, control, "repeats an ID");
        check_that(strcmp(control->id, control->label) != 0, control, "has no string");
        if (rect.width == 0) {
            continue;
        }
        check_that(ui_control_fits(app->stage.ui, control), control, "overflows");
        check_that(rect.x >= 0 && rect.x + rect.width <= SCREEN_WIDTH && rect.y >= 0 &&
                       rect.y + rect.height <= SCREEN_HEIGHT,
                   control, "leaves the screen");
        check_that(min_int(rect.width, rect.height) >= 20, control, "is too small to hit");
        check_that(control->style == CONTROL_AREA || is_uncovered(control), control,
                   "is overlapped");
    }
}

// The pause menu letters its rows itself.
static void check_pause_rows(void)
{
    enum { BINDING_PADDING = 18 };
    const ui_t *ui = app->stage.ui;
    int widest_keycap = 0;
    for (int key = 0; key < KEY_LIMIT; key++) {
        widest_keycap = max_int(widest_keycap, ui_keycap_width(ui, (scan_code_t)key));
    }
    for (int at = 0; at < list.count; at++) {
        const control_t *control = &list.items[at];
        if (control->action == PAUSE_BIND) {
            int width = ui_text_width(ui, FONT_SMALL, control->label) + widest_keycap;
            check_that(width + BINDING_PADDING <= control->rect.width, control, "meets its keycap");
        } else if (control->action >= PAUSE_OPTION) {
            int width = ui_text_width(ui, FONT_BODY, control->label);
            check_that(width <= (control->style == CONTROL_SLIDER ? OPTION_LABEL_WIDTH
                                                                  : PAUSE_WIDTH * 2 / 3),
                       control, "meets its slider");
        }
    }
}

static void check_arrows_reach_everything(void)
{
    bool is_reached[CONTROL_LIST_CAPACITY] = {false};
    random_t random = random_stream(1, "arrows");
    control_tracker_t tracker = {0};
    for (int step = 0; step < 1000; step++) {
        static const scan_code_t arrows[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
        input_event_t event = {.kind = INPUT_KEY_DOWN, .key = arrows[random_below(&random, 4)]};
        control_t unused;
        control_tracker_feed(&tracker, &list, &event, &unused);
        is_reached[control_find(&list, tracker.focused) - list.items] = true;
    }
    for (int at = 0; at < list.count; at++) {
        check_that(is_reached[at], &list.items[at], "cannot be reached with the arrows");
    }
}

static void test_the_pause_menu_fits_and_needs_no_mouse(void)
{
    static const char *const doors[] = {"pause.settings", "pause.controls", "pause.comfort",
                                        "pause.resume"};
    tap(KEY_ESCAPE);
    for (int at = 0; at < COUNT_OF(doors); at++) {
        const control_t *door = control_find(&list, doors[at]);
        if (!CHECK(door != NULL)) {
            return;
        }
        if (door->action == PAUSE_OPEN_PAGE) {
            click(door->rect);
        }
        check_controls();
        check_pause_rows();
        check_arrows_reach_everything();
        tap(KEY_ESCAPE);
    }
    CHECK_EQ(app->stage.overlay, OVERLAY_NONE);
}

static void wait_ticks(int ticks)
{
    for (; ticks > 0; ticks--) {
        app_tick(app);
    }
    machine_list_controls(app, machine_top(app), &list);
}

// A layout's cells are small while the camera is elsewhere, and too many to press at random.
static void drop_cells(void)
{
    int kept = 0;
    for (int at = 0; at < list.count; at++) {
        if (!list.items[at].is_cell) {
            list.items[kept++] = list.items[at];
        }
    }
    list.count = kept;
}

// Takes the adviser's move or presses a control at random, so that a game shows its phases.
static void move_on(random_t *random)
{
    bool has_moved = false;
    problem_t problem;
    if (random_below(random, 3) > 0 && app->stage.overlay == OVERLAY_NONE) {
        remote_act(app, &has_moved, &problem);
    } else if (list.count > 0) {
        click(list.items[random_below(random, list.count)].rect);
    }
}

static void test_every_place_fits(void)
{
    random_t random = random_stream(1, "places");
    for (int place = 0; place < app->stage.place_count; place++) {
        const char *id = app->stage.places[place].id;
        problem_t problem;
        CHECK(remote_stand_at(app, id, &problem));
        stage_go(&app->stage, id);
        wait_ticks(3 * TICKS_PER_SECOND);
        CHECK(list.count > 0);
        check_controls();
        for (int step = 0; step < 50; step++) {
            ledger_set_bank(app->stage.ledger, step % 10 ? 1000000 : 0);
            stage_go(&app->stage, id);
            wait_ticks(random_between(&random, 1, TICKS_PER_SECOND));
            drop_cells();
            check_controls();
            move_on(&random);
        }
    }
}

static void test_no_two_weight_plates_overlap_on_any_lane(void)
{
    enum { PLATE_WIDTH = 92 };
    const plan_t *plan = world_obstacles(app->stage.world)->plan;
    int lanes = 0;
    for (int place = 0; place < plan->place_count; place++) {
        problem_t problem;
        if (strcmp(plan->places[place].id, "bowling") != 0 ||
            !CHECK(remote_stand(app, plan->places[place].spot, &problem))) {
            continue;
        }
        stage_go(&app->stage, "bowling");
        wait_ticks(2 * TICKS_PER_SECOND);
        static const char *const BALLS[] = {"bowling.ball4", "bowling.ball5", "bowling.ball6",
                                            "bowling.ball7"};
        for (int ball = 1; ball < COUNT_OF(BALLS); ball++) {
            const control_t *lighter = control_find(&list, BALLS[ball - 1]);
            const control_t *heavier = control_find(&list, BALLS[ball]);
            CHECK(lighter && heavier &&
                  abs(2 * (lighter->rect.x - heavier->rect.x) + lighter->rect.width -
                      heavier->rect.width) >= 2 * PLATE_WIDTH);
        }
        lanes++;
    }
    CHECK_EQ(lanes, 5);
}

static void fill_to_the_brim(help_page_t *page)
{
    char words[HELP_PARAGRAPH_CAPACITY] = "";
    for (size_t at = 0; at + 1 < sizeof words; at++) {
        words[at] = "lucky one "[at % 10];
    }
    help_set_title(page, words);
    help_set_return(page, words);
    for (int count = 0; count < 2 * HELP_MOST_ROWS; count++) {
        help_add_paragraph(page, words);
        help_add_row(page, words, "1 in 250", "1,250");
        help_add_key(page, KEY_BACKSPACE, words);
    }
}

static void test_an_overfull_help_page_turns_through_every_entry(void)
{
    static help_page_t page;
    static uint32_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];
    fill_to_the_brim(&page);
    stage_t stage = app->stage;
    stage.help_page = &page;
    void *state = arena_allocate(stage.arena, help_scene.state_size);
    help_scene.enter(state, &stage);
    // No two of these entries share a page, and the last page leads back to the first.
    for (int turns = 1; turns <= HELP_MOST_ROWS; turns++) {
        canvas_t canvas = canvas_over(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);
        help_scene.draw(state, &stage, &canvas);
        list.count = 0;
        help_scene.list_controls(state, &stage, &list);
        check_controls();
        const control_t *next = control_find(&list, "help.next");
        if (!CHECK(next != NULL)) {
            return;
        }
        CHECK_EQ(next->argument, turns % HELP_MOST_ROWS);
        help_scene.activate(state, &stage, next);
    }
}

int main(void)
{
    for (int language = LANGUAGE_CHOICE_RUSSIAN; language < LANGUAGE_CHOICE_COUNT; language++) {
        app = app_create(&(app_options_t){.is_scripted = true,
                                          .seed = 1,
                                          .language = (language_choice_t)language,
                                          .world = {.threads = 1}});
        if (!CHECK(app != NULL)) {
            break;
        }
        RUN(test_the_pause_menu_fits_and_needs_no_mouse);
        RUN(test_no_two_weight_plates_overlap_on_any_lane);
        RUN(test_every_place_fits);
        RUN(test_an_overfull_help_page_turns_through_every_entry);
        app_destroy(app);
    }
    return check_finish();
}
