// Props and stains in a bare room, and the file that describes a set.
#include "check.h"
#include "render/prop_light.h"
#include "studio.h"

#include <stdlib.h>

enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, MIDDLE_X = SCREEN_WIDTH / 2 };
enum { MIDDLE_Y = SCREEN_HEIGHT / 2, FULL_SCATTER = 64 << LIGHT_FRACTION_BITS };

static studio_t studio;
static set_t set;
static set_view_t set_view;
static prop_list_t props;
static packet_t tile_packet;
static const cluster_t TILE_CLUSTER = {0};
static const mesh_t TILE = {
    .clusters = &TILE_CLUSTER, .cluster_count = 1, .packets = &tile_packet, .packet_count = 1};
static const mesh_t NOTHING = {0};

// A pale square, 0.2 m a side, that stands facing the camera.
static void make_tile(void)
{
    static const float CORNERS[4][2] = {{-0.1F, -0.1F}, {-0.1F, 0.1F}, {0.1F, 0.1F}, {0.1F, -0.1F}};
    quads_t *quads = &tile_packet.quads;
    for (int corner = 0; corner < 4; corner++) {
        quads->corners[corner][0][0] = CORNERS[corner][0];
        quads->corners[corner][1][0] = CORNERS[corner][1];
    }
    for (int corner = 0; corner < 3; corner++) {
        quads->attributes[corner].u[0] = corner == 2;
        quads->attributes[corner].v[0] = corner == 0;
        quads->attributes[corner].light[0] = FULL_SCATTER << 16;
        quads->attributes[corner].normal[0] = 32 | 32 << 8 | 1 << 16;
    }
}

// The lamp is at the camera, and gives white light to what faces it from one metre.
static void open_set(void)
{
    studio_open(&studio);
    studio_add_floor(&studio, STUDIO_PALE, -1);
    enum { OWN_LIGHT = STUDIO_LIGHT_ROWS * LIGHTMAP_WIDTH, SPARE = RAMP_SIDE * LIGHTMAP_WIDTH };
    light_texel_t *light = ARENA_NEW(&studio.arena, light_texel_t, OWN_LIGHT + SPARE);
    memset(light, STUDIO_WHITE_LIGHT, sizeof *light * OWN_LIGHT);
    studio.room.light = light;
    studio.room.sprite_light = light + OWN_LIGHT - LIGHTMAP_WIDTH;
    studio.room.spare_light_count = SPARE;
    set = (set_t){.lamps = {{.outer_cosine = -2, .inner_cosine = -1, .power = 1.25F, .reach = 300}},
                  .lamp_count = 1,
                  .lamp_colour = {1, 1, 1}};
    prop_paint_ramp(&set, light + OWN_LIGHT);
    set_view = (set_view_t){.set = &set,
                            .materials = &studio.material_set,
                            .furniture = {.mesh = &NOTHING},
                            .ramp_origin = OWN_LIGHT,
                            .props = &props};
    studio.view.set = &set_view;
    props_clear(&props);
}

static prop_t *add_tile(int x_mm)
{
    return props_add(&props, &TILE, (vector_t){MILLIMETRES(x_mm), 0, FIXED_ONE});
}

static int green_after_drawing(int x, int y)
{
    studio_draw(&studio);
    return studio_green(&studio, x, y);
}

static void test_a_prop_is_lit_as_a_baked_surface_would_be(void)
{
    open_set();
    studio_add_panel(&studio, STUDIO_PALE, 0.11F, -0.1F, 0.3F, 0.1F, 1);
    prop_t *tile = add_tile(0);
    int lit = green_after_drawing(MIDDLE_X + 40, MIDDLE_Y);
    CHECK(abs(lit - studio_green(&studio, MIDDLE_X + 64, MIDDLE_Y)) <= 8);
    prop_turn(tile, AXIS_Y, ANGLE_FROM_DEGREES(75));
    CHECK(green_after_drawing(MIDDLE_X, MIDDLE_Y) < lit - 30);
    tile->glow = 1;
    CHECK(green_after_drawing(MIDDLE_X, MIDDLE_Y) >= lit);
    studio_close(&studio);
}

static void test_a_prop_covers_what_its_size_and_place_say(void)
{
    open_set();
    prop_t *tile = add_tile(200);
    tile->swap_to = STUDIO_BLACK;
    prop_scale(tile, 2, 1, 1);
    studio_draw(&studio);
    // From 0 to 0.4 m across and 0.1 m up, at one metre.
    CHECK(studio_green(&studio, MIDDLE_X + 1, MIDDLE_Y - 48) < 90);
    CHECK(studio_green(&studio, MIDDLE_X + 198, MIDDLE_Y) < 90);
    CHECK(studio_green(&studio, MIDDLE_X + 202, MIDDLE_Y) > 120);
    CHECK(studio_green(&studio, MIDDLE_X + 100, MIDDLE_Y - 52) > 120);
    prop_turn(tile, AXIS_Y, ANGLE_HALF);
    CHECK(green_after_drawing(MIDDLE_X + 100, MIDDLE_Y - 20) > 120);
    studio_close(&studio);
}

static void test_turns_go_the_ways_that_are_promised(void)
{
    props_clear(&props);
    prop_t *prop = add_tile(0);
    prop_turn(prop, AXIS_Y, ANGLE_QUARTER);
    CHECK(prop->axes[2][0] > 0.99F);
    prop = add_tile(0);
    prop_turn(prop, AXIS_X, ANGLE_QUARTER);
    CHECK(prop->axes[1][2] > 0.99F);
    prop = add_tile(0);
    prop_turn(prop, AXIS_Z, ANGLE_QUARTER);
    CHECK(prop->axes[1][0] < -0.99F);
}

static void test_a_stain_touches_only_its_own_patch_of_its_own_surface(void)
{
    enum { ROW = MIDDLE_Y + STUDIO_FOCAL_LENGTH / 4, RADIUS_PIXELS = STUDIO_FOCAL_LENGTH / 8 };
    open_set();
    int bare = green_after_drawing(MIDDLE_X, ROW);
    stain_t *shadow = props_add_shadow(&props, (vector_t){0, -FIXED_ONE, 4 * FIXED_ONE}, 0.5F, 0);
    CHECK(green_after_drawing(MIDDLE_X + RADIUS_PIXELS - 4, ROW) < bare - 25);
    CHECK(studio_green(&studio, MIDDLE_X + RADIUS_PIXELS + 4, ROW) > bare - 10);
    shadow->centre[1] -= 0.0003F; // The floor is now as far above it as a card would lie.
    CHECK_EQ(green_after_drawing(MIDDLE_X, ROW), bare);
    studio_close(&studio);
}

static void test_a_ball_has_its_true_outline_and_hides_only_what_is_behind_it(void)
{
    open_set();
    int bare = green_after_drawing(MIDDLE_X + 104, MIDDLE_Y);
    prop_t *ball = props_add_ball(&props, STUDIO_BLACK, (vector_t){0, 0, FIXED_ONE}, 0.2F);
    // Its edge is where the line of sight touches it: 500 * 0.2 / sqrt(1 - 0.04) = 102 pixels out.
    CHECK(green_after_drawing(MIDDLE_X + 100, MIDDLE_Y) < 90);
    CHECK(studio_green(&studio, MIDDLE_X + 104, MIDDLE_Y) > bare - 20);
    CHECK(studio_green(&studio, MIDDLE_X + 75, MIDDLE_Y - 75) > bare - 20);
    prop_scale(ball, 1, 0.25F, 1);
    prop_turn(ball, AXIS_Z, ANGLE_QUARTER);
    CHECK(green_after_drawing(MIDDLE_X, MIDDLE_Y - 95) < 90);
    CHECK(studio_green(&studio, MIDDLE_X + 30, MIDDLE_Y) > bare - 20);
    add_tile(0)->position[2] = 0.7F;
    CHECK(green_after_drawing(MIDDLE_X, MIDDLE_Y - 20) > 120);
    studio_close(&studio);
}

static void test_plain_c_draws_the_same_set_and_an_overfull_list_does_no_harm(void)
{
    static uint32_t plain_pixels[PIXELS];
    open_set();
    studio.view.camera.pitch = (angle_t)-ANGLE_FROM_DEGREES(20);
    for (int index = 0; index < MOST_PROPS + 5; index++) {
        prop_t *tile = add_tile(index % 200 * 10 - 1000);
        prop_scale(tile, 0.2F, 0.1F, 1);
        prop_turn(tile, (axis_t)(index % 3), (angle_t)(index * 999));
        set_spot_t spot = {.centre = {index * 300 - FIXED_ONE, -FIXED_ONE, 2 * FIXED_ONE},
                           .half_size = {2000, 0, 900},
                           .yaw = (angle_t)(index * 777)};
        props_add_glow(&props, &spot, 0x402010);
        prop_turn(props_add_ball(&props, index % STUDIO_MATERIALS, spot.centre, 0.02F), AXIS_X,
                  spot.yaw);
    }
    CHECK_EQ(props.prop_count, MOST_PROPS);
    studio_draw(&studio);
    renderer_t *plain = renderer_create(2, INSTRUCTIONS_PLAIN);
    renderer_draw(plain, &studio.view, plain_pixels);
    CHECK(memcmp(plain_pixels, studio.pixels, sizeof plain_pixels) == 0);
    renderer_destroy(plain);
    studio_close(&studio);
}

static void test_a_sets_file_is_read_however_it_was_saved_and_its_faults_are_named(void)
{
    static const char GOOD[] = "\xef\xbb\xbfSPOT red 0.5 0.78 -1 0.1 0 0.2 90\r\n\r\n# A note.\r\n";
    static const char *const BAD[][2] = {{"spot red 1 2", "expected `spot NAME"},
                                         {"shot seat 0 1 0 0 0 0 270", "expected `shot NAME"},
                                         {"lamp 0 2 0 0 0 0 1 1 3 4", "expected `lamp X"},
                                         {"model ../up", "not a model's name"},
                                         {"chair", "unknown kind of line"}};
    arena_t arena = {NULL};
    problem_t problem;
    const set_t *read = set_parse((bytes_t){(const uint8_t *)GOOD, strlen(GOOD)}, &arena, &problem);
    if (CHECK(read && set_find_spot(read, "red"))) {
        CHECK_EQ(read->spots[0].centre.x, FIXED_ONE / 2);
        CHECK_EQ(read->spots[0].yaw, ANGLE_QUARTER);
    }
    for (int index = 0; index < COUNT_OF(BAD); index++) {
        bytes_t text = {(const uint8_t *)BAD[index][0], strlen(BAD[index][0])};
        CHECK(!set_parse(text, &arena, &problem));
        CHECK_CONTAINS(problem.text, BAD[index][1]);
    }
    arena_release(&arena);
}

int main(void)
{
    make_tile();
    RUN(test_a_prop_is_lit_as_a_baked_surface_would_be);
    RUN(test_a_prop_covers_what_its_size_and_place_say);
    RUN(test_turns_go_the_ways_that_are_promised);
    RUN(test_a_stain_touches_only_its_own_patch_of_its_own_surface);
    RUN(test_a_ball_has_its_true_outline_and_hides_only_what_is_behind_it);
    RUN(test_plain_c_draws_the_same_set_and_an_overfull_list_does_no_harm);
    RUN(test_a_sets_file_is_read_however_it_was_saved_and_its_faults_are_named);
    return check_finish();
}
