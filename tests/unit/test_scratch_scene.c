// The ticket counter on a stage of the test's own, for what scripts cannot see: slow saves, single
// pixels, and events that a script never sends.
#include "check.h"
#include "reporters.h"
#include "scenes/scratch/counter.h"
#include "scenes/scratch/reduce.h"
#include "scenes/scratch/scratch_scene.h"
#include "ui/ui.h"

enum { PIXEL_COUNT = SCREEN_WIDTH * SCREEN_HEIGHT };

static arena_t arena;
static profile_t profile;
static settings_t settings;
static random_t outcomes, cosmetics;
static control_tracker_t tracker;
static stage_t stage;
static counter_t counter;
static uint32_t picture[PIXEL_COUNT], other_picture[PIXEL_COUNT];

static void build_stage(void)
{
    stage.assets = asset_store_create(NULL, (reporter_t){count_report, NULL});
    stage.mixer = mixer_create(stage.assets, 1);
    stage.strings = strings_create(stage.assets, &arena);
    strings_add_group(stage.strings, "ui");
    strings_add_group(stage.strings, "scratch");
    stage.ui = ui_create(stage.assets, stage.strings, stage.mixer, &arena);
    stage.profile = &profile;
    stage.settings = &settings;
    stage.ledger = &profile.ledger;
    stage.arena = &arena;
    stage.outcomes = &outcomes;
    stage.cosmetics = &cosmetics;
    stage.tracker = &tracker;
}

static void sit_down(void)
{
    counter_art_t art = counter.art; // Kept only to save loading it again.
    memset(&counter, 0, sizeof counter);
    counter.art = art;
    profile_start(&profile, "Test");
    stage.saves_in_background = false;
    scratch_scene.enter(&counter, &stage);
}

static void wait_ms(int duration_ms)
{
    for (int elapsed_ms = 0; elapsed_ms < duration_ms; elapsed_ms += TICK_MS) {
        scratch_scene.tick(&counter, &stage);
    }
}

static void send(input_kind_t kind, int x, int y)
{
    scratch_scene.input(&counter, &stage, &(input_event_t){.kind = kind, .x = x, .y = y});
}

static void draw(uint32_t *pixels)
{
    canvas_t canvas = canvas_over(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);
    while (asset_store_unpack_one(stage.assets)) {
        // As the glide to the counter does.
    }
    scratch_scene.draw(&counter, &stage, &canvas);
}

// Winds the outcomes on until the next ticket pays this much, and buys it for 50.
static void buy(scratch_kind_t kind, int payout)
{
    for (;; random_next(&outcomes)) {
        random_t trial = outcomes;
        scratch_ticket_t ticket = scratch_issue(kind, 50, &trial);
        if (scratch_payout(&ticket) == payout) {
            break;
        }
    }
    CHECK(!counter_submit(&counter, &stage, (move_t){MOVE_BUY, (int)kind, 50}));
}

static void scratch_all(void)
{
    CHECK(!counter_submit(&counter, &stage, (move_t){.kind = MOVE_SCRATCH_ALL}));
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND && counter.phase < PHASE_SETTLING; tick++) {
        wait_ms(TICK_MS);
    }
}

static void test_nothing_is_revealed_until_it_is_saved(void)
{
    sit_down();
    stage.saves_in_background = true;
    buy(SCRATCH_GOLDEN_TRIPLE, 250);
    wait_ms(2000);
    send(INPUT_POINTER_DOWN, 400, 240);
    CHECK_EQ(counter.phase, PHASE_PAYING);
    CHECK_EQ(foil_coverage(&counter.foil), 0);
    scratch_scene.exit(&counter, &stage); // Walking away and back is no way round it.
    scratch_scene.enter(&counter, &stage);
    wait_ms(100);
    CHECK_EQ(counter.phase, PHASE_PAYING);

    stage.saved_revision = profile_revision(&profile);
    scratch_all();
    wait_ms(2000);
    CHECK_EQ(counter.phase, PHASE_SETTLING);
    CHECK_EQ(profile.ledger.bank, 2200);
    CHECK_EQ(counter_shown_bank(&counter, &stage), 1950);
    stage.saved_revision = profile_revision(&profile);
    wait_ms(TICK_MS + PAYOUT_MS);
    CHECK_EQ(counter_shown_bank(&counter, &stage), 2200);
}

static void test_a_refused_move_changes_nothing(void)
{
    static const move_t moves[] = {
        {MOVE_BUY, 0, 100},  {MOVE_BUY, 7, 50},        {MOVE_BUY, -1, 50},   {MOVE_BUY, 1, 500},
        {MOVE_CHOOSE, 0, 0}, {MOVE_SCRATCH_ALL, 0, 0}, {REQUEST_LEAVE, 0, 0}};
    sit_down();
    ledger_set_bank(&profile.ledger, 499);
    uint32_t revision = profile_revision(&profile);
    random_t before = outcomes;
    for (int index = 0; index < COUNT_OF(moves); index++) {
        refusal_t refusal = counter_submit(&counter, &stage, moves[index]);
        CHECK(refusal && strings_get(stage.strings, refusal) != refusal);
    }
    CHECK_EQ(profile_revision(&profile), revision);
    CHECK(outcomes.state == before.state && counter.phase == PHASE_CHOOSING);
}

static void test_the_coin_lifts_whenever_the_button_may_be_up(void)
{
    static const input_kind_t endings[] = {INPUT_POINTER_UP, INPUT_RELEASE_ALL, INPUT_FOCUS_LOST};
    for (int index = 0; index <= COUNT_OF(endings); index++) {
        sit_down();
        buy(SCRATCH_INSTANT_LUCK, 0);
        wait_ms(DELIVERY_MS);
        send(INPUT_POINTER_DOWN, 300, 260);
        send(INPUT_POINTER_MOVE, 350, 260);
        if (index < COUNT_OF(endings)) {
            send(endings[index], 350, 260);
        } else {
            scratch_scene.exit(&counter, &stage);
        }
        int coverage = foil_coverage(&counter.foil);
        send(INPUT_POINTER_MOVE, 500, 350);
        CHECK(coverage > 0 && foil_coverage(&counter.foil) == coverage);
    }
}

static void test_a_captured_pointer_may_be_anywhere(void)
{
    sit_down();
    buy(SCRATCH_INSTANT_LUCK, 0);
    wait_ms(DELIVERY_MS);
    send(INPUT_POINTER_DOWN, INT32_MIN, INT32_MIN);
    send(INPUT_POINTER_MOVE, INT32_MAX, -5);
    send(INPUT_POINTER_MOVE, -1, -1);
    send(INPUT_POINTER_MOVE, -32768, 300);
    CHECK_EQ(foil_coverage(&counter.foil), 0);
    send(INPUT_POINTER_UP, 32767, 300);
    CHECK(foil_coverage(&counter.foil) > 360 * 10);
}

static void test_the_coating_hides_everything_in_both_views(void)
{
    for (int trial = 0; trial < SCRATCH_KIND_COUNT + 3; trial++) {
        scratch_kind_t kind = trial < SCRATCH_KIND_COUNT ? trial : trial - 3;
        sit_down();
        buy(kind, 1250);
        wait_ms(DELIVERY_MS);
        counter_zoom(&counter, trial < SCRATCH_KIND_COUNT);
        wait_ms(ZOOM_MS);
        // One scraped cell in each field makes the game print what is under the rest.
        for (int field = 0; field < counter.foil.panel_count; field++) {
            foil_panel_t *panel = &counter.foil.panels[field];
            counter.foil.cells[panel->first_cell + 4 * panel->box.width + panel->box.width / 2] =
                FOIL_SCRAPED;
            panel->removed = 1;
        }
        draw(picture);
        const scratch_design_t *design = scratch_design(kind);
        scratch_ticket_t loser =
            scratch_print(kind, 50, &design->prizes[design->prize_count - 1], &outcomes);
        memcpy(counter.sheet.ticket.fields, loser.fields, sizeof loser.fields);
        draw(other_picture);
        CHECK(memcmp(picture, other_picture, sizeof picture) == 0);
    }
}

static int greenness_at(int field, int x, int y)
{
    rect_t box = view_box(counter_view(&counter), counter.foil.panels[field].box);
    uint32_t pixel = picture[(box.y + y) * SCREEN_WIDTH + box.x + x];
    return (int)(pixel >> 8 & 0xff) - (int)(pixel >> 16 & 0xff);
}

static void test_winning_fields_alone_turn_green_inside_their_masks(void)
{
    sit_down();
    buy(SCRATCH_RUBY_JACKPOT, 50);
    scratch_all();
    wait_ms(PAYOUT_MS);
    draw(picture);
    for (int field = 6; field < 24; field++) {
        CHECK_EQ(greenness_at(field, 8, 35) > 20, scratch_award(&counter.sheet.ticket, field) > 0);
        CHECK(greenness_at(field, 1, 1) <= 0); // Its corners are cut off.
    }
}

static void test_each_size_of_win_is_celebrated_once(void)
{
    static const char *const sounds[] = {SOUND_PAYOUT, "win_small", "win_medium", "win_large"};
    static const int payout_and_plays[][5] = {{0, 0, 0, 0, 0},   {50, 1, 0, 0, 0},
                                              {100, 1, 1, 0, 0}, {150, 1, 0, 1, 0},
                                              {500, 1, 0, 0, 1}, {1250, 1, 0, 0, 1}};
    for (int trial = 0; trial < COUNT_OF(payout_and_plays); trial++) {
        int before[COUNT_OF(sounds)];
        for (int sound = 0; sound < COUNT_OF(sounds); sound++) {
            before[sound] = mixer_play_count(stage.mixer, sounds[sound]);
        }
        sit_down();
        buy(SCRATCH_INSTANT_LUCK, payout_and_plays[trial][0]);
        random_t bought = outcomes;
        scratch_all();
        wait_ms(2 * PAYOUT_MS);
        CHECK(outcomes.state == bought.state); // No effect draws on the outcomes.
        for (int sound = 0; sound < COUNT_OF(sounds); sound++) {
            CHECK_EQ(mixer_play_count(stage.mixer, sounds[sound]) - before[sound],
                     payout_and_plays[trial][sound + 1]);
        }
    }
}

static void test_every_label_fits_its_button_in_both_languages(void)
{
    for (int trial = 0; trial < 2 * LANGUAGE_COUNT; trial++) {
        strings_set_language(stage.strings, trial / 2);
        sit_down();
        counter_submit(&counter, &stage, (move_t){MOVE_CHOOSE, SCRATCH_NEON_FORTUNE, 500});
        counter.is_fast = counter.wants_enlarged = trial % 2;
        control_list_t list = {0};
        scratch_scene.list_controls(&counter, &stage, &list);
        for (int index = 0; index < list.count; index++) {
            const control_t *control = &list.items[index];
            CHECK(!control->label[0] || ui_control_fits(stage.ui, control));
        }
    }
}

static void test_halving_a_picture_averages_each_square_of_four(void)
{
    enum { SIDE = 22 }; // Not a whole number of the vector loops' batches.
    uint32_t source[SIDE * SIDE];
    for (int at = 0; at < SIDE * SIDE; at++) {
        source[at] = (uint32_t)random_next(&cosmetics) | ALPHA_MASK;
    }
    canvas_t canvas = canvas_over(picture, SIDE / 2, SIDE / 2);
    reduce_image(&canvas, (image_t){SIDE, SIDE, source}, canvas.clip);
    for (int at = 0; at < SIDE * SIDE / 4; at++) {
        const uint32_t *square = source + at / (SIDE / 2) * 2 * SIDE + at % (SIDE / 2) * 2;
        for (int shift = 0; shift < 24; shift += 8) {
            uint32_t sum = (square[0] >> shift & 0xff) + (square[1] >> shift & 0xff) +
                           (square[SIDE] >> shift & 0xff) + (square[SIDE + 1] >> shift & 0xff);
            CHECK_EQ(picture[at] >> shift & 0xff, sum / 4);
        }
    }
}

int main(void)
{
    build_stage();
    RUN(test_nothing_is_revealed_until_it_is_saved);
    RUN(test_a_refused_move_changes_nothing);
    RUN(test_the_coin_lifts_whenever_the_button_may_be_up);
    RUN(test_a_captured_pointer_may_be_anywhere);
    RUN(test_the_coating_hides_everything_in_both_views);
    RUN(test_winning_fields_alone_turn_green_inside_their_masks);
    RUN(test_each_size_of_win_is_celebrated_once);
    RUN(test_every_label_fits_its_button_in_both_languages);
    RUN(test_halving_a_picture_averages_each_square_of_four);
    mixer_destroy(stage.mixer);
    asset_store_destroy(stage.assets);
    arena_release(&arena);
    return check_finish();
}
