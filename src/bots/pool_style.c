// The grades' figures, the error of a stroke and the worth of a position.
#include "bots/pool_style.h"

enum { WIN = 2000, POT = 600, NEXT_POT = 600, EIGHTBALL_FOUL = 900, PYRAMID_FOUL = 800 };
// With any ball to strike there is nearly always a short pot, and so steady a hand would run out.
enum { PYRAMID_AIM_PERCENT = 170 };
enum { AIM_A_MILLIRADIAN = 683565 };
enum { WILD_SPEED = 6000 }; // A stroke this hard doubles the error of aim.

static const pool_style_t STYLES[GRADE_COUNT] = {
    [GRADE_WEAK] = {5200, 110, 45, 3, 3, 24, 3, 5, 40},
    [GRADE_MIDDLING] = {2400, 70, 25, 5, 6, 40, 5, 10, 80},
    [GRADE_STRONG] = {1000, 35, 12, 8, 8, 70, 8, 14, 100},
};

pool_style_t pool_style(grade_t grade, pool_game_t game)
{
    pool_style_t style = STYLES[grade];
    if (game == POOL_PYRAMID) {
        style.aim_error = style.aim_error * PYRAMID_AIM_PERCENT / 100;
    }
    return style;
}

static int aim_error_at(const pool_style_t *style, int speed)
{
    return style->aim_error + style->aim_error * speed / WILD_SPEED;
}

pool_shot_t pool_style_execute(const pool_style_t *style, const pool_table_t *table,
                               pool_shot_t shot, random_t *random)
{
    int aim_error = aim_error_at(style, shot.speed);
    shot.aim += (pool_aim_t)((int64_t)random_bell(random, aim_error) * AIM_A_MILLIRADIAN / 1000);
    shot.speed += shot.speed * random_bell(random, style->speed_error) / 1000;
    shot.speed = clamp_int(shot.speed, POOL_LEAST_SPEED, table->top_speed);
    shot.side += random_bell(random, style->tip_error);
    shot.height += random_bell(random, style->tip_error);
    int offset = fixed_length(shot.side, shot.height);
    if (offset > POOL_TIP_REACH) {
        shot.side = shot.side * POOL_TIP_REACH / (offset + 1);
        shot.height = shot.height * POOL_TIP_REACH / (offset + 1);
    }
    return shot;
}

// Near the bell's own area, but never so flat that an easier shot stops being better.
int pool_style_chance(const pool_style_t *style, const pool_opening_t *opening, int speed)
{
    int spread = fixed_length(opening->tolerance, aim_error_at(style, speed) * 3 / 2);
    return (int)((int64_t)opening->tolerance * 1000 / spread);
}

int pool_style_prospect(const pool_style_t *style, const pool_match_t *match, int *work)
{
    pool_openings_t openings;
    pool_glance(match, &openings);
    *work += openings.work;
    return openings.count ? pool_style_chance(style, openings.best, openings.best->speed) : 0;
}

int pool_style_value(const pool_style_t *style, const pool_match_t *match, int *work)
{
    const pool_verdict_t *verdict = &match->verdict;
    bool is_pyramid = match->rules.game == POOL_PYRAMID;
    if (match->rules.phase == POOL_OVER) {
        return match->rules.winner == verdict->shooter ? WIN : -WIN;
    }
    if (verdict->foul != POOL_NO_FOUL) {
        return is_pyramid ? -PYRAMID_FOUL - NEXT_POT / 2 : -EIGHTBALL_FOUL;
    }
    int next = pool_style_prospect(style, match, work) * NEXT_POT / 1000 * style->foresight / 100;
    if (!verdict->keeps_turn) {
        return -next;
    }
    return POT * (is_pyramid ? count_bits(verdict->down) : 1) + next;
}
