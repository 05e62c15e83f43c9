// Guests as opponents: who is picked, how they come and go, and a croupier's hand.
#include "hall_fixture.h"
#include "world/cast/party.h"

#include <stdlib.h>

enum { GUEST_COUNT = 10, CHAIR_COUNT = 5, SEEDS = 6 };

#define CHAIR_HEIGHT MILLIMETRES(470)
#define EAST_WALL MILLIMETRES(9000)
#define LONGEST_STEP MILLIMETRES(7) // In a tick.

// Round the hold'em table: millimetres east and north, and degrees.
static const int CHAIRS[CHAIR_COUNT][3] = {{7550, 14780, 217},
                                           {7980, 14390, 242},
                                           {8110, 13810, 261},
                                           {7980, 12610, 298},
                                           {7550, 12220, 323}};
static const point_t PLAYER = {MILLIMETRES(5600), MILLIMETRES(13500)};

static hall_fixture_t hall;
static obstacles_t obstacles;
static const cast_list_t *list;

static pose_t chair(int index)
{
    return (pose_t){MILLIMETRES(CHAIRS[index][0]), MILLIMETRES(CHAIRS[index][1]),
                    ANGLE_FROM_DEGREES(CHAIRS[index][2])};
}

static const person_t *named(const cast_t *cast, const char *id)
{
    const person_t *person = cast_person(cast, 0);
    while (strcmp(person->role->id, id) != 0) {
        person++;
    }
    return person;
}

// Nobody who can be seen moves further than a step.
static void pass_ms(cast_t *cast, int milliseconds)
{
    for (int tick = 0; tick < milliseconds / TICK_MS; tick++) {
        pose_t before[CAST_MOST_PEOPLE] = {{0}};
        for (int index = 0; index < cast_count(cast); index++) {
            before[index] = cast_person(cast, index)->pose;
        }
        cast_tick(cast, PLAYER, (point_t){0, 0});
        for (int index = 0; index < cast_count(cast); index++) {
            const person_t *person = cast_person(cast, index);
            CHECK(person->faded_ticks == FADING_TICKS ||
                  point_is_within(point_of(before[index]), point_of(person->pose), LONGEST_STEP));
        }
    }
}

static cast_t *evening(uint64_t seed, arena_t *arena)
{
    cast_t *cast = cast_create(list, &obstacles, seed, arena);
    cast_make_room(cast, PLAYER);
    return cast;
}

static void pick(const cast_t *cast, const char **ids, int count)
{
    random_t random = random_stream(7, "opponents");
    for (int index = 0; index < count; index++) {
        ids[index] = party_pick(cast, "cards", ids, index, &random);
    }
}

static void test_the_pick_ignores_the_wandering_and_repeats_nobody(void)
{
    arena_t arena = {NULL};
    const char *first[GUEST_COUNT + 1];
    const char *second[GUEST_COUNT];
    pick(evening(1, &arena), first, GUEST_COUNT + 1);
    cast_t *other = evening(2, &arena);
    pass_ms(other, 5000);
    pick(other, second, GUEST_COUNT);
    for (int index = 0; index < GUEST_COUNT; index++) {
        CHECK_TEXT(first[index], second[index]);
        for (int earlier = 0; earlier < index; earlier++) {
            CHECK(strcmp(first[earlier], first[index]) != 0);
        }
    }
    CHECK(first[GUEST_COUNT] == NULL);
    arena_release(&arena);
}

static void check_seated(const cast_t *cast, const char *id, pose_t seat)
{
    const person_t *guest = named(cast, id);
    CHECK(person_is_at_table(guest) && guest->pose.heading == seat.heading);
    CHECK_EQ(point_distance(person_centre(guest), point_of(seat)), 0);
}

static void test_a_party_arrives_in_time_stays_and_walks_away(void)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        arena_t arena = {NULL};
        cast_t *cast = evening(seed, &arena);
        const char *ids[GUEST_COUNT];
        pick(cast, ids, GUEST_COUNT);
        const char **party = &ids[seed - 1];
        pass_ms(cast, (int)seed * 1000);
        for (int seat = 0; seat < CHAIR_COUNT; seat++) {
            party_invite(cast, party[seat], chair(seat), CHAIR_HEIGHT);
            const person_t *guest = named(cast, party[seat]);
            int off = angle_between(ANGLE_QUARTER, point_bearing(PLAYER, point_of(guest->pose)));
            bool is_in_view = abs(off) < ANGLE_TURN / 8 && guest->pose.x < EAST_WALL;
            CHECK(guest->faded_ticks == 0 || !is_in_view);
        }
        pass_ms(cast, PARTY_ARRIVAL_MS);
        for (int seat = 0; seat < CHAIR_COUNT; seat++) {
            check_seated(cast, party[seat], chair(seat));
        }
        pass_ms(cast, seed == 1 ? 90000 : 0); // Longer than anybody stays of their own accord.
        check_seated(cast, party[0], chair(0));
        party_dismiss(cast, NULL);
        pass_ms(cast, 40000);
        for (int seat = 0; seat < CHAIR_COUNT; seat++) {
            CHECK(!point_is_within(person_centre(named(cast, party[seat])), point_of(chair(seat)),
                                   PERSON_GAP));
        }
        arena_release(&arena);
    }
}

static void test_a_seat_that_is_taken_is_given_up(void)
{
    arena_t arena = {NULL};
    cast_t *cast = evening(1, &arena);
    const person_t *extra = named(cast, "blackjack_1");
    party_invite(cast, "kaban", extra->pose, CHAIR_HEIGHT);
    party_invite(cast, "zina", chair(1), CHAIR_HEIGHT);
    pass_ms(cast, PARTY_ARRIVAL_MS);
    check_seated(cast, "kaban", extra->pose);
    CHECK_EQ(extra->faded_ticks, FADING_TICKS);

    party_dismiss(cast, "zina");
    party_invite(cast, "major", chair(1), CHAIR_HEIGHT);
    party_invite(cast, "kaban", chair(4), CHAIR_HEIGHT);
    pass_ms(cast, PARTY_ARRIVAL_MS);
    check_seated(cast, "major", chair(1));
    check_seated(cast, "kaban", chair(4));
    CHECK(!point_is_within(person_centre(named(cast, "zina")), point_of(chair(1)), PERSON_GAP));
    CHECK_EQ(extra->faded_ticks, 0);
    arena_release(&arena);
}

static void test_every_guest_has_every_act_and_then_waits(void)
{
    arena_t arena = {NULL};
    cast_t *cast = evening(1, &arena);
    const char *ids[GUEST_COUNT];
    pick(cast, ids, GUEST_COUNT);
    for (int index = 0; index < GUEST_COUNT; index++) {
        const person_t *guest = named(cast, ids[index]);
        party_dismiss(cast, NULL);
        party_invite(cast, ids[index], chair(index % CHAIR_COUNT), CHAIR_HEIGHT);
        pass_ms(cast, PARTY_ARRIVAL_MS);
        const figure_action_t *cards = figure_find_action(guest->role->figure, "table_cards");
        CHECK(cards && cards->views == guest->action->views);
        for (int act = ACT_THINK; act < ACT_COUNT; act++) {
            party_act(cast, ids[index], (act_t)act, 2 * USUAL_TEMPO);
            CHECK(guest->action != guest->party.wait);
            pass_ms(cast, guest->action->duration_ms / 2 + 2 * TICK_MS);
            CHECK_EQ(guest->action == guest->party.wait, act != ACT_THINK);
        }
    }
    party_act(cast, "nobody", ACT_WIN, USUAL_TEMPO);
    arena_release(&arena);
}

// The dealer faces east, so the player's left is south.
static void test_a_card_goes_from_the_shoe_to_the_side_it_is_dealt_to(void)
{
    arena_t arena = {NULL};
    const cast_t *cast = evening(1, &arena);
    pose_t post = named(cast, "war")->pose;
    vector_t grab;
    vector_t left;
    vector_t right;
    CHECK(cast_grip(cast, "war", "deal_left", DEAL_GRAB_MS, &grab));
    CHECK(cast_grip(cast, "war", "deal_left", DEAL_RELEASE_MS, &left));
    CHECK(cast_grip(cast, "war", "deal_right", DEAL_RELEASE_MS, &right));
    CHECK(grab.z > post.y && left.z < post.y - MILLIMETRES(200) && right.z > post.y);
    CHECK(left.x > post.x + MILLIMETRES(400) && abs(left.y - MILLIMETRES(920)) < MILLIMETRES(80));
    CHECK(!cast_grip(cast, "war", "juggle", 0, &grab));
    arena_release(&arena);
}

int main(void)
{
    hall = hall_fixture_open();
    obstacles = (obstacles_t){
        .plan = hall.plan, .solids = hall.room->solids, .solid_count = hall.room->solid_count};
    list = cast_list_load(&(cast_setting_t){hall.store, &obstacles}, &hall.arena);
    RUN(test_the_pick_ignores_the_wandering_and_repeats_nobody);
    RUN(test_a_party_arrives_in_time_stays_and_walks_away);
    RUN(test_a_seat_that_is_taken_is_given_up);
    RUN(test_every_guest_has_every_act_and_then_waits);
    RUN(test_a_card_goes_from_the_shoe_to_the_side_it_is_dealt_to);
    hall_fixture_close(&hall);
    return check_finish();
}
