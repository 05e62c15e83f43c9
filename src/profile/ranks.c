// A rank is stored once it is earned, so no later change of these numbers can take it away.
#include "profile/ranks.h"

#include <string.h>

int ranks_held(const journal_t *journal)
{
    int64_t rank = tally_value(journal, "rank");
    return rank < RANK_LAST ? max_int((int)rank, RANK_FIRST) : RANK_LAST;
}

int ranks_threshold(int rank)
{
    static const int THRESHOLDS[RANK_LAST + 1] = {[2] = 400, 1600, 3000, 4900};
    return THRESHOLDS[clamp_int(rank, RANK_FIRST, RANK_LAST)];
}

int ranks_renown_for_round(const char *game)
{
    static const struct {
        const char *game;
        int renown;
    } LONG_ROUNDS[] = {{"roulette", 2},   {"craps", 3},     {"keno", 2},      {"bingo", 4},
                       {"skillcheck", 2}, {"holdem", 2},    {"omaha", 2},     {"stud", 3},
                       {"draw", 2},       {"durak", 15},    {"dominoes", 50}, {"bowling", 35},
                       {"eightball", 25}, {"pyramid", 45},  {"revolver", 2},  {"buckshot", 8},
                       {"clover", 10},    {"tournament", 2}};
    for (int index = 0; index < COUNT_OF(LONG_ROUNDS); index++) {
        if (strcmp(LONG_ROUNDS[index].game, game) == 0) {
            return LONG_ROUNDS[index].renown;
        }
    }
    return 1;
}

int ranks_renown_for_achievement(int reward)
{
    enum { LEAST = 10, CHIPS_PER_POINT = 50 };
    return LEAST + reward / CHIPS_PER_POINT;
}

void ranks_promote(journal_t *journal)
{
    int64_t renown = tally_value(journal, "renown");
    for (int rank = RANK_FIRST + 1; rank <= RANK_LAST && renown >= ranks_threshold(rank); rank++) {
        if (rank < RANK_LAST) {
            tally_raise(journal, "rank", rank);
        } else {
            tally_raise(journal, "final.open", 1);
        }
    }
}
