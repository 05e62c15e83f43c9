// The people of the house: guests, staff and extras. docs/cast.md describes them.
#ifndef WORLD_CAST_CAST_H
#define WORLD_CAST_CAST_H
#include "base/common.h"

typedef struct cast cast_t;

// Someone at a post plays one of their actions once, then idles. An unknown name does nothing.
void cast_perform(cast_t *cast, const char *person_id, const char *action);
// The same, keeping its last pose until the next call.
void cast_hold(cast_t *cast, const char *person_id, const char *action);
// The same over and over, until the next call. NULL goes back to idling.
void cast_repeat(cast_t *cast, const char *person_id, const char *action);
bool cast_is_performing(const cast_t *cast, const char *person_id);
#endif
