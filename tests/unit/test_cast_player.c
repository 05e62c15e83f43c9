// The player among the guests: bumping into them, stopping them and walking through the crowd.
#include "base/random.h"
#include "hall_fixture.h"
#include "world/route.h"

enum { ROUNDS = 1 }; // Raise it for a longer soak.
enum { SECOND = TICKS_PER_SECOND, LONGEST_WALK = 60 * SECOND };

static world_t *world;
static cast_t *cast;
static random_t dice;

static point_t player(void)
{
    return point_of(world_player(world));
}

static void pass(int ticks, int forward)
{
    world_steer(world, (steering_t){.forward = forward});
    for (; ticks > 0; ticks--) {
        world_tick(world);
    }
}

static void check_player_is_inside_nobody(void)
{
    for (int index = 0; index < cast_count(cast); index++) {
        const person_t *person = cast_person(cast, index);
        CHECK(!point_is_within(player(), person_body(person), PERSON_GAP - AISLE_SPACING / 2));
    }
}

// Waits for a guest in the middle of a long leg, and stands in their way, facing them.
static const person_t *stand_in_a_guests_way(fixed_t distance)
{
    world_stand_at_entrance(world);
    for (;;) {
        pass(SECOND / 4, 0);
        const person_t *guest = cast_person(cast, random_below(&dice, cast_count(cast)));
        const leg_t *leg = &guest->trip.leg;
        if (guest->posture == POSTURE_WALKING && !guest->spot && guest->trip.speed > 0 &&
            leg->length - leg->covered > distance) {
            point_t ahead = point_toward(point_of(guest->pose), leg->heading, distance);
            if (collision_is_free(world_obstacles(world), ahead, BODY_RADIUS)) {
                world_stand_at(world,
                               (pose_t){ahead.x, ahead.y, (angle_t)(leg->heading + ANGLE_HALF)});
                return guest;
            }
        }
    }
}

static void test_guests_go_round_the_player_or_elsewhere(void)
{
    for (int trial = 0; trial < 12 * ROUNDS; trial++) {
        const person_t *guest = stand_in_a_guests_way(FIXED_ONE * 3 / 2);
        point_t stood = player();
        for (int tick = 0; tick < LONGEST_WALK && !guest->is_settled; tick++) {
            pass(1, 0);
            CHECK(!point_is_within(stood, point_of(guest->pose), 2 * BODY_RADIUS));
        }
        CHECK(guest->is_settled);
        CHECK_EQ(point_distance(stood, player()), 0);
    }
}

static void test_a_guest_who_is_addressed_stops_turns_and_goes_on_afterwards(void)
{
    const person_t *guest = stand_in_a_guests_way(FIXED_ONE * 3 / 2);
    CHECK(cast_faced(cast, world_player(world)) == guest);
    point_t stopped = point_of(guest->pose);
    cast_address(cast, guest, 1000);
    pass(SECOND / 2, 0);
    CHECK_EQ(guest->gesture, GESTURE_TALK);
    world_steer(world, (steering_t){.rightward = 1});
    for (int tick = 0; tick < SECOND / 2; tick++) {
        world_tick(world);
    }
    pass(10 * SECOND, 0);
    CHECK_EQ(guest->gesture, GESTURE_NONE);
    CHECK_EQ(point_distance(stopped, point_of(guest->pose)), 0);
    CHECK_EQ(guest->pose.heading, point_bearing(stopped, player()));
    cast_address(cast, NULL, 0);
    pass(20 * SECOND, 0);
    CHECK(guest->is_settled || point_distance(stopped, point_of(guest->pose)) > 0);
}

static void test_a_guest_who_is_addressed_stops_drinking_or_cheering(void)
{
    const mannerism_t gestures[] = {GESTURE_DRINK, GESTURE_CHEER};
    for (int index = 0; index < COUNT_OF(gestures); index++) {
        const person_t *guest = cast_person(cast, 0);
        while (guest->gesture != gestures[index]) {
            pass(1, 0);
            guest = cast_person(cast, random_below(&dice, cast_count(cast)));
        }
        cast_address(cast, guest, 1000);
        pass(1, 0);
        CHECK_TEXT(guest->action->name, guest->posture == POSTURE_SEATED ? "answer" : "talk");
        cast_address(cast, NULL, 0);
        pass(1, 0);
        CHECK(!person_is_heeding(guest));
    }
}

static void test_people_are_solid_and_guests_give_way(void)
{
    for (int trial = 0; trial < 6 * ROUNDS; trial++) {
        const person_t *guest = stand_in_a_guests_way(FIXED_ONE);
        cast_address(cast, guest, 0);
        point_t stopped = point_of(guest->pose);
        int tick = 0;
        for (; tick < 6 * SECOND && !point_is_within(player(), stopped, BODY_RADIUS); tick++) {
            world_look(world,
                       angle_between(world_player(world).heading, point_bearing(player(), stopped)),
                       0);
            pass(1, 1);
            CHECK(tick > 3 * SECOND ||
                  !point_is_within(player(), point_of(guest->pose), PERSON_GAP));
        }
        CHECK(tick > SECOND && tick < 6 * SECOND);
        cast_address(cast, NULL, 0);
    }
}

static void test_a_cut_never_lands_the_player_inside_a_guest(void)
{
    for (int trial = 0; trial < 40 * ROUNDS; trial++) {
        world_stand_at_entrance(world);
        pass(SECOND, 0);
        const person_t *guest = cast_person(cast, cast_count(cast) - 1 - trial % 10);
        world_stand_at(world, guest->pose);
        CHECK(!point_is_within(player(), person_body(guest), BODY_RADIUS + PERSON_RADIUS));
        CHECK(guest->is_settled);
    }
}

static void walk_to(const plan_place_t *place)
{
    route_t route;
    if (!check_report(route_plan(&route, world, place->id), __FILE__, __LINE__, place->id)) {
        return;
    }
    route_step_t step = {0};
    for (int tick = 0; tick < LONGEST_WALK && !step.arrived; tick++) {
        step = route_next(&route, world);
        world_look(world, step.turn, 0);
        pass(1, step.forward);
    }
    check_report(step.arrived && world_aim_at_place(world, place->id) < ANGLE_HALF, __FILE__,
                 __LINE__, place->id);
    check_player_is_inside_nobody();
    const person_t *faced = cast_faced(cast, world_player(world));
    CHECK(!faced || !world_prefers_person(world, place->id, faced));
}

static void test_every_place_is_walked_to_through_the_crowd(void)
{
    const plan_t *plan = world_obstacles(world)->plan;
    uint8_t order[PLAN_MOST_ENTRIES];
    for (int index = 0; index < plan->place_count; index++) {
        order[index] = (uint8_t)index;
    }
    world_stand_at_entrance(world);
    for (int round = 0; round < ROUNDS; round++) {
        random_shuffle(&dice, order, plan->place_count);
        for (int index = 0; index < plan->place_count; index++) {
            const plan_place_t *place = &plan->places[order[index]];
            if (plan_open_cell_at(plan, place->spot.x, place->spot.y)) {
                walk_to(place);
            }
        }
    }
}

int main(void)
{
    asset_store_t *store = asset_store_create(NULL, (reporter_t){fail_on_report, NULL});
    mixer_t *mixer = mixer_create(store, 1);
    world = world_create(store, mixer, (world_options_t){.threads = 1, .seed = 1});
    cast = world_cast(world);
    dice = random_stream(1, "test");
    if (!CHECK(cast_count(cast) > 0)) {
        return check_finish();
    }
    RUN(test_guests_go_round_the_player_or_elsewhere);
    RUN(test_a_guest_who_is_addressed_stops_turns_and_goes_on_afterwards);
    RUN(test_a_guest_who_is_addressed_stops_drinking_or_cheering);
    RUN(test_people_are_solid_and_guests_give_way);
    RUN(test_a_cut_never_lands_the_player_inside_a_guest);
    RUN(test_every_place_is_walked_to_through_the_crowd);
    world_destroy(world);
    mixer_destroy(mixer);
    asset_store_destroy(store);
    return check_finish();
}
