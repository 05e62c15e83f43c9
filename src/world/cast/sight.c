// Whom the player can see and speak to, and where they could sit.
#include "world/cast/company.h"

#include <stdlib.h>

#define SIGHT_STEP (FIXED_ONE / 4)
#define GUEST_REACH FIXED_FROM_THOUSANDTHS(2200)
#define POST_REACH FIXED_FROM_THOUSANDTHS(2700) // There is often a table between.
#define SHOULDER FIXED_FROM_THOUSANDTHS(400)    // How far the gaze may pass from their centre.
#define SEAT_REACH FIXED_FROM_THOUSANDTHS(1600)
#define FOOTING_REACH FIXED_FROM_THOUSANDTHS(1200) // So that no seat is taken over its back.
#define HIGHEST_SOFA FIXED_FROM_THOUSANDTHS(500)

enum { SEAT_AIM = ANGLE_TURN / 12 };

static bool has_no_wall_between(const plan_t *plan, point_t from, point_t to)
{
    int samples = point_distance(from, to) / SIGHT_STEP + 1;
    for (int sample = 1; sample < samples; sample++) {
        point_t point = point_along(from, to, sample, samples);
        if (!plan_open_cell_at(plan, point.x, point.y)) {
            return false;
        }
    }
    return true;
}

static int angle_off(pose_t player, point_t point)
{
    return abs(angle_between(player.heading, point_bearing(point_of(player), point)));
}

bool sight_reaches(const cast_t *cast, pose_t eyes, int half_angle, point_t point)
{
    return angle_off(eyes, point) <= half_angle &&
           has_no_wall_between(cast->plan, point_of(eyes), point);
}

const person_t *cast_faced(const cast_t *cast, pose_t player)
{
    const person_t *faced = NULL;
    int best = ANGLE_HALF;
    point_t eyes = point_of(player);
    for (const person_t *person = cast->people; person < cast->people + cast->count; person++) {
        point_t centre = person_centre(person);
        if (person->is_in_troupe || person->role->is_visitor ||
            !point_is_within(eyes, centre, person->role->is_guest ? GUEST_REACH : POST_REACH)) {
            continue;
        }
        int off = angle_off(player, centre);
        if (off < best && off <= fixed_atan2(SHOULDER, point_distance(eyes, centre)) &&
            has_no_wall_between(cast->plan, eyes, centre)) {
            faced = person;
            best = off;
        }
    }
    return faced;
}

static bool is_free_seat(const cast_t *cast, const spot_t *spot)
{
    for (const person_t *other = cast->people; other < cast->people + cast->count; other++) {
        if (other->spot == spot || other->trip.goal == spot) {
            return false;
        }
    }
    return spot->seat_height > 0 && spot->seat_height <= HIGHEST_SOFA &&
           !cast->list->haunts[spot->haunt].is_game;
}

const spot_t *cast_faced_seat(const cast_t *cast, pose_t player)
{
    const cast_list_t *list = cast->list;
    const spot_t *faced = NULL;
    int best = SEAT_AIM;
    for (const spot_t *spot = list->spots; spot < list->spots + list->spot_count; spot++) {
        point_t seat = point_of(spot->pose);
        if (point_is_within(point_of(player), seat, SEAT_REACH) &&
            point_is_within(point_of(player), spot->footing, FOOTING_REACH) &&
            sight_reaches(cast, player, best, seat) && is_free_seat(cast, spot)) {
            faced = spot;
            best = angle_off(player, seat);
        }
    }
    return faced;
}

int cast_in_view(const cast_t *cast, pose_t player, angle_t half_angle)
{
    int count = 0;
    for (const person_t *person = cast->people; person < cast->people + cast->count; person++) {
        count += sight_reaches(cast, player, half_angle, person_centre(person));
    }
    return count;
}
