// The state of the domino table, shared by the scene's files. The player has seat 0, and the
// opponents' kit counts the other three from 0.
#ifndef SCENES_DOMINOES_YARD_H
#define SCENES_DOMINOES_YARD_H
#include "bots/domino_bot.h"
#include "scenes/dominoes/tiles.h"
#include "scenes/hands/hand.h"
#include "scenes/opponents/opponents.h"

enum { PLAYER_SEAT = 0, PARTNER_SEAT = 2, PLAYER_PAIR = 0, NO_TILE = -1, SLATE_ROWS = 3 };
enum { YARD_GATHER_MS = 420, YARD_WASH_MS = 1500, YARD_LAYING_MS = 680 };
enum { YARD_KNOCK_MS = 700, YARD_CHALK_MS = 500 };

typedef enum {
    STEP_WASHING,
    STEP_DEALING,
    STEP_THINKING,
    STEP_CHOOSING,
    STEP_LAYING,
    STEP_KNOCKING,
    STEP_SHOWING,
    STEP_RESTING,
} yard_step_t;

typedef enum {
    MOVE_PICK, // A tile. It goes down at once unless it has a choice of ends.
    MOVE_END,
    MOVE_PUT_BACK,
    MOVE_TWO_DOUBLES,
    MOVE_KNOCK,
    MOVE_NEXT_DEAL,
    MOVE_GRADE,
    MOVE_LENGTH,
    MOVE_VIEW,
} yard_move_t;

// What has been chalked up, which trails the rules until a deal's end has been shown.
typedef struct {
    int totals[DOMINO_PAIRS][SLATE_ROWS]; // The latest ones, oldest first.
    int counts[DOMINO_PAIRS];
    int eggs;
    int newest_pair, newest_ms;
    int goat; // The pair that has lost the match, or DOMINO_NOBODY.
} slate_t;

typedef struct {
    table_t table;
    domino_match_t match;
    grade_t grade;
    bool is_one_deal;
    int redeals_to_show;
    domino_bot_t bot; // Whoever's turn it is; for the player, the adviser.
    bool has_thought;
    int thought_ms;
    int picked; // The tile that waits for an end, or NO_TILE.

    // The move being shown.
    int mover, laid_count;
    bool is_slam;
    int cue; // How many of its step's happenings have been set going.

    opponents_t opponents;
    tiles_t tiles;
    slate_t slate;
    bool are_hands_shown, is_seen_from_above;
    int slate_screen;
    const gesture_t *lay_hand, *slam_hand, *knock_hand;
} yard_t;

// ---- yard_course.c: the course of a match.

void yard_begin_deal(yard_t *yard);
// Makes the move of whoever's turn it is, and begins to show it.
domino_verdict_t yard_make_move(yard_t *yard, domino_move_t move);
void yard_play(void *state, stage_t *stage);

// ---- yard_controls.c: the player's moves.

bool yard_is_choosing(const yard_t *yard);
bool yard_fits(const yard_t *yard, int tile, int end);
rect_t yard_tile_rect(const yard_t *yard, int tile);
void yard_list_controls(const void *state, const stage_t *stage, control_list_t *list);
// For TABLE_DECIDING.
refusal_t yard_decide(yard_t *yard, move_t move);
advice_t yard_advise(const void *state, const stage_t *stage, move_t *move);
phrase_t yard_explain(const void *state, const stage_t *stage, move_t move);

// ---- yard_view.c

void yard_dress(const void *state, const stage_t *stage, prop_list_t *props);
void yard_draw(const void *state, const stage_t *stage, canvas_t *canvas);

// ---- slate.c

void slate_wipe(slate_t *slate);
// Writes down what the deal that has ended came to. False if that is nothing.
bool slate_record(slate_t *slate, const domino_table_t *table);
void slate_paint(const yard_t *yard, const stage_t *stage);
#endif
