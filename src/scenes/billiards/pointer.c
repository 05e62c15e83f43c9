// The mouse: aiming, drawing the cue back, and choosing places and balls.
#include "scenes/billiards/billiards.h"

#include <stdlib.h>

enum { CLICK_SLACK = 4, CUE_REACH = 12, BALL_REACH = 20, POCKET_REACH = 34 }; // Pixels.
enum { LONGEST_DRAW = 170, SHORTEST_DRAW = 60, GAUGE_DRAW = 150 };
enum { LEAST_RELEASE = 30 }; // A cue let go with less power than this was only put back.
enum { SWING_PER_PIXEL = AIM_DEGREE / 12, TURN_PER_NOTCH = AIM_DEGREE / 20 };

static bool point_on_table(const billiards_t *game, int x, int y, pool_point_t *point)
{
    enum { MILLIMETRES_PER_METRE = 1000, FARTHEST = 8 * FIXED_ONE };
    vector_t at;
    fixed_t height = billiards_centre(game, (pool_point_t){0, 0}).y;
    if (!closeup_pick(game->table.closeup, x, y, height, &at) || abs(at.x) > FARTHEST ||
        abs(at.z) > FARTHEST) {
        return false;
    }
    *point = (pool_point_t){at.x * MILLIMETRES_PER_METRE, at.z * MILLIMETRES_PER_METRE};
    return true;
}

static int pixels_from(const billiards_t *game, pool_point_t point, int x, int y)
{
    screen_point_t at = closeup_project(game->table.closeup, billiards_centre(game, point));
    return (int)pool_length((pool_vector_t){at.x - x, at.y - y});
}

static int ball_under(const billiards_t *game, int x, int y)
{
    int found = POOL_NO_BALL;
    int nearest = BALL_REACH;
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        int distance = pixels_from(game, billiards_ball_at(game, ball), x, y);
        if (pool_is_on_table(&game->match.balls, ball) && distance < nearest) {
            nearest = distance;
            found = ball;
        }
    }
    return found;
}

static void aim_through(billiards_t *game, int x, int y)
{
    pool_point_t point;
    pool_point_t ball = billiards_ball_at(game, game->shot.ball);
    if (point_on_table(game, x, y, &point) &&
        !pool_is_within(ball, point, game->match.balls.table.ball_radius)) {
        billiards_set_aim(game, pool_aim_at(ball, point));
    }
}

// The cue on the screen: from its tip, this way towards the player's hand.
static pool_vector_t cue_on_screen(const billiards_t *game, screen_point_t *tip)
{
    cue_pose_t cue = billiards_cue(game);
    vector_t hand = vector_between(cue.tip, cue.butt, FIXED_ONE / 3);
    *tip = closeup_project(game->table.closeup, cue.tip);
    screen_point_t end = closeup_project(game->table.closeup, game->is_overhead ? cue.butt : hand);
    return (pool_vector_t){end.x - tip->x, end.y - tip->y};
}

static bool is_on_cue(const billiards_t *game, int x, int y)
{
    screen_point_t tip;
    pool_vector_t shaft = cue_on_screen(game, &tip);
    pool_vector_t offset = {x - tip.x, y - tip.y};
    pool_point_t direction = pool_unit(shaft);
    int64_t along = pool_along(offset, direction);
    return along >= 0 && along <= pool_length(shaft) &&
           llabs(pool_across(offset, direction)) <= CUE_REACH;
}

// As far back along the cue as the screen has room for.
static pool_point_t full_draw(const billiards_t *game, int x, int y)
{
    screen_point_t tip;
    pool_vector_t shaft = cue_on_screen(game, &tip);
    rect_t screen = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    for (int length = LONGEST_DRAW;; length -= CLICK_SLACK) {
        pool_point_t draw = pool_resize(shaft, pool_length(shaft), length);
        if (length <= SHORTEST_DRAW || rect_contains(screen, x + draw.x, y + draw.y)) {
            return draw;
        }
    }
}

static void move_tip(billiards_t *game, int x, int y)
{
    enum { WHOLE_RADIUS = 1000 };
    rect_t ball = billiards_tip_rect();
    int radius = ball.width / 2;
    billiards_set_tip(game, (x - ball.x - radius) * WHOLE_RADIUS / radius,
                      (ball.y + radius - y) * WHOLE_RADIUS / radius);
}

static void grip_at(billiards_t *game, grip_kind_t kind, int x, int y)
{
    pool_point_t full = kind == GRIP_CUE ? full_draw(game, x, y) : (pool_point_t){GAUGE_DRAW, 0};
    game->grip = (grip_t){kind, x, y, full.x, full.y, game->power, false, false};
    if (kind >= GRIP_CUE) {
        billiards_set_power(game, 0);
    } else if (kind == GRIP_TIP) {
        move_tip(game, x, y);
    }
}

void billiards_take_hold(billiards_t *game, grip_kind_t kind)
{
    const control_tracker_t *tracker = game->table.stage->tracker;
    billiards_let_go(game);
    if (tracker->is_held) { // Enter on the focused control has no pointer to follow.
        grip_at(game, kind, tracker->pointer_x, tracker->pointer_y);
    }
}

void billiards_let_go(billiards_t *game)
{
    if (game->grip.kind >= GRIP_CUE) {
        billiards_set_power(game, game->grip.power_before);
    }
    game->grip.kind = GRIP_NONE;
}

refusal_t billiards_release(billiards_t *game)
{
    if (game->power < LEAST_RELEASE) {
        billiards_let_go(game);
        return NULL;
    }
    game->grip.kind = GRIP_NONE;
    return billiards_strike(game, true);
}

static void turn_aim(billiards_t *game, int steps, int step)
{
    billiards_set_aim(game, game->shot.aim +
                                (pool_aim_t)steps * (pool_aim_t)(step / billiards_fineness(game)));
}

static void drag(billiards_t *game, int x, int y)
{
    grip_t *grip = &game->grip;
    grip->has_moved |= abs(x - grip->x) + abs(y - grip->y) > CLICK_SLACK;
    if (grip->kind == GRIP_TIP) {
        move_tip(game, x, y);
    } else if (grip->kind >= GRIP_CUE) {
        pool_vector_t full = {grip->full_x, grip->full_y};
        int64_t drawn = (x - grip->x) * full.x + (y - grip->y) * full.y;
        billiards_set_power(game, (int)(drawn * FULL_POWER / pool_square(full)));
    } else if (grip->kind == GRIP_SWING && game->is_overhead) {
        aim_through(game, x, y);
    } else if (grip->kind == GRIP_SWING && grip->has_moved) {
        turn_aim(game, x - grip->x, SWING_PER_PIXEL);
        grip->x = x;
    }
}

static void lift_button(billiards_t *game, int x, int y)
{
    grip_t *grip = &game->grip;
    if (grip->kind < GRIP_CUE) {
        if (grip->kind == GRIP_SWING && !grip->has_moved) {
            aim_through(game, x, y);
        }
        grip->kind = GRIP_NONE;
    } else if (grip->has_moved && !grip->is_latched) {
        table_submit(&game->table, (move_t){MOVE_RELEASE, 0, 0});
    } else {
        grip->is_latched = true;
    }
}

static void point_while_aiming(billiards_t *game, const input_event_t *event)
{
    if (event->kind == INPUT_POINTER_DOWN) {
        billiards_let_go(game);
        grip_at(game, is_on_cue(game, event->x, event->y) ? GRIP_CUE : GRIP_SWING, event->x,
                event->y);
    } else if (event->kind == INPUT_POINTER_MOVE) {
        drag(game, event->x, event->y);
    } else if (event->kind == INPUT_POINTER_UP) {
        lift_button(game, event->x, event->y);
    } else if (event->kind == INPUT_WHEEL) {
        turn_aim(game, -event->notches, TURN_PER_NOTCH);
    }
}

static refusal_t click_call(billiards_t *game, int x, int y)
{
    pool_call_t call = game->call;
    int ball = ball_under(game, x, y);
    bool has_hit = ball != POOL_NO_BALL;
    call.ball = has_hit ? ball : call.ball;
    for (int pocket = 0; pocket < POOL_POCKETS && !has_hit; pocket++) {
        has_hit =
            pixels_from(game, game->match.balls.table.pockets[pocket].hole, x, y) < POCKET_REACH;
        call.pocket = pocket;
    }
    refusal_t refusal = has_hit ? billiards_check_shot(game, call) : "billiards.do.call";
    if (!refusal) {
        game->call = call;
        game->is_call_fixed = true;
    }
    return refusal;
}

// Moves the ball in hand or the choice of ball. Returns why a click there would mean nothing.
static refusal_t hover(billiards_t *game, int x, int y)
{
    if (game->table.step == STEP_PLACE) {
        return point_on_table(game, x, y, &game->in_hand) ? NULL : "billiards.no.off_cloth";
    }
    int ball = ball_under(game, x, y);
    game->picked = ball == POOL_NO_BALL ? game->picked : ball;
    return ball == POOL_NO_BALL ? "billiards.no.ball_there" : NULL;
}

void billiards_point(billiards_t *game, const input_event_t *event)
{
    table_t *table = &game->table;
    bool is_click = event->kind == INPUT_POINTER_DOWN;
    if (table->step == STEP_AIM) {
        point_while_aiming(game, event);
        return;
    }
    if ((!is_click && event->kind != INPUT_POINTER_MOVE) || event->y >= TABLE_BAR_TOP ||
        table->step == STEP_CHOOSE) {
        return;
    }
    if (table->step == STEP_CALL) {
        stage_refuse(table->stage, is_click ? click_call(game, event->x, event->y) : NULL);
        return;
    }
    refusal_t refusal = hover(game, event->x, event->y);
    if (is_click && refusal) {
        stage_refuse(table->stage, refusal);
    } else if (is_click) {
        table_submit(table, (move_t){MOVE_CONFIRM, 0, 0});
    }
}
