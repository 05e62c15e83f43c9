// Advice at craps.
#include "bots/craps_adviser.h"

int craps_advise(const craps_t *table, int64_t bank)
{
    bool has_line_bet = false;
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        has_line_bet |= craps_is_line_bet(spot) && table->stakes[spot] > 0;
        bool lacks_odds =
            craps_base_of(spot) >= 0 && table->stakes[spot] == 0 && craps_limit(table, spot) > 0;
        if (lacks_odds && bank >= craps_step(spot)) {
            return spot;
        }
    }
    if (has_line_bet || (bank < DICE_LOWEST_STAKE && craps_on_table(table) > 0)) {
        return CRAPS_JUST_ROLL;
    }
    return table->point ? CRAPS_COME : CRAPS_PASS;
}
