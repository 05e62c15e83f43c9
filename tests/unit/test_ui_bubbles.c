// Where speech bubbles go, and where their tails point.
#include "base/random.h"
#include "check.h"
#include "ui/bubbles.h"

enum { WIDTH = 150, HEIGHT = 30 };
static const rect_t SCREEN = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
static const rect_t FACE = {400, 100, 60, 90};

static void test_a_bubble_stands_level_with_the_face_on_a_side_that_is_free(void)
{
    bubble_room_t room = {.bounds = SCREEN};
    rect_t first = bubble_place(&room, FACE, WIDTH, HEIGHT);
    rect_t second = bubble_place(&room, FACE, WIDTH, HEIGHT);
    CHECK_EQ(first.y, 130);
    CHECK_EQ(second.y, 130);
    CHECK(first.x > 460 && first.x < 480);
    CHECK(second.x + WIDTH < 400 && second.x + WIDTH > 380);
}

static void test_between_neighbours_it_is_centred_under_the_chin(void)
{
    bubble_room_t room = {.bounds = {0, FACE.y, SCREEN_WIDTH, 300}};
    bubble_avoid(&room, (rect_t){280, 100, 60, 90});
    bubble_avoid(&room, (rect_t){520, 100, 60, 90});
    rect_t plate = bubble_place(&room, FACE, WIDTH, HEIGHT);
    CHECK_EQ(plate.x + WIDTH / 2, 430);
    CHECK(plate.y > 190 && plate.y < 210);
}

static rect_t random_rect(random_t *random)
{
    rect_t rect;
    rect.x = random_between(random, -40, SCREEN_WIDTH - 20);
    rect.y = random_between(random, -40, SCREEN_HEIGHT / 2);
    rect.width = random_between(random, 30, 120);
    rect.height = random_between(random, 30, 120);
    return rect;
}

static void test_no_bubble_covers_anything_or_leaves_the_screen(void)
{
    enum { FACES = 14, BUBBLES = 3 };
    random_t random = random_stream(5, "bubbles");
    for (int trial = 0; trial < 2000; trial++) {
        bubble_room_t room = {.bounds = SCREEN};
        rect_t taken[FACES + BUBBLES];
        for (int index = 0; index < FACES; index++) {
            taken[index] = random_rect(&random);
            bubble_avoid(&room, taken[index]);
        }
        for (int index = FACES; index < COUNT_OF(taken); index++) {
            int width = random_between(&random, 50, 250);
            rect_t plate = taken[index] = bubble_place(&room, taken[index - FACES], width, 66);
            CHECK(rect_contains(SCREEN, plate.x, plate.y));
            CHECK(rect_contains(SCREEN, plate.x + width - 1, plate.y + plate.height - 1));
            for (int other = 0; other < index; other++) {
                CHECK(!rects_overlap(plate, taken[other]));
            }
        }
    }
}

static void test_the_tail_points_at_the_face(void)
{
    static uint32_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];
    static const struct {
        rect_t plate;
        int x, y; // Half way from it to the face.
    } CASES[] = {{{470, 130, WIDTH, HEIGHT}, 465, 145},
                 {{240, 130, WIDTH, HEIGHT}, 395, 145},
                 {{380, 220, WIDTH, HEIGHT}, 430, 205},
                 {{330, 50, WIDTH, HEIGHT}, 430, 90}};
    canvas_t canvas = canvas_over(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        const uint32_t *pixel = &pixels[CASES[index].y * SCREEN_WIDTH + CASES[index].x];
        bubble_draw(&canvas, CASES[index].plate, (rect_t){0});
        CHECK_EQ(*pixel, 0);
        bubble_draw(&canvas, CASES[index].plate, FACE);
        CHECK_EQ(*pixel & ~ALPHA_MASK, UI_PAPER);
    }
}

int main(void)
{
    RUN(test_a_bubble_stands_level_with_the_face_on_a_side_that_is_free);
    RUN(test_between_neighbours_it_is_centred_under_the_chin);
    RUN(test_no_bubble_covers_anything_or_leaves_the_screen);
    RUN(test_the_tail_points_at_the_face);
    return check_finish();
}
