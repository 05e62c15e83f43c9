// Checks and makes moves, and carries the rules' verdicts out on the table.
#include "bots/pool_match.h"

#include <stdlib.h>

#include "physics/pool_looks.h"
#include "physics/pool_math.h"

enum { RESPOT_STEP = POOL_MM(0.25) };

static void rack(pool_match_t *match, pool_game_t game, int breaker)
{
    uint8_t order[POOL_OBJECT_BALLS];
    pool_rules_start(&match->rules, game, breaker);
    pool_rules_rack(game, &match->random, order);
    pool_rack(&match->balls, order, &match->random);
    match->verdict = (pool_verdict_t){.shooter = breaker};
}

void pool_match_start(pool_match_t *match, pool_table_kind_t table, random_t *random)
{
    *match = (pool_match_t){.random = {random_next(random)}};
    pool_clear(&match->balls, table);
    int breaker = random_below(&match->random, 2);
    rack(match, table == POOL_NINE_FOOT ? POOL_EIGHTBALL : POOL_PYRAMID, breaker);
}

static pool_refusal_t check_room(const pool_balls_t *balls, int ball, pool_point_t at)
{
    const pool_table_t *table = &balls->table;
    if (llabs(at.x) > table->half_width - table->ball_radius ||
        llabs(at.y) > table->half_length - table->ball_radius) {
        return POOL_REFUSED_OFF_CLOTH;
    }
    for (int other = 0; other < POOL_BALLS; other++) {
        if (other != ball && pool_is_on_table(balls, other) &&
            pool_is_within(at, balls->ball[other].state.at, 2 * table->ball_radius)) {
            return POOL_REFUSED_TOUCHES_BALL;
        }
    }
    return POOL_ALLOWED;
}

static pool_refusal_t check_place(const pool_match_t *match, pool_point_t at)
{
    if (match->rules.hand == POOL_NOT_IN_HAND) {
        return POOL_REFUSED_NOT_IN_HAND;
    }
    if (match->rules.hand == POOL_IN_HAND_BEHIND_LINE && at.y > -match->balls.table.spot) {
        return POOL_REFUSED_PAST_HEAD_LINE;
    }
    return check_room(&match->balls, POOL_CUE_BALL, at);
}

bool pool_match_needs_call(const pool_match_t *match)
{
    return match->rules.game == POOL_EIGHTBALL && !match->rules.is_break;
}

static pool_refusal_t check_call(const pool_rules_t *rules, pool_call_t call)
{
    if (!pool_set_has(rules->on_table, call.ball)) {
        return POOL_REFUSED_BALL_GONE;
    }
    if (!pool_set_has(pool_rules_targets(rules), call.ball)) {
        return call.ball == POOL_EIGHT ? POOL_REFUSED_EIGHT_TOO_SOON : POOL_REFUSED_NOT_YOUR_BALL;
    }
    return call.pocket >= 0 && call.pocket < POOL_POCKETS ? POOL_ALLOWED : POOL_REFUSED_NO_POCKET;
}

static pool_refusal_t check_shot(const pool_match_t *match, const pool_move_t *move)
{
    const pool_shot_t *shot = &move->shot;
    if (!pool_set_has(match->rules.on_table, shot->ball)) {
        return POOL_REFUSED_BALL_GONE;
    }
    if (!pool_set_has(pool_rules_strikable(&match->rules), shot->ball)) {
        return POOL_REFUSED_CUE_BALL_ONLY;
    }
    if (shot->speed < POOL_LEAST_SPEED || shot->speed > match->balls.table.top_speed) {
        return POOL_REFUSED_SPEED;
    }
    if (fixed_length(shot->side, shot->height) > POOL_TIP_REACH) {
        return POOL_REFUSED_TIP;
    }
    return pool_match_needs_call(match) ? check_call(&match->rules, move->call) : POOL_ALLOWED;
}

pool_refusal_t pool_match_check(const pool_match_t *match, const pool_move_t *move)
{
    pool_phase_t phase = match->rules.phase;
    if (match->is_moving) {
        return POOL_REFUSED_MOVING;
    }
    if (phase == POOL_OVER) {
        return POOL_REFUSED_OVER;
    }
    if (move->kind == POOL_MOVE_ACCEPT || move->kind == POOL_MOVE_RERACK) {
        return phase == POOL_TO_CHOOSE ? POOL_ALLOWED : POOL_REFUSED_NOT_DUE;
    }
    if (move->kind == POOL_MOVE_TAKE) {
        if (phase != POOL_TO_TAKE_PENALTY) {
            return POOL_REFUSED_NOT_DUE;
        }
        return pool_set_has(match->rules.on_table, move->ball) ? POOL_ALLOWED
                                                               : POOL_REFUSED_BALL_GONE;
    }
    if (phase != POOL_TO_SHOOT) {
        return phase == POOL_TO_CHOOSE ? POOL_REFUSED_CHOOSE_FIRST : POOL_REFUSED_PENALTY_FIRST;
    }
    return move->kind == POOL_MOVE_PLACE ? check_place(match, move->at) : check_shot(match, move);
}

pool_refusal_t pool_match_play(pool_match_t *match, const pool_move_t *move)
{
    pool_refusal_t refusal = pool_match_check(match, move);
    if (refusal != POOL_ALLOWED) {
        return refusal;
    }
    switch (move->kind) {
    case POOL_MOVE_PLACE:
        pool_put(&match->balls, POOL_CUE_BALL, move->at);
        break;
    case POOL_MOVE_SHOOT:
        match->call =
            pool_match_needs_call(match) ? move->call : (pool_call_t){POOL_NO_BALL, POOL_NO_POCKET};
        match->is_moving = true;
        match->shots++;
        pool_strike(&match->balls, move->shot);
        break;
    case POOL_MOVE_ACCEPT:
        match->rules.phase = POOL_TO_SHOOT;
        break;
    case POOL_MOVE_RERACK:
        rack(match, match->rules.game, match->rules.turn);
        break;
    case POOL_MOVE_TAKE:
        pool_take(&match->balls, move->ball);
        pool_rules_take_penalty(&match->rules, move->ball);
        break;
    }
    return POOL_ALLOWED;
}

// Puts the ball on the first free place from `at` in the direction of `step`, if there is one.
static bool put_along(pool_balls_t *balls, int ball, pool_point_t at, pool_point_t step)
{
    pool_refusal_t refusal = check_room(balls, ball, at);
    for (; refusal == POOL_REFUSED_TOUCHES_BALL; refusal = check_room(balls, ball, at)) {
        at = (pool_point_t){at.x + step.x, at.y + step.y};
    }
    if (refusal == POOL_ALLOWED) {
        pool_put(balls, ball, at);
    }
    return refusal == POOL_ALLOWED;
}

// Fifteen balls cannot fill the long axis, so one way or the other has room.
static void respot(pool_balls_t *balls, int ball)
{
    pool_point_t spot = {0, balls->table.spot};
    if (!put_along(balls, ball, spot, (pool_point_t){0, RESPOT_STEP})) {
        put_along(balls, ball, spot, (pool_point_t){0, -RESPOT_STEP});
    }
}

// Nor can they fill all these rows behind the head line.
static void put_in_hand(pool_balls_t *balls)
{
    pool_point_t at = {0, -balls->table.spot};
    do {
        at.y -= 2 * balls->table.ball_radius;
    } while (!put_along(balls, POOL_CUE_BALL, at, (pool_point_t){balls->table.ball_radius, 0}));
}

static pool_facts_t gather_facts(const pool_match_t *match)
{
    const pool_record_t *record = &match->balls.record;
    pool_call_t call = match->call;
    pool_facts_t facts = {.struck = record->struck,
                          .first_hit = record->first_hit,
                          .called = call.ball,
                          .is_call_made = pool_set_has(record->potted, call.ball) &&
                                          match->balls.ball[call.ball].pocket == call.pocket,
                          .potted = record->potted,
                          .jumped = record->jumped,
                          .crossed = record->crossed};
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        int cushions = count_bits(record->cushions[ball]);
        facts.cushioned |= (uint16_t)((cushions >= 1) << ball);
        facts.twice_cushioned |= (uint16_t)((cushions >= 2) << ball);
    }
    return facts;
}

static bool judge_if_stopped(pool_match_t *match, bool is_moving)
{
    if (is_moving || !match->is_moving) {
        return false;
    }
    pool_facts_t facts = gather_facts(match);
    bool is_cue_ball_gone = !pool_is_on_table(&match->balls, POOL_CUE_BALL);
    match->is_moving = false;
    match->verdict = pool_rules_judge(&match->rules, &facts);
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        if (pool_set_has(match->verdict.respotted, ball)) {
            respot(&match->balls, ball);
        }
    }
    pool_point_t cue_ball = match->balls.ball[POOL_CUE_BALL].state.at;
    if (match->rules.hand != POOL_NOT_IN_HAND &&
        (is_cue_ball_gone || check_place(match, cue_ball) != POOL_ALLOWED)) {
        put_in_hand(&match->balls);
    }
    return true;
}

bool pool_match_tick(pool_match_t *match)
{
    bool is_rolling = pool_tick(&match->balls);
    // Judged at once, a ball that is to come back would do so without being seen to go.
    match->falling_ms = max_int(match->falling_ms - TICK_MS, 0);
    for (int index = 0; index < match->balls.event_count; index++) {
        pool_event_kind_t kind = match->balls.events[index].kind;
        if (kind == POOL_DROPPED || kind == POOL_FLEW_OFF) {
            match->falling_ms =
                max_int(match->falling_ms, kind == POOL_DROPPED ? POOL_DROP_MS : POOL_FLIGHT_MS);
        }
    }
    return judge_if_stopped(match, is_rolling || match->falling_ms > 0);
}

bool pool_match_next(pool_match_t *match)
{
    return judge_if_stopped(match, pool_next(&match->balls));
}

// The cosine of the angle between a direction and the way from one point to another.
static int64_t alignment(pool_point_t from, pool_point_t to, pool_point_t direction)
{
    return pool_along(pool_widen(pool_unit(pool_between(from, to))), direction);
}

static int pocket_ahead(const pool_table_t *table, pool_point_t from, pool_point_t direction)
{
    int best = 0;
    int64_t best_alignment = INT64_MIN;
    for (int pocket = 0; pocket < POOL_POCKETS; pocket++) {
        int64_t aligned =
            alignment(from, pool_pocket_target(&table->pockets[pocket], from), direction);
        if (aligned > best_alignment) {
            best_alignment = aligned;
            best = pocket;
        }
    }
    return best;
}

static int target_ahead(const pool_match_t *match, pool_shot_t shot)
{
    pool_point_t from = match->balls.ball[shot.ball].state.at;
    int best = POOL_EIGHT;
    int64_t best_alignment = INT64_MIN;
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        int64_t aligned =
            alignment(from, match->balls.ball[ball].state.at, pool_direction(shot.aim));
        if (pool_set_has(pool_rules_targets(&match->rules), ball) && aligned > best_alignment) {
            best_alignment = aligned;
            best = ball;
        }
    }
    return best;
}

// Follows the first ball hit to its first cushion or pocket. If it drives another of the player's
// balls on the way, nearly full, the shot is a combination and that ball is followed instead.
static bool follow_pot(const pool_match_t *match, pool_shot_t shot, pool_call_t *call)
{
    pool_balls_t copy = match->balls;
    pool_strike(&copy, shot);
    int followed = shot.ball;
    for (bool is_moving = true; is_moving;) {
        is_moving = pool_next(&copy);
        const pool_event_t *event = &copy.events[0];
        bool is_pair = copy.event_count > 0 && event->kind == POOL_HIT_BALL;
        if (copy.event_count == 0 ||
            (event->ball != followed && !(is_pair && event->other == followed))) {
            continue;
        }
        if (is_pair) {
            int next = event->ball == followed ? event->other : event->ball;
            pool_state_t driven = pool_state(&copy, next);
            bool is_glancing = pool_square(pool_widen(driven.velocity)) <
                               pool_square(pool_widen(pool_state(&copy, followed).velocity));
            if (!pool_set_has(pool_rules_targets(&match->rules), next) ||
                (followed != shot.ball && is_glancing)) {
                break;
            }
            followed = next;
            *call = (pool_call_t){
                next, pocket_ahead(&copy.table, driven.at, pool_unit(pool_widen(driven.velocity)))};
        } else if (followed != shot.ball) {
            call->pocket = event->kind == POOL_DROPPED ? event->other : call->pocket;
            break;
        }
    }
    return followed != shot.ball;
}

pool_call_t pool_match_obvious_call(const pool_match_t *match, pool_shot_t shot)
{
    pool_call_t call = {target_ahead(match, shot), 0};
    if (match->is_moving || !pool_is_on_table(&match->balls, shot.ball) ||
        !follow_pot(match, shot, &call)) {
        call.pocket = pocket_ahead(&match->balls.table, match->balls.ball[call.ball].state.at,
                                   pool_direction(shot.aim));
    }
    return call;
}
