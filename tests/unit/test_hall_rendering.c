// The renderer on the real hall, from random places.
#include "base/random.h"
#include "hall_fixture.h"
#include "render/renderer.h"
#include "world/storeys.h"

#include <stdlib.h>

enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT };

static hall_fixture_t hall;
static uint32_t first[PIXELS];
static uint32_t second[PIXELS];

// The roof has a bake of its own.
static bool is_in_the_house(int x, int y)
{
    const plan_cell_t *cell = plan_open_cell(hall.plan, x, y);
    return cell && !cell->room->is_apart;
}

static view_t random_view(random_t *random)
{
    int x = 0;
    int y = 0;
    while (!is_in_the_house(x / 1000, y / 1000)) {
        x = random_below(random, hall.room->width * 1000);
        y = random_below(random, hall.room->depth * 1000);
    }
    view_t view = {.camera = {.x = (float)x / 1000, .y = 1.58F, .z = (float)y / 1000},
                   .room = hall.room,
                   .materials = hall.materials,
                   .sphere_map = asset_animation(hall.store, "house/sphere_map.anm")->pixels,
                   .brightness_percent = 100};
    point_t feet = {FIXED_FROM_THOUSANDTHS(x), FIXED_FROM_THOUSANDTHS(y)};
    view.camera.y += fixed_to_float(max_int(storeys_floor(hall.plan, feet), 0));
    view.camera.yaw = (angle_t)random_below(random, ANGLE_TURN);
    view.camera.focal_length = (float)random_between(random, 400, 830);
    view.camera.horizon = (float)random_between(random, -200, 600);
    view.time_ms = random_below(random, 100000);
    return view;
}

static void test_plain_c_and_threads_give_the_same_pixels(void)
{
    random_t random = random_stream(1, "twins");
    renderer_t *vector = renderer_create(3, INSTRUCTIONS_BEST);
    renderer_t *plain = renderer_create(1, INSTRUCTIONS_PLAIN);
    for (int index = 0; index < 5; index++) {
        view_t view = random_view(&random);
        view.camera.pitch = (angle_t)(index % 2 * random_between(&random, -ANGLE_QUARTER, 2000));
        renderer_draw(vector, &view, first);
        renderer_draw(plain, &view, second);
        CHECK(memcmp(first, second, sizeof first) == 0);
    }
    renderer_destroy(vector);
    renderer_destroy(plain);
}

static void test_a_picture_owes_nothing_to_the_one_before(void)
{
    random_t random = random_stream(1, "history");
    renderer_t *used = renderer_create(1, INSTRUCTIONS_BEST);
    for (int index = 0; index < 8; index++) {
        view_t view = random_view(&random);
        renderer_t *fresh = renderer_create(1, INSTRUCTIONS_BEST);
        renderer_draw(used, &view, first);
        renderer_draw(fresh, &view, second);
        CHECK(memcmp(first, second, sizeof first) == 0);
        CHECK(renderer_quads_drawn(used) >= 0);
        renderer_destroy(fresh);
    }
    renderer_destroy(used);
}

// The least pitch, a twentieth of a pixel, makes the rasteriser draw the shell. The two are
// independent ways to the same picture.
static void test_the_raycaster_agrees_with_the_rasteriser(void)
{
    enum { CLEARLY_DIFFERENT = 40 };
    random_t random = random_stream(1, "raycast");
    renderer_t *renderer = renderer_create(1, INSTRUCTIONS_BEST);
    for (int index = 0; index < 12; index++) {
        view_t view = random_view(&random);
        renderer_draw(renderer, &view, first);
        view.camera.pitch = 1;
        renderer_draw(renderer, &view, second);
        CHECK(renderer_quads_drawn(renderer) > 0);
        int different = 0;
        for (int pixel = 0; pixel < PIXELS; pixel++) {
            different += abs((int)(first[pixel] >> 8 & 255) - (int)(second[pixel] >> 8 & 255)) >
                         CLEARLY_DIFFERENT;
        }
        CHECK(different < PIXELS / 200);
    }
    renderer_destroy(renderer);
}

// A camera inside a wall culls nothing by walls.
static void test_walls_cull_nothing_that_a_pitched_camera_sees(void)
{
    static const cell_t SOLID[ROOM_LARGEST_SIDE * ROOM_LARGEST_SIDE];
    room_t solid = *hall.room;
    solid.cells = SOLID;
    random_t random = random_stream(1, "survey");
    renderer_t *renderer = renderer_create(1, INSTRUCTIONS_BEST);
    int spared = 0;
    for (int index = 0; index < 12; index++) {
        view_t view = random_view(&random);
        view.camera.pitch = (angle_t)-random_between(&random, 1, ANGLE_QUARTER / 2);
        renderer_draw(renderer, &view, first);
        spared -= renderer_quads_drawn(renderer);
        view.room = &solid;
        renderer_draw(renderer, &view, second);
        spared += renderer_quads_drawn(renderer);
        int different = 0;
        for (int pixel = 0; pixel < PIXELS; pixel++) {
            different += first[pixel] != second[pixel];
        }
        CHECK(different <= 2); // Unculled, the next room may show through a pinhole in a wall.
    }
    CHECK(spared > 0);
    renderer_destroy(renderer);
}

static void test_the_baked_grid_is_the_plans(void)
{
    for (int y = 0; y < PLAN_LARGEST_SIDE; y++) {
        for (int x = 0; x < PLAN_LARGEST_SIDE; x++) {
            bool is_baked = x < hall.room->width && y < hall.room->depth &&
                            cell_is_open(&hall.room->cells[y * hall.room->width + x]);
            CHECK_EQ(is_baked, is_in_the_house(x, y));
        }
    }
}

int main(void)
{
    hall = hall_fixture_open();
    RUN(test_plain_c_and_threads_give_the_same_pixels);
    RUN(test_a_picture_owes_nothing_to_the_one_before);
    RUN(test_the_raycaster_agrees_with_the_rasteriser);
    RUN(test_walls_cull_nothing_that_a_pitched_camera_sees);
    RUN(test_the_baked_grid_is_the_plans);
    hall_fixture_close(&hall);
    return check_finish();
}
