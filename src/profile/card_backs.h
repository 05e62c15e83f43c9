// Which card backs a profile owns, and which one it plays with. Backs go by numbers that must never
// change; the first is free, and owned from the start.
#ifndef PROFILE_CARD_BACKS_H
#define PROFILE_CARD_BACKS_H
#include "profile/profile.h"

enum { CARD_BACK_COUNT = 13 };

bool card_back_is_owned(const profile_t *profile, int back);
int card_back_equipped(const profile_t *profile);
// The chips and the back reach the disk in one save. Refuses, changing nothing, if the back is
// owned already or the bank does not cover the price.
bool card_back_buy(profile_t *profile, int back, int64_t price);
bool card_back_equip(profile_t *profile, int back); // Refuses one that is not owned.
#endif
