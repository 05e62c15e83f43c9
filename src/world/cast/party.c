// Brings guests to the player's table, directs them there and lets them go.
#include "world/cast/party.h"

#include "world/cast/company.h"

#include <string.h>

static person_t *find_guest(cast_t *cast, const char *id)
{
    for (person_t *person = cast->people; person < cast->people + cast->count; person++) {
        if (person->role->is_guest && strcmp(person->role->id, id) == 0) {
            return person;
        }
    }
    return NULL;
}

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
    int index = 0;
    while (index < list->haunt_count && strcmp(list->haunts[index].name, haunt) != 0) {
        index++;
    }
    int weights[CAST_MOST_PEOPLE] = {0};
    for (const role_t *role = list->roles; role < list->roles + list->role_count; role++) {
        if (role->is_guest && !is_among(role->id, taken, taken_count)) {
            weights[role - list->roles] =
                LEAST_TASTE + (index < list->haunt_count ? role->habits.tastes[index] : 0);
        }
    }
    int chosen = planner_draw(random, weights, list->role_count);
    return chosen >= 0 ? list->roles[chosen].id : NULL;
}

void party_invite(cast_t *cast, const char *guest_id, pose_t seat, fixed_t seat_height)
{
    person_t *guest = find_guest(cast, guest_id);
    if (guest) {
        guest->party.seat = (spot_t){0, seat, seat_height, point_of(seat), point_of(seat)};
        guest_place(cast, guest, &guest->party.seat);
        guest->party.is_member = true;
    }
}

void party_dismiss(cast_t *cast, const char *guest_id)
{
    for (person_t *guest = cast->people; guest < cast->people + cast->count; guest++) {
        if (guest->party.is_member && (!guest_id || guest == find_guest(cast, guest_id))) {
            guest->party.is_member = false;
            const spot_t *spot = planner_pick_anywhere(cast, guest);
            guest_place(cast, guest, spot ? spot : guest->spot);
        }
    }
}

void party_hold(cast_t *cast, const char *guest_id, holding_t holding)
{
    person_t *guest = find_guest(cast, guest_id);
    if (guest) {
        guest->party.holding = (int)holding;
    }
}

void party_act(cast_t *cast, const char *guest_id, act_t act, int tempo)
{
    person_t *guest = find_guest(cast, guest_id);
    if (guest && guest->party.is_member) {
        mannerism_t gesture = act == ACT_WIN ? GESTURE_CHEER : GESTURE_TALK;
        person_play(guest, guest->role->habits.seated[gesture], PLAY_ONCE);
        guest->tempo = tempo;
    }
}
