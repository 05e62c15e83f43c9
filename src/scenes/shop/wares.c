// The price list, and the haggling that each profile remembers as one number for each back.
#include "scenes/shop/wares.h"

#include "scenes/talismans/talismans.h"

#include <stdio.h>

enum { OFFENDED = -1 }; // Stored in place of the count of concessions.

static const struct {
    const char *id;
    int price;
} WARES[CARD_BACK_COUNT] = {
    {"satin", 0},         {"sailor", 200},      {"carpet", 500},   {"gzhel", 900},
    {"khokhloma", 1500},  {"disco", 2500},      {"leopard", 4000}, {"cosmos", 6500},
    {"banknote", 10000},  {"malachite", 18000}, {"glass", 30000},  {"firebird", 55000},
    {"imperial", 100000},
};

static const int FIRST_ON_TRAY[TRAY_COUNT + 1] = {0, 5, 9, CARD_BACK_COUNT};

static const char *haggling_key(int back, char key[PROFILE_KEY_CAPACITY])
{
    snprintf(key, PROFILE_KEY_CAPACITY, "shop.haggled.%s", WARES[back].id);
    return key;
}

ware_t wares_look_up(const profile_t *profile, int back)
{
    char key[PROFILE_KEY_CAPACITY];
    int64_t haggled = profile_number(profile, haggling_key(back, key), 0);
    ware_t ware = {
        .id = WARES[back].id,
        .list_price = WARES[back].price,
        .concessions = haggled > 0 && haggled <= MOST_CONCESSIONS ? (int)haggled : 0,
        .is_offended = haggled == OFFENDED,
        .is_owned = card_back_is_owned(profile, back),
        .is_equipped = card_back_equipped(profile) == back,
    };
    ware.price = ware.list_price * (100 - ware.concessions * CONCESSION_PERCENT) / 100;
    ware.price = (int)talisman_lessen(profile, TALISMAN_TOAD, ware.price);
    return ware;
}

int wares_tray_of(int back)
{
    int tray = 0;
    while (tray < TRAY_COUNT - 1 && back >= FIRST_ON_TRAY[tray + 1]) {
        tray++;
    }
    return tray;
}

int wares_first_on(int tray)
{
    return FIRST_ON_TRAY[tray];
}

int wares_haggling_chance(int concessions)
{
    static const int PERCENT[MOST_CONCESSIONS] = {100, 60, 40};
    return PERCENT[concessions];
}

const char *wares_haggling_refusal(const ware_t *ware)
{
    if (ware->is_owned) {
        return "shop.refusal.owned";
    }
    if (ware->is_offended) {
        return "shop.refusal.offended";
    }
    return ware->concessions == MOST_CONCESSIONS ? "shop.refusal.lowest" : NULL;
}

void wares_haggle(profile_t *profile, int back, random_t *random)
{
    int concessions = wares_look_up(profile, back).concessions;
    bool gives_way = random_below(random, 100) < wares_haggling_chance(concessions);
    char key[PROFILE_KEY_CAPACITY];
    profile_set_number(profile, haggling_key(back, key), gives_way ? concessions + 1 : OFFENDED);
}
