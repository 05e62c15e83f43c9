// Finds restless guests somewhere to go. The floor is flooded from the guest with everybody else,
// and what is left of their ways, barred; a spot is then drawn from among those that were reached.
// So no two ways ever cross, and no guest sets out for a spot that cannot be had.
#include "world/cast/company.h"

// Wide enough that nobody crosses between a player at the entrance and the first table.
#define PLAYER_BERTH FIXED_FROM_THOUSANDTHS(1750)
#define OUT_OF_THE_WAY FIXED_FROM_THOUSANDTHS(800)

enum { NODES_PER_TICK = 200, RETRY_TICKS = 2 * TICKS_PER_SECOND, HALTED_RETRY_TICKS = 100 };
// A spot this many nodes away is half as tempting as one next door.
enum { HALF_WEIGHT_STEPS = 100, WEIGHT_SCALE = 64 };

int planner_draw(random_t *random, const int *weights, int count)
{
    int total = 0;
    for (int index = 0; index < count; index++) {
        total += weights[index];
    }
    int chosen = -1;
    for (int left = total > 0 ? random_below(random, total) : -1; left >= 0;) {
        left -= weights[++chosen];
    }
    return chosen;
}

// Talkative guests are drawn to spots that have company. 0 for one that is reserved.
static int appeal(const cast_t *cast, const person_t *guest, const spot_t *spot)
{
    const habits_t *habits = &guest->role->habits;
    int company = 0;
    for (const person_t *other = cast->people; other < cast->people + cast->count; other++) {
        const spot_t *theirs = other->trip.goal ? other->trip.goal : other->spot;
        if (other == guest || !theirs) {
            continue;
        }
        if (other->spot == spot || theirs == spot) {
            return 0;
        }
        if (point_is_within(point_of(theirs->pose), point_of(spot->pose), EARSHOT)) {
            company = habits->urges[GESTURE_TALK];
        }
    }
    int taste = habits->tastes[spot->haunt];
    if (guest->is_thwarted && !guest->is_settled) {
        taste = max_int(taste, 1); // Anywhere is better than standing in an aisle.
    }
    return taste * (2 + company) * WEIGHT_SCALE;
}

// Neither where one stands for the spot nor where one sits is too near to anybody.
static bool has_room(const cast_t *cast, const person_t *guest, const spot_t *spot)
{
    const point_t points[] = {spot->footing, point_of(spot->pose)};
    for (const point_t *point = points; point < points + COUNT_OF(points); point++) {
        for (const person_t *other = cast->people; other < cast->people + cast->count; other++) {
            if (other != guest && (point_is_within(*point, point_of(other->pose), PERSON_BERTH) ||
                                   point_is_within(*point, person_centre(other), PERSON_BERTH))) {
                return false;
            }
        }
        if (point_is_within(*point, cast->player, OUT_OF_THE_WAY)) {
            return false;
        }
    }
    return true;
}

const spot_t *planner_pick_anywhere(cast_t *cast, const person_t *guest)
{
    const cast_list_t *list = cast->list;
    int weights[CAST_MOST_SPOTS] = {0};
    for (int index = 0; index < list->spot_count; index++) {
        const spot_t *spot = &list->spots[index];
        weights[index] = has_room(cast, guest, spot) ? appeal(cast, guest, spot) : 0;
    }
    int chosen = planner_draw(&cast->random, weights, list->spot_count);
    return chosen >= 0 ? &list->spots[chosen] : NULL;
}

static void bar_way(flood_t *flood, const person_t *guest)
{
    point_t from = point_of(guest->pose);
    for (int corner = guest->trip.next_corner; corner < guest->trip.path.count; corner++) {
        flood_bar(flood, from, guest->trip.path.corners[corner], PERSON_BERTH);
        from = guest->trip.path.corners[corner];
    }
    flood_bar(flood, from, point_of(guest->trip.goal->pose), PERSON_BERTH);
}

// From nearer than the berth, a guest may still walk away. Returns the berth that is kept.
static fixed_t bar_body(flood_t *flood, point_t source, point_t body, fixed_t berth)
{
    berth = min_int(berth, point_distance(source, body));
    flood_bar(flood, body, body, berth);
    return berth;
}

// False if someone is about to walk by.
static bool begin_flood(cast_t *cast, const person_t *guest)
{
    flood_t *flood = &cast->flood;
    point_t source = flood_snap(flood, guest->spot ? guest->spot->entry : point_of(guest->pose));
    if (guest->party.is_leaving && guest->is_thwarted) {
        aisles_clear_past_chairs(cast, source);
    } else {
        aisles_clear(cast);
    }
    for (const person_t *other = cast->people; other < cast->people + cast->count; other++) {
        if (other->trip.goal) {
            bar_way(flood, other);
        }
    }
    if (flood_is_barred(flood, source)) {
        return false;
    }
    for (const person_t *other = cast->people; other < cast->people + cast->count; other++) {
        if (other != guest) {
            bar_body(flood, source, point_of(other->pose), PERSON_BERTH);
            bar_body(flood, source, person_centre(other), PERSON_BERTH);
        }
    }
    cast->player_berth =
        bar_body(flood, source, cast->player, guest->is_thwarted ? OUT_OF_THE_WAY : PLAYER_BERTH);
    flood_start(flood, source);
    return true;
}

static const spot_t *pick_reached(cast_t *cast, const person_t *guest)
{
    const cast_list_t *list = cast->list;
    int weights[CAST_MOST_SPOTS] = {0};
    for (int index = 0; index < list->spot_count; index++) {
        const spot_t *spot = &list->spots[index];
        int steps = flood_steps(&cast->flood, spot->entry);
        if (steps <= 0 || (spot == guest->spot && guest->is_settled) ||
            flood_is_barred(&cast->flood, spot->footing) ||
            flood_is_barred(&cast->flood, point_of(spot->pose)) || !has_room(cast, guest, spot)) {
            continue;
        }
        weights[index] =
            appeal(cast, guest, spot) * HALF_WEIGHT_STEPS / (HALF_WEIGHT_STEPS + steps);
        if (spot == guest->interrupted_goal && weights[index] > 0) {
            return spot;
        }
    }
    int chosen = planner_draw(&cast->random, weights, list->spot_count);
    return chosen >= 0 ? &list->spots[chosen] : NULL;
}

static bool plan_trip(cast_t *cast, person_t *guest)
{
    const spot_t *goal = pick_reached(cast, guest);
    if (!goal) {
        return false;
    }
    path_t backward = {{goal->footing}, 1};
    if (!flood_trace(&cast->flood, goal->entry, &backward)) {
        return false;
    }
    guest->trip = (trip_t){.goal = goal, .path.count = backward.count};
    // Less than the way itself keeps, so that only a player who has moved can block it.
    guest->trip.player_gap =
        clamp_int(cast->player_berth - AISLE_SPACING, PERSON_GAP, OUT_OF_THE_WAY);
    for (int corner = 0; corner < backward.count; corner++) {
        guest->trip.path.corners[corner] = backward.corners[backward.count - 1 - corner];
    }
    return true;
}

static bool wants_to_go(const cast_t *cast, const person_t *person)
{
    return person->role->is_guest && person->stay_ticks == 0 && !person->trip.goal &&
           person != cast->listener && !person->party.seat && !person->is_in_troupe;
}

static void put_off(person_t *guest)
{
    guest->stay_ticks = guest->is_settled ? RETRY_TICKS : HALTED_RETRY_TICKS;
}

void planner_tick(cast_t *cast)
{
    person_t *guest = cast->planner;
    if (guest && !flood_spread(&cast->flood, NODES_PER_TICK)) {
        cast->planner = NULL;
        if (!plan_trip(cast, guest)) {
            // Boxed in behind a table even when squeezing past its chairs.
            guest->is_fading |= guest->party.is_leaving && guest->is_thwarted;
            guest->is_thwarted = true;
            put_off(guest);
        }
    } else if (!guest && cast->count > 0) {
        cast->next_to_plan = (cast->next_to_plan + 1) % cast->count;
        guest = &cast->people[cast->next_to_plan];
        if (!wants_to_go(cast, guest)) {
            return;
        }
        if (begin_flood(cast, guest)) {
            cast->planner = guest;
        } else {
            put_off(guest);
        }
    }
}
