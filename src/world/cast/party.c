// Chooses the party, directs it at the table and lets it go. entrance.c brings it there.
#include "world/cast/party.h"

#include "world/cast/company.h"
#include "world/cast/troupe.h"

#include <string.h>

#define SEAT_ROOM FIXED_FROM_THOUSANDTHS(500) // Whoever is nearer to a seat is in the way.
#define SAME_SEAT FIXED_FROM_THOUSANDTHS(40)

static const char *const ACTS[ACT_COUNT] = {
    [ACT_WAIT] = "table_wait",   [ACT_THINK] = "table_think", [ACT_PLAY] = "table_play",
    [ACT_KNOCK] = "table_knock", [ACT_FOLD] = "table_fold",   [ACT_SLAM] = "table_slam",
    [ACT_WIN] = "table_win",     [ACT_LOSE] = "table_lose",   [ACT_TALK] = "table_talk",
    [ACT_DRINK] = "table_drink"};

static bool is_among(const char *id, const char *const *ids, int count)
{
    while (count > 0 && !(ids[count - 1] && strcmp(ids[count - 1], id) == 0)) {
        count--;
    }
    return count > 0;
}

const char *party_pick(const cast_t *cast, const char *haunt, const char *const *taken,
                       int taken_count, random_t *random)
{
    enum { LEAST_TASTE = 3 }; // Anybody may turn up at any table.
    const cast_list_t *list = cast->list;
    int index = cast_list_find_haunt(list, haunt);
    int weights[CAST_MOST_PEOPLE] = {0};
    for (const role_t *role = list->roles; role < list->roles + list->role_count; role++) {
        if (role->is_guest && !role->is_visitor && !is_among(role->id, taken, taken_count)) {
            weights[role - list->roles] =
                LEAST_TASTE + (index >= 0 ? role->habits.tastes[index] : 0);
        }
    }
    int chosen = planner_draw(random, weights, list->role_count);
    return chosen >= 0 ? list->roles[chosen].id : NULL;
}

// What they will talk about once the game is over.
static int nearest_haunt(const cast_list_t *list, point_t point)
{
    const spot_t *nearest = list->spots;
    for (const spot_t *spot = list->spots; spot < list->spots + list->spot_count; spot++) {
        if (point_distance_squared(point, point_of(spot->pose)) <
            point_distance_squared(point, point_of(nearest->pose))) {
            nearest = spot;
        }
    }
    return nearest->haunt;
}

static bool is_in_the_way(const person_t *other, const spot_t *seat)
{
    return !other->party.seat &&
           point_is_within(person_centre(other), point_of(seat->pose), SEAT_ROOM);
}

static void ask_to_leave(cast_t *cast, const spot_t *seat)
{
    for (person_t *other = cast->people; other < cast->people + cast->count; other++) {
        const spot_t *goal = other->party.seat ? NULL : other->trip.goal;
        if (goal && point_is_within(point_of(goal->pose), point_of(seat->pose), SEAT_ROOM)) {
            guest_halt(cast, other);
            other->stay_ticks = 0;
        } else if (is_in_the_way(other, seat)) {
            other->stay_ticks = 0;
        }
    }
}

void party_invite(cast_t *cast, const char *guest_id, pose_t seat, fixed_t seat_height)
{
    person_t *guest = cast_find_guest(cast, guest_id);
    bool is_newcomer = !guest;
    guest = guest ? guest : cast_admit_visitor(cast, guest_id);
    if (!guest) {
        return;
    }
    troupe_release(guest);
    membership_t *party = &guest->party;
    bool is_there = guest->posture == POSTURE_SEATED &&
                    point_is_within(person_centre(guest), point_of(seat), SAME_SEAT);
    spot_t *spot = &party->seats[guest->spot == party->seats];
    *spot = (spot_t){nearest_haunt(cast->list, point_of(seat)), seat, max_int(seat_height, 1),
                     point_of(seat), point_of(seat)};
    bool has_way_in = cast_list_find_way_in(cast->list, cast->furniture, spot);
    party->seat = spot;
    party->wait = figure_find_action(guest->role->figure, ACTS[ACT_WAIT]);
    party->late_ticks = has_way_in ? PARTY_ARRIVAL_MS / TICK_MS - FADING_TICKS : 0;
    cast->listener = cast->listener == guest ? NULL : cast->listener;
    ask_to_leave(cast, spot);
    if (is_there) {
        guest->is_fading = false;
        guest_place(cast, guest, spot);
    } else if (is_newcomer) {
        entrance_from_wings(cast, guest);
    } else {
        entrance_begin(cast, guest);
    }
}

static void release(cast_t *cast, person_t *guest)
{
    guest->party.seat = NULL;
    guest->party.is_leaving = true;
    guest->party.late_ticks = PARTY_ARRIVAL_MS / TICK_MS; // Then a visitor fades away.
    guest->is_fading = false;
    guest->stay_ticks = 0;
    guest_halt(cast, guest);
    guest->interrupted_goal = NULL;
    if (guest->posture == POSTURE_SEATED) {
        person_play(guest, guest->action, PLAY_ONCE); // After it they sit as in the hall.
    }
}

bool party_has_arrived(cast_t *cast, const char *guest_id)
{
    const person_t *guest = cast_find_guest(cast, guest_id);
    return guest && person_is_at_table(guest);
}

void party_dismiss(cast_t *cast, const char *guest_id)
{
    const person_t *named = cast_find_guest(cast, guest_id);
    for (person_t *guest = cast->people; guest < cast->people + cast->count; guest++) {
        if (guest->party.seat && (!guest_id || guest == named)) {
            release(cast, guest);
        }
    }
}

void party_act(cast_t *cast, const char *guest_id, act_t act, int tempo)
{
    person_t *guest = cast_find_guest(cast, guest_id);
    const figure_action_t *action = guest && person_is_at_table(guest)
                                        ? figure_find_action(guest->role->figure, ACTS[act])
                                        : NULL;
    bool lasts = act == ACT_WAIT || act == ACT_THINK;
    if (action && !(lasts && guest->action == action)) {
        person_play(guest, action, lasts ? PLAY_LOOP : PLAY_ONCE);
        guest->tempo = tempo;
    }
}

// Whoever has not left by the time that the seat is taken fades away.
static void clear_seat(cast_t *cast, const spot_t *seat)
{
    for (person_t *other = cast->people; other < cast->people + cast->count; other++) {
        if (other->posture != POSTURE_WALKING && is_in_the_way(other, seat)) {
            other->is_fading = true;
        }
    }
}

void party_tick(cast_t *cast)
{
    for (person_t *person = cast->people; person < cast->people + cast->count; person++) {
        membership_t *party = &person->party;
        if (person->role->is_visitor && !party->seat) {
            party->late_ticks -= party->late_ticks > 0;
            person->is_fading |= party->late_ticks == 0;
        }
        if (party->seat && (person->spot == party->seat || party->late_ticks == 0)) {
            clear_seat(cast, party->seat);
        }
        if (party->seat && !person_is_at_table(person)) {
            party->late_ticks -= party->late_ticks > 0;
            person->is_fading |= party->late_ticks == 0;
        }
    }
}
