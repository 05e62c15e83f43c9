// Gets an invited guest to their seat in time and without being seen to jump. One who is near walks
// all the way. One who is far is moved to the nearest floor that the player cannot see, and walks
// from there; if they were in sight, they fade first.
#include "world/cast/company.h"

#define PLAYER_BERTH FIXED_FROM_THOUSANDTHS(600)
#define START_GAP FIXED_FROM_THOUSANDTHS(650) // Between those who set out together.

enum { FURTHEST_STEPS = 40, FURTHEST_NODES = FURTHEST_STEPS * FURTHEST_STEPS * 2 };
enum { HALF_SIGHT = ANGLE_TURN * 58 / 360 };

// The player is about to look the way that the nearest place faces.
static pose_t player_eyes(const cast_t *cast)
{
    pose_t nearest = cast->plan->entrance;
    for (int index = 0; index < cast->plan->place_count; index++) {
        pose_t spot = cast->plan->places[index].spot;
        if (point_distance_squared(cast->player, point_of(spot)) <
            point_distance_squared(cast->player, point_of(nearest))) {
            nearest = spot;
        }
    }
    return (pose_t){cast->player.x, cast->player.y, nearest.heading};
}

static bool is_in_sight(const cast_t *cast, point_t point)
{
    return sight_reaches(cast, player_eyes(cast), HALF_SIGHT, point);
}

static void flood_from_seat(cast_t *cast, const spot_t *seat, bool squeezes)
{
    flood_t *flood = &cast->flood;
    cast->planner = NULL; // Whoever was using the flood starts again.
    if (squeezes) {
        aisles_clear_past_chairs(cast, seat->entry);
    } else {
        aisles_clear(cast);
    }
    for (const person_t *other = cast->people; other < cast->people + cast->count; other++) {
        if (!other->role->is_guest) {
            flood_bar(flood, person_centre(other), person_centre(other), PERSON_GAP);
        }
    }
    flood_bar(flood, cast->player, cast->player, PLAYER_BERTH);
    flood_start(flood, seat->entry);
    flood_spread(flood, FURTHEST_NODES);
}

static bool is_near_enough(const cast_t *cast, point_t point)
{
    int steps = flood_steps(&cast->flood, point);
    return steps > 0 && steps <= FURTHEST_STEPS;
}

// The flood must come from the seat.
static bool set_out(cast_t *cast, person_t *guest, point_t from)
{
    const spot_t *seat = guest->party.seat;
    path_t path = {.count = 0};
    if (!is_near_enough(cast, from) || !flood_trace(&cast->flood, from, &path) ||
        path.count == PATH_MOST_CORNERS) {
        return false;
    }
    path.corners[path.count++] = seat->footing;
    guest->trip = (trip_t){.goal = seat, .path = path};
    return true;
}

static bool is_clear_of_others(const cast_t *cast, const person_t *guest, point_t point)
{
    for (const person_t *other = cast->people; other < cast->people + cast->count; other++) {
        if (other != guest && point_is_within(point, person_centre(other), START_GAP)) {
            return false;
        }
    }
    return true;
}

// The nearest free floor that is out of sight, or failing that the furthest. False without any.
static bool find_wings(const cast_t *cast, const person_t *guest, point_t *wings)
{
    const spot_t *seat = guest->party.seat;
    int best = 0;
    for (int north = -FURTHEST_STEPS; north <= FURTHEST_STEPS; north += 2) {
        for (int east = -FURTHEST_STEPS; east <= FURTHEST_STEPS; east += 2) {
            point_t point = {seat->entry.x + east * AISLE_SPACING,
                             seat->entry.y + north * AISLE_SPACING};
            if (!is_near_enough(cast, point) || !is_clear_of_others(cast, guest, point)) {
                continue;
            }
            int steps = flood_steps(&cast->flood, point);
            int merit = is_in_sight(cast, point) ? steps : 3 * FURTHEST_STEPS - steps;
            if (merit > best) {
                best = merit;
                *wings = point;
            }
        }
    }
    return best > 0;
}

void entrance_from_wings(cast_t *cast, person_t *guest)
{
    const spot_t *seat = guest->party.seat;
    point_t wings = {0, 0};
    guest_place(cast, guest, seat);
    guest->faded_ticks = FADING_TICKS;
    if (guest->party.late_ticks == 0) {
        return;
    }
    flood_from_seat(cast, seat, false);
    if (!find_wings(cast, guest, &wings) || is_in_sight(cast, wings)) {
        flood_from_seat(cast, seat, true);
    }
    if (find_wings(cast, guest, &wings) && set_out(cast, guest, wings)) {
        guest->trip.next_corner = 1;
        guest->trip.speed = HURRIED_SPEED;
        guest->pose = (pose_t){wings.x, wings.y, point_bearing(wings, guest->trip.path.corners[1])};
        guest->before = wings;
        guest->spot = NULL;
        guest_set_off(guest, POSTURE_WALKING);
    }
}

void entrance_begin(cast_t *cast, person_t *guest)
{
    const spot_t *seat = guest->party.seat;
    guest_halt(cast, guest);
    flood_from_seat(cast, seat, false);
    guest->is_fading = false;
    if (set_out(cast, guest, guest->spot ? guest->spot->entry : point_of(guest->pose))) {
        return;
    }
    if (is_in_sight(cast, person_centre(guest))) {
        guest->is_fading = true;
    } else {
        entrance_from_wings(cast, guest);
    }
}
