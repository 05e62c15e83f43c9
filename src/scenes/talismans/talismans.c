// Kept among the profile's named numbers: a bit for each talisman owned, and the number of one.
#include "scenes/talismans/talismans.h"

#include <stdio.h>

#define OWNED_KEY "talismans.owned"
#define WORN_KEY "talismans.worn"

static bool exists(int64_t talisman)
{
    return talisman >= 0 && talisman < TALISMAN_COUNT;
}

bool talisman_is_owned(const profile_t *profile, talisman_t talisman)
{
    return exists(talisman) && (profile_number(profile, OWNED_KEY, 0) & 1 << talisman);
}

int talismans_owned(const profile_t *profile)
{
    int count = 0;
    for (int talisman = 0; talisman < TALISMAN_COUNT; talisman++) {
        count += talisman_is_owned(profile, (talisman_t)talisman);
    }
    return count;
}

talisman_t talisman_worn(const profile_t *profile)
{
    int64_t worn = profile_number(profile, WORN_KEY, TALISMAN_NONE);
    return exists(worn) && talisman_is_owned(profile, (talisman_t)worn) ? (talisman_t)worn
                                                                        : TALISMAN_NONE;
}

bool talisman_buy(profile_t *profile, talisman_t talisman)
{
    if (!exists(talisman) || talisman_is_owned(profile, talisman) ||
        !ledger_spend(&profile->ledger, talisman_designs[talisman].price)) {
        return false;
    }
    profile_set_number(profile, OWNED_KEY, profile_number(profile, OWNED_KEY, 0) | 1 << talisman);
    return true;
}

bool talisman_wear(profile_t *profile, talisman_t talisman)
{
    if (talisman != TALISMAN_NONE && !talisman_is_owned(profile, talisman)) {
        return false;
    }
    profile_set_number(profile, WORN_KEY, talisman);
    return true;
}

static int64_t share_of(const profile_t *profile, talisman_t talisman, int64_t amount)
{
    bool is_worn = talisman_worn(profile) == talisman;
    return is_worn ? amount * talisman_designs[talisman].per_mille / TALISMAN_WHOLE : 0;
}

int64_t talisman_lessen(const profile_t *profile, talisman_t talisman, int64_t amount)
{
    return amount - share_of(profile, talisman, amount);
}

int64_t talisman_increase(const profile_t *profile, talisman_t talisman, int64_t amount)
{
    return amount + share_of(profile, talisman, amount);
}

const char *talisman_name(const stage_t *stage, talisman_t talisman)
{
    char key[PROFILE_KEY_CAPACITY];
    snprintf(key, sizeof key, "talismans.%s.name", talisman_designs[talisman].id);
    const char *name = strings_get(stage->strings, key);
    return name == key ? talisman_designs[talisman].id : name;
}

phrase_t talisman_effect(const stage_t *stage, talisman_t talisman)
{
    const talisman_design_t *design = &talisman_designs[talisman];
    char key[PROFILE_KEY_CAPACITY];
    snprintf(key, sizeof key, "talismans.%s.effect", design->id);
    phrase_t percent = design->per_mille % 10
                           ? strings_decimal(stage->strings, design->per_mille, 1)
                           : strings_number(stage->strings, design->per_mille / 10);
    return STRINGS_FORMAT(stage->strings, key, TEXT_ARGUMENT("percent", percent.text));
}

const animation_t *talisman_icons(const stage_t *stage)
{
    return asset_animation(stage->assets, "talismans/icons.anm");
}

void talisman_draw_icon(const stage_t *stage, canvas_t *canvas, talisman_t talisman, int x, int y,
                        int opacity)
{
    image_t icon = animation_frame(talisman_icons(stage), talisman);
    canvas_blit_faded(canvas, icon, x - icon.width / 2, y - icon.height / 2, opacity);
}
