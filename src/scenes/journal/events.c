// Hands scenes' reports to the profile.
#include "scenes/journal/events.h"

#include <stdio.h>

void journal_count(stage_t *stage, const char *event)
{
    journal_best(stage, event, tally_value(&stage->profile->journal, event) + 1);
}

void journal_best(stage_t *stage, const char *event, int64_t value)
{
    tally_raise(&stage->profile->journal, event, value);
}

void journal_foresee(stage_t *stage, const char *event)
{
    journal_count(stage, event);
}

void journal_meet(stage_t *stage, const char *person)
{
    char event[JOURNAL_NAME_CAPACITY];
    snprintf(event, sizeof event, "met.%s", person);
    journal_count(stage, event);
}

int journal_rank(const stage_t *stage)
{
    int64_t rank = tally_value(&stage->profile->journal, "rank");
    return rank < RANK_LAST ? max_int((int)rank, RANK_FIRST) : RANK_LAST;
}

const char *journal_rank_name(const stage_t *stage, int rank)
{
    char key[JOURNAL_NAME_CAPACITY];
    snprintf(key, sizeof key, "journal.rank.%d", rank);
    return strings_get(stage->strings, key);
}

bool journal_is_final_open(const stage_t *stage)
{
    return tally_value(&stage->profile->journal, "final.open") > 0;
}

void journal_win_final(stage_t *stage)
{
    journal_best(stage, "rank", RANK_LAST);
}
