// The renderer out of doors.
#include "hall_fixture.h"
#include "world/street.h"

#include <stdlib.h>

enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, CLEARLY_DIFFERENT = 40 };
enum { BLUE, GREEN };

static street_t *street;
static renderer_t *renderer;
static uint32_t first[PIXELS];
static uint32_t second[PIXELS];

static street_view_t view_from(float x, float z, int degrees, int time_ms)
{
    camera_t camera = {x, 1.7F, z, ANGLE_FROM_DEGREES(degrees), 0, 500, 330};
    return (street_view_t){.camera = camera, .time_ms = time_ms, .brightness_percent = 100};
}

static void draw(renderer_t *with, street_view_t view, uint32_t *pixels)
{
    canvas_t canvas = canvas_over(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);
    street_draw(street, with, &view, &canvas);
}

static int channel_of(uint32_t pixel, int channel)
{
    return (int)(pixel >> 8 * channel & UINT8_MAX);
}

static int count_changes(rect_t area, int channel, int least)
{
    int count = 0;
    for (int pixel = 0; pixel < PIXELS; pixel++) {
        count +=
            rect_contains(area, pixel % SCREEN_WIDTH, pixel / SCREEN_WIDTH) &&
            abs(channel_of(first[pixel], channel) - channel_of(second[pixel], channel)) > least;
    }
    return count;
}

// The shared renderer has drawn other views before, so this also shows that none leaves a trace.
static void test_plain_c_and_threads_give_the_same_pixels(void)
{
    street_view_t views[] = {view_from(30.5F, 21.2F, 13, 19400), view_from(36.2F, 14, 90, 2000)};
    views[1].camera.pitch = ANGLE_FROM_DEGREES(8);
    for (int index = 0; index < COUNT_OF(views); index++) {
        renderer_t *plain = renderer_create(1, INSTRUCTIONS_PLAIN);
        draw(renderer, views[index], first);
        draw(plain, views[index], second);
        CHECK(memcmp(first, second, sizeof first) == 0);
        renderer_destroy(plain);
    }
}

// The least pitch makes the rasteriser draw the shell, which has no ceiling and no wall at the
// map's edge, and turns off culling by walls. A ray stopped by either would show as a difference.
static void test_rays_pass_over_the_roofs_and_off_the_map(void)
{
    const street_view_t views[] = {view_from(31.2F, 14.4F, 330, 0), view_from(30.5F, 21.2F, 60, 0),
                                   view_from(26, 61, 0, 0),         view_from(36.2F, 14, 90, 0),
                                   view_from(36, 28, 260, 0),       view_from(31, 12, 0, 0)};
    for (int index = 0; index < COUNT_OF(views); index++) {
        street_view_t view = views[index];
        draw(renderer, view, first);
        view.camera.pitch = 1;
        draw(renderer, view, second);
        CHECK(renderer_quads_drawn(renderer) > 0);
        rect_t screen = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
        CHECK(count_changes(screen, BLUE, CLEARLY_DIFFERENT) < PIXELS / 200);
    }
}

static void test_clouds_drift_and_rain_falls_overhead(void)
{
    const rect_t middle = {380, 230, 200, 200};
    const int area = middle.width * middle.height;
    street_view_t view = view_from(26, 26, 0, 1000);
    view.camera.pitch = ANGLE_QUARTER;
    draw(renderer, view, first);
    view.time_ms += 16;
    draw(renderer, view, second);
    int rain = count_changes(middle, BLUE, 12);
    CHECK(rain > area / 500 && rain < area / 10);
    view.time_ms += 5000;
    draw(renderer, view, second);
    CHECK(count_changes(middle, BLUE, 12) > area / 4);
}

// A glowing green square stands in the road behind the big puddle.
static void test_an_extra_is_drawn_where_it_projects_and_mirrored_sharply(void)
{
    enum { SIDE = 8 };
    uint32_t pixels[SIDE * SIDE];
    for (int pixel = 0; pixel < COUNT_OF(pixels); pixel++) {
        pixels[pixel] = 0xff00ff00;
    }
    arena_t arena = {NULL};
    problem_t problem = {0};
    actor_t square = {
        .pack = figure_pack_create(&(animation_t){SIDE, SIDE, 1, pixels}, &arena, &problem),
        .foot = {33.1F, 1.6F, 27.4F},
        .anchor = {4, 4},
        .metres_per_pixel = 0.05F,
        .glow = 0.5F};
    street_view_t view = view_from(33.1F, 21, 0, 19400);
    draw(renderer, view, first);
    view.extras = &square;
    view.extra_count = 1;
    draw(renderer, view, second);

    // At 6.4 m, a metre is 78 pixels: the square is 31 a side, and the road beneath is at row 463.
    street_point_t middle;
    CHECK(street_project(&view.camera, square.foot, &middle));
    CHECK(abs((int)middle.x - 480) <= 1 && abs((int)middle.y - 338) <= 1);
    CHECK(count_changes((rect_t){467, 325, 26, 26}, GREEN, CLEARLY_DIFFERENT) > 300);
    const int image_row = 463 + 125 / 2;
    CHECK(count_changes((rect_t){470, image_row - 4, 20, 8}, GREEN, CLEARLY_DIFFERENT) > 100);
    CHECK(count_changes((rect_t){470, image_row - 24, 20, 8}, GREEN, CLEARLY_DIFFERENT) < 10);
    CHECK(!street_project(&view.camera, (const float[3]){33, 1, 20}, &middle));
    arena_release(&arena);
}

int main(void)
{
    asset_store_t *store = asset_store_create(NULL, (reporter_t){fail_on_report, NULL});
    street = street_open(store);
    if (!CHECK(street && street_finish(street))) {
        return check_finish();
    }
    renderer = renderer_create(3, INSTRUCTIONS_BEST);
    RUN(test_rays_pass_over_the_roofs_and_off_the_map);
    RUN(test_clouds_drift_and_rain_falls_overhead);
    RUN(test_an_extra_is_drawn_where_it_projects_and_mirrored_sharply);
    RUN(test_plain_c_and_threads_give_the_same_pixels);
    renderer_destroy(renderer);
    street_destroy(street);
    asset_store_destroy(store);
    return check_finish();
}
