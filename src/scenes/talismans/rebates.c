// The carry is one of the profile's named numbers, shared by all games.
#include "scenes/talismans/rebates.h"

#include <math.h>
#include <string.h>

#define CARRY_KEY "talismans.carry"

rebate_terms_t rebate_terms(const profile_t *profile, const char *game_id)
{
    int64_t carry = profile_number(profile, CARRY_KEY, 0);
    return (rebate_terms_t){talisman_rebate_rate(talisman_worn(profile), game_id),
                            carry > 0 && carry < TALISMAN_WHOLE ? (int)carry : 0};
}

rebate_t rebate_book(profile_t *profile, rebate_terms_t terms, int64_t staked, int64_t gross)
{
    if (terms.rate == 0) {
        return (rebate_t){0, 0};
    }
    rebate_t rebate = talisman_rebate(terms.rate, terms.carry, staked, gross);
    profile_set_number(profile, CARRY_KEY, rebate.carry);
    return gross < staked ? rebate : (rebate_t){0, 0};
}

phrase_t rebate_words(const stage_t *stage, rebate_t rebate)
{
    phrase_t part = strings_decimal(stage->strings, rebate.carry / 10, 2);
    return STRINGS_FORMAT(stage->strings, rebate.chips > 0 ? "talismans.paid" : "talismans.saved",
                          NUMBER_ARGUMENT("chips", rebate.chips), TEXT_ARGUMENT("part", part.text));
}

void talisman_help(const stage_t *stage, help_page_t *page, const char *place_id)
{
    talisman_t worn = talisman_worn(stage->profile);
    if (talisman_works_at(worn, place_id)) {
        phrase_t effect = talisman_effect(stage, worn);
        phrase_t words = STRINGS_FORMAT(stage->strings,
                                        talisman_designs[worn].is_rebate ? "talismans.help.rebate"
                                                                         : "talismans.help",
                                        TEXT_ARGUMENT("name", talisman_name(stage, worn)),
                                        TEXT_ARGUMENT("effect", effect.text));
        help_add_paragraph(page, words.text);
    }
}

static phrase_t percent_of(const stage_t *stage, double share)
{
    enum { PLACES = 2, SCALE = 10000 };
    return strings_decimal(stage->strings, llround(share * SCALE), PLACES);
}

void rebate_help_range(const stage_t *stage, help_page_t *page, const char *game_id,
                       double plain_return, double least_loss, double most_loss)
{
    int rate = rebate_terms(stage->profile, game_id).rate;
    if (rate == 0) {
        return;
    }
    phrase_t least = percent_of(stage, talisman_return(rate, plain_return, least_loss));
    phrase_t most = percent_of(stage, talisman_return(rate, plain_return, most_loss));
    phrase_t line = STRINGS_FORMAT(
        stage->strings, strcmp(least.text, most.text) ? "talismans.returns" : "talismans.return",
        TEXT_ARGUMENT("plain", page->return_line), TEXT_ARGUMENT("least", least.text),
        TEXT_ARGUMENT("most", most.text));
    help_set_return(page, line.text);
}

void rebate_help(const stage_t *stage, help_page_t *page, const char *game_id, double plain_return,
                 double mean_loss)
{
    rebate_help_range(stage, page, game_id, plain_return, mean_loss, mean_loss);
}

void talisman_draw_worn(const stage_t *stage, canvas_t *canvas, rect_t bank, const char *place_id)
{
    enum { INSET = 26, DROP = 4, DIMMED = 120 };
    talisman_t worn = talisman_worn(stage->profile);
    if (worn != TALISMAN_NONE) {
        talisman_draw_icon(stage, canvas, worn, bank.x + bank.width - INSET, bank.y + DROP,
                           !place_id || talisman_works_at(worn, place_id) ? OPAQUE_ALPHA : DIMMED);
    }
}
