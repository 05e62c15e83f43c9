// The craps scene's state, shared by its money, its motion and its words.
#ifndef SCENES_CRAPS_TUB_H
#define SCENES_CRAPS_TUB_H
#include "rules/craps.h"
#include "scenes/dice/dice_show.h"
#include "scenes/hands/hand.h"

typedef enum {
    STEP_GRAB,
    STEP_SHAKE,
    STEP_SWING,
    STEP_FLY,
    STEP_READ,
    STEP_RAKE,
    STEP_COUNT
} tub_step_t;

typedef struct {
    vector_t from, to;
    int point;   // That it marks, or is on its way to; 0 for off.
    int trip_ms; // Since it set out.
} puck_t;

typedef struct {
    table_t table;
    // The standing bets. While the dice are out, these are still the bets before the roll.
    craps_t rules;
    random_t dice; // Holds the coming rolls, so that what leaving pays is known in advance.
    int faces[CRAPS_DICE];
    craps_roll_t roll;
    craps_t after;

    dice_show_t show;
    puck_t puck;
    set_shot_t thrower; // The camera as the dice leave the hand.
    vector_t gaze;      // Trails the dice.
    const mesh_t *puck_model, *stick_model;
    const gesture_t *grab, *shake, *release;
    vector_t home, hand, stickman;
    const set_spot_t *cells[CRAPS_SPOTS];
} tub_t;

// ---- tub_motion.c: the hand, the dice, the camera, the stick and the puck.

void tub_load(void *state, stage_t *stage, closeup_t *closeup);
void tub_lay_out(tub_t *tub);
// Plays the present step. True when it is over.
bool tub_play_step(tub_t *tub);
void tub_move_puck(tub_t *tub, int point);
void tub_tick(void *state, stage_t *stage);
void tub_dress(const void *state, const stage_t *stage, prop_list_t *props);
void tub_draw_hand(const tub_t *tub, canvas_t *canvas);

// ---- tub_words.c

phrase_t tub_call(const tub_t *tub);
phrase_t tub_headline(const tub_t *tub);
// What is happening and what is needed next, in one line.
phrase_t tub_guidance(const tub_t *tub);
phrase_t tub_name_spot(const void *state, const stage_t *stage, int spot);
phrase_t tub_explain(const void *state, const stage_t *stage, move_t move);
double tub_true_return(const void *state, int spot);
void tub_help(const void *state, const stage_t *stage, help_page_t *page);
#endif
