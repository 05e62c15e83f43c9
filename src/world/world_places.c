// Which place, and which of its spots, the player is looking at.
#include "base/utf8.h"
#include "world/world_parts.h"

#include <stdlib.h>

#define PLACE_REACH FIXED_FROM_THOUSANDTHS(1300) // From its spot.
// Where someone who uses a machine is: so far in front of its prompt's point, give or take.
#define STOOL_DISTANCE FIXED_FROM_THOUSANDTHS(580)
#define STOOL_RADIUS FIXED_FROM_THOUSANDTHS(380)

enum { PLACE_AIM = ANGLE_TURN / 8 };
enum { SQUARE_AIM = ANGLE_TURN / 60 }; // As one faces a place after `goto`.

static int aim_off_place(pose_t player, const plan_place_t *place)
{
    point_t target = {place->target_x, place->target_y};
    return abs(angle_between(player.heading, point_bearing(point_of(player), target)));
}

// Of a place's spots within reach, the one looked at most squarely; or NULL.
static const plan_place_t *faced_spot(const world_t *world, const char *place_id)
{
    const plan_t *plan = world->obstacles.plan;
    pose_t player = world_player(world);
    const plan_place_t *faced = NULL;
    for (const plan_place_t *place = plan->places; place < plan->places + plan->place_count;
         place++) {
        if (point_is_within(point_of(player), point_of(place->spot), PLACE_REACH) &&
            utf8_equal_ignoring_case(place->id, place_id) &&
            aim_off_place(player, place) <= (faced ? aim_off_place(player, faced) : PLACE_AIM)) {
            faced = place;
        }
    }
    return faced;
}

const plan_place_t *world_chosen_spot(const world_t *world, const char *place_id)
{
    const plan_place_t *faced = faced_spot(world, place_id);
    return faced ? faced : plan_find_place(world->obstacles.plan, place_id);
}

int world_aim_at_place(const world_t *world, const char *place_id)
{
    const plan_place_t *faced = faced_spot(world, place_id);
    return faced ? aim_off_place(world_player(world), faced) : ANGLE_HALF;
}

bool world_place_is_taken(const world_t *world, const char *place_id)
{
    const plan_place_t *place = world_chosen_spot(world, place_id);
    if (place == plan_find_place(world->obstacles.plan, place_id)) {
        return false;
    }
    point_t target = {place->target_x, place->target_y};
    point_t stool = point_toward(target, place->spot.heading, -STOOL_DISTANCE);
    for (int index = 0; index < cast_count(world->cast); index++) {
        const person_t *person = cast_person(world->cast, index);
        if (person->posture != POSTURE_WALKING &&
            point_is_within(person_centre(person), stool, STOOL_RADIUS)) {
            return true;
        }
    }
    return false;
}

bool world_prefers_person(const world_t *world, const char *place_id, const person_t *person)
{
    const plan_place_t *place = world_chosen_spot(world, place_id);
    pose_t player = world_player(world);
    if (point_is_within(point_of(player), point_of(place->spot), BODY_RADIUS) &&
        abs(angle_between(player.heading, place->spot.heading)) <= SQUARE_AIM) {
        return false;
    }
    angle_t toward = point_bearing(point_of(player), person_centre(person));
    return abs(angle_between(player.heading, toward)) + SQUARE_AIM < aim_off_place(player, place);
}
