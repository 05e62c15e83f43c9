// Taken a pair at a time, a break runs down the rack's two edges and leaves its middle standing.
// Real balls are still squeezing each other when the next ones start to move, so a pack is worked
// out as springs, all at once and in no time.
#include "physics/pool_pack.h"

#include "physics/pool_math.h"

enum { TOUCHING = POOL_MM(0.4), SMALLEST_PACK = 5 };
enum { MOST_SPRINGS = 3 * POOL_BALLS }; // Circles in a plane cannot touch more often.
// A pair parts after 22 steps, and gets back the share of its energy that a restitution of 0.95
// leaves.
enum { SOFTNESS = 100, RETURNED_PERCENT = 90, MOST_STEPS = 400 };
enum { STEPS_A_SECOND = 100000 };

typedef struct {
    int one, other;
    pool_point_t line;
    int64_t squeeze; // The overlap, times STEPS_A_SECOND.
} spring_t;

typedef struct {
    spring_t springs[MOST_SPRINGS];
    int spring_count, ball_count;
    unsigned members;
} pack_t;

static void gather(pack_t *pack, const pool_balls_t *balls, int first, const pool_state_t *states)
{
    int queue[POOL_BALLS] = {first};
    unsigned visited = 0;
    *pack = (pack_t){.ball_count = 1, .members = 1U << first};
    for (int index = 0; index < pack->ball_count; index++) {
        int one = queue[index];
        visited |= 1U << one;
        for (int other = 0; other < POOL_BALLS; other++) {
            if ((visited >> other & 1) || !pool_is_on_table(balls, other) ||
                !pool_is_within(states[one].at, states[other].at,
                                2 * balls->table.ball_radius + TOUCHING)) {
                continue;
            }
            pool_point_t line = pool_unit(pool_between(states[one].at, states[other].at));
            int64_t gap =
                pool_distance(states[one].at, states[other].at) - 2 * balls->table.ball_radius;
            pack->springs[pack->spring_count++] =
                (spring_t){one, other, line, gap > 0 ? -gap * STEPS_A_SECOND : 0};
            if (!(pack->members >> other & 1)) {
                pack->members |= 1U << other;
                queue[pack->ball_count++] = other;
            }
        }
    }
}

// Returns whether any spring pushed.
static bool step(pack_t *pack, pool_state_t *states)
{
    int64_t pushes[MOST_SPRINGS];
    for (int index = 0; index < pack->spring_count; index++) {
        spring_t *spring = &pack->springs[index];
        int64_t closing =
            pool_along(pool_between(states[spring->other].velocity, states[spring->one].velocity),
                       spring->line);
        spring->squeeze += closing;
        pushes[index] = spring->squeeze * (closing < 0 ? RETURNED_PERCENT : 100) / 100 / SOFTNESS;
    }
    bool has_pushed = false;
    for (int index = 0; index < pack->spring_count; index++) {
        const spring_t *spring = &pack->springs[index];
        if (pushes[index] > 0) {
            pool_point_t *one = &states[spring->one].velocity;
            pool_point_t *other = &states[spring->other].velocity;
            *one = pool_moved(*one, spring->line, -pushes[index]);
            *other = pool_moved(*other, spring->line, pushes[index]);
            has_pushed = true;
        }
    }
    return has_pushed;
}

unsigned pool_burst_pack(const pool_balls_t *balls, int struck, pool_state_t states[POOL_BALLS])
{
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        states[ball] = pool_state(balls, ball);
    }
    pack_t pack;
    gather(&pack, balls, struck, states);
    if (pack.ball_count < SMALLEST_PACK) {
        return 0;
    }
    int steps = 0;
    while (steps < MOST_STEPS && step(&pack, states)) {
        steps++;
    }
    return steps > 0 ? pack.members : 0;
}
