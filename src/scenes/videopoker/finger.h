// The player's hand on the video poker's buttons.
#ifndef SCENES_VIDEOPOKER_FINGER_H
#define SCENES_VIDEOPOKER_FINGER_H
#include "scenes/hands/hand.h"
#include "scenes/table/table.h"

typedef struct {
    const gesture_t *gesture;
    vector_t from, to; // The fingertip's way to the latest button.
    fixed_t reach;     // 0 out of sight, and FIXED_ONE at the buttons.
    int left_ms;       // Until the hand draws back.
} finger_t;

// The button is named by its spot. The move has been made already, so the hand is quick.
void finger_press(finger_t *finger, const table_t *table, const char *button);
void finger_tick(finger_t *finger);
void finger_draw(const finger_t *finger, const table_t *table, canvas_t *canvas);
#endif
