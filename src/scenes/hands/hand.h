// The player's hand, laid over the picture in a scene's `draw`. What it holds is the scene's own
// prop, put at the same point in `dress`; the fingers that would be behind it are left out.
#ifndef SCENES_HANDS_HAND_H
#define SCENES_HANDS_HAND_H
#include "scenes/hands/gesture.h"
#include "world/closeup.h"

typedef struct {
    const gesture_t *gesture;
    int frame;
    int x, y;      // Where the frame's grip lands.
    fixed_t scale; // Screen pixels to one of the frame's. At 0 nothing is drawn.
    bool is_left;  // Mirrored about the grip.
    int shade;     // Darkens, up to black at OPAQUE_ALPHA.
} hand_t;

// At the size it was made.
hand_t hand_on_screen(const gesture_t *gesture, int frame, int x, int y);
// With its grip on a point of the set, and as large as a hand is there.
hand_t hand_in_set(const gesture_t *gesture, int frame, const closeup_t *closeup, vector_t point);

// Eases from 0 to FIXED_ONE in `in_ms`, stays for `hold_ms`, and eases back to 0 in `out_ms`.
fixed_t hand_reach(int elapsed_ms, int in_ms, int hold_ms, int out_ms);
// The grip's way to a target: out of sight below the screen at reach 0, coming down on the target
// at FIXED_ONE. Put the hand, its shadow and what it carries at this point.
vector_t hand_approach(const closeup_t *closeup, vector_t target, fixed_t reach);
// The same for a hand that is placed on the screen: slides it out along its sleeve.
hand_t hand_reaching(hand_t hand, fixed_t reach);

// The shadow of a right hand and its forearm on a level surface at the height `surface`.
void hand_add_shadow(prop_list_t *props, const closeup_t *closeup, vector_t grip, fixed_t surface);
// The sleeve always runs on to the edge of the screen.
void hand_draw(hand_t hand, canvas_t *canvas);
#endif
