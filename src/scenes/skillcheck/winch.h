// The state of the Hook, shared by the files of its scene.
#ifndef SCENES_SKILLCHECK_WINCH_H
#define SCENES_SKILLCHECK_WINCH_H
#include "rules/skillcheck.h"
#include "scenes/cabinet/panel.h"
#include "scenes/hands/hand.h"

// The bell and the zone come first, then the needle, then the verdict. A run ends in a fall or a
// landing.
typedef enum { WINCH_WARN, WINCH_SWEEP, WINCH_VERDICT, WINCH_FALL, WINCH_LAND } winch_step_t;
// A hit's amount is how many microseconds into the tick it comes.
typedef enum { WINCH_MOVE_HIT, WINCH_MOVE_CALIBRATE } winch_move_t;

enum { WINCH_BELL_MS = 400, WINCH_HOIST_MS = 320, WINCH_DROP_MS = 500 };

typedef struct {
    panel_art_t panel;
    const mesh_t *needle, *lamp, *chest, *hook, *link, *prizes[SKILLCHECK_PRIZES];
    const animation_t *font, *face, *legend;
    const gesture_t *hand;
    int dial, readout, jewel; // Materials.
} winch_art_t;

typedef struct {
    table_t table;
    winch_art_t art;
    skillcheck_run_t run;
    int target_ms;
    int stand_in_error_us;            // How `autoplay` will err in this check.
    int errors_us[SKILLCHECK_CHECKS]; // After the allowance for lag.
    bool was_pressed[SKILLCHECK_CHECKS];
    int lag_ms;         // Taken off the time of every press.
    bool can_calibrate; // A practice has just ended with presses enough.
    bool has_calibrated;
    int64_t last_tick; // In which the run advanced; a gap means that it was stopped.
} winch_t;

static inline bool winch_is_in(const winch_t *winch, winch_step_t step)
{
    return table_awaits(&winch->table, (int)step);
}

// The middle one of the errors of this run's presses, in milliseconds.
int winch_usual_error_ms(const winch_t *winch);
panel_t winch_panel(const winch_t *winch);
void winch_load_art(void *state, stage_t *stage, closeup_t *closeup);
void winch_dress(const void *state, const stage_t *stage, prop_list_t *props);
void winch_draw(const void *state, const stage_t *stage, canvas_t *canvas);
// Where the needle points, in milliseconds round the dial.
float winch_needle_ms(const winch_t *winch);
void winch_paint_dial(const winch_t *winch);
void winch_paint_readout(const winch_t *winch);
#endif
