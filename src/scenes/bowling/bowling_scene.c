// The match as a game of the table kit: taking a lane, its controls, its help and its values.
#include "scenes/bowling/bowling_scene.h"

#include "scenes/bowling/lane_show.h"
#include "scenes/bowling/match.h"
#include "scenes/lounge/lounge.h"

#include <stdlib.h>

#define NOT_NOW "bowling.not_now"
enum { PERFECT_GAME = 300 };

static const char *const STEP_NAMES[] = {"choose", "raise", "aim",    "power", "swing",
                                         "rival",  "roll",  "replay", "reset", "return"};
static const char *const HOOK_NAMES[] = {"left", "none", "right"};
static const char *const HOOK_LABELS[] = {"hook.left", "hook.none", "hook.right"};
static const char *const RIVAL_LABELS[] = {"rival.0", "rival.1", "rival.2"};

const char *match_ball_name(int kilograms)
{
    static const char *const NAMES[] = {"ball4", "ball5", "ball6", "ball7"};
    return NAMES[kilograms - LIGHTEST_BALL_KG];
}

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    (void)closeup;
    match_art_t *art = &((match_t *)state)->art;
    art->scale = asset_animation(stage->assets, "bowling/scale.anm");
    art->arrow = asset_animation(stage->assets, "bowling/arrow.anm");
    art->power = asset_animation(stage->assets, "bowling/power.anm");
    art->markers = asset_animation(stage->assets, "bowling/markers.anm");
    art->swing = gesture_load(stage->assets, "bowl");
    lane_sounds_load(stage->mixer);
}

static int recall(const stage_t *stage, const char *key, int lowest, int highest, int usual)
{
    int64_t value = profile_number(stage->profile, key, usual);
    return value >= lowest && value <= highest ? (int)value : usual;
}

static int lane_of_set(const closeup_t *closeup)
{
    fixed_t x = closeup_to_house(closeup, (vector_t){0, 0, 0}, 0).x;
    int nearest = 0;
    for (int lane = 1; lane < ALLEY_LANES; lane++) {
        nearest = abs(alley_lane_x(lane) - x) < abs(alley_lane_x(nearest) - x) ? lane : nearest;
    }
    return nearest;
}

static void enter(void *state, stage_t *stage)
{
    match_t *match = state;
    int index = lane_of_set(match->table.closeup);
    match->lane = lounge_lane(stage, index);
    lane_open(match->lane, index);
    match->grade = (grade_t)recall(stage, "bowling.rival", 0, GRADE_COUNT - 1, GRADE_WEAK);
    match->kilograms =
        recall(stage, "bowling.ball", LIGHTEST_BALL_KG, HEAVIEST_BALL_KG, USUAL_BALL_KG);
    match->hook = (hook_t)recall(stage, "bowling.hook", HOOK_LEFT, HOOK_RIGHT, HOOK_NONE);
    match->is_fast = recall(stage, "bowling.hurry", 0, 1, 0);
    match->best = recall(stage, "bowling.best", 0, PERFECT_GAME, 0);
    match->shows_sheet = false;
    closeup_aim(match->table.closeup, match_rack_shot(match), 0);
    lounge_gather(stage, index, lounge_opponent(match->grade));
}

static void leave(void *state, stage_t *stage)
{
    match_t *match = state;
    lane_hush(match->lane, stage->mixer);
    lane_open(match->lane, match->lane->index);
    lounge_dismiss(stage);
}

static refusal_t press(match_t *match)
{
    if (match->table.phase == TABLE_BETTING) {
        return table_scene_submit(match, match->table.stage, (move_t){TABLE_MOVE_PLAY, 0, 0});
    }
    if (match->shows_sheet) {
        match->shows_sheet = false;
    } else {
        match_press(match);
    }
    return NULL;
}

static refusal_t take_ball(match_t *match, int kilograms)
{
    if (kilograms < LIGHTEST_BALL_KG || kilograms > HEAVIEST_BALL_KG) {
        return NOT_NOW;
    }
    match->kilograms = kilograms;
    profile_set_number(match->table.stage->profile, "bowling.ball", kilograms);
    if (match_is_before_gates(match)) {
        match_go(match, MATCH_CHOOSE);
    }
    return press(match);
}

static bool may_prepare(const match_t *match)
{
    return !match->shows_sheet && (match->table.phase == TABLE_BETTING || match_is_at_rack(match) ||
                                   match_is_before_gates(match));
}

static refusal_t prepare(match_t *match, stage_t *stage, move_t move)
{
    if (move.kind == MATCH_MOVE_BALL) {
        return take_ball(match, move.target);
    }
    if (move.kind == MATCH_MOVE_HOOK) {
        match->hook = match->hook == HOOK_LEFT ? HOOK_RIGHT : (hook_t)(match->hook - 1);
        profile_set_number(stage->profile, "bowling.hook", match->hook);
    } else if (move.kind == MATCH_MOVE_RACK && match_is_before_gates(match)) {
        match->lane->taken_kg = 0;
        match_go(match, MATCH_CHOOSE);
    } else if (move.kind == MATCH_MOVE_RIVAL && match->table.phase == TABLE_BETTING) {
        match->grade = (grade_t)((match->grade + 1) % GRADE_COUNT);
        profile_set_number(stage->profile, "bowling.rival", match->grade);
        lounge_gather(stage, match->lane->index, lounge_opponent(match->grade));
    } else {
        return NOT_NOW;
    }
    return NULL;
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    match_t *match = state;
    switch (move.kind) {
    case MATCH_MOVE_PRESS:
        return press(match);
    case MATCH_MOVE_SHEET:
        match->shows_sheet = !match->shows_sheet && match->table.phase == TABLE_DECIDING;
        lane_hush(match->lane, stage->mixer);
        return NULL;
    case MATCH_MOVE_FAST:
        match->is_fast = !match->is_fast;
        profile_set_number(stage->profile, "bowling.hurry", match->is_fast);
        lane_hush(match->lane, stage->mixer);
        return NULL;
    default:
        return may_prepare(match) ? prepare(match, stage, move) : NOT_NOW;
    }
}

// A click that no button took is the same as Space, except beside the balls on the rack.
static void input(void *state, stage_t *stage, const input_event_t *event)
{
    match_t *match = state;
    if (event->kind == INPUT_RELEASE_ALL) { // The focus is lost, and the pause is coming.
        lane_hush(match->lane, stage->mixer);
    } else if (event->kind == INPUT_POINTER_DOWN && !match_is_at_rack(match)) {
        table_submit(&match->table, (move_t){MATCH_MOVE_PRESS, 0, 0});
    }
}

// Only `autoplay` asks. It presses a little early or late, and does not care to wait.
static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const match_t *match = state;
    if (match->table.phase == TABLE_BETTING) {
        return ADVICE_READY;
    }
    *move = (move_t){MATCH_MOVE_PRESS, 0, 0};
    int step = match->table.step;
    bool is_due =
        (step == MATCH_AIM || step == MATCH_POWER) && match->table.step_ms >= match->adviser_ms;
    bool is_bored = !match->is_hurried && (step == MATCH_RIVAL || step >= MATCH_REPLAY);
    return is_due || is_bored || step == MATCH_CHOOSE || match->shows_sheet ? ADVICE_READY
                                                                            : ADVICE_WAIT;
}

static control_t *add_button(const match_t *match, control_list_t *list, const char *name,
                             const char *label, scan_code_t key, int kind)
{
    control_t *button = table_add_button(&match->table, list, name, key, kind, 0);
    utf8_copy(button->label, sizeof button->label, table_text(&match->table, label));
    return button;
}

// NULL while a press would do nothing.
static const char *press_label(const match_t *match)
{
    static const char *const LABELS[] = {"take",  "aim", "aim",  "bowl",  NULL,
                                         "hurry", NULL,  "skip", "hurry", "hurry"};
    bool is_hurrying = match->table.step >= MATCH_RIVAL && (match->is_hurried || match->is_fast);
    return match->shows_sheet ? "resume" : is_hurrying ? NULL : LABELS[match->table.step];
}

static bool is_on_screen(rect_t rect)
{
    return rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= SCREEN_WIDTH &&
           rect.y + rect.height <= SCREEN_HEIGHT;
}

static void list_balls(const match_t *match, control_list_t *list)
{
    for (int kilograms = LIGHTEST_BALL_KG; kilograms <= HEAVIEST_BALL_KG; kilograms++) {
        rect_t rect = match_is_at_rack(match) ? match_ball_rect(match, kilograms) : (rect_t){0};
        if (!is_on_screen(rect)) {
            rect = (rect_t){0}; // The camera is still on its way, so only the key works.
        }
        table_add_rect(&match->table, list, match_ball_name(kilograms), rect, MATCH_MOVE_BALL,
                       kilograms)
            ->key = (scan_code_t)(KEY_1 + kilograms - LIGHTEST_BALL_KG);
    }
}

static void list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    (void)stage;
    const match_t *match = state;
    const table_t *table = &match->table;
    if (table->phase == TABLE_BETTING) {
        add_button(match, list, "play", table->result.is_shown ? "again" : "take", KEY_SPACE,
                   TABLE_MOVE_PLAY);
        add_button(match, list, "rival", RIVAL_LABELS[match->grade], KEY_G, MATCH_MOVE_RIVAL);
    } else {
        const char *label = press_label(match);
        control_t *button =
            add_button(match, list, "press", label ? label : "", KEY_SPACE, MATCH_MOVE_PRESS);
        button->style = label ? CONTROL_PRIMARY : CONTROL_AREA;
        button->is_cell = !label;
        if (!match_is_at_rack(match)) {
            add_button(match, list, "sheet", "sheet", KEY_TAB, MATCH_MOVE_SHEET)->selected =
                match->shows_sheet;
        }
    }
    if (may_prepare(match)) {
        list_balls(match, list);
        add_button(match, list, "hook", HOOK_LABELS[match->hook + 1], KEY_C, MATCH_MOVE_HOOK)
            ->selected = match->hook != HOOK_NONE;
    }
    if (may_prepare(match) && match_is_before_gates(match)) {
        add_button(match, list, "weight", "weight", KEY_B, MATCH_MOVE_RACK);
    } else {
        add_button(match, list, "pace", "fast", KEY_F, MATCH_MOVE_FAST)->selected = match->is_fast;
    }
}

static void help(const void *state, const stage_t *stage, help_page_t *page)
{
    static const char *const ROWS[][2] = {{"scoring.strike", "scoring.strike_pays"},
                                          {"scoring.spare", "scoring.spare_pays"},
                                          {"scoring.open", "scoring.open_pays"}};
    const match_t *match = state;
    const table_t *table = &match->table;
    lane_hush(match->lane, stage->mixer); // The page stops the lane, and a rumble would run on.
    page->rows_heading = "bowling.scoring";
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        help_add_row(page, table_text(table, ROWS[row][0]), "", table_text(table, ROWS[row][1]));
    }
    help_add_key(page, KEY_NONE, table_text(table, "key.press"));
    help_key_t *digits = help_add_key(page, KEY_1, table_text(table, "key.ball"));
    digits->keys[1] = (scan_code_t)(KEY_1 + HEAVIEST_BALL_KG - LIGHTEST_BALL_KG);
    digits->is_range = true;
    help_add_key(page, KEY_B, table_text(table, "weight"));
    help_add_key(page, KEY_C, table_text(table, "hook"));
    help_add_key(page, KEY_G, table_text(table, "key.rival"));
    help_add_key(page, KEY_TAB, table_text(table, "sheet"));
    help_add_key(page, KEY_F, table_text(table, "key.hurry"));
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const match_t *match = state;
    static const lane_t UNVISITED = {.index = 0};
    const lane_t *lane = match->lane ? match->lane : &UNVISITED;
    inspect_number(inspector, "bowling.lane", lane->index + 1);
    inspect_number(inspector, "bowling.frame", bowling_frame(&lane->cards[1]));
    inspect_number(inspector, "bowling.rolls", lane->cards[0].roll_count);
    inspect_number(inspector, "bowling.rival_rolls", lane->cards[1].roll_count);
    inspect_number(inspector, "bowling.score", bowling_score(&lane->cards[0]));
    inspect_number(inspector, "bowling.rival_score", bowling_score(&lane->cards[1]));
    inspect_number(inspector, "bowling.standing", count_bits(lane->standing));
    inspect_number(inspector, "bowling.ball", match->kilograms);
    inspect_number(inspector, "bowling.thrown_ball", lane->last.shot.kilograms);
    inspect_number(inspector, "bowling.power", lane->last.shot.power);
    inspect_number(inspector, "bowling.gate_pace", match->gate_pace);
    inspect_number(inspector, "bowling.rival", match->grade);
    inspect_number(inspector, "bowling.best", match->best);
    inspect_number(inspector, "bowling.sheet", match->shows_sheet);
    inspect_word(inspector, "bowling.hook", HOOK_NAMES[match->hook + 1]);
    for (int bowler = 0; bowler < BOWLING_PLAYERS; bowler++) {
        for (int roll = 0; roll < lane->cards[bowler].roll_count; roll++) {
            inspect_state(inspector, "bowling.roll", lane->cards[bowler].pins[roll]);
        }
    }
    inspect_state(inspector, "bowling.ball_x", lane->deck.ball.at.x);
    inspect_state(inspector, "bowling.ball_z", lane->deck.ball.at.z);
}

static const table_game_t BOWLING = {
    .id = "bowling",
    .is_free = true,
    .is_dexterity = true,
    .step_names = STEP_NAMES,
    .load = load,
    .enter = enter,
    .exit = leave,
    .begin = match_begin,
    .play = match_play,
    .tick = match_move_camera,
    .list_controls = list_controls,
    .submit = submit,
    .input = input,
    .advise = advise,
    .draw = match_draw,
    .help = help,
    .inspect = inspect,
};

const scene_t bowling_scene = TABLE_SCENE(match_t, &BOWLING);
