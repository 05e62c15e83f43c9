// A rebate over the life of a round, and what a game shows of the worn talisman.
#ifndef SCENES_TALISMANS_REBATES_H
#define SCENES_TALISMANS_REBATES_H
#include "scenes/talismans/talismans.h"

// Fixed when a round opens, so that changing talismans alters nothing. All zeroes gives no rebate.
typedef struct {
    int rate, carry;
} rebate_terms_t;

rebate_terms_t rebate_terms(const profile_t *profile, const char *game_id);
// The rebate if the round ends so. Its carry goes into the profile, and so into the same save as
// the round's record: call it whenever what leaving pays changes, and at the end.
rebate_t rebate_book(profile_t *profile, rebate_terms_t terms, int64_t staked, int64_t gross);
// For the result of a round that lost: the chips that came back, or else the part saved up.
phrase_t rebate_words(const stage_t *stage, rebate_t rebate);

// These add nothing to the page unless the worn talisman works at the place. The last two follow
// the page's own return; `talisman_return` explains their figures.
void talisman_help(const stage_t *stage, help_page_t *page, const char *place_id);
void rebate_help(const stage_t *stage, help_page_t *page, const char *game_id, double plain_return,
                 double mean_loss);
void rebate_help_range(const stage_t *stage, help_page_t *page, const char *game_id,
                       double plain_return, double least_loss, double most_loss);

// Hangs the worn talisman on the corner of the bank's plate; dimly at a place where it does
// nothing. The hall gives NULL.
void talisman_draw_worn(const stage_t *stage, canvas_t *canvas, rect_t bank, const char *place_id);
#endif
