// Finds the balls with a clear run to a pocket, then the strokes that would send them along it.
#include "bots/pool_sight.h"

#include <stdlib.h>

#include "physics/pool_math.h"

enum { SURVEY_RUNS = 24, GLANCE_RUNS = 6, MOST_RUNS = POOL_BALLS * POOL_POCKETS };
enum { THOUSANDTH = POOL_UNIT / 1000 }; // Cosines are in thousandths.
enum { THINNEST_CUT = 220, FULLEST_IN_OFF = 940, WIDEST_CORNER_APPROACH = 640 };
enum { KNUCKLE_GIVE = POOL_MM(3) }; // A ball that brushes a jaw still drops.
enum { NEAREST = POOL_MM(120) };    // Closer than this makes a shot no easier.
enum { HAND_DISTANCE = POOL_MM(260), HEAD_LINE_PLACES = 5 };
enum { ARRIVAL_SPEED = 450, TWICE_ROLLING_DRAG = 196 };
enum { WORK_OF_LINE = 2 };

// A ball's way from a point to a pocket.
typedef struct {
    int object, pocket;
    pool_point_t direction;
    fixed_t length;
    int tolerance; // In microradians; 0 if the pocket is shut from there.
} run_t;

typedef struct {
    const pool_match_t *match;
    pool_openings_t *openings;
    bool is_thorough;
} sight_t;

static int cosine_between(pool_point_t one, pool_point_t other)
{
    return (int)(pool_along(pool_widen(one), other) / THOUSANDTH);
}

static bool is_clear(const sight_t *sight, pool_point_t from, const run_t *run, unsigned ignored)
{
    const pool_balls_t *balls = &sight->match->balls;
    sight->openings->work++;
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        if (pool_is_on_table(balls, ball) && !pool_set_has(ignored, ball)) {
            pool_vector_t apart = pool_between(from, balls->ball[ball].state.at);
            int64_t ahead = pool_along(apart, run->direction);
            if (ahead > 0 && ahead < run->length + balls->table.ball_radius &&
                llabs(pool_across(apart, run->direction)) < 2 * (int64_t)balls->table.ball_radius) {
                return false;
            }
        }
    }
    return true;
}

static run_t line_between(const sight_t *sight, pool_point_t from, pool_point_t to)
{
    sight->openings->work += WORK_OF_LINE;
    fixed_t length = pool_distance(from, to);
    return (run_t){.direction = pool_resize(pool_between(from, to), length, POOL_UNIT),
                   .length = length};
}

static run_t run_to_pocket(const sight_t *sight, pool_point_t from, int object, int pocket)
{
    const pool_table_t *table = &sight->match->balls.table;
    const pool_pocket_t *plan = &table->pockets[pocket];
    run_t run = line_between(sight, from, pool_pocket_target(plan, from));
    run.object = object;
    run.pocket = pocket;
    int cosine = cosine_between(run.direction, plan->axis);
    int64_t spare = plan->width - 2 * table->ball_radius;
    if (plan->mouth.y == 0) {
        spare -= (int64_t)plan->width * (1000 - cosine) / 1000;
    } else {
        spare = cosine > WIDEST_CORNER_APPROACH ? spare * cosine * cosine / 1000000 : -plan->width;
    }
    int64_t window = spare / 2 + KNUCKLE_GIVE;
    run.tolerance = window > 0 ? (int)(window * 1000000 / max_int(run.length, NEAREST)) : 0;
    return run;
}

// The speed at which a ball must be sent, sliding, to roll this far and arrive at a given speed.
static int speed_to_cover(fixed_t length, int arrival)
{
    int64_t square = (int64_t)arrival * arrival + length / FIXED_ONE * TWICE_ROLLING_DRAG;
    return (int)integer_sqrt((uint64_t)square) * 13 / 10;
}

static void keep(pool_openings_t *openings, const pool_opening_t *opening)
{
    int index = min_int(openings->count, POOL_MOST_OPENINGS - 1);
    openings->count = index + 1;
    for (; index > 0 && openings->best[index - 1].tolerance < opening->tolerance; index--) {
        openings->best[index] = openings->best[index - 1];
    }
    openings->best[index] = *opening;
}

// `opening` has all but its speed and tolerance; `run` is the way of the ball that is to drop.
static void consider(const sight_t *sight, pool_opening_t opening, const run_t *run)
{
    const pool_balls_t *balls = &sight->match->balls;
    pool_openings_t *openings = sight->openings;
    fixed_t diameter = 2 * balls->table.ball_radius;
    if (pool_along(pool_between(opening.from, opening.ghost), run->direction) <= 0) {
        return;
    }
    run_t approach = line_between(sight, opening.from, opening.ghost);
    pool_vector_t centres = pool_between(opening.ghost, balls->ball[opening.object].state.at);
    int fullness = (int)(pool_along(centres, approach.direction) * 1000 / diameter);
    if (fullness < THINNEST_CUT || (opening.is_in_off && fullness > FULLEST_IN_OFF)) {
        return;
    }
    opening.tolerance =
        (int)((int64_t)run->tolerance * fullness / 1000 * diameter / (approach.length + NEAREST));
    int hardest_kept =
        openings->count < POOL_MOST_OPENINGS ? 0 : openings->best[openings->count - 1].tolerance;
    if (opening.tolerance > hardest_kept &&
        is_clear(sight, opening.from, &approach, 1U << opening.struck | 1U << opening.object)) {
        int share = max_int(cosine_between(approach.direction, run->direction), THINNEST_CUT);
        opening.speed = speed_to_cover(approach.length,
                                       speed_to_cover(run->length, ARRIVAL_SPEED) * 1000 / share);
        keep(openings, &opening);
    }
}

static void consider_place(const sight_t *sight, pool_opening_t opening, const run_t *run)
{
    pool_move_t place = {.kind = POOL_MOVE_PLACE, .at = opening.from};
    sight->openings->work++;
    if (pool_match_check(sight->match, &place) == POOL_ALLOWED) {
        consider(sight, opening, run);
    }
}

// A little to either side of straight leaves an angle to play position with.
static void consider_ball_in_hand(const sight_t *sight, pool_opening_t opening, const run_t *run)
{
    const pool_table_t *table = &sight->match->balls.table;
    pool_point_t behind = pool_moved(opening.ghost, run->direction, -HAND_DISTANCE);
    pool_point_t right = {run->direction.y, -run->direction.x};
    for (int side = -1; side <= 1; side += 2) {
        opening.from = pool_moved(behind, right, side * HAND_DISTANCE / 4);
        consider_place(sight, opening, run);
    }
    for (int place = 0; place < HEAD_LINE_PLACES; place++) {
        fixed_t x = table->half_width / HEAD_LINE_PLACES * (2 * place + 1 - HEAD_LINE_PLACES);
        opening.from = (pool_point_t){x, -table->spot};
        consider_place(sight, opening, run);
    }
}

static void consider_strikers(const sight_t *sight, pool_opening_t opening, const run_t *run)
{
    unsigned strikers = pool_rules_strikable(&sight->match->rules) & ~(1U << opening.object);
    for (opening.struck = 0; opening.struck < POOL_BALLS; opening.struck++) {
        if (pool_set_has(strikers, opening.struck)) {
            opening.from = sight->match->balls.ball[opening.struck].state.at;
            consider(sight, opening, run);
        }
    }
}

// A ball without roll leaves the one that it hits along their common tangent.
static void consider_in_offs(const sight_t *sight, const run_t *object_run)
{
    const pool_balls_t *balls = &sight->match->balls;
    int64_t diameter = 2 * (int64_t)balls->table.ball_radius;
    if (object_run->length < 2 * diameter) {
        return;
    }
    int64_t ahead = diameter * diameter / object_run->length;
    int64_t aside = integer_sqrt((uint64_t)(diameter * diameter - ahead * ahead));
    pool_point_t forward = object_run->direction;
    pool_point_t level = pool_moved(balls->ball[object_run->object].state.at, forward, ahead);
    for (int side = -1; side <= 1; side += 2) {
        pool_point_t ghost = pool_moved(level, (pool_point_t){forward.y, -forward.x}, side * aside);
        run_t run = run_to_pocket(sight, ghost, object_run->object, object_run->pocket);
        if (abs(ghost.x) < balls->table.half_width - balls->table.ball_radius &&
            abs(ghost.y) < balls->table.half_length - balls->table.ball_radius &&
            is_clear(sight, ghost, &run, 1U << run.object)) {
            pool_opening_t opening = {
                .object = run.object, .pocket = run.pocket, .is_in_off = true, .ghost = ghost};
            consider_strikers(sight, opening, &run);
        }
    }
}

static void consider_run(const sight_t *sight, const run_t *run)
{
    const pool_match_t *match = sight->match;
    pool_point_t at = match->balls.ball[run->object].state.at;
    if (match->rules.game == POOL_PYRAMID && sight->is_thorough) {
        consider_in_offs(sight, run);
    }
    unsigned movable = match->rules.game == POOL_EIGHTBALL ? 1U << POOL_CUE_BALL : 0;
    if (!is_clear(sight, at, run, movable | 1U << run->object)) {
        return;
    }
    pool_opening_t opening = {
        .object = run->object,
        .pocket = run->pocket,
        .ghost = pool_moved(at, run->direction, -2 * (int64_t)match->balls.table.ball_radius)};
    consider_strikers(sight, opening, run);
    if (match->rules.hand != POOL_NOT_IN_HAND && run->object != POOL_CUE_BALL) {
        consider_ball_in_hand(sight, opening, run);
    }
}

static void look(const sight_t *sight)
{
    const pool_match_t *match = sight->match;
    run_t runs[MOST_RUNS];
    int count = 0;
    *sight->openings = (pool_openings_t){.count = 0};
    unsigned targets = pool_rules_targets(&match->rules);
    for (int index = 0; index < MOST_RUNS; index++) {
        int object = index / POOL_POCKETS;
        if (!pool_set_has(targets, object)) {
            continue;
        }
        run_t run =
            run_to_pocket(sight, match->balls.ball[object].state.at, object, index % POOL_POCKETS);
        if (run.tolerance > 0) {
            int place = count++;
            for (; place > 0 && runs[place - 1].tolerance < run.tolerance; place--) {
                runs[place] = runs[place - 1];
            }
            runs[place] = run;
        }
    }
    // With every ball a cue ball, the best few runs are enough and all would be slow.
    if (match->rules.game == POOL_PYRAMID) {
        count = min_int(count, sight->is_thorough ? SURVEY_RUNS : GLANCE_RUNS);
    }
    for (int index = 0; index < count; index++) {
        consider_run(sight, &runs[index]);
    }
}

void pool_survey(const pool_match_t *match, pool_openings_t *openings)
{
    look(&(sight_t){match, openings, true});
}

void pool_glance(const pool_match_t *match, pool_openings_t *openings)
{
    look(&(sight_t){match, openings, false});
}
