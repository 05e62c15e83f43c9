// Whom the player can see and speak to.
#include "world/cast/company.h"

#include <stdlib.h>

#define SIGHT_STEP (FIXED_ONE / 4)
#define GUEST_REACH FIXED_FROM_THOUSANDTHS(2200)
#define POST_REACH FIXED_FROM_THOUSANDTHS(2700) // There is often a table between.
#define SHOULDER FIXED_FROM_THOUSANDTHS(400)    // How far the gaze may pass from their centre.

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
        if (!point_is_within(eyes, centre, person->role->is_guest ? GUEST_REACH : POST_REACH)) {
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

int cast_in_view(const cast_t *cast, pose_t player, angle_t half_angle)
{
    int count = 0;
    for (const person_t *person = cast->people; person < cast->people + cast->count; person++) {
        count += sight_reaches(cast, player, half_angle, person_centre(person));
    }
    return count;
}
