// The arrival's camera, anchors and layers, checked against the street and the pictures themselves.
#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "reporters.h"
#include "scenes/arrival/door.h"
#include "scenes/arrival/layers.h"

enum { SAMPLE_MS = 16 };

static arena_t arena;
static film_set_t set;
static const film_t *film;

static uint32_t alpha_at(prop_id_t prop, int frame, int x, int y)
{
    image_t image = animation_frame(set.props.packs[prop], frame);
    return image.pixels[y * image.width + x] >> 24;
}

static float distance(screen_spot_t a, screen_spot_t b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static void test_a_track_meets_its_keys_and_never_overshoots(void)
{
    for (int id = 0; id < TRACK_COUNT; id++) {
        const track_t *track = &film->tracks[id];
        for (const keyframe_t *key = track->keys; key < track->keys + track->count - 1; key++) {
            float lowest = (float)min_int(key[0].values[0], key[1].values[0]) - 0.01F;
            float highest = (float)max_int(key[0].values[0], key[1].values[0]) + 0.01F;
            CHECK_EQ(film_value(film, id, 0, (float)key->time_ms), key->values[0]);
            for (int time_ms = key[0].time_ms; time_ms < key[1].time_ms; time_ms += SAMPLE_MS) {
                float value = film_value(film, id, 0, (float)time_ms);
                CHECK(value >= lowest && value <= highest);
            }
        }
    }
}

static void test_the_camera_never_jumps_or_enters_a_wall(void)
{
    camera_t last = staging_camera(film, 0, true);
    float last_step = 0;
    for (int time_ms = 0; time_ms <= film->length_ms; time_ms += SAMPLE_MS) {
        camera_t camera = staging_camera(film, (float)time_ms, true);
        float step = hypotf(camera.x - last.x, camera.z - last.z);
        CHECK(street_is_clear(set.street, camera.x, camera.z, 0.25F));
        CHECK(step < 0.04F && fabsf(step - last_step) < 0.002F); // 2.5 m/s, with no jolt.
        CHECK(fabsf(camera.y - last.y) < 0.015F && fabsf(camera.horizon - last.horizon) < 3);
        CHECK(abs(angle_between(last.yaw, camera.yaw)) < ANGLE_FROM_DEGREES(2));
        CHECK(abs(angle_between(last.pitch, camera.pitch)) < ANGLE_FROM_DEGREES(1));
        last = camera;
        last_step = step;
    }
}

static void test_the_route_passes_the_streets_landmarks_in_order(void)
{
    static const landmark_id_t route[] = {LANDMARK_WAKE, LANDMARK_EXIT, LANDMARK_VIEW,
                                          LANDMARK_DOOR};
    int passed = 0;
    for (int time_ms = 0; time_ms <= film->length_ms && passed < COUNT_OF(route);
         time_ms += SAMPLE_MS) {
        camera_t camera = staging_camera(film, (float)time_ms, false);
        landmark_t mark = street_landmark(set.street, route[passed]);
        passed += hypotf(camera.x - mark.x, camera.z - mark.z) < 0.5F;
    }
    CHECK_EQ(passed, COUNT_OF(route));
}

static void test_only_smoke_has_partial_alpha_and_no_frame_is_padding(void)
{
    for (int prop = 0; prop < PROP_COUNT; prop++) {
        const animation_t *pack = set.props.packs[prop];
        size_t area = (size_t)pack->width * (size_t)pack->height;
        bool has_partial = false;
        for (size_t at = 0; at < area * (size_t)pack->frame_count; at++) {
            has_partial |= (pack->pixels[at] >> 24) % OPAQUE_ALPHA != 0;
        }
        CHECK_EQ(has_partial, prop == PROP_WISP || prop == PROP_BREATH);
        for (int frame = 1; frame < pack->frame_count; frame++) {
            const uint32_t *pixels = animation_frame(pack, frame).pixels;
            CHECK(memcmp(pixels, pixels - area, area * sizeof *pixels) != 0);
        }
    }
}

static void test_the_cigarette_is_one_unbroken_body_at_any_angle(void)
{
    enum { SIDE = 256, MIDDLE = SIDE / 2 };
    static uint32_t pixels[SIDE * SIDE];
    const animation_t *pack = set.props.packs[PROP_CIGARETTE];
    int grip = set.props.anchors->frames[PROP_CIGARETTE][0].x;
    CHECK_EQ(pack->width, 64);
    for (int degrees = 0; degrees < 360; degrees += 17) {
        canvas_t canvas = canvas_over(pixels, SIDE, SIDE);
        memset(pixels, 0, sizeof pixels);
        placement_t placement = {
            PROP_CIGARETTE, pack->frame_count - 1, {MIDDLE, MIDDLE}, (float)degrees, PROP_SCALE};
        layers_draw_turned(&set.props, placement, &canvas);
        float cosine = cosf((float)degrees / 57.29578F);
        float sine = sinf((float)degrees / 57.29578F);
        uint32_t axis[64] = {0};
        for (int along = 1; along < 63; along++) {
            float reach = (float)((along - grip) * PROP_SCALE);
            axis[along] = pixels[(MIDDLE - nearest_int(reach * sine)) * SIDE + MIDDLE +
                                 nearest_int(reach * cosine)];
            CHECK(axis[along] != 0);
        }
        CHECK((axis[8] & 0xff) < 0x80 && (axis[40] & 0xff) > 0xa0); // Cork, then paper.
        CHECK((axis[58] >> 16 & 0xff) > 0xc0 && axis[58] != axis[8] && axis[58] != axis[40]);
        for (int at = 0; at < SIDE * SIDE; at++) {
            int row = at / SIDE;
            float aside = (float)(at % SIDE - MIDDLE) * sine + (float)(row - MIDDLE) * cosine;
            CHECK(!pixels[at] || fabsf(aside) <= 4 * PROP_SCALE);
        }
    }
}

static void test_smoke_starts_on_a_dense_pixel_of_its_plume(void)
{
    for (int frame = 0; frame < set.props.packs[PROP_WISP]->frame_count; frame++) {
        anchor_t root = set.props.anchors->frames[PROP_WISP][frame];
        CHECK(alpha_at(PROP_WISP, frame, root.x, root.y) > 70);
    }
}

static void test_fingers_cover_the_filter_for_as_long_as_they_hold_it(void)
{
    enum { FIRST_EMPTY_FRAME = 10 };
    for (int time_ms = film->take_ms; time_ms <= film->release_ms; time_ms += TICK_MS) {
        placement_t hand = staging_hand(&set, (float)time_ms);
        anchor_t grip = set.props.anchors->frames[PROP_HAND][hand.frame];
        CHECK(hand.frame < FIRST_EMPTY_FRAME);
        CHECK_EQ(alpha_at(PROP_FINGERS, hand.frame, grip.x, grip.y), OPAQUE_ALPHA);
        CHECK(distance(hand.spot, staging_cigarette(&set, (float)time_ms).spot) == 0);
    }
    CHECK(staging_hand(&set, (float)film->release_ms + 100).frame >= FIRST_EMPTY_FRAME);
}

static void test_the_cigarette_changes_hands_without_a_jump(void)
{
    const int moments[] = {film->take_ms, film->release_ms, film->land_ms};
    for (int index = 0; index < COUNT_OF(moments); index++) {
        placement_t before = staging_cigarette(&set, (float)moments[index] - 0.05F);
        placement_t after = staging_cigarette(&set, (float)moments[index] + 0.05F);
        CHECK(distance(before.spot, after.spot) < 0.5F);
        CHECK(fabsf(before.degrees - after.degrees) < 0.5F);
        CHECK(fabsf(before.scale - after.scale) < 0.01F);
    }
}

static void test_the_throw_stays_in_view_and_ends_in_the_dumpster(void)
{
    for (int time_ms = film->release_ms; time_ms < film->land_ms; time_ms += SAMPLE_MS) {
        screen_spot_t spot = staging_cigarette(&set, (float)time_ms).spot;
        CHECK(rect_contains((rect_t){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, (int)spot.x, (int)spot.y));
    }
    landmark_t mouth = street_landmark(set.street, LANDMARK_DUMPSTER);
    camera_t camera = staging_camera(film, (float)film->land_ms, false);
    street_point_t target;
    CHECK(street_project(&camera, (const float[]){mouth.x, mouth.y, mouth.z}, &target));
    placement_t landed = staging_cigarette(&set, (float)film->land_ms);
    CHECK(distance(landed.spot, (screen_spot_t){target.x, target.y}) < 1);
    CHECK(fabsf(landed.scale * 64 - 0.084F * target.pixels_per_metre) < 1);
}

static int first_time_above_zero(track_id_t track)
{
    int time_ms = 0;
    while (time_ms < film->length_ms && film_value(film, track, 0, (float)time_ms) <= 0) {
        time_ms += TICK_MS;
    }
    return time_ms;
}

static void test_lid_and_wheel_move_before_the_flame_which_lights_the_tip(void)
{
    enum { WHEEL_TURNED_FRAME = 9 };
    CHECK(staging_lighter(&set, (float)first_time_above_zero(TRACK_FLAME)).frame >=
          WHEEL_TURNED_FRAME);
    float lit_ms = (float)first_time_above_zero(TRACK_EMBER);
    screen_spot_t wick = staging_lighter(&set, lit_ms).spot;
    screen_spot_t tip = staging_ember(&set, lit_ms);
    CHECK(film_value(film, TRACK_FLAME, 0, lit_ms) > 50);
    CHECK(fabsf(tip.x - wick.x) < 10 && wick.y - tip.y > 10 && wick.y - tip.y < 50);
}

static void test_an_arm_always_reaches_the_bottom_of_the_screen(void)
{
    for (int time_ms = 0; time_ms < film->length_ms; time_ms += SAMPLE_MS) {
        placement_t arms[] = {staging_hand(&set, (float)time_ms),
                              staging_lighter(&set, (float)time_ms)};
        for (const placement_t *arm = arms; arm < arms + COUNT_OF(arms); arm++) {
            int below = set.props.packs[arm->prop]->height -
                        set.props.anchors->frames[arm->prop][arm->frame].y;
            CHECK(arm->spot.y + (float)(below * PROP_SCALE) >= SCREEN_HEIGHT);
        }
    }
}

static void test_the_door_parts_in_the_middle_and_leaves_the_walls_alone(void)
{
    enum { PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, MIDDLE = PIXELS / 2 + SCREEN_WIDTH / 2 };
    canvas_t canvas = canvas_over(ARENA_NEW(&arena, uint32_t, PIXELS), SCREEN_WIDTH, SCREEN_HEIGHT);
    uint32_t *spare = ARENA_NEW(&arena, uint32_t, PIXELS);
    for (int time_ms = 0; time_ms <= film->length_ms; time_ms += 500) {
        camera_t camera = staging_camera(film, (float)time_ms, true);
        float swing = door_swing(film, (float)time_ms);
        door_draw(&camera, swing, spare, &canvas);
        CHECK(swing == 0 || (camera.pitch == 0 && time_ms > film->length_ms - 2000));
        CHECK(swing > 0 || canvas.pixels[MIDDLE] == 0);
    }
    CHECK(canvas.pixels[MIDDLE] != 0);
    CHECK_EQ(canvas.pixels[PIXELS / 2], 0);
}

int main(void)
{
    asset_store_t *assets = asset_store_create(NULL, (reporter_t){fail_on_report, NULL});
    set.film = film = asset_load(assets, "arrival/film.txt", &film_format, NULL);
    street_t *street = street_open(assets);
    set.street = street;
    if (!CHECK(film && street && street_finish(street) && props_load(&set.props, assets, &arena))) {
        return check_finish();
    }
    RUN(test_a_track_meets_its_keys_and_never_overshoots);
    RUN(test_the_camera_never_jumps_or_enters_a_wall);
    RUN(test_the_route_passes_the_streets_landmarks_in_order);
    RUN(test_only_smoke_has_partial_alpha_and_no_frame_is_padding);
    RUN(test_the_cigarette_is_one_unbroken_body_at_any_angle);
    RUN(test_smoke_starts_on_a_dense_pixel_of_its_plume);
    RUN(test_fingers_cover_the_filter_for_as_long_as_they_hold_it);
    RUN(test_the_cigarette_changes_hands_without_a_jump);
    RUN(test_the_throw_stays_in_view_and_ends_in_the_dumpster);
    RUN(test_lid_and_wheel_move_before_the_flame_which_lights_the_tip);
    RUN(test_an_arm_always_reaches_the_bottom_of_the_screen);
    RUN(test_the_door_parts_in_the_middle_and_leaves_the_walls_alone);
    street_destroy(street);
    arena_release(&arena);
    asset_store_destroy(assets);
    return check_finish();
}
