// The buttons of each step, and the moves that they make.
#include "scenes/billiards/billiards.h"

enum { TOOLS_LEFT = 548, TOOL_WIDTH = 110, TOOL_HEIGHT = 22, TOOL_GAP = 2, TOOLS_TOP = 486 };

rect_t billiards_tip_rect(void)
{
    return (rect_t){272, TABLE_BAR_TOP + 5, 44, 44};
}

rect_t billiards_gauge_rect(void)
{
    return (rect_t){318, TABLE_BAR_TOP + 5, 216, 44};
}

static refusal_t confirm(billiards_t *game)
{
    switch (game->table.step) {
    case STEP_CHOOSE:
        return billiards_play(game, (pool_move_t){.kind = POOL_MOVE_ACCEPT});
    case STEP_PLACE:
        return billiards_play(game, (pool_move_t){POOL_MOVE_PLACE, .at = game->in_hand});
    case STEP_PENALTY:
        return billiards_play(game, (pool_move_t){POOL_MOVE_TAKE, .ball = game->picked});
    case STEP_AIM:
        return game->grip.kind >= GRIP_CUE ? billiards_release(game)
                                           : billiards_strike(game, false);
    case STEP_PICK:
        billiards_take_up(game, game->picked);
        break;
    default:
        break;
    }
    table_await(&game->table, STEP_AIM);
    return NULL;
}

static refusal_t why_not_open(const billiards_t *game, int step)
{
    const pool_match_t *match = &game->match;
    if (step == STEP_PLACE) {
        return match->rules.hand == POOL_NOT_IN_HAND ? "billiards.no.not_in_hand" : NULL;
    }
    if (step == STEP_PICK) {
        return match->rules.is_break ? "billiards.no.cue_ball_only" : NULL;
    }
    return pool_match_needs_call(match) ? NULL : "billiards.no.call_on_break";
}

static refusal_t open_step(billiards_t *game, int step)
{
    refusal_t refusal = why_not_open(game, step);
    if (!refusal) {
        billiards_let_go(game);
        billiards_refresh(game);
        game->in_hand = billiards_ball_at(game, POOL_CUE_BALL);
        table_await(&game->table, step);
    }
    return refusal;
}

static void shorten_guide(billiards_t *game)
{
    pool_guide_t shown = billiards_guide(game);
    pool_guide_t longest = table_total_bet(&game->table) > 0 ? POOL_GUIDE_MEDIUM : POOL_GUIDE_LONG;
    game->guide = shown == POOL_GUIDE_NONE ? longest : (pool_guide_t)(shown - 1);
    game->is_stale = true;
    profile_set_number(game->table.stage->profile, "billiards.guide", game->guide);
}

refusal_t billiards_submit_in_rack(billiards_t *game, move_t move)
{
    switch (move.kind) {
    case MOVE_CONFIRM:
        return confirm(game);
    case MOVE_OPEN:
        return open_step(game, move.target);
    case MOVE_RERACK:
        return billiards_play(game, (pool_move_t){.kind = POOL_MOVE_RERACK});
    case MOVE_RELEASE:
        return billiards_release(game);
    case MOVE_VIEW:
        billiards_let_go(game);
        game->is_overhead = !game->is_overhead;
        profile_set_number(game->table.stage->profile, "billiards.overhead", game->is_overhead);
        break;
    case MOVE_GUIDE:
        shorten_guide(game);
        break;
    case MOVE_OBVIOUS_CALL:
        game->is_call_fixed = false;
        game->is_stale = true;
        return confirm(game);
    case MOVE_NEXT_TARGET:
        billiards_aim_at_next(game);
        break;
    case MOVE_CENTRE_TIP:
        billiards_set_tip(game, 0, 0);
        break;
    case MOVE_GRIP:
        billiards_take_hold(game, (grip_kind_t)move.target);
        break;
    case MOVE_LET_GO:
        billiards_let_go(game);
        break;
    default:
        billiards_follow_bot(game);
    }
    return NULL;
}

static control_t *labelled(const billiards_t *game, control_t *control, const char *label)
{
    utf8_copy(control->label, sizeof control->label, billiards_text(game, label));
    return control;
}

static control_t *add_button(const billiards_t *game, control_list_t *list, const char *name,
                             scan_code_t key, move_t move)
{
    return labelled(game, table_add_button(&game->table, list, name, key, move.kind, move.target),
                    name);
}

static void list_settings(const billiards_t *game, control_list_t *list)
{
    static const char *const COMPANIES[COMPANY_COUNT] = {"company.guest", "company.alone",
                                                         "company.two"};
    const table_t *table = &game->table;
    labelled(game, table_add_button(table, list, "practice", KEY_NONE, TABLE_MOVE_PRACTISE, 0),
             "free");
    int next = ((int)game->company + 1) % COMPANY_COUNT;
    labelled(game, table_add_button(table, list, "mode", KEY_M, MOVE_COMPANY, next),
             COMPANIES[game->company]);
    if (game->company == AGAINST_GUEST) {
        opponents_add_grade_button(&game->opponents, list, game->grade, MOVE_GRADE);
    } else {
        table_add_button(table, list, "play", KEY_NONE, TABLE_MOVE_PRACTISE, 0)->refusal = NULL;
    }
    if (billiards_is_pyramid(game)) {
        labelled(game, table_add_button(table, list, "pockets", KEY_R, MOVE_POCKETS, 0),
                 game->is_regulation ? "pockets.regulation" : "pockets.amateur");
    }
}

// Four slim buttons stand in two rows.
static control_t *in_corner(control_t *button, int column, int row)
{
    button->rect = (rect_t){TOOLS_LEFT + column * (TOOL_WIDTH + TOOL_GAP),
                            TOOLS_TOP + row * (TOOL_HEIGHT + TOOL_GAP), TOOL_WIDTH, TOOL_HEIGHT};
    return button;
}

static void add_opener(const billiards_t *game, control_list_t *list, const char *name,
                       scan_code_t key, step_t step)
{
    control_t *button = add_button(game, list, name, key, (move_t){MOVE_OPEN, step, 0});
    in_corner(button, step == STEP_PLACE, 1)->refusal = why_not_open(game, step);
}

static void add_key(const billiards_t *game, control_list_t *list, const char *name,
                    scan_code_t key, move_kind_t kind)
{
    table_add_rect(&game->table, list, name, (rect_t){0}, kind, 0)->key = key;
}

static void list_aiming(const billiards_t *game, control_list_t *list)
{
    static const char *const GUIDES[POOL_GUIDES] = {"guide.none", "guide.short", "guide.medium",
                                                    "guide.long"};
    const table_t *table = &game->table;
    control_t *view = table_add_button(table, list, "view", KEY_V, MOVE_VIEW, 0);
    in_corner(labelled(game, view, game->is_overhead ? "view.cue" : "view.above"), 0, 0);
    control_t *guide = table_add_button(table, list, "guide", KEY_G, MOVE_GUIDE, 0);
    in_corner(labelled(game, guide, GUIDES[billiards_guide(game)]), 1, 0);
    if (billiards_is_pyramid(game)) {
        add_opener(game, list, "pick", KEY_B, STEP_PICK);
    } else {
        add_opener(game, list, "call", KEY_C, STEP_CALL);
    }
    add_opener(game, list, "move", KEY_M, STEP_PLACE);
    add_key(game, list, "next", KEY_N, MOVE_NEXT_TARGET);
    add_key(game, list, "centre", KEY_X, MOVE_CENTRE_TIP);
    add_key(game, list, "let_go", KEY_BACKSPACE, MOVE_LET_GO);
    table_add_rect(table, list, "tip", billiards_tip_rect(), MOVE_GRIP, GRIP_TIP);
    table_add_rect(table, list, "gauge", billiards_gauge_rect(), MOVE_GRIP, GRIP_GAUGE);
}

void billiards_list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    static const char *const CONFIRMATIONS[STEP_COUNT] = {
        [STEP_CHOOSE] = "accept", [STEP_PLACE] = "place", [STEP_PICK] = "take_up",
        [STEP_PENALTY] = "take",  [STEP_CALL] = "done",   [STEP_AIM] = "strike"};
    const billiards_t *game = state;
    const table_t *table = &game->table;
    if (billiards_is_between_racks(game)) {
        list_settings(game, list);
        return;
    }
    if (table->phase != TABLE_DECIDING) {
        labelled(game, table_add_button(table, list, "play", KEY_NONE, TABLE_MOVE_PLAY, 0),
                 "strike");
        return;
    }
    add_button(game, list, CONFIRMATIONS[table->step], KEY_SPACE, (move_t){MOVE_CONFIRM, 0, 0});
    if (table->step == STEP_CHOOSE) {
        add_button(game, list, "rerack", KEY_R, (move_t){MOVE_RERACK, 0, 0});
    } else if (table->step == STEP_CALL) {
        add_button(game, list, "obvious", KEY_X, (move_t){MOVE_OBVIOUS_CALL, 0, 0});
    } else if (table->step == STEP_AIM) {
        list_aiming(game, list);
    }
    if (game->grip.kind >= GRIP_CUE && game->grip.is_latched) {
        rect_t screen = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
        table_add_rect(table, list, "release", screen, MOVE_RELEASE, 0)->is_cell = true;
    }
}
