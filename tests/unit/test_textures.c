// Mipmaps, and figures from pixels to indices and back.
#include "assets/figure_cache.h"
#include "assets/figure_shelf.h"
#include "assets/upscale.h"
#include "base/random.h"
#include "check.h"

#include <math.h>

static void test_halving_averages_light_and_ignores_what_is_clear(void)
{
    const uint32_t half_white[4] = {0xffffffff, 0xff000000, 0xff000000, 0xffffffff};
    const uint32_t one_red[4] = {0xffff0000, 0x0000ff00, 0x0000ff00, 0x0000ff00};
    uint32_t result = 0;
    texture_halve((image_t){2, 2, half_white}, &result);
    CHECK_EQ(result, 0xffb4b4b4); // 255 times the root of a half is 180.
    texture_halve((image_t){2, 2, one_red}, &result);
    CHECK_EQ(result, 0x40ff0000);

    const uint32_t third_white[6] = {0xff000000, 0xff000000, 0xffffffff,
                                     0xff000000, 0xff000000, 0xffffffff};
    texture_halve((image_t){3, 2, third_white}, &result);
    CHECK_EQ(result, 0xff939393); // 255 times the root of a third is 147: no column is dropped.
}

// Any level that overlapped the next, or the next texture, would show a hole or another colour.
static void test_levels_of_any_size_fit_where_the_shader_looks(void)
{
    enum { LARGEST = 150 };
    static uint32_t pixels[LARGEST * LARGEST];
    random_t random = random_stream(1, "levels");
    for (int trial = 0; trial < 100; trial++) {
        image_t image = {random_between(&random, 1, LARGEST), 0, pixels};
        image.height = random_between(&random, 1, LARGEST);
        for (int index = 0; index < image.width * image.height; index++) {
            pixels[index] = 0xff336699;
        }
        arena_t arena = {NULL};
        texel_pool_t pool = texel_pool_create(texture_texel_count(image), &arena);
        texture_t texture = texel_pool_add(&pool, image, 7, 0);
        CHECK_EQ(texture.flags, TEXTURE_GLOSSY);
        int end_of_larger = 0;
        for (int level = 0; level <= (texture.mip & TEXTURE_LAST_LEVEL_MASK); level++) {
            int start = texture.end - (texture.end >> 2 * level);
            CHECK(start >= end_of_larger);
            end_of_larger = start + (image.width >> level) * (image.height >> level);
            CHECK_EQ(pool.texels[start], 0x07336699);
            CHECK_EQ(pool.texels[end_of_larger - 1], 0x07336699);
        }
        CHECK(end_of_larger <= texture.end);
        arena_release(&arena);
    }
}

static animation_t random_figure(random_t *random, int colours, arena_t *arena)
{
    animation_t animation = {FIGURE_LARGEST_SIDE, 12, 3, NULL};
    int count = animation.width * animation.height * animation.frame_count;
    uint32_t *pixels = ARENA_NEW(arena, uint32_t, count);
    for (int index = 0, is_solid = 0; index < count; is_solid = !is_solid) {
        int longest = random_below(random, 4) ? 3 : 700;
        for (int run = random_between(random, 1, longest); run > 0 && index < count; run--) {
            pixels[index++] = is_solid ? 0xff000000 + (uint32_t)random_below(random, colours) : 0;
        }
    }
    animation.pixels = pixels;
    return animation;
}

static void test_a_figure_unpacks_to_its_own_pixels(void)
{
    random_t random = random_stream(1, "figures");
    arena_t arena = {NULL};
    problem_t problem;
    figure_shelf_t *shelf = figure_shelf_create(FIGURE_SMALLEST_SHELF, &arena);
    for (int trial = 0; trial < 10; trial++) {
        animation_t animation = random_figure(&random, FIGURE_COLOURS, &arena);
        const figure_pack_t *pack = figure_pack_create(&animation, &arena, &problem);
        for (int frame = 0; CHECK(pack != NULL) && frame < animation.frame_count; frame++) {
            int count = animation.width * animation.height;
            uint32_t *pixels = ARENA_NEW(&arena, uint32_t, count);
            rect_t bounds = pack->frames[frame].bounds;
            figure_paint(figure_shelf_get(shelf, pack, frame), pack->palette,
                         &pixels[bounds.y * animation.width + bounds.x], animation.width);
            CHECK(memcmp(pixels, animation_frame(&animation, frame).pixels, (size_t)count * 4) ==
                  0);
        }
    }
    animation_t gaudy = random_figure(&random, FIGURE_COLOURS + 1, &arena);
    CHECK(!figure_pack_create(&gaudy, &arena, &problem));
    CHECK_CONTAINS(problem.text, "255 colours");
    arena_release(&arena);
}

static void test_the_figure_cache_gives_the_right_frame_through_many_flushes(void)
{
    enum { SIDE = 400, FRAMES = 40 };
    arena_t arena = {NULL};
    uint32_t *pixels = ARENA_NEW(&arena, uint32_t, SIDE * SIDE * FRAMES);
    for (int index = 0; index < SIDE * SIDE * FRAMES; index++) {
        pixels[index] = 0xff000000 + (uint32_t)(index / (SIDE * SIDE) + 1) * 6;
    }
    problem_t problem;
    const figure_pack_t *pack =
        figure_pack_create(&(animation_t){SIDE, SIDE, FRAMES, pixels}, &arena, &problem);
    texel_pool_t pool = texel_pool_create(FIGURE_CACHE_TEXELS, &arena);
    figure_cache_t *cache = figure_cache_create(pool, &arena);
    random_t random = random_stream(1, "cache");
    for (int picture = 0; picture < 20; picture++) {
        figure_cache_begin(cache);
        int frames[6];
        figure_texture_t found[COUNT_OF(frames)];
        for (int actor = 0; actor < COUNT_OF(frames); actor++) {
            frames[actor] = random_below(&random, FRAMES);
            figure_request_t request = {pack, frames[actor], actor == 0, 0, false};
            CHECK(figure_cache_get(cache, request, &found[actor]));
        }
        for (int actor = 0; actor < COUNT_OF(frames); actor++) {
            texture_t texture = found[actor].texture;
            double painted = (frames[actor] + 1) * 6 / 255.0;
            double root = (0.58 * painted + 0.42 * pow(painted, 3)) * 255;
            int near_the_bottom = texture.end - texture_width(texture) * 3 / 2;
            CHECK(fabs(pool.texels[near_the_bottom] - root) < 3);
        }
    }
    arena_release(&arena);
}

static void check_doubled(const char *const rows[5], const char *const expected[10])
{
    uint32_t source[5 * 5];
    uint32_t doubled[10 * 10];
    for (int index = 0; index < COUNT_OF(source); index++) {
        source[index] = rows[index / 5][index % 5] == '#' ? 0xff336699 : 0;
    }
    upscale_twice((image_t){5, 5, source}, doubled);
    for (int index = 0; index < COUNT_OF(doubled); index++) {
        CHECK_EQ(doubled[index], expected[index / 10][index % 10] == '#' ? 0xff336699 : 0);
    }
}

static void test_doubling_halves_the_steps_of_a_staircase_and_keeps_a_dot(void)
{
    check_doubled((const char *[]){".....", ".#...", ".##..", ".###.", "....."},
                  (const char *[]){"..........", "..........", "..##......", "..###.....",
                                   "..###.....", "..#####...", "..######..", "...#####..",
                                   "..........", ".........."});
    check_doubled((const char *[]){".....", ".....", "..#..", ".....", "....."},
                  (const char *[]){"..........", "..........", "..........", "..........",
                                   "....##....", "....##....", "..........", "..........",
                                   "..........", ".........."});
}

int main(void)
{
    RUN(test_doubling_halves_the_steps_of_a_staircase_and_keeps_a_dot);
    RUN(test_halving_averages_light_and_ignores_what_is_clear);
    RUN(test_levels_of_any_size_fit_where_the_shader_looks);
    RUN(test_a_figure_unpacks_to_its_own_pixels);
    RUN(test_the_figure_cache_gives_the_right_frame_through_many_flushes);
    return check_finish();
}
