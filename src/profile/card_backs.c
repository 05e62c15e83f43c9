// Kept among the profile's named numbers: a bit for each back owned, and the number of one.
#include "profile/card_backs.h"

#define OWNED_KEY "backs.owned"
#define EQUIPPED_KEY "backs.equipped"

static int64_t owned_bits(const profile_t *profile)
{
    return profile_number(profile, OWNED_KEY, 0) | 1;
}

static bool exists(int64_t back)
{
    return back >= 0 && back < CARD_BACK_COUNT;
}

bool card_back_is_owned(const profile_t *profile, int back)
{
    return exists(back) && (owned_bits(profile) & 1 << back);
}

int card_back_equipped(const profile_t *profile)
{
    int64_t back = profile_number(profile, EQUIPPED_KEY, 0);
    return exists(back) && card_back_is_owned(profile, (int)back) ? (int)back : 0;
}

bool card_back_buy(profile_t *profile, int back, int64_t price)
{
    if (!exists(back) || card_back_is_owned(profile, back) ||
        !ledger_spend(&profile->ledger, price)) {
        return false;
    }
    profile_set_number(profile, OWNED_KEY, owned_bits(profile) | 1 << back);
    return true;
}

bool card_back_equip(profile_t *profile, int back)
{
    if (!card_back_is_owned(profile, back)) {
        return false;
    }
    profile_set_number(profile, EQUIPPED_KEY, back);
    return true;
}
