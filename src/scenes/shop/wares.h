// What Sidorovich sells, what he asks for it, and how far he can be beaten down.
#ifndef SCENES_SHOP_WARES_H
#define SCENES_SHOP_WARES_H
#include "base/random.h"
#include "profile/card_backs.h"

enum { TRAY_COUNT = 3, CONCESSION_PERCENT = 5, MOST_CONCESSIONS = 3 };

// A card back as one player finds it.
typedef struct {
    const char *id;
    int64_t list_price;
    int64_t price; // After haggling.
    int concessions;
    bool is_offended; // He was pushed too far: the list price stands for good.
    bool is_owned, is_equipped;
} ware_t;

ware_t wares_look_up(const profile_t *profile, int back);
int wares_tray_of(int back);
int wares_first_on(int tray); // CARD_BACK_COUNT for the tray after the last.

// The chance, in percent, that he gives way once more after so many concessions.
int wares_haggling_chance(int concessions);
// NULL if the price is open to haggling; otherwise the key of the string that says why not.
const char *wares_haggling_refusal(const ware_t *ware);
// Asks for one more concession and keeps the answer in the profile. The price must be open.
void wares_haggle(profile_t *profile, int back, random_t *random);
#endif
