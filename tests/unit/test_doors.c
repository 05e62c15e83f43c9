// Doors, flights and the seam, in a small plan of their own.
#include "check.h"
#include "hall_fixture.h"
#include "world/doors.h"
#include "world/storeys.h"
#include "world/walker.h"

#include "base/random.h"

#include <stdio.h>
#include <string.h>

#define METRES(thousandths) FIXED_FROM_THOUSANDTHS(thousandths)

enum { SECOND = TICKS_PER_SECOND };

// A hall in the west, a den behind a door in the east, and a flight with its copy to the north.
static const char PLAN[] = "room hall open\nroom den open\nroom roof apart\n"
                           "cell h hall hall 0 3 - - -\ncell d den den 0 3 - - -\n"
                           "cell t roof roof 0 3 - - -\n"
                           "row ttttttttt\nrow .........\nrow hhhhhhhhh\nrow .........\n"
                           "row hhhh.dddd\nrow hhhhddddd\nrow hhhh.dddd\n"
                           "entrance 1 1.5 90\ndoor glazed 4 1.5 90 1\n"
                           "steps 2 4 5 5 0 1.5 10\nsteps 2 6 5 7 -1.5 0 10\nseam 3.5 4.5 0 2\n";

static arena_t arena;
static const plan_t *plan;
static mixer_t *mixer;

typedef struct {
    doors_t doors;
    walker_t walker;
    int footfalls;
} trial_t;

static plan_t *parse_with(const char *line, problem_t *problem)
{
    char text[sizeof PLAN + 64];
    int size = snprintf(text, sizeof text, "%s%s", PLAN, line);
    return plan_parse((bytes_t){(const uint8_t *)text, (size_t)size}, &arena, problem);
}

static trial_t stand(int east, int north, int degrees)
{
    pose_t pose = {METRES(east), METRES(north), ANGLE_FROM_DEGREES(degrees)};
    trial_t trial = {{.plan = plan, .mixer = mixer}, walker_standing(plan, pose), 0};
    doors_reset(&trial.doors, point_of(pose));
    return trial;
}

// As the world does it. Whatever happens, no barrier closes on the body.
static void pass(trial_t *trial, int ticks, steering_t steering)
{
    solid_t barriers[PLAN_MOST_ENTRIES];
    for (; ticks > 0; ticks--) {
        point_t feet = point_of(trial->walker.now.pose);
        doors_notice(&trial->doors, feet, trial->walker.velocity);
        doors_tick(&trial->doors);
        obstacles_t obstacles = {plan, barriers, doors_barriers(&trial->doors, barriers), NULL, 0};
        if (!CHECK(collision_is_free(&obstacles, feet, BODY_RADIUS))) {
            return;
        }
        trial->footfalls += walker_tick(&trial->walker, steering, &obstacles);
    }
}

static void test_a_door_opens_in_time_from_either_side_and_shuts_behind(void)
{
    for (int way = -1; way <= 1; way += 2) {
        trial_t trial = stand(4500 - 4000 * way, 1500, way > 0 ? 90 : 270);
        int shuts = mixer_play_count(mixer, "door_glazed_shut");
        pass(&trial, 3 * SECOND, (steering_t){.forward = 1});
        // 2.3 m a second, less the 64 ms that it takes to get going.
        CHECK((trial.walker.now.pose.x - METRES(4500)) * way > METRES(2700));
        pass(&trial, 3 * SECOND, (steering_t){0});
        CHECK_EQ(trial.doors.swings[0].progress, 0);
        CHECK_EQ(mixer_play_count(mixer, "door_glazed_shut"), shuts + 1);
    }
}

static void test_a_door_stays_shut_and_solid_for_someone_walking_past(void)
{
    trial_t trial = stand(3700, 300, 0);
    solid_t barrier;
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        pass(&trial, 1, (steering_t){.forward = 1});
        CHECK_EQ(doors_barriers(&trial.doors, &barrier), 1);
    }
}

static void test_a_door_waits_for_someone_standing_in_it(void)
{
    trial_t trial = stand(4500, 1500, 0);
    pass(&trial, 20 * SECOND, (steering_t){0});
    CHECK_EQ(door_openness(trial.doors.swings[0].progress), FIXED_ONE);
    CHECK_EQ(trial.walker.now.pose.x, METRES(4500));
}

static void test_a_door_never_closes_on_someone_dithering(void)
{
    random_t random = random_stream(1, "doors");
    for (int round = 0; round < 30; round++) {
        trial_t trial = stand(round % 2 ? 3000 : 6000, 1500, 90);
        for (int move = 0; move < 60; move++) {
            steering_t steering = {.forward = random_between(&random, -1, 1),
                                   .is_running = move % 2};
            steering.rightward = move % 5 == 0 ? random_between(&random, -1, 1) : 0;
            pass(&trial, random_below(&random, steering.forward ? SECOND / 2 : 2 * SECOND),
                 steering);
        }
    }
}

static void test_a_shut_door_parts_two_rooms_and_a_hand_joins_them(void)
{
    trial_t trial = stand(2500, 1500, 90);
    point_t here = point_of(trial.walker.now.pose);
    point_t den = {METRES(7000), METRES(1000)};
    CHECK_EQ(doors_openness_between(&trial.doors, here, den), 0);
    CHECK_EQ(doors_openness_between(&trial.doors, here, (point_t){FIXED_ONE, FIXED_ONE}),
             FIXED_ONE);
    CHECK_EQ(doors_faced(&trial.doors, (pose_t){here.x, here.y, ANGLE_HALF}), -1);
    doors_open_faced(&trial.doors, trial.walker.now.pose);
    pass(&trial, SECOND, (steering_t){0});
    CHECK_EQ(doors_openness_between(&trial.doors, den, here), FIXED_ONE);
    threshold_t door;
    if (CHECK(doors_find_nearest(&trial.doors, den, 4 * FIXED_ONE, &door))) {
        CHECK_TEXT(door.beyond, "hall");
    }
}

static void test_each_tread_is_one_rise_and_one_footfall_and_the_seam_is_smooth(void)
{
    CHECK_EQ(storeys_floor(plan, (point_t){METRES(1990), METRES(4500)}), 0);
    CHECK_EQ(storeys_floor(plan, (point_t){METRES(2010), METRES(4500)}), METRES(150));
    CHECK_EQ(storeys_floor(plan, (point_t){METRES(4990), METRES(6500)}), 0);
    for (int way = -1; way <= 1; way += 2) {
        trial_t trial = way > 0 ? stand(1950, 4500, 90) : stand(4750, 6500, 270);
        const walker_t *walker = &trial.walker;
        for (int tick = 0;
             tick < 4 * SECOND && (walker->now.pose.x - METRES(3350)) * way < METRES(1400);
             tick++) {
            pass(&trial, 1, (steering_t){.forward = 1});
            fixed_t rise = (walker->now.floor - walker->before.floor) * way;
            CHECK(rise >= 0 && rise < METRES(15));
            CHECK_EQ(walker->now.pose.y, walker->before.pose.y);
        }
        CHECK_EQ(trial.footfalls, 10);
        CHECK_EQ(storeys_is_upstairs(plan, point_of(walker->now.pose)), way > 0);
    }
}

static void test_bad_doors_and_steps_are_refused_with_the_cause(void)
{
    static const char *const CASES[][2] = {
        {"door glazed 4 1.5 45 1", "faces 0, 90, 180 or 270"},
        {"door glazed 4 1.5 90 3", "KIND X Y HEADING 1|2"},
        {"steps 0 0 1 1 0 1 0", "a landing is level"},
        {"steps 0 0 1 1 1 1 4", "a landing is level"},
        {"seam 1 1", "X Y EAST NORTH"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        problem_t problem;
        if (CHECK(!parse_with(CASES[index][0], &problem))) {
            CHECK_CONTAINS(problem.text, CASES[index][1]);
        }
    }
}

int main(void)
{
    problem_t problem;
    asset_store_t *store = asset_store_create(NULL, (reporter_t){fail_on_report, NULL});
    mixer = mixer_create(store, 1);
    plan = parse_with("", &problem);
    if (CHECK(plan != NULL)) {
        RUN(test_a_door_opens_in_time_from_either_side_and_shuts_behind);
        RUN(test_a_door_stays_shut_and_solid_for_someone_walking_past);
        RUN(test_a_door_waits_for_someone_standing_in_it);
        RUN(test_a_door_never_closes_on_someone_dithering);
        RUN(test_a_shut_door_parts_two_rooms_and_a_hand_joins_them);
        RUN(test_each_tread_is_one_rise_and_one_footfall_and_the_seam_is_smooth);
        RUN(test_bad_doors_and_steps_are_refused_with_the_cause);
    }
    mixer_destroy(mixer);
    asset_store_destroy(store);
    arena_release(&arena);
    return check_finish();
}
