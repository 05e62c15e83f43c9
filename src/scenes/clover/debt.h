// The state of the Debt Machine, shared by the files of its scene.
#ifndef SCENES_CLOVER_DEBT_H
#define SCENES_CLOVER_DEBT_H
#include "bots/clover_adviser.h"
#include "scenes/cabinet/panel.h"
#include "scenes/hands/hand.h"

typedef enum {
    STEP_OFFER,  // The drawer comes out.
    STEP_CHOOSE, // Waits.
    STEP_SHELVE,
    STEP_DEMAND,
    STEP_READY, // Waits for a spin or a payment.
    STEP_FLIP,
    STEP_TRACE, // One line.
    STEP_BAILIFF,
    STEP_DEPOSIT,
    STEP_PAID, // Waits.
    STEP_CLOSE,
} debt_step_t;

enum { DRAWER_MS = 440, OFFER_MS = 800, SHELVE_MS = 800, FLAP_MS = 72, FIRING_MS = 900 };
enum { SEAL_SWING_MS = 520, SEAL_HIT_MS = 800, SEAL_LIFT_MS = 1040, SEAL_GONE_MS = 1400 };
enum { PAPER_LINES = 12, PAPER_LINE_MS = 40, PAPER_MS = PAPER_LINES * PAPER_LINE_MS };

typedef enum { RECEIPT_TERMS, RECEIPT_DEMAND, RECEIPT_PAID, RECEIPT_SETTLED } receipt_kind_t;

typedef struct {
    receipt_kind_t kind;
    clover_t run; // As things stood when it was printed.
    int fed_ms;   // Up to PAPER_MS, when it is all the way out.
} receipt_t;

// A face is a symbol, or CLOVER_SYMBOLS plus a cell for that piece of the Bailiff.
typedef struct {
    clover_board_t from, to;
    int elapsed_ms;
    int suspense_ms; // How long the last column holds out.
} flaps_t;

typedef struct {
    panel_art_t panel;
    const mesh_t *drawer, *receipt, *seal, *token, *charms[CLOVER_CHARMS];
    const animation_t *flaps, *tubes, *icons, *paper, *ticket, *verdicts, *seizure, *dots;
    const gesture_t *hand;
    int board, ladder, values, readout, paper_screen, meters[3]; // Screens.
} debt_art_t;

typedef struct {
    table_t table;
    debt_art_t art;
    clover_t run;
    clover_t shown; // Lags behind `run` until a move has been acted out.
    bool has_run;   // One is in progress, or its end is still on show.
    int64_t stake;  // Of that run.
    int choice;     // The charm that is on its way to the shelf.
    flaps_t flaps;
    clover_score_t score;
    int line;                       // Lines before this one have been traced.
    bool is_seized;                 // The Bailiff's imprint is on the board.
    int counted_tokens, due_tokens; // The meter runs from the first to the second.
    int firing_ms[CLOVER_CHARMS];   // Counts down.
    receipt_t receipt;
    clover_plan_t plan;
} debt_t;

static inline bool debt_is_at(const debt_t *debt, debt_step_t step)
{
    return table_is_in_round(&debt->table) && debt->table.step == (int)step;
}

// ---- debt_steps.c acts a run out.
int64_t debt_begin(void *state, stage_t *stage);
void debt_act_out(debt_t *debt, clover_move_t move, int choice);
void debt_play(void *state, stage_t *stage);
void debt_tick(void *state, stage_t *stage);
int debt_trace_ms(const debt_t *debt); // How long the current line takes.

// ---- debt_board.c
int flaps_stop_ms(const flaps_t *flaps, int cell);
// The middle of a cell, in pixels from the board's.
void debt_cell_offset(int cell, int *right, int *down);
void debt_paint_board(const debt_t *debt);

// ---- debt_displays.c
void debt_paint_displays(const debt_t *debt);

// ---- debt_dress.c
panel_t debt_panel(const debt_t *debt);
void debt_load_art(void *state, stage_t *stage, closeup_t *closeup);
void debt_dress(const void *state, const stage_t *stage, prop_list_t *props);
void debt_draw_hand(const debt_t *debt, canvas_t *canvas);
vector_t debt_place(const debt_t *debt, const char *spots, int number); // The spot SPOTS_NUMBER.

// ---- debt_words.c
// The string clover.NAME, in which any of a run's figures may stand.
phrase_t debt_say(const debt_t *debt, const clover_t *run, const char *name);
// `part` is "name", "effect", "fires" or "origin".
phrase_t debt_charm_text(const debt_t *debt, int charm, const char *part);
// An offered charm together with its ticket.
rect_t debt_offer_rect(const debt_t *debt, int choice);
bool debt_is_pointed_at(const debt_t *debt, int choice);
void debt_draw(const void *state, const stage_t *stage, canvas_t *canvas);
phrase_t debt_explain(const void *state, const stage_t *stage, move_t move);
void debt_help(const void *state, const stage_t *stage, help_page_t *page);
#endif
