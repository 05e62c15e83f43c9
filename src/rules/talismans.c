// The price list. Each rebate is below the least ratio of edge to mean loss among its games' bets.
#include "rules/talismans.h"

#include <string.h>

const talisman_design_t talisman_designs[TALISMAN_COUNT] = {
    [TALISMAN_PYATAK] = {"pyatak", 1000, 250, false, {NULL}},
    [TALISMAN_CORK] = {"cork", 1500, 500, false, {"bar"}},
    [TALISMAN_TICKET] = {"ticket", 2500, 70, true, {"scratch", "keno", "bingo"}},
    [TALISMAN_WATCH] = {"watch", 4000, 250, false, {"bowling"}},
    [TALISMAN_EYE] = {"eye", 5000, 0, false, {"eightball", "pyramid"}},
    [TALISMAN_TOAD] = {"toad", 6500, 200, false, {"shop"}},
    [TALISMAN_PINCE_NEZ] =
        {"pince_nez", 8000, 0, false, {"holdem", "omaha", "stud", "draw", "tournament"}},
    [TALISMAN_HORSESHOE] = {"horseshoe", 12000, 50, true, {"slots"}},
    [TALISMAN_ELEPHANT] =
        {"elephant", 17000, 20, true, {"baccarat", "war", "reddog", "andarbahar"}},
    [TALISMAN_HAGSTONE] = {"hagstone", 25000, 25, true, {"roulette", "sicbo", "coin"}},
};

bool talisman_works_at(talisman_t talisman, const char *place_id)
{
    for (int index = 0; talisman != TALISMAN_NONE && index < TALISMAN_MOST_GAMES; index++) {
        const char *place = talisman_designs[talisman].places[index];
        if (place && strcmp(place, place_id) == 0) {
            return true;
        }
    }
    return false;
}

int talisman_rebate_rate(talisman_t talisman, const char *game_id)
{
    bool applies = talisman_works_at(talisman, game_id) && talisman_designs[talisman].is_rebate;
    return applies ? talisman_designs[talisman].per_mille : 0;
}

rebate_t talisman_rebate(int rate, int carry, int64_t staked, int64_t gross)
{
    int64_t thousandths = carry + (gross < staked ? (staked - gross) * rate : 0);
    return (rebate_t){thousandths / TALISMAN_WHOLE, (int)(thousandths % TALISMAN_WHOLE)};
}

double talisman_return(int rate, double plain_return, double mean_loss)
{
    return plain_return + mean_loss * rate / TALISMAN_WHOLE;
}
