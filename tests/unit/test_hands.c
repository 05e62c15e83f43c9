// The player's hand: its packs, its endless sleeve and its anchor.
#include "check.h"
#include "reporters.h"
#include "scenes/hands/hand.h"

static const char *const GESTURES[] = {"chip",  "push",  "rake",   "shake",  "throw", "lever",
                                       "press", "glass", "pencil", "dauber", "knock", "tap",
                                       "wave",  "card",  "domino", "slam",   "flip",  "bridge"};

static asset_store_t *assets;
static int troubles;
static uint32_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];

static const gesture_t *load_whole(const char *name)
{
    const gesture_t *gesture = gesture_load(assets, name);
    asset_store_unpack_one(assets);
    return gesture;
}

static void draw(hand_t hand)
{
    memset(pixels, 0, sizeof pixels);
    canvas_t canvas = canvas_over(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);
    hand_draw(hand, &canvas);
}

static int painted_in_row(int y)
{
    int count = 0;
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        count += pixels[y * SCREEN_WIDTH + x] != 0;
    }
    return count;
}

static bool is_blank(void)
{
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        if (painted_in_row(y) > 0) {
            return false;
        }
    }
    return true;
}

static void test_every_sleeve_runs_unbroken_to_the_edge_of_the_screen(void)
{
    for (int index = 0; index < COUNT_OF(GESTURES); index++) {
        const gesture_t *gesture = load_whole(GESTURES[index]);
        hand_t hand = hand_on_screen(gesture, index % gesture->frame_count, 60, 20);
        hand.scale = FIXED_ONE / 2;
        draw(hand);
        int narrowest = SCREEN_WIDTH;
        for (int y = 20 + gesture->height / 2; y < SCREEN_HEIGHT; y++) {
            narrowest = min_int(narrowest, painted_in_row(y));
        }
        CHECK(narrowest > 30); // Half of 8 cm, at 8 pixels a centimetre.
    }
    CHECK_EQ(troubles, 0);
}

static void test_a_fingertip_lands_on_its_point_at_any_size_and_mirrored(void)
{
    const gesture_t *press = load_whole("press");
    for (int halves = 1; halves <= 4; halves++) {
        hand_t hand = hand_on_screen(press, press->frame_count - 1, 480, 200);
        hand.scale = halves * FIXED_ONE / 2;
        hand.is_left = halves % 2;
        draw(hand);
        int beyond_tip = (hand.is_left ? 8 : -8) * halves;
        CHECK(pixels[200 * SCREEN_WIDTH + 480] != 0);
        CHECK_EQ(pixels[200 * SCREEN_WIDTH + 480 + beyond_tip], 0);
    }
}

static void test_a_reach_starts_and_ends_out_of_sight(void)
{
    CHECK_EQ(hand_reach(0, 200, 100, 300), 0);
    CHECK_EQ(hand_reach(100, 200, 100, 300), FIXED_ONE / 2);
    CHECK_EQ(hand_reach(250, 200, 100, 300), FIXED_ONE);
    CHECK_EQ(hand_reach(600, 200, 100, 300), 0);
    for (int index = 0; index < COUNT_OF(GESTURES); index++) {
        draw(hand_reaching(hand_on_screen(load_whole(GESTURES[index]), 0, 100, 100), 0));
        CHECK(is_blank());
    }
}

static void test_the_flip_has_sixteen_different_poses(void)
{
    const gesture_t *flip = load_whole("flip");
    size_t size = (size_t)flip->width * (size_t)flip->height;
    CHECK_EQ(flip->frame_count, 16);
    for (int first = 0; first < flip->frame_count; first++) {
        for (int second = 0; second < first; second++) {
            CHECK(memcmp(flip->pixels + size * first, flip->pixels + size * second, size) != 0);
        }
    }
}

static void test_a_missing_gesture_is_reported_and_draws_nothing(void)
{
    const gesture_t *missing = load_whole("missing");
    CHECK_EQ(troubles, 1);
    draw(hand_on_screen(missing, gesture_frame_at(missing, 50, 100), 480, 200));
    CHECK(is_blank());
}

int main(void)
{
    assets = asset_store_create(NULL, (reporter_t){count_report, &troubles});
    RUN(test_every_sleeve_runs_unbroken_to_the_edge_of_the_screen);
    RUN(test_a_fingertip_lands_on_its_point_at_any_size_and_mirrored);
    RUN(test_a_reach_starts_and_ends_out_of_sight);
    RUN(test_the_flip_has_sixteen_different_poses);
    RUN(test_a_missing_gesture_is_reported_and_draws_nothing);
    asset_store_destroy(assets);
    return check_finish();
}
