// Short messages that slide in at the top of the screen and go away by themselves.
#ifndef UI_NOTICES_H
#define UI_NOTICES_H
#include "ui/ui.h"

enum { NOTICES_MOST = 3, NOTICE_CAPACITY = 768 };

typedef struct {
    char text[NOTICE_CAPACITY];
    int age_ticks, life_ticks;
} notice_t;

typedef struct {                  // All zeroes shows nothing.
    notice_t items[NOTICES_MOST]; // Oldest first.
    int count;
    int reserved_height; // At the start of the lane, where something else is drawn.
    rect_t covered;      // What they and that something cover in the frame being drawn.
} notices_t;

// A longer text stays longer. Posting one that is already showing only renews it.
void notices_post(notices_t *notices, const char *text);
void notices_tick(notices_t *notices);
// They hang from the top of the lane, centred in it, or rise from the foot of a low one. With
// `is_unsaved`, a "not saved" plate comes first.
void notices_draw(const notices_t *notices, const ui_t *ui, canvas_t *canvas, rect_t lane,
                  bool is_unsaved);
// The smallest rectangle round them all; empty if there are none.
rect_t notices_area(const notices_t *notices, const ui_t *ui, rect_t lane, bool is_unsaved);
// One that begins in the lower half of the screen.
bool notices_lane_is_low(rect_t lane);
// How far down a plate must move to be clear of what is covered; negative if it must go up.
int notices_clearance(const notices_t *notices, rect_t plate);
#endif
