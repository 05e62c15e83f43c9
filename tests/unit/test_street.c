// The street's map and its traffic.
#include "hall_fixture.h"
#include "world/street.h"
#include "world/street_actors.h"

#include <math.h>
#include <stdlib.h>

enum { CHECKED_MS = 40000, STEP_MS = 40, MAP_METRES = 64 };

static asset_store_t *store;
static street_t *street;
static const plan_t *plan;
static const traffic_t *traffic;

static point_t point_at(float x, float z)
{
    return (point_t){(fixed_t)(x * FIXED_ONE), (fixed_t)(z * FIXED_ONE)};
}

static void test_the_alley_is_two_tiles_wide_and_closed_at_its_back(void)
{
    CHECK(plan->width == 32 && plan->depth == 32);
    landmark_t wake = street_landmark(street, LANDMARK_WAKE);
    int open_cells = 0;
    for (int z = (int)wake.z - 4; z < (int)wake.z + 4; z++) {
        open_cells += plan_open_cell(plan, (int)wake.x, z) != NULL;
    }
    CHECK_EQ(open_cells, 2 << plan->tile_shift);
    CHECK_EQ(wake.heading, ANGLE_QUARTER);
    CHECK(plan_open_cell(plan, 41, 14) && !plan_open_cell(plan, 42, 14));
}

static void test_both_streets_run_off_the_map(void)
{
    for (int along = 0; along < MAP_METRES; along++) {
        const plan_cell_t *main_street = plan_open_cell(plan, 26, along);
        const plan_cell_t *cross_street = plan_open_cell(plan, along, 26);
        CHECK(main_street && cross_street && main_street->floor == 0 && cross_street->floor == 0);
    }
    CHECK(!street_is_clear(street, 26, 64.5F, 0.1F) && !street_is_clear(street, -0.5F, 26, 0.1F));
}

static void test_walls_dumpsters_and_parked_cars_are_solid(void)
{
    landmark_t dumpster = street_landmark(street, LANDMARK_DUMPSTER);
    CHECK(!street_is_clear(street, dumpster.x, dumpster.z, 0.01F));
    CHECK(street_is_clear(street, 34, 12.3F, 0.2F) && !street_is_clear(street, 34, 12.3F, 0.4F));
    point_t car = traffic->movers[0].waypoints[0];
    CHECK(!street_is_clear(street, fixed_to_float(car.x), fixed_to_float(car.y) + 2, 0.01F));
}

// A point of the straight legs from mark to mark, at 0 to 3.
static point_t on_the_way(float progress)
{
    static const landmark_id_t WAY[] = {LANDMARK_WAKE, LANDMARK_EXIT, LANDMARK_VIEW, LANDMARK_DOOR};
    int leg = min_int((int)progress, COUNT_OF(WAY) - 2);
    landmark_t from = street_landmark(street, WAY[leg]);
    landmark_t to = street_landmark(street, WAY[leg + 1]);
    float share = progress - (float)leg;
    return point_at(from.x + (to.x - from.x) * share, from.z + (to.z - from.z) * share);
}

static void test_the_way_from_mark_to_mark_is_clear(void)
{
    for (int step = 0; step <= 300; step++) {
        point_t point = on_the_way((float)step / 100);
        CHECK(street_is_clear(street, fixed_to_float(point.x), fixed_to_float(point.y), 0.3F));
    }
}

static void test_three_cars_stand_two_drive_and_six_people_walk(void)
{
    int counts[3] = {0};
    for (int index = 0; index < traffic->count; index++) {
        counts[traffic->movers[index].kind]++;
    }
    CHECK(counts[MOVER_PARKED] == 3 && counts[MOVER_DRIVING] == 2 && counts[MOVER_WALKING] == 6);
}

static bool touches(const solid_t *solid, point_t centre, fixed_t radius)
{
    // The plan would count all that is off the map as a wall, so move both to the crossroads.
    const point_t middle = {26 * FIXED_ONE, 26 * FIXED_ONE};
    solid_t moved = *solid;
    moved.x += middle.x - centre.x;
    moved.y += middle.y - centre.y;
    return !collision_is_free(&(obstacles_t){.plan = plan, .solids = &moved, .solid_count = 1},
                              middle, radius);
}

// A walker is one circle, and a car a row of them as wide as itself.
static void check_circle(int mover, point_t centre, fixed_t radius, int time_ms)
{
    mover_kind_t kind = traffic->movers[mover].kind;
    float x = fixed_to_float(centre.x);
    float z = fixed_to_float(centre.y);
    if (z > 1 && z < MAP_METRES - 1) {
        CHECK(kind == MOVER_PARKED || street_is_clear(street, x, z, fixed_to_float(radius)));
        const plan_cell_t *cell = plan_open_cell_at(plan, centre.x, centre.y);
        CHECK(cell && (kind == MOVER_WALKING || cell->floor == 0));
    }
    for (int other = 0; other < traffic->count; other++) {
        solid_t footprint = mover_footprint(&traffic->movers[other], time_ms);
        if (other != mover && !CHECK(!touches(&footprint, centre, radius))) {
            printf("    %d meets %d at %d ms\n", mover, other, time_ms);
        }
    }
}

static void test_nobody_touches_a_solid_or_anybody_else(void)
{
    for (int time_ms = 0; time_ms < CHECKED_MS; time_ms += STEP_MS) {
        for (int mover = 0; mover < traffic->count; mover++) {
            solid_t own = mover_footprint(&traffic->movers[mover], time_ms);
            int ends = own.half_depth > 0;
            for (int place = -ends; place <= ends; place++) {
                fixed_t along = place * (own.half_depth - own.half_width);
                point_t centre = {own.x + fixed_mul(along, fixed_sin((angle_t)own.yaw)),
                                  own.y + fixed_mul(along, fixed_cos((angle_t)own.yaw))};
                check_circle(mover, centre, own.radius + own.half_width, time_ms);
            }
        }
    }
}

static void test_nobody_is_in_the_way_once_the_camera_nears_the_alleys_mouth(void)
{
    for (int time_ms = 14000; time_ms < 27000; time_ms += 5 * STEP_MS) {
        for (int step = 0; step <= 45; step++) {
            for (int mover = 0; mover < traffic->count; mover++) {
                solid_t footprint = mover_footprint(&traffic->movers[mover], time_ms);
                CHECK(!touches(&footprint, on_the_way((float)step / 15), FIXED_ONE));
            }
        }
    }
}

static const traffic_t *parse(const char *text, arena_t *arena, problem_t *problem)
{
    return traffic_parse((bytes_t){(const uint8_t *)text, strlen(text)}, arena, problem);
}

static bool is_at(const mover_t *mover, int time_ms, float x, float z, int degrees)
{
    pose_t pose = mover_pose(mover, time_ms);
    return fabsf(fixed_to_float(pose.x) - x) + fabsf(fixed_to_float(pose.y) - z) < 0.001F &&
           abs(angle_between(pose.heading, ANGLE_FROM_DEGREES(degrees))) < 8;
}

static void test_a_walker_turns_back_and_a_car_starts_again(void)
{
    arena_t arena = {NULL};
    problem_t problem = {0};
    const traffic_t *two =
        parse("walk a 2 1 0 0 0 4 6 4\r\nDRIVE b 5 0 0 9 0 -1", &arena, &problem);
    if (CHECK(two)) {
        CHECK(is_at(&two->movers[0], 1000, 0, 3, 0));
        CHECK(is_at(&two->movers[0], 3000, 3, 4, 90));
        CHECK(is_at(&two->movers[0], 5000, 5, 4, 270));
        CHECK(is_at(&two->movers[0], 9000, 0, 1, 180));
        CHECK(is_at(&two->movers[1], 1000, 0, 4, 180));
        CHECK(is_at(&two->movers[1], 2200, 0, 8, 180));
    }
    arena_release(&arena);
}

static void test_a_bad_line_is_refused_with_its_cause(void)
{
    static const char *const CASES[][2] = {
        {"\nwalk a 1 0 5 5", "expected `walk PERSON"},
        {"\nwalk a 1 0 5 5 5 5", "same point twice"},
        {"\ndrive a 0 0 5 5 6 6", "speed must be over 0"},
        {"\ndrive a 1 -2 5 5 6 6", "head start"},
        {"\nparked ../a 1 1 0", "not a name"},
        {"\nwalk a 1 0 0 0 0 1 0 2 0 3 0 4 0 5 0 6 0 7 0 8 0 9 1 0 1 1 1 2", "at most 12"},
        {"\nfly a", "unknown"},
    };
    arena_t arena = {NULL};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        problem_t problem = {0};
        CHECK(!parse(CASES[index][0], &arena, &problem));
        CHECK_CONTAINS(problem.text, CASES[index][1]);
        CHECK_EQ(problem.line, 2);
    }
    arena_release(&arena);
}

static void test_a_car_shows_eight_sides_in_order(void)
{
    for (int side = 0; side < 8; side++) {
        CHECK_EQ(car_direction(ANGLE_FROM_DEGREES(70), ANGLE_FROM_DEGREES(70 + 45 * side), 8),
                 side);
        CHECK_EQ(car_direction(ANGLE_FROM_DEGREES(70), ANGLE_FROM_DEGREES(64 + 45 * side), 24),
                 3 * side);
    }
    arena_t arena = {NULL};
    traffic_pictures_t pictures = {0};
    traffic_find_walks(traffic, store, &pictures);
    traffic_load_pictures(traffic, store, &pictures, &arena);
    for (int index = 0; index < traffic->count; index++) {
        const mover_pictures_t *own = &pictures.movers[index];
        int sides = own->lamps ? 24 : 8;
        CHECK(!own->lamps || own->lamps->frame_count == sides);
        CHECK(own->body &&
              own->body->frame_count == sides * (own->walk ? own->walk->views->frame_count : 1));
    }
    arena_release(&arena);
}

int main(void)
{
    store = asset_store_create(NULL, (reporter_t){fail_on_report, NULL});
    street = street_open(store);
    plan = plan_load(store, "street/plan.txt");
    traffic = traffic_load(store, "street/traffic.txt");
    if (!CHECK(street && street_finish(street))) {
        return check_finish();
    }
    RUN(test_the_alley_is_two_tiles_wide_and_closed_at_its_back);
    RUN(test_both_streets_run_off_the_map);
    RUN(test_walls_dumpsters_and_parked_cars_are_solid);
    RUN(test_the_way_from_mark_to_mark_is_clear);
    RUN(test_three_cars_stand_two_drive_and_six_people_walk);
    RUN(test_nobody_touches_a_solid_or_anybody_else);
    RUN(test_nobody_is_in_the_way_once_the_camera_nears_the_alleys_mouth);
    RUN(test_a_walker_turns_back_and_a_car_starts_again);
    RUN(test_a_bad_line_is_refused_with_its_cause);
    RUN(test_a_car_shows_eight_sides_in_order);
    street_destroy(street);
    asset_store_destroy(store);
    return check_finish();
}
