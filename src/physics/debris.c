// The flake pool and its fixed-step flight.
#include "physics/debris.h"

#include <string.h>

enum {
    GRAVITY = 22,
    SPAWN_SPREAD = 9 * DEBRIS_UNIT, // Along the coin's rim.
    SCATTER = 170,
    PUSH_PER_PIXEL = 20,
    MOST_PUSH = 150,
    LEAST_LIFT = 200,
    MOST_LIFT = 420,
    SHAPE_COUNT = 256,
};

static int launch_speed(random_t *random, int heading)
{
    int push = clamp_int(heading * PUSH_PER_PIXEL, -MOST_PUSH, MOST_PUSH);
    return push + random_between(random, -SCATTER, SCATTER);
}

void debris_emit(debris_t *debris, int x, int y, int heading_x, int heading_y)
{
    random_t *random = &debris->random;
    for (int count = 0; count < DEBRIS_PER_SCRATCH; count++) {
        flake_t *flake = &debris->flakes[debris->next_slot];
        debris->next_slot = (debris->next_slot + 1) % DEBRIS_SLOTS;
        flake->x = x * DEBRIS_UNIT + random_between(random, -SPAWN_SPREAD, SPAWN_SPREAD);
        flake->y = y * DEBRIS_UNIT;
        flake->height = 0;
        flake->velocity_x = launch_speed(random, heading_x);
        flake->velocity_y = launch_speed(random, heading_y);
        flake->velocity_up = random_between(random, LEAST_LIFT, MOST_LIFT);
        flake->life_ms = random_between(random, DEBRIS_LONGEST_LIFE_MS / 2, DEBRIS_LONGEST_LIFE_MS);
        flake->shape = random_below(random, SHAPE_COUNT);
    }
}

static void step_flake(flake_t *flake)
{
    flake->life_ms = max_int(0, flake->life_ms - DEBRIS_STEP_MS);
    flake->x += flake->velocity_x;
    flake->y += flake->velocity_y;
    flake->height += flake->velocity_up;
    flake->velocity_up -= GRAVITY;
    if (flake->height <= 0) { // Foil does not bounce: it skids to a stop.
        flake->height = 0;
        flake->velocity_up = 0;
        flake->velocity_x = flake->velocity_x * 3 / 4;
        flake->velocity_y = flake->velocity_y * 3 / 4;
    }
}

void debris_advance(debris_t *debris, int elapsed_ms)
{
    debris->unspent_ms += elapsed_ms;
    for (; debris->unspent_ms >= DEBRIS_STEP_MS; debris->unspent_ms -= DEBRIS_STEP_MS) {
        for (int slot = 0; slot < DEBRIS_SLOTS; slot++) {
            if (debris->flakes[slot].life_ms > 0) {
                step_flake(&debris->flakes[slot]);
            }
        }
    }
}

void debris_clear(debris_t *debris)
{
    memset(debris->flakes, 0, sizeof debris->flakes);
}

int debris_count(const debris_t *debris)
{
    int count = 0;
    for (int slot = 0; slot < DEBRIS_SLOTS; slot++) {
        count += debris->flakes[slot].life_ms > 0;
    }
    return count;
}
