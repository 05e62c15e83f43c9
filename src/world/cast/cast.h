// The people of the house: guests, staff and extras. docs/cast.md describes them.
#ifndef WORLD_CAST_CAST_H
#define WORLD_CAST_CAST_H
#include "base/vector.h"
#include "world/cast/person.h"

#define PERSON_RADIUS FIXED_FROM_THOUSANDTHS(300) // To the player.

typedef struct cast cast_t;

// The list and the obstacles must outlive the cast.
cast_t *cast_create(const cast_list_t *list, const obstacles_t *obstacles, uint64_t seed,
                    arena_t *arena);
// `urge` is the velocity that the player wants, whatever stops them: guests give way to it.
void cast_tick(cast_t *cast, point_t player, point_t urge);
// After a cut: whoever stands where the player now is, is found somewhere else.
void cast_make_room(cast_t *cast, point_t player);
// What the player bumps into; returns how many. `footprints` has room for CAST_MOST_PEOPLE.
int cast_footprints(const cast_t *cast, point_t player, bool with_guests, solid_t *footprints);
uint64_t cast_hash(const cast_t *cast, uint64_t hash);

int cast_count(const cast_t *cast);
const person_t *cast_person(const cast_t *cast, int index);
// Anybody in the list, in the house or not. NULL for an unknown ID.
const role_t *cast_role(const cast_t *cast, const char *id);
// The name of the haunt at which a guest has settled, or NULL.
const char *cast_haunt_of(const cast_t *cast, const person_t *person);
// Whom the player is near to and looks at most squarely, or NULL.
const person_t *cast_faced(const cast_t *cast, pose_t player);
// The same for a sofa or an armchair that no guest has taken or is making for.
const spot_t *cast_faced_seat(const cast_t *cast, pose_t player);
// How many are within `half_angle` of the line of sight, with no wall between.
int cast_in_view(const cast_t *cast, pose_t player, angle_t half_angle);

// The person stops, turns to the player and speaks for so long, then listens. NULL lets them go.
void cast_address(cast_t *cast, const person_t *person, int speaking_ms);

// Someone at a post plays one of their actions once, then idles. An unknown name does nothing.
void cast_perform(cast_t *cast, const char *person_id, const char *action);
// The same at `tempo` percent of the usual speed.
void cast_perform_at(cast_t *cast, const char *person_id, const char *action, int tempo);
// The same, keeping its last pose until the next call.
void cast_hold(cast_t *cast, const char *person_id, const char *action);
// The same over and over, until the next call. NULL goes back to idling.
void cast_repeat(cast_t *cast, const char *person_id, const char *action);
// False once an action that does not repeat has reached its end.
bool cast_is_performing(const cast_t *cast, const char *person_id);

// A croupier's `deal_left`, `deal_centre` and `deal_right`, as the player sees them: the hand takes
// the card, carries it, lets go of it and follows through, for as long as the card flies.
enum { DEAL_GRAB_MS = 60, DEAL_RELEASE_MS = 180, DEAL_MS = 360 };
// Where the working hand of someone at a post is, that far into an action: x east, y up from their
// floor, z north. It depends on the list alone. False for an unknown name.
bool cast_grip(const cast_t *cast, const char *person_id, const char *action, int elapsed_ms,
               vector_t *point);
#endif
