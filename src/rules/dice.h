// What the dice games share: fair dice, and prices quoted as odds.
#ifndef RULES_DICE_H
#define RULES_DICE_H
#include "base/random.h"

enum { DIE_FACES = 6 };
enum { DICE_LOWEST_STAKE = 10, DICE_HIGHEST_STAKE = 5000, DICE_STAKE_STEP = 10 };
enum { DICE_EDGE_UNIT = 1000000000 }; // An edge of the whole stake.

// A profit of `win` for every `stake` chips.
typedef struct {
    int win, stake;
} dice_odds_t;

static inline void dice_draw(random_t *random, int *faces, int count)
{
    for (int die = 0; die < count; die++) {
        faces[die] = random_between(random, 1, DIE_FACES);
    }
}
#endif
