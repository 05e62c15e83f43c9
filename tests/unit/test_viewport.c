// Letterboxing, pointer mapping and the scaler.
#include "base/random.h"
#include "check.h"
#include "platform/scaler.h"
#include "platform/viewport.h"

#include <stdlib.h>

static uint32_t picture[SCREEN_HEIGHT][SCREEN_WIDTH];

static bool is_rect(rect_t rect, int x, int y, int width, int height)
{
    return rect.x == x && rect.y == y && rect.width == width && rect.height == height;
}

static void test_common_screens_are_filled(void)
{
    CHECK(is_rect(viewport_fit(1920, 1080), 0, 0, 1920, 1080));
    CHECK(is_rect(viewport_fit(1366, 768), 0, 0, 1366, 768));
    CHECK(is_rect(viewport_fit(1920, 1200), 0, 60, 1920, 1080));
    CHECK(is_rect(viewport_fit(3440, 1440), 440, 0, 2560, 1440));
    CHECK(is_rect(viewport_fit(800, 600), 0, 75, 800, 450));
    CHECK(is_rect(viewport_fit(0, 0), 0, 0, 1, 1)); // Minimised.
    CHECK(viewport_is_whole_multiple(viewport_fit(3840, 2400)));
    CHECK(!viewport_is_whole_multiple(viewport_fit(2560, 1440)));
    CHECK(!viewport_is_whole_multiple(viewport_fit(480, 270)));
}

static void test_a_first_window_fits_its_desktop(void)
{
    CHECK(is_rect(viewport_first_window((rect_t){0, 0, 1920, 1040}), 240, 115, 1440, 810));
    CHECK(is_rect(viewport_first_window((rect_t){60, 0, 1306, 768}), 233, 114, 960, 540));
    CHECK_EQ(viewport_first_window((rect_t){0, 0, 800, 560}).width, 680);
}

static void test_the_pointer_is_in_the_picture_exactly_when_it_is_in_the_viewport(void)
{
    random_t random = random_stream(1, "viewport");
    rect_t whole = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    for (int round = 0; round < 20000; round++) {
        int width = random_between(&random, 480, 5120);
        int height = random_between(&random, 270, 2880);
        rect_t view = viewport_fit(width, height);
        CHECK(view.width == width || view.height == height);
        CHECK(abs(view.width * 9 - view.height * 16) < 16);
        window_point_t point;
        point.x = view.x + (round % 2 ? view.width : 0) + random_between(&random, -3, 3);
        point.y = view.y + (round % 3 ? view.height : 0) + random_between(&random, -3, 3);
        window_point_t pixel = viewport_to_picture(view, point);
        CHECK_EQ(rect_contains(whole, pixel.x, pixel.y), rect_contains(view, point.x, point.y));
    }
    window_point_t pixel =
        viewport_to_picture(viewport_fit(1920, 1200), (window_point_t){201, 661});
    CHECK(pixel.x == 100 && pixel.y == 300);
}

// Evenness: wherever a one-pixel line falls, it gives off the same amount of light.
static void test_every_line_keeps_its_weight_and_stays_crisp(void)
{
    static const int widths[] = {961, 1280, 1366, 1600, 2560};
    enum { SPACING = 7 };
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            picture[y][x] = (x % SPACING == 3 ? 0xff : 0) | (y % SPACING == 3 ? 0xff0000 : 0);
        }
    }
    scaler_t scaler = {.output = NULL};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        rect_t view = viewport_fit(widths[i], 9999);
        const uint32_t *output = scaler_run(&scaler, picture[0], view.width, view.height);
        for (int line = 0; line < SCREEN_HEIGHT / SPACING; line++) {
            int light[2] = {0, 0};
            int grey_count = 0;
            int first = line * SPACING * view.width / SCREEN_WIDTH;
            for (int at = first; at < first + SPACING * view.width / SCREEN_WIDTH; at++) {
                int blue = (int)(output[at] & 0xff);
                light[0] += blue;
                light[1] += (int)(output[at * view.width] >> 16);
                grey_count += blue != 0 && blue != 0xff;
            }
            CHECK(abs(light[0] - 255 * view.width / SCREEN_WIDTH) <= 3);
            CHECK(abs(light[1] - 255 * view.height / SCREEN_HEIGHT) <= 3);
            CHECK(grey_count <= 2);
        }
    }
    scaler_release(&scaler);
}

static void test_a_flat_colour_survives_any_size(void)
{
    enum { COLOUR = 0x7ffe0180 };
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        picture[i / SCREEN_WIDTH][i % SCREEN_WIDTH] = COLOUR;
    }
    random_t random = random_stream(1, "sizes");
    scaler_t scaler = {.output = NULL};
    for (int round = 0; round < 12; round++) {
        rect_t view = viewport_fit(round < 2 ? round + 1 : random_between(&random, 3, 1500), 9999);
        const uint32_t *output = scaler_run(&scaler, picture[0], view.width, view.height);
        int wrong_count = 0;
        for (int i = 0; i < view.width * view.height; i++) {
            wrong_count += output[i] != COLOUR;
        }
        CHECK_EQ(wrong_count, 0);
    }
    scaler_release(&scaler);
}

int main(void)
{
    RUN(test_common_screens_are_filled);
    RUN(test_a_first_window_fits_its_desktop);
    RUN(test_the_pointer_is_in_the_picture_exactly_when_it_is_in_the_viewport);
    RUN(test_every_line_keeps_its_weight_and_stays_crisp);
    RUN(test_a_flat_colour_survives_any_size);
    return check_finish();
}
