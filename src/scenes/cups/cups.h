// The state of the hustler's stand, shared by its rounds and its picture.
#ifndef SCENES_CUPS_CUPS_H
#define SCENES_CUPS_CUPS_H
#include "scenes/cups/routine.h"
#include "scenes/table/table.h"

enum { HAND_VIEWS = 4, UNCLASP_MS = 520 };

typedef struct {
    const mesh_t *cup, *ball, *forearm;
    const mesh_t *hands[HAND_COUNT][2][HAND_VIEWS]; // Open, then gripping.
    const set_spot_t *places[CUPS_COUNT];
    vector_t wrist, elbow; // Of the hand on the left: from its cup's foot, and in the set.
} cups_art_t;

typedef struct {
    table_t table;
    routine_t routine;
    int wins_in_a_row;
    int believed_place; // By the watcher who plays for `autoplay`.
    int face_ms;        // Until the hustler's face goes back to its usual look.
    int last_line;
    bool is_leaning; // His sprite ends at the elbows, and the rest of his arms is drawn here.
    int leaning_ms;  // Up to UNCLASP_MS.
    cups_art_t art;
} cups_t;

// "left", "middle" or "right": the name of the place's spot and control.
const char *cups_place_name(int place);
// Everything as it is drawn.
routine_pose_t cups_shown(const cups_t *cups);

void cups_load(void *state, stage_t *stage, closeup_t *closeup);
void cups_dress(const void *state, const stage_t *stage, prop_list_t *props);
void cups_draw(const void *state, const stage_t *stage, canvas_t *canvas);
#endif
