// SplitMix64, with rejection sampling for ranges.
#include "base/random.h"

#include "base/hash.h"

random_t random_stream(uint64_t seed, const char *name)
{
    random_t scrambler = {seed};
    return (random_t){random_next(&scrambler) ^ hash_text(HASH_START, name)};
}

uint64_t random_next(random_t *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

int random_below(random_t *random, int count)
{
    // The incomplete last run of `count` values would favour small results.
    uint64_t limit = UINT64_MAX - UINT64_MAX % (uint64_t)count;
    uint64_t value = random_next(random);
    while (value >= limit) {
        value = random_next(random);
    }
    return (int)(value % (uint64_t)count);
}

int random_between(random_t *random, int lowest, int highest)
{
    return lowest + random_below(random, highest - lowest + 1);
}

// The sum of three even draws has their half-range as its deviation.
int random_bell(random_t *random, int deviation)
{
    int sum = 0;
    for (int draw = 0; draw < 3; draw++) {
        sum += random_between(random, -deviation, deviation);
    }
    return sum;
}

void random_shuffle(random_t *random, uint8_t *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int chosen = random_below(random, last + 1);
        uint8_t item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}
