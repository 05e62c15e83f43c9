// The search: aim each opening with each stroke, try some safeties, rehearse the best, choose.
#include "bots/pool_bot.h"

#include <stdlib.h>

#include "physics/pool_math.h"

enum { WORK_A_TICK = 2000, WORK_OF_EVENT = 3, WORK_OF_TRIAL = 10 };
enum { HURRY_TICKS = 1200 / TICK_MS, LAST_TICK = 2000 / TICK_MS };
enum { MOST_CORRECTIONS = 5, CLOSE_ENOUGH = POOL_MM(1) };
enum { FIRST_CORRECTION = 1 << 19, LARGEST_CORRECTION = 1 << 26 }; // 0.04 and 5.6 degrees.
enum { SOFTEST_SAFETY = 350, SAFETY_SPREAD = 1800, SNOOKER_TRIES = 400 };
enum { SAFETY_FINALISTS = 3, FOUL_VALUE = -700, GOOD_CHANCE = 700 };
enum { BREAK_PERCENT = 88 };

typedef struct {
    int speed_percent, height, side;
} stroke_t;

// The plainest first: weaker players know only those.
static const stroke_t STROKES[] = {{105, 200, 0},   {170, 0, 0},     {220, -380, 0},
                                   {190, 380, 0},   {300, -180, 0},  {300, 150, 0},
                                   {170, 150, 320}, {170, 150, -320}};

static void decide(pool_bot_t *bot, pool_move_t move)
{
    bot->moves[bot->move_count++] = move;
    bot->task = POOL_BOT_DECIDED;
}

static void decide_shot(pool_bot_t *bot, const pool_match_t *match, pool_plan_t plan)
{
    bot->trial = *match;
    if (match->rules.hand != POOL_NOT_IN_HAND && plan.shot.ball == POOL_CUE_BALL) {
        decide(bot, (pool_move_t){.kind = POOL_MOVE_PLACE, .at = plan.from});
        pool_match_play(&bot->trial, &bot->moves[0]);
    }
    if (plan.is_safety && pool_match_needs_call(match)) {
        plan.call = pool_match_obvious_call(&bot->trial, plan.shot);
    }
    bot->intended = plan.shot;
    bot->is_safety = plan.is_safety;
    pool_shot_t shot =
        pool_style_execute(&bot->style, &match->balls.table, plan.shot, &bot->random);
    decide(bot, (pool_move_t){.kind = POOL_MOVE_SHOOT, .shot = shot, .call = plan.call});
}

static void decide_break(pool_bot_t *bot, const pool_match_t *match)
{
    const pool_table_t *table = &match->balls.table;
    fixed_t reach = table->half_width / 2;
    pool_point_t from = {random_between(&bot->random, -reach, reach), -table->spot};
    pool_shot_t shot = {.aim = pool_aim_at(from, (pool_point_t){0, table->spot}),
                        .speed = table->top_speed * BREAK_PERCENT / 100};
    decide_shot(bot, match, (pool_plan_t){.from = from, .shot = shot});
}

// One ball a call: takes the one whose going leaves the easiest shot.
static void weigh_penalty(pool_bot_t *bot, const pool_match_t *match)
{
    pool_move_t take = {.kind = POOL_MOVE_TAKE, .ball = bot->step++};
    bot->trial = *match;
    if (pool_match_play(&bot->trial, &take) == POOL_ALLOWED) {
        int chance = pool_style_prospect(&bot->style, &bot->trial, &bot->work);
        if (chance > bot->best_total) {
            bot->best_total = chance;
            bot->moves[0] = take;
        }
    }
    if (bot->step == POOL_BALLS) {
        decide(bot, bot->moves[0]);
    }
}

static void start_trial(pool_bot_t *bot, const pool_match_t *match, pool_shot_t shot)
{
    bot->work += WORK_OF_TRIAL;
    bot->trial = *match;
    pool_put(&bot->trial.balls, shot.ball, bot->plan.from);
    pool_match_play(&bot->trial,
                    &(pool_move_t){.kind = POOL_MOVE_SHOOT, .shot = shot, .call = bot->plan.call});
}

// Ranks the plan, by its value, among at most `room`.
static void keep_plan(pool_plans_t *plans, const pool_plan_t *plan, int room)
{
    if (plans->count == room && plans->best[room - 1].value >= plan->value) {
        return;
    }
    int index = min_int(plans->count, room - 1);
    plans->count = index + 1;
    for (; index > 0 && plans->best[index - 1].value < plan->value; index--) {
        plans->best[index] = plans->best[index - 1];
    }
    plans->best[index] = *plan;
}

static void start_rehearsal(pool_bot_t *bot, const pool_match_t *match)
{
    int finalist = bot->step / bot->style.rehearsals;
    if (finalist == bot->pots.count + bot->safeties.count) {
        decide_shot(bot, match, bot->choice);
        return;
    }
    bot->plan = finalist < bot->pots.count ? bot->pots.best[finalist]
                                           : bot->safeties.best[finalist - bot->pots.count];
    start_trial(bot, match,
                pool_style_execute(&bot->style, &match->balls.table, bot->plan.shot, &bot->random));
}

static void finish_rehearsal(pool_bot_t *bot, const pool_match_t *match)
{
    bot->total += pool_style_value(&bot->style, &bot->trial, &bot->work);
    if (++bot->step % bot->style.rehearsals == 0) {
        if (bot->total > bot->best_total) {
            bot->best_total = bot->total;
            bot->choice = bot->plan;
        }
        bot->total = 0;
    }
    start_rehearsal(bot, match);
}

static int random_ball(pool_bot_t *bot, unsigned set)
{
    int ball = 0;
    for (int skipped = random_below(&bot->random, count_bits(set));; ball++) {
        if (pool_set_has(set, ball) && skipped-- == 0) {
            return ball;
        }
    }
}

// Some part of a legal ball at some speed; or, for one who is snookered, any way off the cushions.
static pool_plan_t invent_safety(pool_bot_t *bot, const pool_match_t *match, bool is_snookered)
{
    const pool_balls_t *balls = &match->balls;
    int struck = random_ball(bot, pool_rules_strikable(&match->rules));
    int object = random_ball(bot, pool_rules_targets(&match->rules) & ~(1U << struck));
    pool_point_t from = balls->ball[struck].state.at;
    pool_point_t to = balls->ball[object].state.at;
    fixed_t reach = balls->table.ball_radius * 3 / 2;
    to.x += random_between(&bot->random, -reach, reach);
    to.y += random_between(&bot->random, -reach, reach);
    pool_shot_t shot = {.ball = struck, .aim = pool_aim_at(from, to)};
    shot.speed = SOFTEST_SAFETY + pool_distance(from, to) / FIXED_ONE / 3 +
                 random_below(&bot->random, SAFETY_SPREAD);
    if (is_snookered && bot->step % 3 != 0) {
        shot.aim = (pool_aim_t)random_next(&bot->random);
        shot.speed += SAFETY_SPREAD / 2;
    }
    return (pool_plan_t){.from = from, .shot = shot, .call = {object, 0}, .is_safety = true};
}

static void start_safety(pool_bot_t *bot, const pool_match_t *match)
{
    bool has_legal = bot->pots.count > 0 ||
                     (bot->safeties.count > 0 && bot->safeties.best[0].value > FOUL_VALUE);
    bool has_enough = bot->step >= (has_legal ? bot->style.safeties : SNOOKER_TRIES);
    if (bot->step > 0 && (has_enough || bot->ticks > HURRY_TICKS)) {
        bot->task = POOL_BOT_REHEARSING;
        bot->step = 0;
        bot->choice = bot->pots.count > 0 ? bot->pots.best[0] : bot->safeties.best[0];
        start_rehearsal(bot, match);
        return;
    }
    bot->plan = invent_safety(bot, match, bot->step >= bot->style.safeties);
    bot->step++;
    start_trial(bot, match, bot->plan.shot);
}

static const pool_opening_t *current_opening(const pool_bot_t *bot)
{
    return &bot->openings.best[bot->step / bot->style.strokes];
}

static void start_opening(pool_bot_t *bot, const pool_match_t *match)
{
    // Those who have found no pot among their usual few openings look at the rest.
    int wanted = bot->pots.count > 0 ? bot->style.openings : POOL_MOST_OPENINGS;
    if (bot->step / bot->style.strokes >= min_int(wanted, bot->openings.count) ||
        bot->ticks > HURRY_TICKS) {
        bot->task = POOL_BOT_DEFENDING;
        bot->step = 0;
        start_safety(bot, match);
        return;
    }
    const pool_opening_t *opening = current_opening(bot);
    stroke_t stroke = STROKES[bot->step % bot->style.strokes];
    int speed =
        min_int(opening->speed * stroke.speed_percent / 100, match->balls.table.top_speed * 2 / 3);
    bot->plan = (pool_plan_t){.from = opening->from,
                              .shot = {opening->struck, pool_aim_at(opening->from, opening->ghost),
                                       speed, stroke.side, stroke.height},
                              .call = {opening->object, opening->pocket}};
    bot->task = POOL_BOT_AIMING;
    bot->corrections = 0;
    start_trial(bot, match, bot->plan.shot);
}

static void next_opening(pool_bot_t *bot, const pool_match_t *match)
{
    bot->step++;
    start_opening(bot, match);
}

// A step of the secant method on how far the runner passed from the pocket.
static void correct_aim(pool_bot_t *bot, const pool_match_t *match, int64_t miss)
{
    int64_t change = FIRST_CORRECTION;
    if (bot->corrections++ > 0 && miss != bot->last_miss) {
        int64_t last_change = (int32_t)(bot->plan.shot.aim - bot->last_aim);
        change = last_change * miss / (bot->last_miss - miss);
    }
    if (llabs(change) > LARGEST_CORRECTION) {
        next_opening(bot, match);
        return;
    }
    bot->last_aim = bot->plan.shot.aim;
    bot->last_miss = miss;
    bot->plan.shot.aim += (pool_aim_t)change;
    start_trial(bot, match, bot->plan.shot);
}

// Watches the ball that is to drop as far as the first thing that it meets.
static void watch_aim(pool_bot_t *bot, const pool_match_t *match, bool had_contact)
{
    const pool_opening_t *opening = current_opening(bot);
    const pool_balls_t *balls = &bot->trial.balls;
    const pool_event_t *event = &balls->events[0];
    int runner = opening->is_in_off ? opening->struck : opening->object;
    bool has_event = balls->event_count > 0;
    if (!bot->trial.is_moving ||
        (!had_contact && has_event && balls->record.first_hit != opening->object)) {
        next_opening(bot, match);
        return;
    }
    if (!had_contact || !has_event ||
        (event->ball != runner && (event->kind != POOL_HIT_BALL || event->other != runner))) {
        return;
    }
    pool_point_t start = opening->is_in_off ? opening->ghost : match->balls.ball[runner].state.at;
    pool_point_t target = pool_pocket_target(&balls->table.pockets[opening->pocket], start);
    int64_t miss = pool_across(pool_between(start, target),
                               pool_unit(pool_between(start, balls->ball[runner].state.at)));
    if (llabs(miss) < CLOSE_ENOUGH || bot->corrections == MOST_CORRECTIONS) {
        bot->task = POOL_BOT_POTTING;
        start_trial(bot, match, bot->plan.shot);
    } else {
        correct_aim(bot, match, miss);
    }
}

static void finish_pot(pool_bot_t *bot, const pool_match_t *match)
{
    int value = pool_style_value(&bot->style, &bot->trial, &bot->work);
    if (value > 0) {
        int chance = pool_style_chance(&bot->style, current_opening(bot), bot->plan.shot.speed);
        bot->plan.value = value * chance / 1000;
        keep_plan(&bot->pots, &bot->plan, bot->style.finalists);
    }
    next_opening(bot, match);
}

static void finish_safety(pool_bot_t *bot, const pool_match_t *match)
{
    // A fluke in one trial says nothing of the shot.
    bot->plan.value = min_int(pool_style_value(&bot->style, &bot->trial, &bot->work), 0);
    keep_plan(&bot->safeties, &bot->plan, SAFETY_FINALISTS);
    start_safety(bot, match);
}

static void look(pool_bot_t *bot, const pool_match_t *match)
{
    if (match->rules.phase == POOL_TO_TAKE_PENALTY) {
        weigh_penalty(bot, match);
    } else if (match->rules.phase != POOL_TO_SHOOT) {
        bool is_good = pool_style_prospect(&bot->style, match, &bot->work) > GOOD_CHANCE;
        decide(bot, (pool_move_t){.kind = is_good ? POOL_MOVE_ACCEPT : POOL_MOVE_RERACK});
    } else if (match->rules.is_break) {
        decide_break(bot, match);
    } else {
        pool_survey(match, &bot->openings);
        bot->work += bot->openings.work;
        start_opening(bot, match);
    }
}

static void follow_trial(pool_bot_t *bot, const pool_match_t *match)
{
    bool had_contact = bot->trial.balls.record.first_hit != POOL_NO_BALL;
    bot->trial.balls.work = WORK_OF_EVENT;
    pool_match_next(&bot->trial);
    bot->work += bot->trial.balls.work;
    if (bot->task == POOL_BOT_AIMING) {
        watch_aim(bot, match, had_contact);
    } else if (bot->trial.is_moving) {
        return;
    } else if (bot->task == POOL_BOT_POTTING) {
        finish_pot(bot, match);
    } else if (bot->task == POOL_BOT_DEFENDING) {
        finish_safety(bot, match);
    } else {
        finish_rehearsal(bot, match);
    }
}

void pool_bot_start(pool_bot_t *bot, const pool_match_t *match, grade_t grade, random_t *random)
{
    *bot = (pool_bot_t){.style = pool_style(grade, match->rules.game),
                        .random = {random_next(random)},
                        .best_total = INT32_MIN};
}

bool pool_bot_think(pool_bot_t *bot, const pool_match_t *match)
{
    if (bot->task == POOL_BOT_REHEARSING && bot->ticks >= LAST_TICK - 1) {
        decide_shot(bot, match, bot->choice);
    }
    bot->ticks++;
    for (bot->work = 0; bot->task != POOL_BOT_DECIDED && bot->work < WORK_A_TICK;) {
        if (bot->task == POOL_BOT_LOOKING) {
            look(bot, match);
        } else {
            follow_trial(bot, match);
        }
    }
    return bot->task == POOL_BOT_DECIDED;
}
