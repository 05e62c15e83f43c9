// Walks a guest along a path. The feet never leave it; the body turns to follow them.
#include "world/cast/company.h"

#define ACCELERATION FIXED_FROM_THOUSANDTHS(16)  // Metres a second, each tick.
#define SHORTEST_LEG FIXED_FROM_THOUSANDTHS(100) // That is worth turning for.

enum { AIMED_TO_STEP = ANGLE_TURN / 7 };
enum { PATIENCE_TICKS = 700 / TICK_MS, FROZEN_STEP_TICKS = 120 / TICK_MS };

static void begin_leg(person_t *guest)
{
    trip_t *trip = &guest->trip;
    point_t from = point_of(guest->pose);
    point_t to = trip->path.corners[trip->next_corner];
    fixed_t length = max_int(point_distance(from, to), 1);
    angle_t heading = length < SHORTEST_LEG ? guest->pose.heading : point_bearing(from, to);
    trip->leg = (leg_t){from, heading, length, 0};
}

static bool closes_in(point_t from, point_t to, point_t other, fixed_t gap)
{
    return point_is_within(to, other, gap) &&
           point_distance_squared(to, other) < point_distance_squared(from, other);
}

static bool is_blocked(const cast_t *cast, const person_t *guest, point_t to)
{
    point_t from = point_of(guest->pose);
    if (guest->party.seat) {
        return false; // A game is waiting: they brush past.
    }
    for (const person_t *other = cast->people; other < cast->people + cast->count; other++) {
        if (other != guest && (closes_in(from, to, point_of(other->pose), PERSON_GAP) ||
                               closes_in(from, to, person_centre(other), PERSON_GAP))) {
            return true;
        }
    }
    return closes_in(from, to, cast->player, guest->trip.player_gap);
}

// A moment's pause keeps the pose; a longer one brings the feet together.
static void stand_still(person_t *guest)
{
    trip_t *trip = &guest->trip;
    const habits_t *habits = &guest->role->habits;
    trip->speed = 0;
    if (++trip->still_ticks > FROZEN_STEP_TICKS && guest->action == habits->walk) {
        person_play(guest, habits->standing[GESTURE_NONE], PLAY_LOOP);
    }
}

// The path begins at the old spot's entry and ends with the goal's entry and the goal itself.
static void pass_corner(person_t *guest)
{
    trip_t *trip = &guest->trip;
    trip->next_corner++;
    trip->leg.length = 0;
    guest->spot = trip->next_corner >= trip->path.count - 1 ? trip->goal : NULL;
}

static void step(person_t *guest, point_t to, fixed_t covered)
{
    trip_t *trip = &guest->trip;
    const figure_action_t *walk = guest->role->habits.walk;
    if (guest->action != walk) {
        person_play(guest, walk, PLAY_LOOP);
        trip->walked = walk->stride * 3 / 10; // Where one foot passes the other, as in standing.
    }
    trip->walked += covered - trip->leg.covered;
    trip->leg.covered = covered;
    trip->still_ticks = 0;
    guest->pose.x = to.x;
    guest->pose.y = to.y;
    if (covered == trip->leg.length) {
        pass_corner(guest);
    }
}

trip_status_t trip_tick(const cast_t *cast, person_t *guest)
{
    trip_t *trip = &guest->trip;
    if (trip->next_corner == trip->path.count) {
        stand_still(guest);
        return person_turn(guest, trip->goal->pose.heading) == 0 ? TRIP_ARRIVED : TRIP_GOES_ON;
    }
    if (trip->leg.length == 0) {
        begin_leg(guest);
    }
    if (person_turn(guest, trip->leg.heading) > AIMED_TO_STEP) {
        stand_still(guest);
        return TRIP_GOES_ON;
    }
    trip->speed = min_int(trip->speed + ACCELERATION,
                          guest->party.seat ? HURRIED_SPEED : guest->role->habits.speed);
    fixed_t covered = min_int(trip->leg.covered + trip->speed / TICKS_PER_SECOND, trip->leg.length);
    point_t to = point_along(trip->leg.from, trip->path.corners[trip->next_corner], covered,
                             trip->leg.length);
    if (is_blocked(cast, guest, to)) {
        stand_still(guest);
        return trip->still_ticks > PATIENCE_TICKS ? TRIP_BLOCKED : TRIP_GOES_ON;
    }
    step(guest, to, covered);
    return TRIP_GOES_ON;
}
