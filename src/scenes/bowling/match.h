// The state of a match, shared by the files of its scene. To the table kit all of a match is one
// long decision, so that a press is heard in every step.
#ifndef SCENES_BOWLING_MATCH_H
#define SCENES_BOWLING_MATCH_H
#include "scenes/bowling/gates.h"
#include "scenes/bowling/lane.h"
#include "scenes/hands/hand.h"
#include "scenes/table/table.h"

typedef enum {
    MATCH_CHOOSE, // Back at the rack.
    MATCH_RAISE,  // The ball comes up into view.
    MATCH_AIM,
    MATCH_POWER,
    MATCH_SWING,
    MATCH_RIVAL, // Takes the ball and walks up.
    MATCH_ROLL,
    MATCH_REPLAY,
    MATCH_RESET,
    MATCH_RETURN,
} match_step_t;

typedef enum {
    MATCH_MOVE_PRESS, // Space or a click, whatever it means just now.
    MATCH_MOVE_BALL,  // The target is its kilograms.
    MATCH_MOVE_RACK,
    MATCH_MOVE_HOOK,
    MATCH_MOVE_RIVAL,
    MATCH_MOVE_SHEET,
    MATCH_MOVE_FAST,
} match_move_t;

enum { RAISE_MS = 520, SWING_MS = 1100, REPLAY_MS = 3400 };
// In the pinsetter's cycle, while the pins hang out of sight, the player may look round.
enum { GLANCE_FROM_MS = 1600, GLANCE_TO_MS = 3600 };

typedef struct {
    const animation_t *scale, *arrow, *power, *markers;
    const gesture_t *swing;
} match_art_t;

typedef struct {
    table_t table;
    match_art_t art;
    lane_t *lane; // The room's own, borrowed for the sitting.

    grade_t grade;
    int kilograms;
    hook_t hook;
    bool is_fast;
    int best;

    bool is_hurried; // Until the player's next throw.
    bool shows_sheet;
    int praise_count;
    fixed_t arrow;               // Where the first gate was stopped.
    bowling_throw_t shot;        // The throw being made.
    int gate_pace;               // Per mille of the usual.
    int adviser_ms;              // When `autoplay` would stop the gate.
    int verdict_ms;              // Since the last roll was counted.
    int jolt_ms;                 // Left of the camera's shake.
    lane_t at_release, at_count; // Between which a replay goes.
    set_shot_t camera_from;      // As the step began.
} match_t;

static inline bool match_is_in(const match_t *match, match_step_t step)
{
    return table_awaits(&match->table, (int)step);
}

static inline bool match_is_at_rack(const match_t *match)
{
    return match_is_in(match, MATCH_CHOOSE) ||
           (match->table.phase == TABLE_BETTING && !match->table.result.is_shown);
}

// The ball may still be changed, and the hook.
static inline bool match_is_before_gates(const match_t *match)
{
    return match_is_in(match, MATCH_RAISE) || match_is_in(match, MATCH_AIM);
}

// ---- bowling_scene.c

const char *match_ball_name(int kilograms); // Of its control.

// ---- match_course.c

void match_go(match_t *match, match_step_t step);
int64_t match_begin(void *state, stage_t *stage);
void match_play(void *state, stage_t *stage);
int match_gate_ms(const match_t *match, int elapsed_ms); // Time as the open gate counts it.
void match_press(match_t *match);
// The player's throw if the arrow stood here, at the marked power.
bowling_throw_t match_line(const match_t *match, fixed_t arrow);
// True while the camera is on the spectators.
bool match_is_glancing(const match_t *match);

// ---- match_camera.c

set_shot_t match_rack_shot(const match_t *match);
void match_move_camera(void *state, stage_t *stage);

// ---- match_hand.c

// A copy of the gesture whose blue is the colour of this ball. It shares the pixels.
gesture_t recolour_ball(const gesture_t *gesture, int kilograms);
void match_draw_hand(const match_t *match, canvas_t *canvas);

// ---- match_gauges.c, match_plates.c and score_sheet.c

enum { MARKER_STANDING, MARKER_FALLEN, MARKER_TARGET, MARKER_PATH };
void match_draw_gauges(const match_t *match, canvas_t *canvas);
// A ball on the rack together with its weight plate.
rect_t match_ball_rect(const match_t *match, int kilograms);
void match_draw(const void *state, const stage_t *stage, canvas_t *canvas);
void score_sheet_draw(const lane_t *lane, const stage_t *stage, canvas_t *canvas);
#endif
