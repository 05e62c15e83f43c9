// Each rank's limit, and the prompts that quote it.
#include "scenes/rank_limits.h"

#include "scenes/journal/events.h"

#include <stdio.h>

enum { KEY_CAPACITY = 64 };

int64_t limit_of_rank(int rank)
{
    static const int64_t LIMITS[RANK_LAST + 1] = {0, 5000, 10000, 25000, 50000, 100000};
    return LIMITS[rank];
}

phrase_t limit_in_prompt(const stage_t *stage, const char *place_id)
{
    char key[KEY_CAPACITY];
    snprintf(key, sizeof key, "%s.prompt_detail", place_id);
    return STRINGS_FORMAT(stage->strings, key,
                          NUMBER_ARGUMENT("limit", limit_of_rank(journal_rank(stage))));
}
