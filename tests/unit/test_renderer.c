// The renderer on scenes small enough to work out by hand.
#include "base/random.h"
#include "check.h"
#include "studio.h"

#include <math.h>
#include <stdlib.h>

enum { DARK_BELOW = 110, MIDDLE_X = SCREEN_WIDTH / 2, MIDDLE_Y = SCREEN_HEIGHT / 2 };

static rect_t dark_bounds(const studio_t *studio, int *count)
{
    int left = SCREEN_WIDTH;
    int top = SCREEN_HEIGHT;
    int right = 0;
    int bottom = 0;
    *count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            if (studio_green(studio, x, y) < DARK_BELOW) {
                left = min_int(left, x);
                top = min_int(top, y);
                right = max_int(right, x + 1);
                bottom = max_int(bottom, y + 1);
                ++*count;
            }
        }
    }
    return (rect_t){left, top, right - left, bottom - top};
}

// Returns how many pixels of the rectangle are not dark.
static int check_dark_bounds(const studio_t *studio, rect_t expected)
{
    int count = 0;
    rect_t found = dark_bounds(studio, &count);
    CHECK_EQ(found.x, expected.x);
    CHECK_EQ(found.y, expected.y);
    CHECK_EQ(found.width, expected.width);
    CHECK_EQ(found.height, expected.height);
    return expected.width * expected.height - count;
}

static void check_dark_rectangle(const studio_t *studio, rect_t expected)
{
    CHECK_EQ(check_dark_bounds(studio, expected), 0);
}

// At 5 m and a focal length of 500, a metre is 100 pixels.
static void test_a_quad_lands_where_perspective_puts_it(void)
{
    studio_t studio;
    studio_open(&studio);
    studio_add_panel(&studio, STUDIO_BLACK, -1, -0.5F, 2, 1.5F, 5);
    studio_draw(&studio);
    check_dark_rectangle(&studio, (rect_t){MIDDLE_X - 100, MIDDLE_Y - 150, 300, 200});

    studio.view.camera.horizon += 30;
    studio_add_panel(&studio, STUDIO_PALE, 0, -2, 3, 2, 4.99F);
    studio_draw(&studio);
    check_dark_rectangle(&studio, (rect_t){MIDDLE_X - 100, MIDDLE_Y - 120, 100, 200});
    studio_close(&studio);
}

static float random_float(random_t *random, float size)
{
    return (float)random_between(random, -1000, 1000) * size / 1000;
}

// Rows of quads that meet in T-junctions, their corners rounded as in a mesh file.
static void add_brick_wall(studio_t *studio, random_t *random)
{
    enum { ROWS = 40, STEPS_PER_METRE = 1 << 14 };
    for (int row = 0; row < ROWS; row++) {
        int columns = random_between(random, 30, 90);
        for (int column = 0; column < columns; column++) {
            float corners[4][3];
            for (int corner = 0; corner < 4; corner++) {
                float x = (float)(column + (corner >= 2)) / (float)columns * 16 - 8;
                float y = (float)(row + (corner == 1 || corner == 2)) / ROWS * 10 - 5 + x / 7;
                corners[corner][0] = x;
                corners[corner][1] = roundf(y * STEPS_PER_METRE) / STEPS_PER_METRE;
                corners[corner][2] = roundf((3 + x / 5) * STEPS_PER_METRE) / STEPS_PER_METRE;
            }
            studio_add_quad(studio, STUDIO_BLACK, corners);
        }
    }
}

static void test_no_pinhole_opens_between_quads(void)
{
    random_t random = random_stream(1, "pinholes");
    studio_t studio;
    studio_open(&studio);
    add_brick_wall(&studio, &random);
    for (int view = 0; view < 8; view++) {
        studio.view.camera.x = random_float(&random, 0.5F);
        studio.view.camera.y = random_float(&random, 0.5F);
        studio.view.camera.yaw = (angle_t)random_between(&random, -1000, 1000);
        studio.view.camera.pitch = (angle_t)random_between(&random, -1000, 1000);
        studio_draw(&studio);
        check_dark_rectangle(&studio, (rect_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT});
    }
    studio_close(&studio);
}

// The largest change in any pixel of the area as the camera creeps sideways, step by step.
static int largest_jump(studio_t *studio, rect_t area, float step, int steps)
{
    uint8_t *before = ARENA_NEW(&studio->arena, uint8_t, area.width * area.height);
    int largest = 0;
    for (int frame = 0; frame <= steps; frame++) {
        studio->view.camera.x = (float)frame * step;
        studio_draw(studio);
        for (int index = 0; index < area.width * area.height; index++) {
            int green =
                studio_green(studio, area.x + index % area.width, area.y + index / area.width);
            largest = frame > 0 ? max_int(largest, abs(green - before[index])) : 0;
            before[index] = (uint8_t)green;
        }
    }
    return largest;
}

static int jump_of_thin_strokes(int32_t flags, float distance)
{
    enum { SIDE = 128 };
    static uint32_t strokes[SIDE * SIDE];
    for (int index = 0; index < SIDE * SIDE; index++) {
        strokes[index] = index % SIDE % 5 < 2 ? 0xff000000 : 0xffc8c8c8;
    }
    studio_t studio;
    studio_open(&studio);
    studio_paint(&studio, STUDIO_SUBJECT, (image_t){SIDE, SIDE, strokes}, flags);
    studio_add_panel(&studio, STUDIO_SUBJECT, -0.5F, -0.5F, 0.5F, 0.5F, distance);
    float tenth_of_a_pixel = distance / STUDIO_FOCAL_LENGTH / 10;
    int jump =
        largest_jump(&studio, (rect_t){MIDDLE_X - 30, MIDDLE_Y - 4, 60, 8}, tenth_of_a_pixel, 2);
    studio_close(&studio);
    return jump;
}

// A tenth of a pixel of movement should change a pixel by a small part of the contrast.
static void test_lettering_glides_where_plain_texels_jump(void)
{
    const float distances[] = {1.37F, 4.3F}; // Texels larger, and smaller, than pixels.
    for (int index = 0; index < COUNT_OF(distances); index++) {
        CHECK(jump_of_thin_strokes(0, distances[index]) > 150);
        CHECK(jump_of_thin_strokes(TEXTURE_LETTERING, distances[index]) < 50);
    }
}

// The eye is 1 m above a black mirror. A post 4 m off meets it 125 rows below the horizon.
static void open_mirror_studio(studio_t *studio, float post_width)
{
    static const uint32_t BLACK[4] = {0xff000000, 0xff000000, 0xff000000, 0xff000000};
    studio_open(studio);
    studio->view.camera.y = 1;
    studio_paint(studio, STUDIO_SUBJECT, (image_t){2, 2, BLACK}, TEXTURE_MIRROR);
    studio_add_floor(studio, STUDIO_SUBJECT, 0);
    studio_add_panel(studio, STUDIO_BLACK, -20, 0, 20, 20, 6);
    studio_add_panel(studio, STUDIO_PALE, -post_width / 2, 0.4F, post_width / 2, 0.8F, 4);
}

static void test_the_floor_mirrors_a_panel_about_its_foot(void)
{
    enum { FOOT = MIDDLE_Y + 125 };
    studio_t studio;
    open_mirror_studio(&studio, 1);
    studio_draw(&studio);
    int unlit = studio_green(&studio, MIDDLE_X + 120, FOOT + 75);
    CHECK(studio_green(&studio, MIDDLE_X, FOOT + 75) > unlit + 50); // 0.6 m under the floor.
    CHECK(studio_green(&studio, MIDDLE_X, FOOT + 15) < unlit + 12);
    CHECK(studio_green(&studio, MIDDLE_X, FOOT + 135) < unlit + 12);
    studio_close(&studio);
}

static void test_the_reflection_of_a_thin_post_neither_vanishes_nor_flashes(void)
{
    enum { IMAGE_ROW = MIDDLE_Y + 200, REACH = 24 };
    const float pixel = 4.0F / STUDIO_FOCAL_LENGTH;
    studio_t studio;
    open_mirror_studio(&studio, 3 * pixel);
    int dimmest = INT32_MAX;
    int brightest = 0;
    for (int shift = 0; shift < 4; shift++) { // Every alignment with the quarter-size cells.
        studio.view.camera.x = ((float)shift + 0.25F) * pixel;
        studio_draw(&studio);
        int light = 0;
        for (int index = 0; index < 4 * 2 * REACH; index++) {
            int x = MIDDLE_X - REACH + index / 4;
            int excess = studio_green(&studio, x, IMAGE_ROW + index % 4) -
                         studio_green(&studio, x + 4 * REACH, IMAGE_ROW + index % 4);
            light += excess;
        }
        dimmest = min_int(dimmest, light);
        brightest = max_int(brightest, light);
    }
    CHECK(dimmest > 400);
    CHECK(brightest < dimmest * 3 / 2);
    studio_close(&studio);
}

static const figure_pack_t *black_figure(studio_t *studio)
{
    enum { WIDTH = 32, HEIGHT = 64 };
    uint32_t *pixels = ARENA_NEW(&studio->arena, uint32_t, WIDTH * HEIGHT);
    for (int index = 0; index < WIDTH * HEIGHT; index++) {
        pixels[index] =
            rect_contains((rect_t){8, 4, 20, 56}, index % WIDTH, index / WIDTH) ? 0xff000000 : 0;
    }
    problem_t problem;
    return figure_pack_create(&(animation_t){WIDTH, HEIGHT, 1, pixels}, &studio->arena, &problem);
}

// Texels of 5 cm are 5 pixels at 5 m. So large, they are doubled, which trims each corner.
static void test_an_actor_stands_on_its_anchor_and_is_depth_tested(void)
{
    enum { CORNER = 3 * 3 };
    studio_t studio;
    studio_open(&studio);
    actor_t actor = {.pack = black_figure(&studio),
                     .foot = {1, -1, 5},
                     .anchor = {16, 60},
                     .metres_per_pixel = 0.05F};
    studio.view.actors = &actor;
    studio.view.actor_count = 1;
    rect_t whole = {MIDDLE_X + 100 - 40, MIDDLE_Y + 100 - 280, 100, 280};
    studio_draw(&studio);
    CHECK(check_dark_bounds(&studio, whole) <= 4 * CORNER);

    studio_add_panel(&studio, STUDIO_PALE, -9, -9, 9, 0, 4.8F);
    studio_draw(&studio);
    CHECK(check_dark_bounds(&studio, (rect_t){whole.x, whole.y, whole.width, 180}) <= 2 * CORNER);

    actor.depth_bias = 0.3F;
    studio_draw(&studio);
    CHECK(check_dark_bounds(&studio, whole) <= 4 * CORNER);
    studio_close(&studio);
}

static void test_an_actor_shades_the_floor_at_its_feet_only(void)
{
    studio_t studio;
    studio_open(&studio);
    studio_add_floor(&studio, STUDIO_PALE, -1);
    actor_t actor = {.pack = black_figure(&studio),
                     .foot = {0, -1, 4},
                     .anchor = {16, 90},
                     .metres_per_pixel = 0.01F};
    studio.view.actors = &actor;
    studio.view.actor_count = 1;
    studio_draw(&studio);
    int at_feet = studio_green(&studio, MIDDLE_X, MIDDLE_Y + 125);
    int beside = studio_green(&studio, MIDDLE_X + 64, MIDDLE_Y + 125);
    actor.shadow_radius = 0.5F;
    studio_draw(&studio);
    CHECK(studio_green(&studio, MIDDLE_X, MIDDLE_Y + 125) < at_feet - 50);
    CHECK_EQ(studio_green(&studio, MIDDLE_X + 64, MIDDLE_Y + 125), beside);
    studio_close(&studio);
}

static void test_a_veil_dims_what_is_behind_it_and_not_what_is_before(void)
{
    static const uint32_t HALF_BLACK[4] = {0x80000000, 0x80000000, 0x80000000, 0x80000000};
    studio_t studio;
    studio_open(&studio);
    studio_paint(&studio, STUDIO_SUBJECT, (image_t){2, 2, HALF_BLACK}, TEXTURE_TRANSLUCENT);
    studio_add_panel(&studio, STUDIO_PALE, 0, -9, 9, 9, 4);
    studio_draw(&studio);
    int behind = studio_green(&studio, MIDDLE_X - 20, MIDDLE_Y);
    int before = studio_green(&studio, MIDDLE_X + 20, MIDDLE_Y);
    studio.room.sprites = &(sprite_t){.material = STUDIO_SUBJECT, .foot = {0, -1, 5}, .height = 2};
    studio.room.sprite_count = 1;
    studio_draw(&studio);
    int veiled = studio_green(&studio, MIDDLE_X - 20, MIDDLE_Y);
    CHECK(veiled < behind - 50 && veiled > behind / 3);
    CHECK_EQ(studio_green(&studio, MIDDLE_X + 20, MIDDLE_Y), before);
    studio_close(&studio);
}

static void test_brightness_keeps_every_grey_in_order(void)
{
    enum { GREYS = 256, DITHER = 12 };
    static uint32_t ramp[2 * GREYS];
    for (int index = 0; index < 2 * GREYS; index++) {
        ramp[index] = 0xff000000 | 0x010101U * (uint32_t)(index % GREYS);
    }
    studio_t studio;
    studio_open(&studio);
    studio_paint(&studio, STUDIO_SUBJECT, (image_t){GREYS, 2, ramp}, 0);
    studio_add_panel(&studio, STUDIO_SUBJECT, -2.56F, -1, 2.56F, 1, 5);
    int dimmer_middle = 0;
    for (int percent = 50; percent <= 200; percent += 50) {
        studio.view.brightness_percent = percent;
        studio_draw(&studio);
        for (int x = MIDDLE_X - 200; x < MIDDLE_X + 250; x++) {
            CHECK(studio_green(&studio, x + 4, MIDDLE_Y) >
                  studio_green(&studio, x, MIDDLE_Y) - DITHER);
        }
        CHECK(studio_green(&studio, MIDDLE_X - 250, MIDDLE_Y) < 60);
        CHECK(studio_green(&studio, MIDDLE_X, MIDDLE_Y) > dimmer_middle);
        dimmer_middle = studio_green(&studio, MIDDLE_X, MIDDLE_Y);
    }
    studio_close(&studio);
}

int main(void)
{
    RUN(test_a_quad_lands_where_perspective_puts_it);
    RUN(test_no_pinhole_opens_between_quads);
    RUN(test_lettering_glides_where_plain_texels_jump);
    RUN(test_the_floor_mirrors_a_panel_about_its_foot);
    RUN(test_the_reflection_of_a_thin_post_neither_vanishes_nor_flashes);
    RUN(test_an_actor_stands_on_its_anchor_and_is_depth_tested);
    RUN(test_an_actor_shades_the_floor_at_its_feet_only);
    RUN(test_a_veil_dims_what_is_behind_it_and_not_what_is_before);
    RUN(test_brightness_keeps_every_grey_in_order);
    return check_finish();
}
