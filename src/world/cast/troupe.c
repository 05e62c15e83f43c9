// Lends guests to a scene, and takes them back.
#include "world/cast/troupe.h"

#include "world/cast/company.h"

person_t *troupe_call(cast_t *cast, const char *guest_id, pose_t mark)
{
    person_t *guest = cast_find_guest(cast, guest_id);
    if (guest) {
        guest_halt(cast, guest);
        cast->listener = cast->listener == guest ? NULL : cast->listener;
        guest->party = (membership_t){.seat = NULL};
        guest->is_in_troupe = guest->is_fading = true;
        guest->is_settled = false;
        guest->mark = mark;
        guest->before = point_of(guest->pose);
        guest->pushed_ticks = 0;
    }
    return guest;
}

void troupe_enter(person_t *guest)
{
    guest->spot = guest->interrupted_goal = NULL;
    guest->pose = guest->mark;
    guest->before = point_of(guest->mark);
    guest_set_off(guest, POSTURE_STANDING);
}

bool troupe_has(const person_t *guest)
{
    return guest && guest->is_in_troupe && !guest->is_fading;
}

void troupe_step(person_t *guest, point_t to)
{
    guest->before = point_of(guest->pose);
    guest->trip.walked += point_distance(guest->before, to);
    guest->pose.x = to.x;
    guest->pose.y = to.y;
}

void troupe_release(person_t *guest)
{
    if (troupe_has(guest)) {
        guest_set_off(guest, POSTURE_STANDING);
    }
    if (guest && guest->is_in_troupe) {
        guest->is_in_troupe = guest->is_fading = false;
        guest->stay_ticks = guest->trip.walked = 0;
    }
}

void troupe_scatter(cast_t *cast)
{
    for (person_t *person = cast->people; person < cast->people + cast->count; person++) {
        if (person->is_in_troupe) {
            troupe_release(person);
            person->is_fading = true;
        }
    }
}
