// The keys that are held: a tap makes one small step, and holding gathers speed.
#include "scenes/billiards/billiards.h"

enum { LEFT, RIGHT, UP, DOWN, TIP_LEFT, TIP_RIGHT, TIP_UP, TIP_DOWN, SHIFT, OTHER_SHIFT };
enum { REPEAT_DELAY_MS = 200, FULL_SPEED_MS = 1400 };
enum { FINE_DIVISOR = 10 };

static const scan_code_t KEYS[HELD_KEYS] = {KEY_LEFT,       KEY_RIGHT,      KEY_UP, KEY_DOWN,
                                            KEY_A,          KEY_D,          KEY_W,  KEY_S,
                                            KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT};

// How far a tap goes, and a tick of holding at first and at last.
typedef struct {
    int tap, slowest, fastest;
} rate_t;

static const rate_t AIM_RATE = {AIM_DEGREE / 4, AIM_DEGREE / 60, AIM_DEGREE / 3};
static const rate_t POWER_RATE = {20, 1, 4};
static const rate_t TIP_RATE = {100, 3, 6};
static const rate_t PLACE_RATE = {POOL_MM(10), POOL_MM(1), POOL_MM(5)};

int billiards_fineness(const billiards_t *game)
{
    return game->keys.held_ms[SHIFT] || game->keys.held_ms[OTHER_SHIFT] ? FINE_DIVISOR : 1;
}

static int travel(const billiards_t *game, int key, rate_t rate)
{
    int ms = game->keys.held_ms[key];
    int fineness = billiards_fineness(game);
    if (ms == 1) {
        return rate.tap / fineness;
    }
    if (ms < REPEAT_DELAY_MS) {
        return 0;
    }
    if (fineness > 1) {
        return max_int(rate.slowest / 4, 1);
    }
    return rate.slowest + (int)((int64_t)(rate.fastest - rate.slowest) * (ms - REPEAT_DELAY_MS) /
                                (FULL_SPEED_MS - REPEAT_DELAY_MS));
}

// Orders balls along the table or across it; no two are level.
static int64_t rank_of(const billiards_t *game, int ball, int key)
{
    pool_point_t at = billiards_ball_at(game, ball);
    int64_t rank = (int64_t)(key <= RIGHT ? at.y : at.x) * POOL_BALLS + ball;
    return key == LEFT || key == UP ? -rank : rank;
}

// The next of the balls in the arrow's direction as seen from above, and round again.
static int next_ball(const billiards_t *game, unsigned balls, int from, int key)
{
    int found = from;
    uint64_t least = UINT64_MAX;
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        uint64_t ahead = (uint64_t)(rank_of(game, ball, key) - rank_of(game, from, key));
        if (ball != from && pool_set_has(balls, ball) && ahead < least) {
            least = ahead;
            found = ball;
        }
    }
    return found;
}

static void step_choice(billiards_t *game, int key)
{
    const pool_rules_t *rules = &game->match.rules;
    if (billiards_is_at(game, STEP_PICK) || billiards_is_at(game, STEP_PENALTY)) {
        game->picked = next_ball(game, rules->on_table, game->picked, key);
    } else if (billiards_is_at(game, STEP_CALL)) {
        game->is_call_fixed = true;
        if (key <= RIGHT) {
            game->call.ball = next_ball(game, pool_rules_targets(rules), game->call.ball, key);
        } else {
            game->call.pocket =
                (game->call.pocket + (key == DOWN ? 1 : POOL_POCKETS - 1)) % POOL_POCKETS;
        }
    }
}

static void move_in_hand(billiards_t *game, int key, int sign)
{
    const pool_table_t *table = &game->match.balls.table;
    int step = sign * travel(game, key, PLACE_RATE);
    fixed_t across = table->half_width - table->ball_radius;
    fixed_t along = table->half_length - table->ball_radius;
    game->in_hand.x = clamp_int(game->in_hand.x + (key >= UP ? step : 0), -across, across);
    game->in_hand.y = clamp_int(game->in_hand.y + (key <= RIGHT ? step : 0), -along, along);
}

static void apply(billiards_t *game, int key)
{
    int sign = key % 2 ? 1 : -1; // Right and down.
    const pool_shot_t *shot = &game->shot;
    if (billiards_is_at(game, STEP_PLACE) && key <= DOWN) {
        move_in_hand(game, key, sign);
    } else if (!billiards_is_at(game, STEP_AIM)) {
        return;
    } else if (key <= RIGHT) {
        billiards_set_aim(game, shot->aim + (pool_aim_t)(sign * travel(game, key, AIM_RATE)));
    } else if (key <= DOWN) {
        billiards_set_power(game, game->power - sign * travel(game, key, POWER_RATE));
    } else if (key <= TIP_RIGHT) {
        billiards_set_tip(game, shot->side + sign * travel(game, key, TIP_RATE), shot->height);
    } else if (key <= TIP_DOWN) {
        billiards_set_tip(game, shot->side, shot->height - sign * travel(game, key, TIP_RATE));
    }
}

static void release_all(billiards_t *game)
{
    game->keys = (keys_t){.last_tick = game->keys.last_tick};
    billiards_let_go(game);
}

void billiards_press(billiards_t *game, const input_event_t *event)
{
    if (event->kind == INPUT_RELEASE_ALL) {
        release_all(game);
    }
    for (int key = 0; key < HELD_KEYS; key++) {
        if (event->key == KEYS[key] && event->kind == INPUT_KEY_UP) {
            game->keys.held_ms[key] = 0;
        } else if (event->key == KEYS[key] && event->kind == INPUT_KEY_DOWN) {
            game->keys.held_ms[key] = 1;
            apply(game, key);
            if (key <= DOWN) {
                step_choice(game, key);
            }
        }
    }
}

void billiards_tick_keys(billiards_t *game)
{
    keys_t *keys = &game->keys;
    // Under a menu or a question no tick comes, and no release either.
    if (game->table.stage->tick > keys->last_tick + 1) {
        release_all(game);
    }
    keys->last_tick = game->table.stage->tick;
    for (int key = 0; key < HELD_KEYS; key++) {
        if (keys->held_ms[key] > 0) {
            keys->held_ms[key] = min_int(keys->held_ms[key] + TICK_MS, FULL_SPEED_MS);
            apply(game, key);
        }
    }
}
