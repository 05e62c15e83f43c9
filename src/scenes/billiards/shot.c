// The shot that a person is preparing, and what follows from it.
#include "scenes/billiards/billiards.h"

#include <stdlib.h>

enum { HIDDEN_HANDICAP = POOL_MM(5000) }; // Longer than any table.

// Speed goes as the square of the draw, which leaves most of the cue's travel to gentle shots.
void billiards_set_power(billiards_t *game, int power)
{
    game->power = clamp_int(power, 0, FULL_POWER);
    int64_t range = game->match.balls.table.top_speed - POOL_LEAST_SPEED;
    game->shot.speed =
        POOL_LEAST_SPEED + (int)(range * game->power * game->power / FULL_POWER / FULL_POWER);
    game->is_stale = true;
}

void billiards_set_aim(billiards_t *game, pool_aim_t aim)
{
    game->shot.aim = aim;
    game->is_stale = true;
}

void billiards_set_tip(billiards_t *game, int side, int height)
{
    pool_vector_t offset = {side, height};
    pool_point_t tip = {side, height};
    if (pool_square(offset) > (int64_t)POOL_TIP_REACH * POOL_TIP_REACH) {
        tip = pool_resize(offset, pool_length(offset) + 1, POOL_TIP_REACH);
    }
    game->shot.side = tip.x;
    game->shot.height = tip.y;
    game->is_stale = true;
}

static bool is_target(const billiards_t *game, int ball)
{
    return ball != game->shot.ball && pool_set_has(pool_rules_targets(&game->match.rules), ball);
}

static bool is_hidden(const billiards_t *game, int target)
{
    pool_point_t from = billiards_ball_at(game, game->shot.ball);
    pool_vector_t line = pool_between(from, billiards_ball_at(game, target));
    pool_point_t direction = pool_unit(line);
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        pool_vector_t offset = pool_between(from, billiards_ball_at(game, ball));
        int64_t along = pool_along(offset, direction);
        if (ball != target && pool_is_on_table(&game->match.balls, ball) && along > 0 &&
            along < pool_length(line) &&
            llabs(pool_across(offset, direction)) < 2LL * game->match.balls.table.ball_radius) {
            return true;
        }
    }
    return false;
}

void billiards_take_up(billiards_t *game, int ball)
{
    game->shot.ball = ball;
    pool_point_t from = billiards_ball_at(game, ball);
    fixed_t nearest = INT32_MAX;
    for (int other = 0; other < POOL_BALLS; other++) {
        fixed_t distance = pool_distance(from, billiards_ball_at(game, other)) +
                           is_hidden(game, other) * HIDDEN_HANDICAP;
        if (is_target(game, other) && distance < nearest) {
            nearest = distance;
            game->shot.aim = pool_aim_at(from, billiards_ball_at(game, other));
        }
    }
    game->prediction = (pool_prediction_t){.object = POOL_NO_BALL};
    game->is_stale = true;
}

void billiards_aim_at_next(billiards_t *game)
{
    pool_point_t from = billiards_ball_at(game, game->shot.ball);
    pool_aim_t least_turn = 0;
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        pool_aim_t turn = pool_aim_at(from, billiards_ball_at(game, ball)) - game->shot.aim;
        if (is_target(game, ball) && turn > 0 && (least_turn == 0 || turn < least_turn)) {
            least_turn = turn;
        }
    }
    billiards_set_aim(game, game->shot.aim + least_turn);
}

pool_guide_t billiards_guide(const billiards_t *game)
{
    bool is_staked = table_total_bet(&game->table) > 0;
    bool has_eye = talisman_worn(game->table.stage->profile) == TALISMAN_EYE;
    pool_guide_t longest = has_eye ? POOL_GUIDE_MEDIUM : POOL_GUIDE_SHORT;
    return is_staked && game->guide > longest ? longest : game->guide;
}

void billiards_refresh(billiards_t *game)
{
    if (!billiards_is_at(game, STEP_AIM) && !billiards_is_at(game, STEP_CALL)) {
        return;
    }
    game->is_stale = false;
    pool_predict(&game->match.balls, game->shot, billiards_guide(game), &game->prediction);
    if (!game->is_call_fixed && pool_match_needs_call(&game->match)) {
        game->call = pool_match_obvious_call(&game->match, game->shot);
    }
}

refusal_t billiards_refusal(pool_refusal_t refusal)
{
    static const char *const KEYS[POOL_REFUSALS] = {
        [POOL_REFUSED_MOVING] = "table.busy",
        [POOL_REFUSED_OVER] = "table.busy",
        [POOL_REFUSED_CHOOSE_FIRST] = "billiards.do.choose",
        [POOL_REFUSED_PENALTY_FIRST] = "billiards.do.penalty",
        [POOL_REFUSED_NOT_DUE] = "table.busy",
        [POOL_REFUSED_NOT_IN_HAND] = "billiards.no.not_in_hand",
        [POOL_REFUSED_OFF_CLOTH] = "billiards.no.off_cloth",
        [POOL_REFUSED_PAST_HEAD_LINE] = "billiards.no.past_head_line",
        [POOL_REFUSED_TOUCHES_BALL] = "billiards.no.touches_ball",
        [POOL_REFUSED_BALL_GONE] = "billiards.no.ball_there",
        [POOL_REFUSED_CUE_BALL_ONLY] = "billiards.no.cue_ball_only",
        [POOL_REFUSED_NOT_YOUR_BALL] = "billiards.no.not_your_ball",
        [POOL_REFUSED_EIGHT_TOO_SOON] = "billiards.no.eight_too_soon",
        [POOL_REFUSED_NO_POCKET] = "billiards.do.call",
        [POOL_REFUSED_SPEED] = "billiards.no.stroke",
        [POOL_REFUSED_TIP] = "billiards.no.stroke",
    };
    return KEYS[refusal];
}

refusal_t billiards_check_place(const billiards_t *game)
{
    pool_move_t move = {POOL_MOVE_PLACE, .at = game->in_hand};
    return billiards_refusal(pool_match_check(&game->match, &move));
}

refusal_t billiards_check_shot(const billiards_t *game, pool_call_t call)
{
    pool_move_t move = {POOL_MOVE_SHOOT, .shot = game->shot, .call = call};
    return billiards_refusal(pool_match_check(&game->match, &move));
}
