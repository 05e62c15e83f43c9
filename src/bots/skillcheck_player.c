// Twelve uniform numbers of one deviation's width add up to that deviation, without floats.
#include "bots/skillcheck_player.h"

#include "rules/skillcheck.h"

enum { TERMS = 12, HALF_WIDTH_US = SKILLCHECK_PLAYER_DEVIATION_MS * US_PER_MS / 2 };

int skillcheck_player_error_us(random_t *random)
{
    int error_us = 0;
    for (int term = 0; term < TERMS; term++) {
        error_us += random_between(random, -HALF_WIDTH_US, HALF_WIDTH_US);
    }
    return error_us;
}
