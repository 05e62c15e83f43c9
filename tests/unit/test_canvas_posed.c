// Turned and scaled pictures: where they land, and that they stay inside the clip.
#include "base/random.h"
#include "check.h"
#include "render/canvas_posed.h"

enum { SIDE = 8, AREA = SIDE * SIDE };

static const uint32_t CORNERS[] = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff};
static const image_t PICTURE = {2, 2, CORNERS};

static void test_a_quarter_turn_goes_clockwise_and_loses_nothing(void)
{
    uint32_t pixels[4] = {0};
    canvas_t canvas = canvas_over(pixels, 2, 2);
    placing_t placing = placing_at(1, 1);
    placing.turn = ANGLE_QUARTER;
    canvas_blit_posed(&canvas, PICTURE, placing);
    const uint32_t turned[] = {CORNERS[2], CORNERS[0], CORNERS[3], CORNERS[1]};
    CHECK(memcmp(pixels, turned, sizeof turned) == 0);
}

static void test_light_adds_up_and_stops_at_white(void)
{
    CHECK_EQ(blend_light(0xff10f0c0, 0x202040, OPAQUE_ALPHA), 0xff30ffff);
    CHECK_EQ(blend_light(0xfff01000, 0xff6464, 51), 0xffff2414);
}

static void test_nothing_is_drawn_outside_the_clip(void)
{
    random_t random = random_stream(1, "posed");
    const rect_t clip = {2, 1, 4, 5};
    int touched = 0;
    for (int trial = 0; trial < 2000; trial++) {
        uint32_t pixels[AREA] = {0};
        canvas_t whole = canvas_over(pixels, SIDE, SIDE);
        canvas_t canvas = canvas_clipped(&whole, clip);
        placing_t placing = {.opacity = OPAQUE_ALPHA, .is_light = trial % 2};
        placing.x = random_between(&random, -SIDE * FIXED_ONE, 2 * SIDE * FIXED_ONE);
        placing.y = random_between(&random, -SIDE * FIXED_ONE, 2 * SIDE * FIXED_ONE);
        placing.across = random_between(&random, -FIXED_ONE, 9 * FIXED_ONE);
        placing.down = random_between(&random, -FIXED_ONE, 9 * FIXED_ONE);
        placing.turn = (angle_t)random_below(&random, ANGLE_TURN);
        canvas_blit_posed(&canvas, PICTURE, placing);
        for (int at = 0; at < AREA; at++) {
            CHECK(pixels[at] == 0 || rect_contains(clip, at % SIDE, at / SIDE));
            touched += pixels[at] != 0;
        }
    }
    CHECK(touched > 0);
}

int main(void)
{
    RUN(test_a_quarter_turn_goes_clockwise_and_loses_nothing);
    RUN(test_light_adds_up_and_stops_at_white);
    RUN(test_nothing_is_drawn_outside_the_clip);
    return check_finish();
}
