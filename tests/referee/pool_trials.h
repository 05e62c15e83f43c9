// Long trials of the billiard engine and its bots, for the referee and, cut short, the unit tests.
#ifndef REFEREE_POOL_TRIALS_H
#define REFEREE_POOL_TRIALS_H
#include <stdlib.h>

#include "bots/pool_bot.h"
#include "physics/pool_math.h"
#include "physics/pool_prediction.h"

enum { TRIAL_LONGEST_SHOT_MS = 30000, TRIAL_MOST_SHOTS = 400 };
enum { TRIAL_OVERLAP = POOL_MM(0.01) };

// Each fault counts the breaks that showed it.
typedef struct {
    int escapes, overlaps, endless, energy_rises, unmirrored, mispredicted;
    int longest_ms, potted, jumped;
} break_tally_t;

typedef struct {
    int wins[2], unfinished, refused;
    int shots, most_shots, pots, fouls, safeties;
    int decisions, thinking_ticks, longest_thought;
} duel_tally_t;

// Twice the kinetic energy of unit masses, in 1/65536 (mm/s)².
static inline int64_t trial_energy(const pool_balls_t *balls)
{
    int64_t energy = 0;
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        if (pool_is_on_table(balls, ball)) {
            pool_state_t state = pool_state(balls, ball);
            energy += pool_square(pool_widen(state.velocity)) / FIXED_ONE;
            for (int axis = 0; axis < 3; axis++) {
                energy += (int64_t)state.spin[axis] * state.spin[axis] / FIXED_ONE * 2 / 5;
            }
        }
    }
    return energy;
}

// Whether a centre is on the cloth, or in a pocket's mouth and clear of its knuckles.
static inline bool trial_is_inside(const pool_table_t *table, pool_point_t at)
{
    fixed_t radius = table->ball_radius - TRIAL_OVERLAP;
    if (abs(at.x) <= table->half_width - radius && abs(at.y) <= table->half_length - radius) {
        return true;
    }
    bool is_inside = false;
    for (int pocket = 0; pocket < POOL_POCKETS; pocket++) {
        is_inside |= pool_is_within(at, table->pockets[pocket].mouth, table->pockets[pocket].width);
    }
    for (int jaw = 0; jaw < POOL_JAWS; jaw++) {
        is_inside &=
            !pool_is_within(at, table->jaws[jaw].knuckle, table->jaws[jaw].radius + radius);
    }
    return is_inside;
}

static inline void trial_inspect(const pool_balls_t *balls, bool *has_escaped, bool *has_overlapped)
{
    pool_point_t at[POOL_BALLS];
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        if (!pool_is_on_table(balls, ball)) {
            continue;
        }
        at[ball] = pool_state(balls, ball).at;
        *has_escaped |= !trial_is_inside(&balls->table, at[ball]);
        for (int other = 0; other < ball; other++) {
            *has_overlapped |=
                pool_is_on_table(balls, other) &&
                pool_is_within(at[ball], at[other], 2 * balls->table.ball_radius - TRIAL_OVERLAP);
        }
    }
}

static inline pool_balls_t trial_mirrored(const pool_balls_t *start, pool_shot_t shot)
{
    pool_balls_t mirror = *start;
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        pool_point_t at = start->ball[ball].state.at;
        pool_put(&mirror, ball, (pool_point_t){-at.x, at.y});
    }
    shot.aim = 0 - shot.aim;
    shot.side = -shot.side;
    pool_strike(&mirror, shot);
    while (pool_next(&mirror)) {
    }
    return mirror;
}

// A path that has used all its points stops short, and proves nothing.
static inline bool trial_path_ends_at(const pool_path_t *path, const pool_ball_t *ball)
{
    return path->count == POOL_PATH_POINTS ||
           (pool_distance(path->points[path->count - 1], ball->state.at) == 0 &&
            path->is_potted == (ball->motion == POOL_POTTED));
}

static inline void trial_compare(const pool_balls_t *start, pool_shot_t shot,
                                 const pool_balls_t *end, break_tally_t *tally)
{
    pool_balls_t mirror = trial_mirrored(start, shot);
    bool is_mirrored = true;
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        pool_point_t at = end->ball[ball].state.at;
        pool_point_t image = mirror.ball[ball].state.at;
        is_mirrored &= at.x == -image.x && at.y == image.y;
    }
    tally->unmirrored += !is_mirrored;
    pool_prediction_t prediction;
    pool_predict(start, shot, POOL_GUIDE_LONG, &prediction);
    tally->mispredicted += prediction.object != end->record.first_hit ||
                           !trial_path_ends_at(&prediction.struck, &end->ball[shot.ball]) ||
                           !trial_path_ends_at(&prediction.hit, &end->ball[prediction.object]);
}

// One full-power break from a random place with random spin, inspected after every tick.
static inline void trial_break(pool_table_kind_t kind, random_t *random, break_tally_t *tally)
{
    pool_match_t match;
    pool_match_start(&match, kind, random);
    const pool_table_t *table = &match.balls.table;
    fixed_t reach = table->half_width - table->ball_radius;
    pool_point_t from = {random_between(random, -reach, reach), -table->spot};
    pool_point_t to = {random_between(random, -table->ball_radius, table->ball_radius),
                       table->spot};
    pool_put(&match.balls, POOL_CUE_BALL, from);
    pool_shot_t shot = {.aim = pool_aim_at(from, to), .speed = table->top_speed};
    shot.side = random_between(random, -350, 350);
    shot.height = random_between(random, -350, 350);

    pool_balls_t balls = match.balls;
    pool_strike(&balls, shot);
    bool has_escaped = false;
    bool has_overlapped = false;
    bool has_gained = false;
    int ms = 0;
    for (bool is_moving = true; is_moving && ms < TRIAL_LONGEST_SHOT_MS; ms += TICK_MS) {
        int64_t before = trial_energy(&balls);
        is_moving = pool_tick(&balls);
        has_gained |= trial_energy(&balls) > before;
        trial_inspect(&balls, &has_escaped, &has_overlapped);
    }
    tally->escapes += has_escaped;
    tally->overlaps += has_overlapped;
    tally->energy_rises += has_gained;
    tally->endless += pool_is_moving(&balls);
    tally->longest_ms = max_int(tally->longest_ms, ms);
    tally->potted += count_bits(balls.record.potted);
    tally->jumped += count_bits(balls.record.jumped);
    trial_compare(&match.balls, shot, &balls, tally);
}

static inline void trial_turn(pool_match_t *match, grade_t grade, random_t *random,
                              duel_tally_t *tally)
{
    pool_bot_t bot;
    int ticks = 1;
    pool_bot_start(&bot, match, grade, random);
    while (!pool_bot_think(&bot, match)) {
        ticks++;
    }
    tally->decisions++;
    tally->thinking_ticks += ticks;
    tally->longest_thought = max_int(tally->longest_thought, ticks);
    for (int move = 0; move < bot.move_count; move++) {
        tally->refused += pool_match_play(match, &bot.moves[move]) != POOL_ALLOWED;
    }
    if (match->is_moving) {
        while (!pool_match_next(match)) {
        }
        tally->safeties += bot.is_safety;
        tally->pots += match->verdict.keeps_turn || match->rules.ending == POOL_WON_ON_EIGHT;
        tally->fouls += match->verdict.foul != POOL_NO_FOUL;
    }
}

// One rack between two bots.
static inline void trial_duel(pool_table_kind_t kind, const grade_t grades[2], random_t *random,
                              duel_tally_t *tally)
{
    pool_match_t match;
    pool_match_start(&match, kind, random);
    while (match.rules.phase != POOL_OVER && match.shots < TRIAL_MOST_SHOTS && !tally->refused) {
        trial_turn(&match, grades[match.rules.turn], random, tally);
    }
    if (match.rules.phase == POOL_OVER) {
        tally->wins[match.rules.winner]++;
    } else {
        tally->unfinished++;
    }
    tally->shots += match.shots;
    tally->most_shots = max_int(tally->most_shots, match.shots);
}
#endif
