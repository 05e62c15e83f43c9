// The course of a rack: whose turn it is, the stroke, the roll and the verdict.
#include "scenes/billiards/billiards.h"
#include "scenes/billiards/pool_sounds.h"

enum { RACK_MS = 700, BACKSWING_MS = 300, VERDICT_MS = 380, FOUL_VERDICT_MS = 1100 };
enum { BREAK_POWER = FULL_POWER, USUAL_POWER = 450 };

void billiards_set_up(billiards_t *game, random_t *random)
{
    pool_table_kind_t kind = !billiards_is_pyramid(game) ? POOL_NINE_FOOT
                             : game->is_regulation       ? POOL_PYRAMID_REGULATION
                                                         : POOL_PYRAMID_AMATEUR;
    pool_match_start(&game->match, kind, random);
    pool_looks_start(&game->looks, &game->match.balls, game->table.stage->cosmetics);
    table_clear_result(&game->table);
    game->has_verdict = false;
    game->shot = (pool_shot_t){.ball = POOL_CUE_BALL};
    game->grip.kind = GRIP_NONE;
}

int64_t billiards_begin(void *state, stage_t *stage)
{
    billiards_t *game = state;
    billiards_set_up(game, stage->outcomes);
    if (game->company == ALONE) {
        game->match.rules.turn = PLAYER;
    }
    game->thoughts = random_stream(random_next(stage->outcomes), "billiards");
    billiards_rival_stands_back(game);
    mixer_play(stage->mixer, "pool_rack");
    return 0;
}

static void start_thinking(billiards_t *game)
{
    bool is_guest = billiards_is_guest(game, game->match.rules.turn);
    pool_bot_start(&game->bot, &game->match, is_guest ? game->grade : GRADE_MIDDLING,
                   &game->thoughts);
    game->has_decided = false;
}

// The ball last struck, or else any.
static int ball_to_offer(const billiards_t *game, unsigned choice)
{
    int ball = game->shot.ball;
    while (!pool_set_has(choice, ball) && choice) {
        ball = (ball + 1) % POOL_BALLS;
    }
    return ball;
}

static step_t first_step_of_person(const pool_rules_t *rules)
{
    if (rules->phase != POOL_TO_SHOOT) {
        return rules->phase == POOL_TO_CHOOSE ? STEP_CHOOSE : STEP_PENALTY;
    }
    if (rules->is_break) {
        return STEP_AIM;
    }
    return rules->hand != POOL_NOT_IN_HAND ? STEP_PLACE
           : rules->game == POOL_PYRAMID   ? STEP_PICK
                                           : STEP_AIM;
}

static void finish_rack(billiards_t *game)
{
    table_t *table = &game->table;
    bool has_won = game->match.rules.winner == PLAYER;
    billiards_rival_reacts(game, has_won ? REMARK_LOSE : REMARK_WIN);
    table_settle_bet(table, 0, has_won ? WIN_PAYS * table_bet(table, 0) : 0);
    table_finish(table, billiards_ending(game).text);
}

static void begin_turn(billiards_t *game)
{
    pool_rules_t *rules = &game->match.rules;
    if (rules->phase == POOL_OVER) {
        finish_rack(game);
        return;
    }
    step_t step = first_step_of_person(rules);
    if (game->company == ALONE && !rules->is_break && rules->phase == POOL_TO_SHOOT &&
        pool_set_has(rules->on_table, POOL_CUE_BALL)) {
        rules->hand = POOL_IN_HAND_ANYWHERE; // To set up whatever is being practised.
    }
    start_thinking(game);
    game->is_call_fixed = game->is_safety = false;
    game->picked = ball_to_offer(game, rules->on_table);
    game->in_hand = billiards_ball_at(game, POOL_CUE_BALL);
    if (billiards_is_guest(game, rules->turn)) {
        game->pause_ms = opponents_think(&game->opponents, RIVAL_CHAIR, rules->is_break);
        table_go(&game->table, STEP_THINK);
        return;
    }
    billiards_take_up(game, billiards_is_pyramid(game) ? game->picked : POOL_CUE_BALL);
    billiards_set_tip(game, 0, 0);
    billiards_set_power(game, rules->is_break ? BREAK_POWER : USUAL_POWER);
    billiards_rival_stands_back(game);
    mixer_play(game->table.stage->mixer, "pool_chalk");
    table_await(&game->table, step);
}

static void show_move(billiards_t *game, pool_move_kind_t kind)
{
    static const char *const SOUNDS[] = {[POOL_MOVE_PLACE] = "pool_place",
                                         [POOL_MOVE_ACCEPT] = "pool_chalk",
                                         [POOL_MOVE_RERACK] = "pool_rack",
                                         [POOL_MOVE_TAKE] = "pool_shelf"};
    stage_t *stage = game->table.stage;
    mixer_play(stage->mixer, SOUNDS[kind]);
    if (kind == POOL_MOVE_RERACK) {
        pool_looks_start(&game->looks, &game->match.balls, stage->cosmetics);
        game->shot.aim = 0;
    }
    game->has_verdict &= kind == POOL_MOVE_PLACE;
}

// The rack may be decided some moments before the result is shown.
static void secure_win(billiards_t *game)
{
    const pool_rules_t *rules = &game->match.rules;
    if (rules->phase == POOL_OVER && rules->winner == PLAYER && !game->table.is_practice) {
        table_set_leaving(&game->table, WIN_PAYS * table_bet(&game->table, 0));
    }
}

refusal_t billiards_play(billiards_t *game, pool_move_t move)
{
    refusal_t refusal = billiards_refusal(pool_match_play(&game->match, &move));
    if (refusal) {
        return refusal;
    }
    show_move(game, move.kind);
    secure_win(game);
    if (move.kind == POOL_MOVE_PLACE) {
        start_thinking(game);
        billiards_take_up(game, POOL_CUE_BALL);
        table_await(&game->table, STEP_AIM);
    } else {
        table_go(&game->table, STEP_VERDICT);
    }
    return NULL;
}

refusal_t billiards_strike(billiards_t *game, bool is_drawn_back)
{
    billiards_refresh(game);
    refusal_t refusal = billiards_check_shot(game, game->call);
    if (!refusal) {
        game->backswing_ms = is_drawn_back ? 0 : BACKSWING_MS;
        table_go(&game->table, STEP_STROKE);
    }
    return refusal;
}

void billiards_follow_bot(billiards_t *game)
{
    pool_move_t last = game->bot.moves[game->bot.move_count - 1];
    if (last.kind != POOL_MOVE_SHOOT) {
        billiards_play(game, last);
        return;
    }
    if (game->bot.move_count > 1) {
        pool_match_play(&game->match, &game->bot.moves[0]);
        show_move(game, POOL_MOVE_PLACE);
    }
    int share = last.shot.speed * FULL_POWER / game->match.balls.table.top_speed;
    game->power = (int)integer_sqrt((uint64_t)share * FULL_POWER);
    game->shot = last.shot;
    game->call = last.call;
    game->is_call_fixed = true;
    game->is_safety = game->bot.is_safety && !game->match.rules.is_break;
    game->grip.kind = GRIP_NONE;
    if (billiards_is_guest(game, game->match.rules.turn)) {
        billiards_rival_steps_up(game);
    }
    table_go(&game->table, STEP_ADDRESS);
}

static void hit_ball(billiards_t *game)
{
    game->struck_from = billiards_ball_at(game, game->shot.ball);
    game->struck_elevation = billiards_cue(game).elevation;
    pool_move_t move = {POOL_MOVE_SHOOT, .shot = game->shot, .call = game->call};
    pool_match_play(&game->match, &move);
    pool_sound_strike(game->table.stage, &game->match.balls, game->shot);
    game->has_verdict = false;
    if (!billiards_is_guest(game, game->match.rules.turn)) {
        billiards_rival_stands_back(game);
    }
    table_go(&game->table, STEP_ROLL);
}

static void judge(billiards_t *game)
{
    const pool_verdict_t *verdict = &game->match.verdict;
    game->has_verdict = true;
    secure_win(game);
    if (verdict->down) {
        mixer_play(game->table.stage->mixer, "pool_shelf");
    }
    bool is_guests = billiards_is_guest(game, verdict->shooter);
    if (game->match.rules.phase != POOL_OVER && verdict->keeps_turn) {
        billiards_rival_reacts(game, is_guests ? REMARK_ATTACK : REMARK_PRAISE);
    } else if (game->match.rules.phase != POOL_OVER && is_guests) {
        billiards_rival_reacts(game, REMARK_GIVE_WAY);
    }
    table_go(&game->table, STEP_VERDICT);
}

static int duration_of_step(const billiards_t *game)
{
    switch (game->table.step) {
    case STEP_RACK:
        return RACK_MS;
    case STEP_THINK:
        return game->pause_ms;
    case STEP_ADDRESS:
        return ADDRESS_MS;
    case STEP_STROKE:
        return game->backswing_ms + FORWARD_SWING_MS;
    default:
        return game->has_verdict && game->match.verdict.foul ? FOUL_VERDICT_MS : VERDICT_MS;
    }
}

void billiards_advance(void *state, stage_t *stage)
{
    billiards_t *game = state;
    table_t *table = &game->table;
    bool has_stopped = table->step == STEP_ROLL && pool_match_tick(&game->match);
    pool_looks_tick(&game->looks, &game->match.balls);
    if (table->step == STEP_ROLL) {
        pool_sounds_tick(stage, &game->match.balls, &game->looks);
        if (has_stopped) {
            pool_sounds_stop(stage);
            judge(game);
        }
        return;
    }
    if (!game->has_decided && (table->phase == TABLE_DECIDING || table->step == STEP_THINK)) {
        game->has_decided = pool_bot_think(&game->bot, &game->match);
    }
    if (table->phase == TABLE_DECIDING || table->step_ms < duration_of_step(game)) {
        return;
    }
    if (table->step == STEP_RACK || table->step == STEP_VERDICT) {
        begin_turn(game);
    } else if (table->step == STEP_ADDRESS) {
        game->backswing_ms = BACKSWING_MS;
        table_go(table, STEP_STROKE);
    } else if (table->step == STEP_STROKE) {
        hit_ball(game);
    } else if (game->has_decided) {
        billiards_follow_bot(game);
    }
}
