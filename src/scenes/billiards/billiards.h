// What the parts of the billiard scene share. docs/games/billiards.md describes the play.
#ifndef SCENES_BILLIARDS_BILLIARDS_H
#define SCENES_BILLIARDS_BILLIARDS_H
#include "base/turning.h"
#include "bots/pool_bot.h"
#include "physics/pool_looks.h"
#include "physics/pool_math.h"
#include "physics/pool_prediction.h"
#include "scenes/hands/hand.h"
#include "scenes/opponents/opponents.h"

enum { PLAYER, RIVAL };   // The sides of a match.
enum { RIVAL_CHAIR = 0 }; // In the opponents kit.
enum { FULL_POWER = 1000, WIN_PAYS = 2 };
enum { AIM_DEGREE = 11930465 }; // Of a pool_aim_t.

typedef enum { AGAINST_GUEST, ALONE, TWO_PLAYERS, COMPANY_COUNT } company_t;

typedef enum {
    STEP_RACK,
    STEP_THINK,  // A guest's.
    STEP_CHOOSE, // This and the next five wait for a person.
    STEP_PLACE,
    STEP_PICK,
    STEP_PENALTY,
    STEP_CALL,
    STEP_AIM,
    STEP_ADDRESS, // A bot gets down to its shot.
    STEP_STROKE,
    STEP_ROLL,
    STEP_VERDICT,
    STEP_COUNT
} step_t;

typedef enum {
    MOVE_GRADE, // These three come between racks.
    MOVE_COMPANY,
    MOVE_POCKETS,
    MOVE_VIEW,
    MOVE_GUIDE,
    MOVE_OPEN,    // `target` is STEP_PLACE, STEP_PICK or STEP_CALL.
    MOVE_CONFIRM, // Whatever the step is for: the place, the ball, the call or the stroke.
    MOVE_RERACK,
    MOVE_OBVIOUS_CALL,
    MOVE_NEXT_TARGET,
    MOVE_CENTRE_TIP,
    MOVE_GRIP, // `target` is a grip_kind_t, taken where the pointer is.
    MOVE_RELEASE,
    MOVE_LET_GO,
    MOVE_STAND_IN, // A fair amateur plays for the player.
} move_kind_t;

typedef enum { GRIP_NONE, GRIP_SWING, GRIP_TIP, GRIP_CUE, GRIP_GAUGE } grip_kind_t;

// What the pointer has hold of.
typedef struct {
    grip_kind_t kind;
    int x, y;           // Where it took hold; while swinging, where it last was.
    int full_x, full_y; // The way from there to a full stroke.
    int power_before;
    bool has_moved;
    bool is_latched; // The button came up where it went down, so the next click strikes.
} grip_t;

enum { HELD_KEYS = 10 };

typedef struct {
    int held_ms[HELD_KEYS]; // 0 for a key that is up.
    int64_t last_tick;
} keys_t;

// A camera that circles a point. All but the yaw are 16.16, to be eased alike.
typedef enum {
    ORBIT_X,
    ORBIT_Z,
    ORBIT_PITCH,
    ORBIT_RANGE,
    ORBIT_LENS,
    ORBIT_ROW,
    ORBIT_PARTS
} orbit_part_t;

typedef struct {
    pool_aim_t yaw;
    fixed_t parts[ORBIT_PARTS];
} orbit_t;

// The guest, who stands and walks on a ring round the table.
typedef struct {
    person_t *body; // NULL when nobody is there.
    angle_t bearing, goal;
    bool can_reach;  // The ball from a rail, so that the stroke is seen from the front.
    vector_t stance; // Where they bend over it.
} rival_t;

typedef struct {
    const mesh_t *cue, *lamp, *regulation_cushions;
    const set_spot_t *outside, *shelves[2];
    const gesture_t *bridge;
    const animation_t *icons, *tip_ball, *gauge_cue;
    fixed_t cloth_height;
    int balls;
} billiard_art_t;

typedef struct {
    table_t table;
    opponents_t opponents;
    billiard_art_t art;

    // The profile remembers these.
    grade_t grade;
    company_t company;
    pool_guide_t guide;
    bool is_regulation, is_overhead;

    pool_match_t match;
    pool_looks_t looks;
    random_t thoughts;
    pool_bot_t bot;
    bool has_decided, has_verdict;
    int pause_ms;

    // The shot being made.
    pool_shot_t shot;
    int power;
    pool_call_t call;
    bool is_call_fixed;
    bool is_safety;           // A bot's: it does not mean to pot.
    pool_point_t in_hand;     // Where the ball would be put down.
    pool_point_t struck_from; // Where the struck ball lay.
    angle_t struck_elevation;
    int picked;
    int backswing_ms;
    pool_prediction_t prediction;
    bool is_stale; // The prediction and the obvious call lag behind the shot.

    grip_t grip;
    keys_t keys;
    orbit_t wanted, leading, camera;
    bool faces_stroke;
    rival_t rival;
} billiards_t;

static inline bool billiards_is_pyramid(const billiards_t *game)
{
    return game->match.rules.game == POOL_PYRAMID;
}

static inline bool billiards_is_at(const billiards_t *game, step_t step)
{
    return table_is_in_round(&game->table) && game->table.step == (int)step;
}

static inline bool billiards_is_between_racks(const billiards_t *game)
{
    return game->table.phase == TABLE_BETTING || game->table.phase == TABLE_PAYING;
}

static inline bool billiards_is_guest(const billiards_t *game, int side)
{
    return game->company == AGAINST_GUEST && side == RIVAL;
}

static inline pool_point_t billiards_ball_at(const billiards_t *game, int ball)
{
    return game->match.balls.ball[ball].state.at;
}

// ---- course.c

void billiards_set_up(billiards_t *game, random_t *random);
int64_t billiards_begin(void *state, stage_t *stage);
void billiards_advance(void *state, stage_t *stage);
// Any move of the match but a shot. Play then goes on from wherever that leaves it.
refusal_t billiards_play(billiards_t *game, pool_move_t move);
refusal_t billiards_strike(billiards_t *game, bool is_drawn_back);
void billiards_follow_bot(billiards_t *game);

// ---- shot.c

void billiards_set_power(billiards_t *game, int power);
void billiards_set_aim(billiards_t *game, pool_aim_t aim);
void billiards_set_tip(billiards_t *game, int side, int height);
void billiards_take_up(billiards_t *game, int ball); // Aims it at the nearest open target.
void billiards_aim_at_next(billiards_t *game);
void billiards_refresh(billiards_t *game);
pool_guide_t billiards_guide(const billiards_t *game);
refusal_t billiards_refusal(pool_refusal_t refusal);
refusal_t billiards_check_place(const billiards_t *game);
refusal_t billiards_check_shot(const billiards_t *game, pool_call_t call);

// ---- moves.c, pointer.c and keys.c

refusal_t billiards_submit_in_rack(billiards_t *game, move_t move);
void billiards_list_controls(const void *state, const stage_t *stage, control_list_t *list);
rect_t billiards_tip_rect(void);
rect_t billiards_gauge_rect(void);
void billiards_take_hold(billiards_t *game, grip_kind_t kind);
void billiards_let_go(billiards_t *game);
refusal_t billiards_release(billiards_t *game);
void billiards_point(billiards_t *game, const input_event_t *event);
void billiards_press(billiards_t *game, const input_event_t *event);
void billiards_tick_keys(billiards_t *game);
int billiards_fineness(const billiards_t *game); // What Shift divides a turn by.

// ---- camera.c, cue.c and rival.c

vector_t billiards_on_cloth(const billiards_t *game, pool_point_t point);
vector_t billiards_centre(const billiards_t *game,
                          pool_point_t point); // Of a ball that lies there.
bool billiards_is_above_lamp(const billiards_t *game);
void billiards_reset_camera(billiards_t *game);
void billiards_tick_camera(billiards_t *game);

typedef struct {
    bool is_seen;
    vector_t tip, bridge, butt;
    angle_t yaw, elevation;
} cue_pose_t;

cue_pose_t billiards_cue(const billiards_t *game);
// How far back along the cue a point lies from the edge of a rectangle round the table's middle.
fixed_t billiards_room_behind(vector_t point, angle_t yaw, vector_t half_size);
enum { FORWARD_SWING_MS = 72, FOLLOW_THROUGH_MS = 480, WITHDRAWAL_MS = 200, ADDRESS_MS = 1100 };

void billiards_call_rival(billiards_t *game);
void billiards_dismiss_rival(billiards_t *game);
vector_t billiards_rival_feet(const billiards_t *game);
void billiards_rival_steps_up(billiards_t *game);
bool billiards_rival_is_down(const billiards_t *game);
void billiards_rival_stands_back(billiards_t *game);
void billiards_rival_reacts(billiards_t *game, remark_t remark);
void billiards_tick_rival(billiards_t *game);

// ---- dress.c, marks.c, panels.c and words.c

void billiards_dress(const void *state, const stage_t *stage, prop_list_t *props);
void billiards_mark_cloth(const billiards_t *game, prop_list_t *props);
void billiards_draw(const void *state, const stage_t *stage, canvas_t *canvas);
const char *billiards_text(const billiards_t *game, const char *name);
const char *billiards_side_name(const billiards_t *game, int side);
phrase_t billiards_news(const billiards_t *game);
const char *billiards_prompt(const billiards_t *game);
phrase_t billiards_ending(const billiards_t *game);
phrase_t billiards_tip(const void *state, const stage_t *stage, move_t move);
void billiards_help(const void *state, const stage_t *stage, help_page_t *page);
#endif
