// Seeded streams of unbiased integers (SplitMix64). C leaves the order of evaluation open, so
// never draw twice in one expression.
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H
#include "base/common.h"

typedef struct {
    uint64_t state;
} random_t;

// One seed gives an unrelated stream for each name.
random_t random_stream(uint64_t seed, const char *name);
uint64_t random_next(random_t *random);
// Uniform in 0..count-1; count is at least 1.
int random_below(random_t *random, int count);
// Uniform in lowest..highest, both included.
int random_between(random_t *random, int lowest, int highest);
// A bell-shaped error about 0, with this standard deviation and never beyond three times it.
int random_bell(random_t *random, int deviation);
void random_shuffle(random_t *random, uint8_t *items, int count);
#endif
