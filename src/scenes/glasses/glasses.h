// The way back from nothing: while the player is broke, empty glasses stand about the house and
// either barman pays for them. All of it is kept in the profile, so a glass leaves its table, or
// the tray turns into chips, in one save.
#ifndef SCENES_GLASSES_GLASSES_H
#define SCENES_GLASSES_GLASSES_H
#include "scenes/stage.h"

enum { BROKE_BELOW = 200, GLASS_WAGE = 10, TRAY_CAPACITY = 5, GLASS_KINDS = 4 };

typedef struct {
    int kinds[TRAY_CAPACITY];
    int count;
} tray_t;

// Chips in an open round are only parked, so there is no work while one is open.
bool glasses_are_wanted(const stage_t *stage);
// A bit for each of the plan's marks that has a glass on it; none unless they are wanted.
uint64_t glasses_standing(const stage_t *stage);
int glasses_kind_at(int mark);
tray_t glasses_tray(const stage_t *stage); // Empty unless they are wanted.

// Each of these two gives a mark, or -1.
int glasses_faced(const stage_t *stage);
int glasses_nearest(const stage_t *stage);
// Where someone would stand to take the glass. False if it is out of reach.
bool glasses_find_stance(const world_t *world, int mark, pose_t *stance);

// Puts it on the tray, and another appears well away from the player. False if the tray is full.
bool glasses_take(stage_t *stage, int mark);
void glasses_hand_in(stage_t *stage);
// What to tell a player who has been refused for want of chips; NULL if they are not broke.
const char *glasses_advice(const stage_t *stage);
#endif
