// The limit on a spot, which ranks raise at the tables that have high stakes.
#ifndef SCENES_RANK_LIMITS_H
#define SCENES_RANK_LIMITS_H
#include "scenes/stage.h"

int64_t limit_of_rank(int rank);
// The string "ID.prompt_detail", with the player's own limit in place of any {limit}.
phrase_t limit_in_prompt(const stage_t *stage, const char *place_id);
#endif
