// The billiard games as the table kit sees them, and the choices made between racks.
#include "scenes/billiards/billiards_scene.h"

#include "scenes/billiards/billiards.h"
#include "scenes/billiards/pool_sounds.h"

#include <stdio.h>
#include <string.h>

static bool plays_pyramid(const billiards_t *game)
{
    return strcmp(game->table.game->id, "pyramid") == 0;
}

static void load(void *state, stage_t *stage, closeup_t *closeup)
{
    billiards_t *game = state;
    game->art = (billiard_art_t){
        .cue = closeup_model(closeup, "cue"),
        .lamp = closeup_model(closeup, "lamp"),
        .outside = closeup_spot(closeup, "outside"),
        .bridge = gesture_load(stage->assets, "bridge"),
        .icons = asset_animation(stage->assets, "billiards/icons.anm"),
        .tip_ball = asset_animation(stage->assets, "billiards/tip_ball.anm"),
        .gauge_cue = asset_animation(stage->assets, "billiards/cue.anm"),
        .cloth_height = closeup_spot(closeup, "cloth")->centre.y,
        .balls = closeup_material(closeup, "balls"),
    };
    game->table.chips.is_out_of_reach = true;
    if (plays_pyramid(game)) {
        game->art.regulation_cushions = closeup_model(closeup, "regulation_cushions");
        game->art.shelves[PLAYER] = closeup_spot(closeup, "shelf1");
        game->art.shelves[RIVAL] = closeup_spot(closeup, "shelf2");
    }
    pool_sounds_load(stage);
}

// A choice from 0 to `count` - 1.
static int recall(const stage_t *stage, const char *name, int count, int usual)
{
    int64_t choice = profile_number(stage->profile, name, usual);
    return choice >= 0 && choice < count ? (int)choice : usual;
}

static void enter(void *state, stage_t *stage)
{
    billiards_t *game = state;
    game->grade = (grade_t)recall(stage, "billiards.grade", GRADE_COUNT, GRADE_WEAK);
    game->company = (company_t)recall(stage, "billiards.company", COMPANY_COUNT, AGAINST_GUEST);
    game->guide = (pool_guide_t)recall(stage, "billiards.guide", POOL_GUIDES, POOL_GUIDE_MEDIUM);
    game->is_regulation = recall(stage, "billiards.regulation", 2, 0);
    game->is_overhead = recall(stage, "billiards.overhead", 2, 0);
    game->match.rules.game = plays_pyramid(game) ? POOL_PYRAMID : POOL_EIGHTBALL;
    billiards_set_up(game, stage->cosmetics);
    billiards_reset_camera(game);
    opponents_open(&game->opponents, &game->table, "yard");
    billiards_call_rival(game);
}

static void leave(void *state, stage_t *stage)
{
    billiards_dismiss_rival(state);
    pool_sounds_stop(stage);
}

static void describe_spot(const void *state, int index, table_spot_t *spot)
{
    (void)index;
    const billiards_t *game = state;
    spot->highest = grade_highest_stake(game->grade);
}

static void describe_stake(const void *state, const char **caption, int64_t *chips)
{
    (void)caption;
    const billiards_t *game = state;
    *chips = game->company == AGAINST_GUEST ? *chips : 0;
}

static void tick(void *state, stage_t *stage)
{
    enum { TICKS_PER_PREDICTION = 4, TURN_TO_RIVAL_MS = 900 };
    billiards_t *game = state;
    // Until the camera comes to rest after a rack, a pocket or the rival's face may be anywhere.
    const table_result_t *result = &game->table.result;
    stage->delays_slips = !billiards_is_between_racks(game) ||
                          (result->is_shown && result->age_ms < TURN_TO_RIVAL_MS);
    billiards_tick_keys(game);
    if (game->is_stale && stage->tick % TICKS_PER_PREDICTION == 0) {
        billiards_refresh(game);
    }
    if (billiards_is_between_racks(game)) {
        pool_looks_tick(&game->looks, &game->match.balls); // The last ball is still falling.
    }
    billiards_tick_camera(game);
    billiards_tick_rival(game);
    opponents_tick(&game->opponents);
}

static void input(void *state, stage_t *stage, const input_event_t *event)
{
    (void)stage;
    billiards_t *game = state;
    billiards_press(game, event);
    if (game->table.phase == TABLE_DECIDING) {
        billiards_point(game, event);
    }
}

static refusal_t submit(void *state, stage_t *stage, move_t move)
{
    billiards_t *game = state;
    bool is_setting = move.kind <= MOVE_POCKETS;
    if (is_setting != billiards_is_between_racks(game)) {
        return "table.busy";
    }
    if (!is_setting) {
        return billiards_submit_in_rack(game, move);
    }
    if (move.kind == MOVE_POCKETS) {
        game->is_regulation = !game->is_regulation;
        profile_set_number(stage->profile, "billiards.regulation", game->is_regulation);
        billiards_set_up(game, stage->cosmetics);
        return NULL;
    }
    if (move.kind == MOVE_GRADE) {
        game->grade = (grade_t)clamp_int(move.target, 0, GRADE_COUNT - 1);
        profile_set_number(stage->profile, "billiards.grade", game->grade);
    } else {
        game->company = (company_t)clamp_int(move.target, 0, COMPANY_COUNT - 1);
        profile_set_number(stage->profile, "billiards.company", game->company);
    }
    billiards_set_up(game, stage->cosmetics);
    billiards_call_rival(game);
    return NULL;
}

static advice_t advise(const void *state, const stage_t *stage, move_t *move)
{
    (void)stage;
    const billiards_t *game = state;
    if (game->table.phase == TABLE_DECIDING) {
        *move = (move_t){MOVE_STAND_IN, 0, 0};
        return game->has_decided ? ADVICE_READY : ADVICE_WAIT;
    }
    if (game->company != AGAINST_GUEST) {
        *move = (move_t){TABLE_MOVE_PRACTISE, 0, 0};
    }
    return ADVICE_READY;
}

static const char *leaving_warning(const void *state)
{
    const billiards_t *game = state;
    return game->match.rules.phase == POOL_OVER ? NULL : "billiards.leaving";
}

static void publish(const billiards_t *game, inspector_t *inspector, const char *id)
{
    const pool_rules_t *rules = &game->match.rules;
    pool_point_t ball = billiards_ball_at(game, game->shot.ball);
    const struct {
        const char *name;
        int64_t number;
    } values[] = {
        {"company", game->company},
        {"turn", rules->turn + 1},
        {"shots", game->match.shots},
        {"score", rules->shelf_counts[PLAYER]},
        {"rival_score", rules->shelf_counts[RIVAL]},
        {"balls", count_bits(rules->on_table)},
        {"foul", game->has_verdict ? game->match.verdict.foul : POOL_NO_FOUL},
        {"ball", game->shot.ball},
        {"ball_x", ball.x / FIXED_ONE},
        {"ball_y", ball.y / FIXED_ONE},
        {"aim", (int64_t)(int32_t)game->shot.aim * 100 / AIM_DEGREE},
        {"power", game->power},
        {"side", game->shot.side},
        {"height", game->shot.height},
        {"called_ball", game->call.ball},
        {"called_pocket", game->call.pocket + 1},
        {"guide", billiards_guide(game)},
        {"overhead", game->is_overhead},
        {"mouth", game->match.balls.table.pockets[0].width / (FIXED_ONE / 10)},
    };
    for (int index = 0; index < COUNT_OF(values); index++) {
        char name[CONTROL_ID_CAPACITY];
        snprintf(name, sizeof name, "%s.%s", id, values[index].name);
        inspect_number(inspector, name, values[index].number);
    }
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    (void)stage;
    const billiards_t *game = state;
    publish(game, inspector, game->table.game->id);
    for (int ball = 0; ball < POOL_BALLS; ball++) {
        inspect_state(inspector, "x", billiards_ball_at(game, ball).x);
        inspect_state(inspector, "y", billiards_ball_at(game, ball).y);
    }
    inspect_state(inspector, "on_table", game->match.rules.on_table);
    inspect_state(inspector, "turn", game->match.rules.turn);
    inspect_state(inspector, "aim", game->shot.aim);
    inspect_state(inspector, "thoughts", (int64_t)game->thoughts.state);
}

static const char *const STEP_NAMES[STEP_COUNT] = {"rack",    "think",   "choose", "place",
                                                   "pick",    "penalty", "call",   "aim",
                                                   "address", "stroke",  "roll",   "verdict"};

enum { RESULT_TOP = 44 }; // Under the score.

#define BILLIARD_GAME(game_id)                                                                     \
    {                                                                                              \
        .id = (game_id), .has_practice = true, .has_low_advice = true, .step_names = STEP_NAMES,   \
        .result_x = 8, .result_y = RESULT_TOP, .load = load, .enter = enter, .exit = leave,        \
        .shows_stake = true, .describe_spot = describe_spot, .begin = billiards_begin,             \
        .play = billiards_advance, .tick = tick, .list_controls = billiards_list_controls,         \
        .submit = submit, .input = input, .advise = advise, .explain = billiards_tip,              \
        .leaving_warning = leaving_warning, .describe_stake = describe_stake,                      \
        .dress = billiards_dress, .draw = billiards_draw, .help = billiards_help,                  \
        .inspect = inspect,                                                                        \
    }

static const table_game_t EIGHTBALL = BILLIARD_GAME("eightball");
static const table_game_t PYRAMID = BILLIARD_GAME("pyramid");

// Under the corner's buttons, clear of the score and the umpire's line.
#define NOTICE_LANE                                                                                \
    {                                                                                              \
        590, 26, 378, SCREEN_HEIGHT                                                                \
    }

const scene_t eightball_scene =
    TABLE_SCENE_WITH(billiards_t, &EIGHTBALL, .notice_lane = NOTICE_LANE);
const scene_t pyramid_scene = TABLE_SCENE_WITH(billiards_t, &PYRAMID, .notice_lane = NOTICE_LANE);
