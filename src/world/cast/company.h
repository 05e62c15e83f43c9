// What the files of the cast share, and nobody else sees.
#ifndef WORLD_CAST_COMPANY_H
#define WORLD_CAST_COMPANY_H
#include "base/random.h"
#include "world/cast/cast.h"

#define TOUCHING (BODY_RADIUS + PERSON_RADIUS + FIXED_FROM_THOUSANDTHS(30))
#define HURRIED_SPEED FIXED_FROM_THOUSANDTHS(1600) // On the way to the player's table.
#define EARSHOT FIXED_FROM_THOUSANDTHS(1500)

struct cast {
    const cast_list_t *list;
    const plan_t *plan;
    random_t random;
    person_t people[CAST_MOST_PEOPLE];
    int count;
    point_t player;
    bool has_player_moved;

    person_t *listener; // Whom the player is talking to.
    int speaking_ticks;

    // One guest at a time looks for a way.
    flood_t flood;
    const obstacles_t *furniture;
    obstacles_t but_chairs;
    solid_t *solids_but_chairs;
    person_t *planner;
    fixed_t player_berth; // That the flood keeps.
    int next_to_plan;
};

// cast.c: NULL if there is no guest of that ID.
// NULL for any other ID. Whoever it returns has yet to be placed.
person_t *cast_admit_visitor(cast_t *cast, const char *id);
person_t *cast_find_guest(cast_t *cast, const char *id);

// guest.c: a guest's tick, and what they do on a spot.
void guest_tick(cast_t *cast, person_t *guest);
// Puts them on a spot at once.
void guest_place(cast_t *cast, person_t *guest, const spot_t *spot);
// Gives up the trip and stands where they are.
void guest_halt(cast_t *cast, person_t *guest);
// Leaves the spot, by rising or by walking.
void guest_set_off(person_t *guest, posture_t posture);

// trip.c: following a way.
typedef enum { TRIP_GOES_ON, TRIP_ARRIVED, TRIP_BLOCKED } trip_status_t;
trip_status_t trip_tick(const cast_t *cast, person_t *guest);

// aisles.c: each of the two that clear readies the flood for a new start.
void aisles_create(cast_t *cast, const obstacles_t *obstacles, arena_t *arena);
void aisles_clear(cast_t *cast);
void aisles_clear_past_chairs(cast_t *cast, point_t near);

// planner.c: choosing a spot and finding the way there.
void planner_tick(cast_t *cast);
// A free spot to the guest's taste that is out of everybody's way, or NULL.
const spot_t *planner_pick_anywhere(cast_t *cast, const person_t *guest);
// An index, drawn in proportion to the weights; -1 if they are all 0.
int planner_draw(random_t *random, const int *weights, int count);

// party.c and entrance.c: guests who play against the player.
void party_tick(cast_t *cast);
void entrance_begin(cast_t *cast, person_t *guest);
// Moves them at once to where they set out from, or onto the seat if they are late.
void entrance_from_wings(cast_t *cast, person_t *guest);

// troupe.c: stands a guest who has faded on their mark.
void troupe_enter(person_t *guest);

// sight.c: true if the point is within `half_angle` of the line of sight, with no wall between.
bool sight_reaches(const cast_t *cast, pose_t eyes, int half_angle, point_t point);
#endif
