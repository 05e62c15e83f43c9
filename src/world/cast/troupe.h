// Guests whom a scene takes out of their evening and moves step by step, as for bowling. While in
// the troupe they are nowhere else, and their actions are the scene's to play.
#ifndef WORLD_CAST_TROUPE_H
#define WORLD_CAST_TROUPE_H
#include "world/cast/cast.h"

// The guest fades from wherever they are, and appears on the mark. NULL for an unknown ID.
person_t *troupe_call(cast_t *cast, const char *guest_id, pose_t mark);
// False until they have reached the mark, and once they have been released or invited to a table.
bool troupe_has(const person_t *guest);
// One tick's move. The frames of a walk follow the ground that is covered.
void troupe_step(person_t *guest, point_t to);
// They walk off from where they stand.
void troupe_release(person_t *guest);
// For when nobody is looking: the whole troupe is found other spots.
void troupe_scatter(cast_t *cast);
#endif
