// Evenings in the built-in hall: what must hold of the guests at every moment.
#include "hall_fixture.h"
#include "world/cast/cast.h"
#include "world/storeys.h"

#include <stdlib.h>

enum { GUEST_COUNT = 10, SEEDS = 3, MINUTE = 60 * TICKS_PER_SECOND, TICKS_BETWEEN_LOOKS = 10 };
enum { LEAST_IN_VIEW = 8, USUAL_FIELD_OF_VIEW = 78 };

#define SHOULDER_ROOM FIXED_FROM_THOUSANDTHS(170)
#define KNEE_ROOM FIXED_FROM_THOUSANDTHS(30)
#define LONGEST_STEP FIXED_FROM_THOUSANDTHS(7) // In a tick: 1.75 m/s.

static hall_fixture_t hall;
static obstacles_t obstacles;
static const cast_list_t *list;

typedef struct {
    pose_t pose;
    posture_t posture;
    fixed_t walked;
    bool was_stepping;
    int unsettled_ticks, lost_ticks, settled_ticks, arrivals;
    int gestures[GESTURE_COUNT];
    int haunts[CAST_MOST_HAUNTS];
} diary_t;

static bool may_follow(posture_t before, posture_t after)
{
    switch (before) {
    case POSTURE_STANDING:
        return after == POSTURE_WALKING;
    case POSTURE_WALKING:
        return after == POSTURE_STANDING || after == POSTURE_SITTING_DOWN;
    case POSTURE_SITTING_DOWN:
        return after == POSTURE_SEATED;
    case POSTURE_SEATED:
        return after == POSTURE_RISING;
    default:
        return after == POSTURE_STANDING || after == POSTURE_WALKING;
    }
}

// Nobody jumps, spins or skips a posture, and the walk's frames follow the ground covered.
static void check_continuity(diary_t *diary, const person_t *guest)
{
    bool is_stepping = guest->action == guest->role->habits.walk;
    if (guest->pose.x != diary->pose.x || guest->pose.y != diary->pose.y) {
        fixed_t step = point_distance(point_of(diary->pose), point_of(guest->pose));
        CHECK(is_stepping && step <= LONGEST_STEP);
        CHECK(!diary->was_stepping || abs(guest->trip.walked - diary->walked - step) <= 3);
    }
    CHECK(abs(angle_between(diary->pose.heading, guest->pose.heading)) < ANGLE_TURN / 200);
    CHECK(guest->posture == diary->posture || may_follow(diary->posture, guest->posture));
    diary->pose = guest->pose;
    diary->posture = guest->posture;
    diary->walked = guest->trip.walked;
    diary->was_stepping = is_stepping;
}

static void note(diary_t *diary, const person_t *guest)
{
    if (guest->is_settled && diary->unsettled_ticks > 0) {
        diary->arrivals++;
        diary->haunts[guest->spot->haunt]++;
    }
    diary->unsettled_ticks = guest->is_settled ? 0 : diary->unsettled_ticks + 1;
    diary->settled_ticks = guest->is_settled ? diary->settled_ticks + 1 : 0;
    diary->gestures[guest->gesture]++;
    // The slowest guest needs over a minute to cross the house, but nobody stands lost for long.
    bool is_lost = !guest->is_settled && guest->posture != POSTURE_WALKING;
    diary->lost_ticks = guest->is_settled ? 0 : diary->lost_ticks + is_lost;
    CHECK(diary->lost_ticks < MINUTE / 2);
    CHECK(diary->unsettled_ticks < 2 * MINUTE);
    CHECK(diary->settled_ticks < 4 * MINUTE);
}

static bool holds(const person_t *person, const spot_t *spot)
{
    return spot && (person->spot == spot || person->trip.goal == spot);
}

static void check_room_for_everyone(const cast_t *cast)
{
    for (int index = 0; index < cast_count(cast); index++) {
        const person_t *person = cast_person(cast, index);
        if (person->posture == POSTURE_WALKING) {
            fixed_t room = person->spot ? KNEE_ROOM : SHOULDER_ROOM;
            CHECK(collision_is_free(&obstacles, point_of(person->pose), room));
        }
        for (int earlier = 0; earlier < index && person->role->is_guest; earlier++) {
            const person_t *other = cast_person(cast, earlier);
            CHECK(other->role != person->role);
            CHECK(!point_is_within(person_body(person), person_body(other), PERSON_GAP));
            CHECK(!holds(other, person->spot) && !holds(other, person->trip.goal));
        }
    }
}

static void spend_evening(uint64_t seed, pose_t player, diary_t *diaries, int *spot_visits)
{
    arena_t arena = {NULL};
    cast_t *cast = cast_create(list, &obstacles, seed, &arena);
    cast_make_room(cast, point_of(player));
    CHECK_EQ(cast_count(cast), list->role_count - 1); // All but the visitor.
    int first_guest = cast_count(cast) - GUEST_COUNT;
    for (int guest = 0; guest < GUEST_COUNT; guest++) {
        const person_t *person = cast_person(cast, first_guest + guest);
        diaries[guest].pose = person->pose;
        diaries[guest].posture = person->posture;
        diaries[guest].was_stepping = false;
        diaries[guest].arrivals = diaries[guest].unsettled_ticks = diaries[guest].settled_ticks = 0;
    }
    for (int tick = 0; tick < 10 * MINUTE; tick++) {
        cast_tick(cast, point_of(player), (point_t){0, 0});
        for (int guest = 0; guest < GUEST_COUNT; guest++) {
            const person_t *person = cast_person(cast, first_guest + guest);
            check_continuity(&diaries[guest], person);
            note(&diaries[guest], person);
            CHECK(!point_is_within(person_body(person), point_of(player), 2 * BODY_RADIUS));
            if (person->is_settled) {
                spot_visits[person->spot - list->spots]++;
            }
        }
        if (tick % TICKS_BETWEEN_LOOKS == 0) {
            check_room_for_everyone(cast);
        }
    }
    for (int guest = 0; guest < GUEST_COUNT; guest++) {
        CHECK(diaries[guest].arrivals >= 3);
    }
    arena_release(&arena);
}

static void test_ten_minutes_leave_nobody_stuck_overlapping_or_doubled(void)
{
    const pose_t players[SEEDS] = {hall.plan->entrance, plan_find_place(hall.plan, "scratch")->spot,
                                   plan_find_place(hall.plan, "guards")->spot};
    diary_t diaries[GUEST_COUNT] = {0};
    int spot_visits[CAST_MOST_SPOTS] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        spend_evening(seed + 1, players[seed], diaries, spot_visits);
    }
    int used = 0;
    for (int spot = 0; spot < list->spot_count; spot++) {
        used += spot_visits[spot] > 0;
    }
    CHECK(used * 10 >= list->spot_count * 9);

    const diary_t *diary = diaries;
    for (const role_t *role = list->roles; role < list->roles + list->role_count; role++) {
        bool wanders = role->is_guest && !role->is_visitor;
        for (int gesture = 0; wanders && gesture < GESTURE_COUNT; gesture++) {
            CHECK(diary->gestures[gesture] > 0);
        }
        for (int haunt = 0; wanders && haunt < list->haunt_count; haunt++) {
            CHECK(role->habits.tastes[haunt] > 0 || diary->haunts[haunt] == 0);
        }
        diary += wanders;
    }
    CHECK_EQ(diary - diaries, GUEST_COUNT);
}

static void test_every_spot_can_be_reached_past_the_posts(void)
{
    arena_t arena = {NULL};
    flood_t flood = flood_create(&obstacles, AISLE_CLEARANCE, AISLE_SPACING, &arena);
    for (const zone_t *zone = list->zones; zone < list->zones + list->zone_count; zone++) {
        flood_close(&flood, zone->south_west, zone->north_east);
    }
    for (const role_t *role = list->roles; role < list->roles + list->role_count; role++) {
        if (!role->is_guest) {
            flood_bar(&flood, point_of(role->post), point_of(role->post), PERSON_BERTH);
        }
    }
    flood_start(&flood, list->spots[0].entry);
    flood_spread(&flood, INT32_MAX);
    for (const spot_t *spot = list->spots; spot < list->spots + list->spot_count; spot++) {
        if (!CHECK(flood_steps(&flood, spot->entry) > 0)) {
            printf("    at %.2f, %.2f\n", fixed_to_float(spot->pose.x),
                   fixed_to_float(spot->pose.y));
        }
    }
    arena_release(&arena);
}

static void test_full_spots_shut_the_player_out_of_no_place(void)
{
    solid_t people[CAST_MOST_PEOPLE + CAST_MOST_SPOTS];
    obstacles_t crowded = obstacles;
    crowded.people = people;
    for (int index = 0; index < list->role_count + list->spot_count; index++) {
        pose_t pose = index < list->role_count ? list->roles[index].post
                                               : list->spots[index - list->role_count].pose;
        people[crowded.people_count++] =
            (solid_t){.x = pose.x, .y = pose.y, .radius = PERSON_RADIUS};
    }
    arena_t arena = {NULL};
    flood_t flood = flood_create(&crowded, BODY_RADIUS, FIXED_ONE / 12, &arena);
    flood_start(&flood, point_of(hall.plan->entrance));
    flood_spread(&flood, INT32_MAX);
    for (int index = 0; index < hall.plan->place_count; index++) {
        const plan_place_t *place = &hall.plan->places[index];
        point_t goal =
            storeys_make_for(hall.plan, point_of(hall.plan->entrance), point_of(place->spot));
        if (plan_open_cell_at(hall.plan, place->spot.x, place->spot.y)) {
            check_report(flood_steps(&flood, goal) > 0, __FILE__, __LINE__, place->id);
        }
    }
    arena_release(&arena);
}

static void test_eight_are_in_view_from_the_entrance_without_any_guest(void)
{
    arena_t arena = {NULL};
    cast_list_t *posts = ARENA_NEW(&arena, cast_list_t, 1);
    for (const role_t *role = list->roles; role < list->roles + list->role_count; role++) {
        if (!role->is_guest) {
            posts->roles[posts->role_count++] = *role;
        }
    }
    const cast_t *cast = cast_create(posts, &obstacles, 1, &arena);
    angle_t half_view = ANGLE_FROM_DEGREES(USUAL_FIELD_OF_VIEW / 2);
    CHECK(cast_in_view(cast, hall.plan->entrance, half_view) >= LEAST_IN_VIEW);
    pose_t into_the_wall = {hall.plan->entrance.x, hall.plan->entrance.y, ANGLE_FROM_DEGREES(225)};
    CHECK_EQ(cast_in_view(cast, into_the_wall, ANGLE_FROM_DEGREES(20)), 0);
    arena_release(&arena);
}

static void test_a_guest_who_cannot_leave_lets_the_player_squeeze_by(void)
{
    arena_t arena = {NULL};
    cast_list_t *closed = ARENA_NEW(&arena, cast_list_t, 1);
    *closed = *list;
    closed->zones[closed->zone_count++] = (zone_t){{0, 0}, {40 * FIXED_ONE, 30 * FIXED_ONE}};
    cast_t *cast = cast_create(closed, &obstacles, 1, &arena);
    point_t body = person_body(cast_person(cast, cast_count(cast) - 1));
    point_t player = {body.x - BODY_RADIUS - PERSON_RADIUS, body.y};
    solid_t footprints[CAST_MOST_PEOPLE];
    int everyone = cast_footprints(cast, player, true, footprints);
    for (int tick = 1; tick <= 3 * TICKS_PER_SECOND; tick++) {
        CHECK_EQ(cast_footprints(cast, player, true, footprints), everyone);
        cast_tick(cast, player, (point_t){FIXED_ONE, 0});
    }
    CHECK(cast_footprints(cast, player, true, footprints) < everyone);
    cast_tick(cast, point_of(hall.plan->entrance), (point_t){0, 0});
    CHECK_EQ(cast_footprints(cast, point_of(hall.plan->entrance), true, footprints),
             cast_count(cast));
    arena_release(&arena);
}

static const person_t *named(const cast_t *cast, const char *id)
{
    int index = 0;
    while (strcmp(cast_person(cast, index)->role->id, id) != 0) {
        index++;
    }
    return cast_person(cast, index);
}

static void pass_ms(cast_t *cast, int milliseconds)
{
    for (int tick = 0; tick < milliseconds / TICK_MS; tick++) {
        cast_tick(cast, point_of(hall.plan->entrance), (point_t){0, 0});
    }
}

static void test_staff_perform_on_cue(void)
{
    arena_t arena = {NULL};
    cast_t *cast = cast_create(list, &obstacles, 1, &arena);
    const person_t *guard = named(cast, "guard_boris");
    cast_perform(cast, "guard_boris", "juggle");
    cast_perform(cast, "nobody", "list");
    CHECK(!cast_is_performing(cast, "guard_boris") && !cast_is_performing(cast, "nobody"));

    cast_perform(cast, "guard_boris", "list");
    CHECK(cast_is_performing(cast, "guard_boris"));
    pass_ms(cast, guard->action->duration_ms + TICK_MS);
    CHECK_TEXT(guard->action->name, "idle");

    cast_hold(cast, "guard_boris", "stop");
    pass_ms(cast, 3 * guard->action->duration_ms);
    CHECK_TEXT(guard->action->name, "stop");
    CHECK_EQ(person_frame(guard, guard->action),
             guard->action->steps[guard->action->step_count - 1].frame);
    CHECK(!cast_is_performing(cast, "guard_boris"));

    cast_repeat(cast, "guard_boris", "list");
    pass_ms(cast, 3 * guard->action->duration_ms);
    CHECK(cast_is_performing(cast, "guard_boris"));
    cast_repeat(cast, "guard_boris", NULL);
    CHECK_TEXT(guard->action->name, "idle");
    arena_release(&arena);
}

int main(void)
{
    hall = hall_fixture_open();
    obstacles = (obstacles_t){
        .plan = hall.plan, .solids = hall.room->solids, .solid_count = hall.room->solid_count};
    list = cast_list_load(&(cast_setting_t){hall.store, &obstacles}, &hall.arena);
    if (!CHECK(list->role_count > 0)) {
        return check_finish();
    }
    RUN(test_ten_minutes_leave_nobody_stuck_overlapping_or_doubled);
    RUN(test_every_spot_can_be_reached_past_the_posts);
    RUN(test_full_spots_shut_the_player_out_of_no_place);
    RUN(test_eight_are_in_view_from_the_entrance_without_any_guest);
    RUN(test_a_guest_who_cannot_leave_lets_the_player_squeeze_by);
    RUN(test_staff_perform_on_cue);
    hall_fixture_close(&hall);
    return check_finish();
}
