// Queries about craps and sic bo.
#include <string.h>

#include "base/text_file.h"
#include "referee.h"
#include "rules/craps.h"
#include "rules/sicbo.h"

static bool take_faces(query_t *query, int *faces, int count)
{
    for (int die = 0; die < count; die++) {
        if (!take_number(query, 1, DIE_FACES, &faces[die])) {
            return false;
        }
    }
    return true;
}

static bool take_craps_bet(query_t *query, const char *name, craps_t *table, int *chips)
{
    static const char *const reasons[CRAPS_VERDICTS] = {
        [CRAPS_POINT_IS_ON] = "a line bet is made only without a point",
        [CRAPS_POINT_IS_OFF] = "a come bet needs a point",
        [CRAPS_NO_BASE] = "odds need a base bet with a number",
        [CRAPS_ONLY_TRAVELS] = "only a roll moves chips there",
        [CRAPS_WRONG_STEP] = "the amount is not a multiple of the bet's step",
        [CRAPS_OVER_LIMIT] = "the spot's total is over its limit",
    };
    for (int spot = 0; spot < CRAPS_SPOTS; spot++) {
        craps_name_t spot_name = craps_spot_name(spot);
        if (strcmp(spot_name.text, name) == 0) {
            if (!take_number(query, 1, INT32_MAX, chips)) {
                return false;
            }
            craps_verdict_t verdict = craps_add(table, spot, *chips);
            return verdict == CRAPS_ALLOWED || refuse(query, reasons[verdict]);
        }
    }
    return refuse(query, "unknown bet");
}

// craps-rolls STEP... => CASH TABLE POINT
static bool answer_craps_rolls(query_t *query)
{
    craps_t table = {0};
    int64_t cash = 0;
    for (const char *word = text_next_word(&query->words); word;
         word = text_next_word(&query->words)) {
        if (strcmp(word, "roll") == 0) {
            int faces[CRAPS_DICE];
            craps_roll_t roll;
            if (!take_faces(query, faces, CRAPS_DICE)) {
                return false;
            }
            craps_roll(&table, faces, &roll);
            cash += roll.payout;
        } else {
            int chips = 0;
            if (!take_craps_bet(query, word, &table, &chips)) {
                return false;
            }
            cash -= chips;
        }
    }
    return reply(query, "%lld %lld %d", (long long)cash, (long long)craps_on_table(&table),
                 table.point);
}

static bool take_sicbo_bet(query_t *query, sicbo_bet_t *bet)
{
    const char *name = text_next_word(&query->words);
    for (int kind = 0; name && kind < SICBO_KINDS; kind++) {
        *bet = (sicbo_bet_t){.kind = (sicbo_kind_t)kind};
        if (strcmp(name, sicbo_kind_name(bet->kind)) != 0) {
            continue;
        }
        if (kind >= SICBO_TOTAL && !take_number(query, 1, SICBO_HIGHEST_TOTAL, &bet->number)) {
            return false;
        }
        if (kind == SICBO_COMBO && !take_faces(query, &bet->other, 1)) {
            return false;
        }
        return sicbo_spot_of(*bet) >= 0 || refuse(query, "the layout has no such bet");
    }
    return refuse(query, "unknown bet");
}

// sicbo-bet STAKE DIE DIE DIE BET => NET
static bool answer_sicbo_bet(query_t *query)
{
    int stake = 0;
    int faces[SICBO_DICE];
    sicbo_bet_t bet = {0};
    if (!take_number(query, DICE_LOWEST_STAKE, DICE_HIGHEST_STAKE, &stake) ||
        !take_faces(query, faces, SICBO_DICE) || !take_sicbo_bet(query, &bet)) {
        return false;
    }
    if (stake % DICE_STAKE_STEP != 0) {
        return refuse(query, "stakes go in steps of 10");
    }
    return reply(query, "%lld", (long long)(sicbo_payout(bet, stake, faces) - stake));
}

const query_kind_t dice_queries[] = {
    {"craps-rolls", answer_craps_rolls},
    {"sicbo-bet", answer_sicbo_bet},
    {NULL, NULL},
};
