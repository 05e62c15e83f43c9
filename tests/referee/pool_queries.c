// Queries about billiards. docs/billiard-physics.md describes them.
#include <stdio.h>
#include <string.h>

#include "base/text_file.h"
#include "pool_trials.h"
#include "referee.h"

enum { MOST_SPEED = 12000, MOST_SPIN = 350000, MOST_TRIALS = 100000 };
enum { JAWS_A_QUARTER = 3, RIGHT_MIDDLE_POCKET = 4 };

static bool take_table(query_t *query, pool_table_kind_t *kind)
{
    static const char *const names[POOL_TABLE_KINDS] = {"9", "12", "12r"};
    const char *word = text_next_word(&query->words);
    for (int index = 0; word && index < POOL_TABLE_KINDS; index++) {
        if (strcmp(word, names[index]) == 0) {
            *kind = (pool_table_kind_t)index;
            return true;
        }
    }
    return refuse(query, "the table is 9, 12 or 12r");
}

// Adds a length to the answer, in parts of a millimetre.
static void append_length(query_t *query, fixed_t length, int parts)
{
    size_t used = strlen(query->answer);
    snprintf(query->answer + used, sizeof query->answer - used, used ? " %d" : "%d",
             (int)(((int64_t)length * parts + FIXED_ONE / 2) / FIXED_ONE));
}

static bool take_ball(query_t *query, pool_balls_t *balls, int ball)
{
    const pool_table_t *table = &balls->table;
    int margin = (table->ball_radius + FIXED_ONE - 1) / FIXED_ONE;
    int x = 0;
    int y = 0;
    if (!take_number(query, margin, 2 * table->half_width / FIXED_ONE - margin, &x) ||
        !take_number(query, margin, 2 * table->half_length / FIXED_ONE - margin, &y)) {
        return false;
    }
    pool_point_t at = {POOL_MM(x) - table->half_width, POOL_MM(y) - table->half_length};
    for (int other = 0; other < ball; other++) {
        if (pool_is_within(at, balls->ball[other].state.at, 2 * table->ball_radius)) {
            return refuse(query, "two balls overlap");
        }
    }
    pool_put(balls, ball, at);
    return true;
}

static bool take_motion(query_t *query, fixed_t radius, pool_point_t *velocity, fixed_t spin[3])
{
    int x = 0;
    int y = 0;
    if (!take_number(query, -MOST_SPEED, MOST_SPEED, &x) ||
        !take_number(query, -MOST_SPEED, MOST_SPEED, &y)) {
        return false;
    }
    if (x * x + y * y > MOST_SPEED * MOST_SPEED) {
        return refuse(query, "the speed is over 12000 mm/s");
    }
    *velocity = (pool_point_t){POOL_MM(x), POOL_MM(y)};
    for (int axis = 0; axis < 3; axis++) {
        int milliradians = 0;
        if (!take_number(query, -MOST_SPIN, MOST_SPIN, &milliradians)) {
            return false;
        }
        spin[axis] = (fixed_t)((int64_t)milliradians * radius / 1000);
    }
    return true;
}

static bool has_words(const query_t *query)
{
    return query->words[strspn(query->words, " \t")] != '\0';
}

// pool-shot TABLE VX VY WX WY WZ X0 Y0 [X1 Y1]... => X0 Y0 [X1 Y1]...
static bool answer_shot(query_t *query)
{
    pool_table_kind_t kind = POOL_NINE_FOOT;
    if (!take_table(query, &kind)) {
        return false;
    }
    pool_balls_t balls;
    pool_point_t velocity = {0, 0};
    fixed_t spin[3] = {0};
    pool_clear(&balls, kind);
    if (!take_motion(query, balls.table.ball_radius, &velocity, spin)) {
        return false;
    }
    int count = 0;
    for (; count == 0 || (count < POOL_BALLS && has_words(query)); count++) {
        if (!take_ball(query, &balls, count)) {
            return false;
        }
    }
    pool_launch(&balls, 0, velocity, spin);
    while (pool_tick(&balls)) {
    }
    for (int ball = 0; ball < count; ball++) {
        append_length(query, balls.ball[ball].state.at.x + balls.table.half_width, 1);
        append_length(query, balls.ball[ball].state.at.y + balls.table.half_length, 1);
    }
    return true;
}

// pool-table TABLE => the measurements of the right foot quarter
static bool answer_table(query_t *query)
{
    pool_table_kind_t kind = POOL_NINE_FOOT;
    if (!take_table(query, &kind)) {
        return false;
    }
    pool_table_t table;
    pool_table_build(&table, kind);
    const fixed_t sizes[] = {table.half_width, table.half_length, table.ball_radius,
                             table.nose_height};
    for (int index = 0; index < COUNT_OF(sizes); index++) {
        append_length(query, sizes[index], 100);
    }
    for (int number = POOL_JAWS - JAWS_A_QUARTER; number < POOL_JAWS; number++) {
        const pool_jaw_t *jaw = &table.jaws[number];
        const fixed_t lengths[] = {jaw->knuckle.x,     jaw->knuckle.y,     jaw->radius,
                                   jaw->facing_from.x, jaw->facing_from.y, jaw->facing_to.x,
                                   jaw->facing_to.y};
        for (int index = 0; index < COUNT_OF(lengths); index++) {
            append_length(query, lengths[index], 100);
        }
    }
    for (int pocket = RIGHT_MIDDLE_POCKET; pocket < POOL_POCKETS; pocket++) {
        append_length(query, table.pockets[pocket].hole.x, 100);
        append_length(query, table.pockets[pocket].hole.y, 100);
        append_length(query, table.pockets[pocket].radius, 100);
    }
    return true;
}

static bool take_trials(query_t *query, pool_table_kind_t *kind, int *count, random_t *random)
{
    int seed = 0;
    bool is_taken = take_table(query, kind) && take_number(query, 1, MOST_TRIALS, count) &&
                    take_number(query, 0, INT32_MAX, &seed);
    *random = random_stream((uint64_t)seed, "pool trials");
    return is_taken;
}

// pool-breaks TABLE COUNT SEED => named counts
static bool answer_breaks(query_t *query)
{
    pool_table_kind_t kind = POOL_NINE_FOOT;
    int count = 0;
    random_t random;
    if (!take_trials(query, &kind, &count, &random)) {
        return false;
    }
    break_tally_t tally = {0};
    for (int index = 0; index < count; index++) {
        trial_break(kind, &random, &tally);
    }
    return reply(query,
                 "escapes %d overlaps %d endless %d energy_rises %d unmirrored %d mispredicted %d "
                 "longest_ms %d potted %d jumped %d",
                 tally.escapes, tally.overlaps, tally.endless, tally.energy_rises, tally.unmirrored,
                 tally.mispredicted, tally.longest_ms, tally.potted, tally.jumped);
}

// pool-duel TABLE COUNT SEED GRADE GRADE => named counts
static bool answer_duel(query_t *query)
{
    pool_table_kind_t kind = POOL_NINE_FOOT;
    int count = 0;
    int first = 0;
    int second = 0;
    random_t random;
    if (!take_trials(query, &kind, &count, &random) ||
        !take_number(query, 0, GRADE_COUNT - 1, &first) ||
        !take_number(query, 0, GRADE_COUNT - 1, &second)) {
        return false;
    }
    const grade_t grades[2] = {(grade_t)first, (grade_t)second};
    duel_tally_t tally = {0};
    for (int index = 0; index < count; index++) {
        trial_duel(kind, grades, &random, &tally);
    }
    return reply(query,
                 "wins %d %d unfinished %d refused %d shots %d most_shots %d pots %d fouls %d "
                 "safeties %d mean_thought_ms %d longest_thought_ms %d",
                 tally.wins[0], tally.wins[1], tally.unfinished, tally.refused, tally.shots,
                 tally.most_shots, tally.pots, tally.fouls, tally.safeties,
                 tally.thinking_ticks / max_int(tally.decisions, 1) * TICK_MS,
                 tally.longest_thought * TICK_MS);
}

const query_kind_t pool_queries[] = {
    {"pool-shot", answer_shot},
    {"pool-table", answer_table},
    {"pool-breaks", answer_breaks},
    {"pool-duel", answer_duel},
    {NULL, NULL},
};
