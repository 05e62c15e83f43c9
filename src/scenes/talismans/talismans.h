// The talismans that a profile owns and wears, and their words and icons. Each is owned for good.
#ifndef SCENES_TALISMANS_TALISMANS_H
#define SCENES_TALISMANS_TALISMANS_H
#include "render/canvas.h"
#include "rules/talismans.h"
#include "scenes/stage.h"

bool talisman_is_owned(const profile_t *profile, talisman_t talisman);
int talismans_owned(const profile_t *profile);
talisman_t talisman_worn(const profile_t *profile);
// The chips and the talisman reach the disk in one save. Refuses, changing nothing, if it is owned
// already or the bank does not cover the price.
bool talisman_buy(profile_t *profile, talisman_t talisman);
// TALISMAN_NONE takes the worn one off. Refuses one that is not owned. It is safe at any moment,
// since a round keeps the rebate that it began with.
bool talisman_wear(profile_t *profile, talisman_t talisman);

// With that talisman worn, the amount less or plus its share; otherwise the amount itself.
int64_t talisman_lessen(const profile_t *profile, talisman_t talisman, int64_t amount);
int64_t talisman_increase(const profile_t *profile, talisman_t talisman, int64_t amount);

const char *talisman_name(const stage_t *stage, talisman_t talisman);
phrase_t talisman_effect(const stage_t *stage, talisman_t talisman); // One or two sentences.

enum { TALISMAN_ICON_SIDE = 40 };
const animation_t *talisman_icons(const stage_t *stage); // A frame for each.
// Centred on the point.
void talisman_draw_icon(const stage_t *stage, canvas_t *canvas, talisman_t talisman, int x, int y,
                        int opacity);
#endif
