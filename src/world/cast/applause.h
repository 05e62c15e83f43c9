// An audience's applause, whose pictures are in a sheet of their own beside each figure's.
#ifndef WORLD_CAST_APPLAUSE_H
#define WORLD_CAST_APPLAUSE_H
#include "world/cast/cast.h"

// Everybody who sits at a post in the room, and has pictures for it, applauds for a few seconds.
void applause_start(cast_t *cast, asset_store_t *assets, const char *room_id);
int applause_count(const cast_t *cast); // Of those who are at it.
#endif
